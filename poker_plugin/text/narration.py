"""A step's reports in words, for one viewer.

Speech is several times slower than reading. So unless they ask for all, a listener is told only
what their own hand needs, and the result.
"""

from collections.abc import Callable, Sequence

from poker_plugin.engine.protocol import Event, Position
from poker_plugin.table.step import HandEvent, R, Report
from poker_plugin.table.view import TableView
from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import UNCHOSEN, Choice
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import Scene, Voice

# What a listener is spared, beyond a brief narration, if it is about somebody else.
_UNSAID = frozenset(("sits_bot", "time_drawn", "match_hand"))
_CHATTER = frozenset(("sits", "leaves", "standing", "hand_no_button", "round"))  # to a watcher
_OF_THE_HAND = frozenset(("hand", "hand_dead_button", "hand_no_button"))


def narration(
    voice: Voice[R],
    reports: Sequence[Report],
    view: Callable[[], TableView[R]],
    crowded: bool,
    viewer: Viewer,
    choice: Choice = UNCHOSEN,
    behind: bool = False,
) -> str:
    """`view` gives the viewer's view after the step. `crowded` is whether several are seated.

    `behind` is whether a listener has yet to hear much of what they were told before.
    """
    by_ear = viewer.style.spoken and not choice.full
    lines, brief, only_bots = [], choice.brief or by_ear, False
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
            if by_ear and not _is_for_the_ear(voice, what, position, view(), behind):
                continue
            scene = Scene(players, position, what.deal.record.game, crowded, by_ear)
            line = voice.narrate(event, scene, viewer)
            if choice.cards == Style.LARGE.label:
                line = with_drawing(line, viewer.style, viewer.words, *voice.drawn(event, scene))
            lines.append(line)
            continue
        key, you = what.key, about is not None and about.id == viewer.id
        if by_ear and not you:
            key = "hand_no_button" if key in _OF_THE_HAND else key
            only_bots = only_bots or key == "only_bots_left"
            also_ran = only_bots and key == "finishes" and what.facts["place"] != 1
            if key in _UNSAID or also_ran or (behind and key in _CHATTER and not view().you):
                continue
        if brief and key == "prompt":
            lines.append((voice.brief_prompt if choice.brief else voice.ear_prompt)(view(), viewer))
        elif not (brief and _is_routine(voice, key, you)):
            facts = viewer.words.worded({"name": about or "", **what.facts}, viewer.name)
            lines.append(voice.notice(key, facts, you, view(), viewer))
    return "\n".join(filter(None, lines))


def follows(view: TableView[R], choice: Choice, behind: bool) -> bool:
    """Whether a listener is told the course of the hand in progress, beyond its result."""
    return choice.full or (view.row(view.you).playing if view.you else not behind)


def _is_routine(voice: Voice[R], kind: str, own: bool) -> bool:
    return kind in voice.routine or (not own and kind in voice.routine_of_others)


def _is_for_the_ear(
    voice: Voice[R], told: HandEvent, position: Position | None, view: TableView[R], behind: bool
) -> bool:
    event, deal = told
    if position is not None and event.seat == position:
        return True
    if position is None and not view.you:  # no table waits for a watcher
        return not behind or (event.kind in voice.results and (voice.rivals or _is_alone(view)))
    if not voice.rivals:
        return position is not None and not _is_a_players(event, len(deal.entrants))
    if event.kind in voice.results:
        return True
    return position is not None and not deal.hand.view(None).seats[position].folded


def _is_alone(view: TableView[R]) -> bool:
    return sum(row.player.id != 0 for row in view.seats) == 1


def _is_a_players(event: Event, players: int) -> bool:
    """Or else it is the house's, or everybody's."""
    return event.seat is not None and event.seat < players
