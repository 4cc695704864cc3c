"""`table cards`, `table pot` and the like: one fact at a time, in sentences."""

from collections.abc import Callable, Mapping
from typing import Any

from poker_plugin.text.card_art import with_drawing
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.table_view import HOUSE_SEAT, SeatRow, TableView
from poker_plugin.text.voice import Voice, face_up, own_face_up
from poker_plugin.text.wording import duration, listing


def _cards(voice: Voice, view: TableView, style: Style) -> str:
    """A player's own; for a watcher, those that are face up."""
    if view.you:
        return with_drawing(voice.own_cards(view, style), style, own_face_up(view))
    showing = [
        voice.say("answer_showing", name=row.name, cards=show_cards(cards, style))
        for row in view.seats
        if row.seat != HOUSE_SEAT and (cards := face_up(row.cards))
    ]
    return "\n".join(showing) or voice.say("answer_none_showing")


def _board(voice: Voice, view: TableView, style: Style) -> str:
    answers = [
        _for_match(voice, view, row, with_drawing(words, style, *voice.shared_cards(each)))
        for row, each in _hands(view)
        if (words := voice.board(each, style))
    ]
    return "\n".join(answers) or voice.say("answer_no_board")


def _pot(voice: Voice, view: TableView, style: Style) -> str:
    answers = [_for_match(voice, view, row, voice.pot(each)) for row, each in _hands(view)]
    return "\n".join(filter(None, answers)) or voice.say("answer_no_pot")


def _stacks(voice: Voice, view: TableView, style: Style) -> str:
    lines = []
    for row in view.seats:
        status = f", {voice.say(f'row_{row.status}')}" if row.status else ""
        facts: dict[str, Any] = {"stack": view.amount(row.stack), "status": status}
        if row.seat != HOUSE_SEAT:
            lines.append(
                voice.say("answer_stack", you=row.seat == view.you, name=row.name, **facts)
            )
        elif voice.house_has_stack:
            facts |= {"you": row.against == view.you, "name": view.row(row.against).name}
            lines.append(voice.say("answer_house_stack", **facts))
    return "\n".join(lines) or voice.say("nobody_seated")


def _turn(voice: Voice, view: TableView, style: Style) -> str:
    if view.paused:
        return voice.say("is_paused")
    time = voice.say("answer_time", time=duration(view.seconds)) if view.seconds else ""
    if view.you in view.turn and view.options:
        return f"{voice.say('answer_turn', you=True, time=time)} {voice.offer(view, style, True)}"
    if len(playing := [view.row(h.against).name for h, _ in _hands(view) if h and h.pot]) > 1:
        return voice.say("answer_matches", names=listing(playing, "and"))
    names = [view.row(seat).name for seat in view.turn if seat != HOUSE_SEAT]
    if len(names) > 1:
        return voice.say("answer_turns", names=listing(names, "and"), time=time)
    if names:
        return voice.say("answer_turn", name=names[0], time=time)
    return voice.say("dealers_turn" if view.running else "answer_no_turn")


def _hands(view: TableView) -> list[tuple[SeatRow | None, TableView]]:
    """The table's one hand or, for a watcher of several matches, each as if it stood alone."""
    houses = [row for row in view.seats if row.against]
    if len(houses) < 2:
        return [(None, view._replace(board=houses[0].board) if houses else view)]
    return [
        (row, view._replace(seats=(row,), board=row.board, pot=row.pot, running=bool(row.pot)))
        for row in houses
    ]


def _for_match(voice: Voice, view: TableView, house: SeatRow | None, line: str) -> str:
    if house and line:
        return voice.say("whose_hand", name=view.row(house.against).name, line=line)
    return line


QUESTIONS: Mapping[str, Callable[[Voice, TableView, Style], str]] = {
    "cards": _cards,
    "board": _board,
    "pot": _pot,
    "stacks": _stacks,
    "turn": _turn,
}
