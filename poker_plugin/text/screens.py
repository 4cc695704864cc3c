"""The seats of a table, one to a line."""

from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.table.view import HOUSE_SEAT, AnyView, SeatRow
from poker_plugin.text.markup import columns
from poker_plugin.text.viewer import Viewer

_WIDEST_NAME = 20  # a longer one pushes its own line out, and nobody else's


def seat_lines(view: AnyView, viewer: Viewer, house_stack: bool = True) -> list[str]:
    say, names = viewer.say, [viewer.name(row.player) for row in view.seats]
    stacks = [
        f"{view.amount(row.stack):,}" if house_stack or row.seat != HOUSE_SEAT else ""
        for row in view.seats
    ]
    name_width = max((size for size in map(columns, names) if size <= _WIDEST_NAME), default=0)
    stack_width = max(map(len, stacks), default=0)
    held = max([len(row.cards) for row in view.seats], default=0) if view.variant else 0
    no_cards, lines = " " * (3 * max(held, 2) - 1), []
    for row, name, stack in zip(view.seats, names, stacks, strict=True):
        notes = _notes(view, row, viewer)
        if viewer.style.spoken:
            cards = _spoken_cards(row, viewer)
            chips = [say("row_chips", amount=stack)] if stack else []
            facts = ", ".join([*chips, *notes, *cards]) or say("row_no_cards")
            key = "house_in_words" if row.seat == HOUSE_SEAT else "seat_in_words"
            once = name.removesuffix(say("name_in_seat", name="", seat=row.seat))
            lines.append(say(key, seat=row.seat, name=once, facts=facts))
        else:
            padded = name + " " * (name_width - columns(name))
            start = f"{row.seat or '':>3}  {padded}  {stack:>{stack_width}}"
            own = row.seat == view.you and view.running
            shown = (down_and_up(row, viewer) if own else viewer.cards(row.cards)) or no_cards
            lines.append(f"{start}  {shown}  {', '.join(notes)}".rstrip())
    return lines if lines else [say("nobody_seated")]


def down_and_up(row: SeatRow, viewer: Viewer) -> str:
    """A whole hand, and which of its cards the others can see."""
    if not row.up:
        return viewer.cards(row.cards)
    down = viewer.cards([card for card in row.cards if card not in row.up])
    return viewer.say("cards_down_and_up", down=down, up=viewer.cards(row.up))


def face_up(cards: Cards) -> Cards:
    return tuple(card for card in cards if card != HIDDEN)


def _spoken_cards(row: SeatRow, viewer: Viewer) -> list[str]:
    if row.cards and HIDDEN not in row.cards:
        return [down_and_up(row, viewer)]
    return [viewer.say("cards_up", up=viewer.cards(row.up))] if row.up else []


def _notes(view: AnyView, row: SeatRow, viewer: Viewer) -> list[str]:
    notes = {
        "you": row.seat == view.you,
        "button": row.seat == view.button,
        "bet": view.amount(row.bet),
        row.status: bool(row.status),
        "drew": row.drew,
        "pat": row.drew == 0,
        "added": row.added,
        "board": viewer.cards(row.board),
        "pot": view.amount(row.pot),
        "turn": row.seat in view.turn and row.against in (None, view.you),
    }
    return [viewer.say(f"row_{key}", amount=value) for key, value in notes.items() if value]
