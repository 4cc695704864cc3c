"""All that a screen may say about a table to one person."""

from typing import Any, NamedTuple

from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.engine.protocol import Option


class Stakes(NamedTuple):
    limit: str
    small_blind: int
    big_blind: int
    ante: int


class SeatRow(NamedTuple):
    seat: int
    name: str
    stack: int
    status: str = ""  # folded, all_in, away, offline, out_of_chips, owes or left
    bet: int = 0
    cards: Cards = ()
    playing: bool = False  # holds a live hand
    added: int = 0  # bought during this hand, for the next


class TableView(NamedTuple):
    name: str
    stakes: Stakes
    hand: int
    you: int | None
    seats: tuple[SeatRow, ...]
    button: int | None
    board: Cards
    pot: int
    turn: tuple[int, ...]
    seconds: int
    options: tuple[Option, ...]
    running: bool
    dealing_soon: bool

    def row(self, seat: int | None) -> SeatRow:
        return next(row for row in self.seats if row.seat == seat)

    def option(self, *verbs: str) -> Option | None:
        return next((option for option in self.options if option.verb in verbs), None)


def client_message(view: TableView) -> dict[str, Any]:
    """The body of the GMCP message `Poker.Table`."""
    return {
        "table": view.name,
        "game": "holdem",
        "hand": view.hand,
        "you": view.you,
        "turn": list(view.turn),
        "seconds": view.seconds,
        "pot": view.pot,
        "board": format_cards(view.board).split(),
        "button": view.button,
        "seats": [
            {
                "seat": row.seat,
                "name": row.name,
                "stack": row.stack,
                "bet": row.bet,
                "cards": format_cards(row.cards).split(),
                "status": row.status,
            }
            for row in view.seats
        ],
        "actions": [each._asdict() if each.max else {"verb": each.verb} for each in view.options],
    }
