"""A step's reports in words, for one listener."""

from collections.abc import Callable, Sequence

from poker_plugin.table.step import Report, Staged
from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import UNCHOSEN, Choice
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Scene, Voice


def wording(
    voice: Voice,
    reports: Sequence[Report],
    listener: int,
    seen: Callable[[], TableView],
    crowded: bool,
    style: Style,
    choice: Choice = UNCHOSEN,
) -> str:
    """`seen` gives the listener's view after the step. `crowded` is whether several are seated."""
    lines, brief = [], choice.brief
    for what, about, _to, _for_room in reports:
        if isinstance(what, Staged):
            event = what.event
            place = next((at for at, each in enumerate(what.players) if each.id == listener), None)
            own = event.seat == place
            if brief and event.note != "all_in" and _is_routine(voice, event.kind, own):
                continue
            scene = Scene([each.name for each in what.players], place, what.rules, style, crowded)
            line = voice.narrate(event, scene)
            if choice.cards == Style.LARGE.label:
                line = with_drawing(line, style, *voice.drawn(event, scene))
            lines.append(line)
            continue
        name, you = (about.name, about.id == listener) if about else ("", False)
        if brief and what.key == "prompt":
            lines.append(voice.brief_prompt(seen(), style))
        elif not (brief and _is_routine(voice, what.key, you)):
            lines.append(voice.notice(what.key, seen(), style, you=you, name=name, **what.facts))
    return "\n".join(filter(None, lines))


def _is_routine(voice: Voice, kind: str, own: bool) -> bool:
    return kind in voice.routine or (not own and kind in voice.routine_of_others)
