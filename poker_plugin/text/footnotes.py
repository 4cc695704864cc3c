"""What follows a table's screen, in any game."""

from collections.abc import Iterator

from poker_plugin.text.table_view import TableView
from poker_plugin.text.tournament.standings import standings
from poker_plugin.text.wording import say


def footnotes(view: TableView) -> Iterator[str]:
    if view.tournament:
        yield from standings(view.tournament)
    if view.waiting:
        yield say("waiting_list", names=", ".join(view.waiting))
    if view.plan:
        yield say(f"next_{view.plan.verb}", amount=view.plan.max)
    if view.paused:
        yield say("is_paused")
