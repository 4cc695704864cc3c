"""What follows a table's screen, in any game."""

from collections.abc import Iterator

from poker_plugin.text.table_view import TableView
from poker_plugin.text.wording import say


def footnotes(view: TableView) -> Iterator[str]:
    if view.waiting:
        yield say("waiting_list", names=", ".join(view.waiting))
    if view.plan:
        yield say(f"next_{view.plan.verb}", amount=view.plan.max)
    if view.paused:
        yield say("is_paused")
