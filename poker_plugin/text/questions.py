"""`table cards`, `table pot` and the like: one fact at a time, in sentences."""

from collections.abc import Callable, Mapping

from poker_plugin.table.view import HOUSE_SEAT, AnyView, SeatRow
from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.screens import face_up
from poker_plugin.text.viewer import Viewer
from poker_plugin.text.voice import AnyVoice, own_face_up


def _cards(voice: AnyVoice, view: AnyView, viewer: Viewer) -> str:
    """A player's own; for a watcher, those that are face up."""
    if view.you:
        return with_drawing(
            voice.own_cards(view, viewer), viewer.style, viewer.words, own_face_up(view)
        )
    showing = [
        viewer.say("answer_showing", name=viewer.name(row.player), cards=viewer.cards(cards))
        for row in view.seats
        if row.seat != HOUSE_SEAT and (cards := face_up(row.cards))
    ]
    return "\n".join(showing) or viewer.say("answer_none_showing")


def _board(voice: AnyVoice, view: AnyView, viewer: Viewer) -> str:
    answers = [
        _for_match(
            viewer,
            view,
            row,
            with_drawing(words, viewer.style, viewer.words, *voice.shared_cards(each)),
        )
        for row, each in _hands(view)
        if (words := voice.board(each, viewer))
    ]
    return "\n".join(answers) or viewer.say("answer_no_board")


def _pot(voice: AnyVoice, view: AnyView, viewer: Viewer) -> str:
    answers = [_for_match(viewer, view, row, voice.pot(each, viewer)) for row, each in _hands(view)]
    return "\n".join(filter(None, answers)) or viewer.say("answer_no_pot")


def _stacks(voice: AnyVoice, view: AnyView, viewer: Viewer) -> str:
    lines = []
    for row in view.seats:
        status = f", {viewer.say(f'row_{row.status}')}" if row.status else ""
        house = row.seat == HOUSE_SEAT
        if voice.house_has_stack or not house:
            key, whose = (
                ("answer_house_stack", view.row(row.against)) if house else ("answer_stack", row)
            )
            name, stack = viewer.name(whose.player), view.amount(row.stack)
            lines.append(
                viewer.say(key, you=whose.seat == view.you, name=name, stack=stack, status=status)
            )
    return "\n".join(lines) or viewer.say("nobody_seated")


def _turn(voice: AnyVoice, view: AnyView, viewer: Viewer) -> str:
    if view.paused:
        return viewer.say("is_paused")
    time = (
        viewer.say("answer_time", time=viewer.words.duration(view.seconds)) if view.seconds else ""
    )
    if view.you in view.turn and view.options:
        return f"{viewer.say('answer_turn', you=True, time=time)} {voice.offer(view, viewer, True)}"
    if (
        len(
            playing := [
                viewer.name(view.row(h.against).player) for h, _ in _hands(view) if h and h.pot
            ]
        )
        > 1
    ):
        return viewer.say("answer_matches", names=viewer.words.listing(playing, "and"))
    names = [viewer.name(view.row(seat).player) for seat in view.turn if seat != HOUSE_SEAT]
    if len(names) > 1:
        return viewer.say("answer_turns", names=viewer.words.listing(names, "and"), time=time)
    if names:
        return viewer.say("answer_turn", name=names[0], time=time)
    return viewer.say("dealers_turn" if view.running else "answer_no_turn")


def _hands(view: AnyView) -> list[tuple[SeatRow | None, AnyView]]:
    """The table's one hand or, for a watcher of several matches, each as if it stood alone."""
    houses = [row for row in view.seats if row.against]
    if len(houses) < 2:
        return [(None, view._replace(board=houses[0].board) if houses else view)]
    return [
        (row, view._replace(seats=(row,), board=row.board, pot=row.pot, running=bool(row.pot)))
        for row in houses
    ]


def _for_match(viewer: Viewer, view: AnyView, house: SeatRow | None, line: str) -> str:
    if house and line:
        return viewer.say("whose_hand", name=viewer.name(view.row(house.against).player), line=line)
    return line


QUESTIONS: Mapping[str, Callable[[AnyVoice, AnyView, Viewer], str]] = {
    "cards": _cards,
    "board": _board,
    "pot": _pot,
    "stacks": _stacks,
    "turn": _turn,
}
