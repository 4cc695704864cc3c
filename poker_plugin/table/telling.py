"""A step's reports in words, for one listener."""

from collections.abc import Callable, Sequence

from poker_plugin.table.step import Report, Staged
from poker_plugin.text.card_styles import Style
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Scene, Voice


def wording(
    voice: Voice,
    reports: Sequence[Report],
    listener: int,
    seen: Callable[[], TableView],
    crowded: bool,
    style: Style,
) -> str:
    """`seen` gives the listener's view after the step. `crowded` is whether several are seated."""
    lines = []
    for what, about, _to, _for_room in reports:
        if isinstance(what, Staged):
            place = next((at for at, each in enumerate(what.players) if each.id == listener), None)
            scene = Scene([each.name for each in what.players], place, what.rules, style, crowded)
            lines.append(voice.narrate(what.event, scene))
        else:
            name, you = (about.name, about.id == listener) if about else ("", False)
            lines.append(voice.notice(what.key, seen(), style, you=you, name=name, **what.facts))
    return "\n".join(filter(None, lines))
