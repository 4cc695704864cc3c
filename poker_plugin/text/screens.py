"""The seats of a table, one to a line."""

from collections.abc import Callable

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.markup import columns
from poker_plugin.text.table_view import HOUSE_SEAT, SeatRow, TableView

_Say = Callable[..., str]
_WIDEST_NAME = 20  # a longer one pushes its own line out, and nobody else's


def seat_lines(view: TableView, style: Style, say: _Say, house_stack: bool = True) -> list[str]:
    names = [say("row_house") if row.seat == HOUSE_SEAT else row.name for row in view.seats]
    stacks = [
        f"{view.amount(row.stack):,}" if house_stack or row.seat != HOUSE_SEAT else ""
        for row in view.seats
    ]
    name_width = max((size for size in map(columns, names) if size <= _WIDEST_NAME), default=0)
    stack_width = max(map(len, stacks), default=0)
    lines = []
    for row, name, stack in zip(view.seats, names, stacks, strict=True):
        notes = _notes(view, row, style, say)
        if style.spoken:
            cards = [show_cards(row.cards, style)] if row.cards and HIDDEN not in row.cards else []
            chips = [say("row_chips", amount=stack)] if stack else []
            facts = ", ".join([*chips, *notes, *cards]) or say("row_no_cards")
            key = "house_in_words" if row.seat == HOUSE_SEAT else "seat_in_words"
            lines.append(say(key, seat=row.seat, name=name, facts=facts))
        else:
            padded = name + " " * (name_width - columns(name))
            start = f"{row.seat or '':>3}  {padded}  {stack:>{stack_width}}"
            shown = show_cards(row.cards, style) or "     "
            lines.append(f"{start}  {shown}  {', '.join(notes)}".rstrip())
    return lines if lines else [say("nobody_seated")]


def _notes(view: TableView, row: SeatRow, style: Style, say: _Say) -> list[str]:
    notes = {
        "you": row.seat == view.you,
        "button": row.seat == view.button,
        "bet": view.amount(row.bet),
        row.status: bool(row.status),
        "added": row.added,
        "board": show_cards(row.board, style),
        "pot": view.amount(row.pot),
        "turn": row.seat in view.turn and row.against in (None, view.you),
    }
    return [say(f"row_{key}", amount=value) for key, value in notes.items() if value]
