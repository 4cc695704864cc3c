"""A step's reports in words, for one viewer."""

from collections.abc import Callable, Sequence

from poker_plugin.table.step import HandEvent, R, Report
from poker_plugin.table.view import TableView
from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import UNCHOSEN, Choice
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Scene, Voice


def narration(
    voice: Voice[R],
    reports: Sequence[Report],
    view: Callable[[], TableView[R]],
    crowded: bool,
    viewer: Viewer,
    choice: Choice = UNCHOSEN,
) -> str:
    """`view` gives the viewer's view after the step. `crowded` is whether several are seated."""
    lines, brief = [], choice.brief
    for what, about, _to, _for_room in reports:
        if isinstance(what, HandEvent):
            event, players = what.event, [entrant.player for entrant in what.deal.entrants]
            position = next((at for at, each in enumerate(players) if each.id == viewer.id), None)
            if (
                brief
                and event.note != "all_in"
                and _is_routine(voice, event.kind, event.seat == position)
            ):
                continue
            scene = Scene(players, position, what.deal.record.game, crowded)
            line = voice.narrate(event, scene, viewer)
            if choice.cards == Style.LARGE.label:
                line = with_drawing(line, viewer.style, viewer.words, *voice.drawn(event, scene))
            lines.append(line)
            continue
        you = about is not None and about.id == viewer.id
        if brief and what.key == "prompt":
            lines.append(voice.brief_prompt(view(), viewer))
        elif not (brief and _is_routine(voice, what.key, you)):
            facts = viewer.words.worded({"name": about or "", **what.facts}, viewer.name)
            lines.append(voice.notice(what.key, facts, you, view(), viewer))
    return "\n".join(filter(None, lines))


def _is_routine(voice: Voice[R], kind: str, own: bool) -> bool:
    return kind in voice.routine or (not own and kind in voice.routine_of_others)
