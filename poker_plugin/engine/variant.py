"""A poker game as data. One hand, `engine.hand`, plays them all.

>>> stud = Variant(
...     "five-card-stud",
...     "Five-card stud",
...     streets=(Street(down=1, up=1), *[Street(up=1, opener=Opener.BEST_BOARD)] * 3),
...     forced=Forced.BRING_IN,
... )
>>> stud.own_cards, stud.board_cards, stud.draws
(5, 0, 0)
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.rankings import High, Ranking

MAX_SEATS = 10


class Forced(Enum):
    BLINDS = auto()  # and a button
    BRING_IN = auto()  # antes, and a small bet from the worst up card


class Opener(Enum):
    LEFT_OF_BUTTON = auto()
    BEST_BOARD = auto()  # of up cards, by the first ranking


@dataclass(frozen=True)
class Street:
    """Cards, then any draw, then a round of betting."""

    down: int = 0  # for each player
    up: int = 0
    board: int = 0  # for all to share
    draw: bool = False
    big_bet: bool = False  # in fixed-limit
    opener: Opener = Opener.LEFT_OF_BUTTON  # on the first street the forced bets decide


@dataclass(frozen=True)
class Variant:
    name: str  # as it is typed and stored
    title: str  # as players read it
    streets: tuple[Street, ...]
    rankings: tuple[Ranking, ...] = (High(),)  # two split each pot, the odd chip to the first
    forced: Forced = Forced.BLINDS
    limit: Limit = Limit.NO_LIMIT  # the usual one
    max_seats: int = MAX_SEATS
    deck: Cards = DECK
    full_title: str = ""  # for the rule sheet, if it is longer

    @cached_property
    def cards(self) -> frozenset[Card]:
        return frozenset(self.deck)

    @cached_property
    def own_cards(self) -> int:
        return sum(street.down + street.up for street in self.streets)

    @cached_property
    def board_cards(self) -> int:
        return sum(street.board for street in self.streets)

    @cached_property
    def draws(self) -> int:
        return sum(street.draw for street in self.streets)

    @cached_property
    def has_up_cards(self) -> bool:
        return any(street.up for street in self.streets)

    @cached_property
    def has_button(self) -> bool:
        return self.forced is Forced.BLINDS

    @cached_property
    def two_and_five(self) -> bool:
        """Whether it is the best five of two down cards, a flop, a turn and a river, with blinds.

        That is all that the computer players, the odds and the hand-history format know.
        """
        cards = [(street.down, street.up, street.board, street.draw) for street in self.streets]
        streets = cards == [(2, 0, 0, False), (0, 0, 3, False), *[(0, 0, 1, False)] * 2]
        return streets and self.has_button and (self.rankings, self.deck) == ((High(),), DECK)
