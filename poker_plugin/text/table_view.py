"""All that a screen may say about a table to one person."""

from decimal import Decimal
from typing import Any, NamedTuple

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Option
from poker_plugin.text.amounts import in_units

HOUSE_SEAT = 0


class SeatRow(NamedTuple):
    seat: int
    name: str
    stack: int
    status: str = ""  # folded, all_in, away, offline, out_of_chips, owes, left or match_over
    bet: int = 0
    cards: Cards = ()
    playing: bool = False  # holds a live hand
    added: int = 0  # bought during this hand, for the next
    against: int | None = None  # in the house's row of a match: the player's seat,
    board: Cards = ()  # and that match's own board
    pot: int = 0  # and pot
    won: int = 0  # in the hand that is over: from the pots in Hold'em, else net of the bets


class Blinds(NamedTuple):
    small_blind: int
    big_blind: int
    ante: int = 0


class Finish(NamedTuple):
    place: int  # from 1; those who tie have the same
    name: str
    prize: int


class Standing(NamedTuple):
    """Where a tournament has got to. Prizes are bank chips; blinds and stacks are not."""

    stage: str  # registering, playing or over
    level: int  # from 1
    blinds: Blinds
    seconds: int | None  # until it starts, or until the next level, if either is in sight
    prizes: tuple[int, ...]  # from first place down
    finishes: tuple[Finish, ...] = ()  # best first


class TableView(NamedTuple):
    name: str
    game: str
    rules: Any  # the settings that are in force
    hand: int
    you: int | None
    seats: tuple[SeatRow, ...] = ()
    button: int | None = None
    board: Cards = ()
    pot: int = 0
    turn: tuple[int, ...] = ()
    seconds: int = 0
    options: tuple[Option, ...] = ()
    running: bool = False
    dealing_soon: bool = False
    places: int = 0  # decimal places: with 2, every amount here is in hundredths
    in_match: bool = False
    jackpot: int = 0
    paused: bool = False
    watching: bool = False
    pots: tuple[int, ...] = ()  # of earlier rounds, the main one first, once someone is all-in
    moves: int = 0  # that the viewer has made in this hand against the house
    waiting: tuple[str, ...] = ()  # for a seat, the next first
    owed: int | None = None  # by the viewer now, if a turn may yet come to them in this hand
    plan: Option | None = None  # the viewer's move in advance; a call's `max` is its limit
    time_bank: int = 0  # the seconds that the viewer could still ask for
    tournament: Standing | None = None

    def row(self, seat: int | None) -> SeatRow:
        return next(row for row in self.seats if row.seat == seat)

    def option(self, *verbs: str) -> Option | None:
        return next((option for option in self.options if option.verb in verbs), None)

    def amount(self, chips: int) -> int | Decimal:
        """As players read and type it."""
        return in_units(chips, self.places)
