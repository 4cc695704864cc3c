"""What every game's hand can be asked, and the one check that every action passes.

A hand is an immutable value, and its shuffled deck is an input. Its seats are numbered from 0.

    >>> validate([Option("fold"), Option("call", 10, 10)], Action("call"))
    10
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, Protocol, Self

from poker_plugin.engine.cards import Cards

Position = int  # a seat's number in a hand, from 0; a table numbers its own seats
DEALER: Position = (
    -1
)  # has the turn, and the one option `deal`, when cards come with no more betting
MAX_CHIPS = 10**12  # of any one amount; sums of them stay far inside a database's 64 bits


class Refusal(Exception):
    """Something that may not be done. `key` names the message that says why."""

    def __init__(self, key: str, **facts: object) -> None:
        super().__init__(key)
        self.key = key
        self.facts = facts
        self.words = ""  # filled in by a table or a bank

    def __str__(self) -> str:
        return f"{self.key}: {self.words}" if self.words else self.key


class UnknownRules(Exception):
    """A stored hand was dealt under rules that this release does not have."""


class Option(NamedTuple):
    """A verb that a seat may use now, with its range of amounts if it takes any."""

    verb: str
    min: int = 0
    max: int = 0


@dataclass(slots=True)
class Action:
    """A seat's choice. The amount may be left out where only one is possible."""

    verb: Final[str]
    amount: Final[int | None] = None
    cards: Final[Cards] = ()


class Move(NamedTuple):
    seat: Position
    action: Action


EVERYONE = "everyone"


class Event(NamedTuple):
    """Something that happened in a hand. One with cards reaches only the audience it names."""

    kind: str
    seat: Position | None = None
    amount: int = 0
    note: str = ""
    cards: Cards = ()
    audience: tuple[Position, ...] | str = ()

    @property
    def public(self) -> bool:
        return not self.cards or self.audience == EVERYONE

    def reaches(self, seat: Position | None) -> bool:
        return self.public or (isinstance(self.audience, tuple) and seat in self.audience)


Events = tuple[Event, ...]


class SeatView(NamedTuple):
    stack: int
    bet: int
    cards: Cards
    folded: bool


class View(NamedTuple):
    """All that one seat, or a watcher, may know about a hand."""

    seat: Position | None
    seats: tuple[SeatView, ...]
    board: Cards
    pot: int  # everything put in and not yet awarded, the current bets included
    min_bet: int


class Hand(Protocol):
    @property
    def turn(self) -> tuple[Position, ...]:
        """The seats that the hand is waiting for: none once it is over."""

    def options(self, seat: Position) -> tuple[Option, ...]:
        """What the seat may do now. A seat that is not waited for may have options too."""

    def apply(self, seat: Position, action: Action) -> tuple[Self, Events]:
        """The hand after the action, which must pass `validate`."""

    def default(self, seat: Position) -> Action:
        """What the seat does when its time runs out."""

    def view(self, seat: Position | None) -> View:
        """What the seat may see; None is a watcher."""

    def payoffs(self) -> tuple[int, ...]:
        """What each seat has won or lost in a hand that is over. They add up to zero."""


def validate(options: Sequence[Option], action: Action) -> int:
    """The action's amount, if the action is one of the options.

    A verb that is offered twice has two fixed sizes, and the first is the usual one.
    """
    verb, amount = action.verb, action.amount
    for option in options:
        if option.verb != verb:
            continue
        least, most = option.min, option.max
        if type(amount) is int and least <= amount <= most:
            return amount
        if amount is None and least == most:
            return least
        return _unusual_amount(options, option, amount)
    raise Refusal("not_an_option" if options else "not_your_turn", verb=verb)


def _unusual_amount(options: Sequence[Option], option: Option, amount: int | None) -> int:
    """The second of two fixed sizes, or else a refusal."""
    verb, least, most = option
    if amount is None:
        raise Refusal("amount_needed", verb=verb)
    if type(amount) is not int:
        raise Refusal("amount_fraction")
    if len(sizes := [each.min for each in options if each.verb == verb]) > 1:
        if amount in sizes:
            return amount
        raise Refusal("amount_either", verb=verb, small=sizes[0], big=sizes[1])
    if least == most:
        raise Refusal("amount_fixed", verb=verb, limit=least)
    if amount < least:
        raise Refusal("amount_low", verb=verb, limit=least)
    raise Refusal("amount_high", verb=verb, limit=most)
