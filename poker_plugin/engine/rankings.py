"""The ways to rank a poker hand. Nothing outside the engine ranks one: it is given a `Made`.

>>> from poker_plugin.engine import format_cards, parse_cards
>>> own, board = parse_cards("As Ks Qs Js"), parse_cards("9s 9d 7c 4h 2d")
>>> High().best(own[:2], board).name().spelt(), High(from_hole=2).best(own, board).name().spelt()
('a pair of nines, ace kicker', 'a pair of nines, ace kicker')
>>> format_cards(AceToFive().best(parse_cards("Kd 7c 7s 5h 4d 2c As"), ()).cards)
'7s 5h 4d 2c As'
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations
from typing import ClassVar, NamedTuple

from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.engine.evaluator import (
    ACE,
    FIVE,
    Category,
    pack,
    paired_strength,
    read_out,
    strength,
    unchecked_strength,
    unpack,
)
from poker_plugin.engine.hand_names import HandName, name_of
from poker_plugin.engine.search import FULL_HAND as FULL_HAND
from poker_plugin.engine.search import best_value, cards_worth

# Two cards can play together in badugi if they share no bit: four for suits, then the ranks.
BADUGI_BITS = [16 << ((card >> 2) + 1) % 13 | 1 << (card & 3) for card in DECK]
_AN_EIGHT = 4 * 6
_NINE = 7
_ACE_TO_NINE = 1 << ACE | 0b1111 << 4
_SWAPPED = {Category.FLUSH: Category.FULL_HOUSE, Category.FULL_HOUSE: Category.FLUSH}
_WHEELS = {  # what A-5-4-3-2 is instead, where the ace is only high
    pack(Category.STRAIGHT, [FIVE]): pack(Category.HIGH_CARD, [ACE, FIVE, 2, 1, 0]),
    pack(Category.STRAIGHT_FLUSH, [FIVE]): pack(Category.FLUSH, [ACE, FIVE, 2, 1, 0]),
}


class Made(NamedTuple):
    """The best hand of some cards. Of two that one ranking made, the higher value wins."""

    value: int
    ranking: "Ranking"
    own: Cards
    board: Cards

    @property
    def cards(self) -> Cards:
        """Those that play, in the order that they are read out."""
        return self.ranking.read_out(cards_worth(*self))

    @property
    def category(self) -> Category:
        return self.ranking.unpack(self.value)[0]

    def name(self, in_full: bool = True) -> HandName:
        """In full, it has what breaks most ties: the kicker, or all the ranks of a low."""
        return self.ranking.name(self.value, in_full)


@dataclass(frozen=True)
class Ranking(ABC):
    """It also ranks fewer than five cards, against as many: a stud player's up cards, say."""

    key: ClassVar[str]  # names the messages that explain it
    low: ClassVar[bool] = False
    ace_low: ClassVar[bool] = False
    size: ClassVar[int] = FULL_HAND  # how many cards a hand has
    flushes: ClassVar[bool] = True  # whether they count, for a hand or against it
    by_ranks: ClassVar[bool] = True  # suits matter in no other way

    from_hole: int | None = None  # exactly so many of a player's own cards play, as in Omaha
    qualifier: int | None = field(default=None, init=False, repr=False)  # only a low can set one

    @abstractmethod
    def value(self, five: Cards) -> int:
        """Of no more cards than a hand has: a strength, or for a low its negative."""

    def unpack(self, value: int) -> tuple[Category, tuple[int, ...]]:
        """A value's category and tie-breaking ranks, from 0 for a two."""
        category, ranks = unpack(abs(value))
        return category, tuple([(rank - self.ace_low) % 13 for rank in ranks])

    def best(self, own: Cards, board: Cards) -> Made | None:
        """None if the cards make no hand that qualifies."""
        return Made(best_value(self, own, board), self, own, board)

    def qualifies(self, value: int) -> bool:
        return True

    def height(self, card: Card) -> int:
        """A card's place in the deck, by rank and then by suit."""
        return (card + 4) % 52 if self.ace_low else card

    def read_out(self, five: Cards) -> Cards:
        ranks = [card >> 2 for card in five]
        return tuple(sorted(five, key=lambda c: (-ranks.count(c >> 2), -self.height(c))))

    def name(self, value: int, in_full: bool) -> HandName:
        return name_of(*self.unpack(value), kicker=in_full)

    def draws(self, own: Cards, board: Cards) -> tuple[str, ...]:
        """Those of `flush`, `straight` and `low` that these cards are one short of."""
        return ()

    def _count(self, own: int, board: int) -> int:
        """How many of the ranks in these two sets, which are bit masks, can play together."""
        count = (own | board).bit_count()
        if self.from_hole is None:
            return count
        if own.bit_count() < self.from_hole:
            return 0  # the cards to come are shared ones
        shared = min(board.bit_count(), FULL_HAND - self.from_hole)
        return min(count, self.from_hole + shared)

    def _low_draws(self, own: Cards, board: Cards) -> tuple[str, ...]:
        """To five different ranks, none above an eight."""
        low = (2 << (self.height(_AN_EIGHT) >> 2)) - 1
        ours, shared = (_ranks(map(self.height, cards)) & low for cards in (own, board))
        return ("low",) * (self._count(ours, shared) == FULL_HAND - 1)


@dataclass(frozen=True)
class High(Ranking):
    """The usual hands, from a royal flush down to a high card."""

    key: ClassVar[str] = "high"
    # The straights, from the lowest up, with a bit for each rank.
    runs: ClassVar[tuple[int, ...]] = (1 << ACE | 0b1111, *(0b11111 << low for low in range(9)))

    def value(self, five: Cards) -> int:
        return unchecked_strength(five)

    def best(self, own: Cards, board: Cards) -> Made:
        if self.from_hole is None and len(cards := own + board) == 7:
            return Made(strength(cards), self, own, board)
        return Made(best_value(self, own, board), self, own, board)

    def read_out(self, five: Cards) -> Cards:
        return read_out(five)

    def draws(self, own: Cards, board: Cards) -> tuple[str, ...]:
        """Only those that would improve the hand, and that the board does not give everybody."""
        if len(own) + len(board) < FULL_HAND - 1:
            return ()
        made, found = self.best(own, board).category, []
        if self._place(made) < self._place(Category.FLUSH):
            suits = [
                [_ranks([card for card in cards if card & 3 == suit]) for cards in (own, board)]
                for suit in {card & 3 for card in own}
            ]
            found += ["flush"] * any(self._count(*each) == FULL_HAND - 1 for each in suits)
        ours, shared = _ranks(own), _ranks(board)
        if made < Category.STRAIGHT:
            runs = [(ours & run, shared & run) for run in self.runs]
            found += ["straight"] * any(
                self._count(*run) == FULL_HAND - 1 and (self.from_hole or run[0] & ~run[1])
                for run in runs
            )
        return tuple(found)

    def _place(self, category: Category) -> Category:
        """Which of the usual categories stands where this one does."""
        return category


@dataclass(frozen=True)
class ShortDeck(High):
    """For a deck with no twos to fives. A flush beats a full house, and A-6-7-8-9 is a straight."""

    key: ClassVar[str] = "short_deck"
    runs: ClassVar[tuple[int, ...]] = (_ACE_TO_NINE, *High.runs[5:])

    def value(self, five: Cards) -> int:
        category, ranks = unpack(unchecked_strength(five))
        if _ranks(five) == _ACE_TO_NINE:
            suited = category is Category.FLUSH
            return pack(Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT, [_NINE])
        return pack(self._place(category), ranks)

    def unpack(self, value: int) -> tuple[Category, tuple[int, ...]]:
        place, ranks = unpack(value)
        return self._place(place), ranks

    def best(self, own: Cards, board: Cards) -> Made:
        return Made(best_value(self, own, board), self, own, board)

    def read_out(self, five: Cards) -> Cards:
        return (*five[1:], five[0]) if _ranks(five) == _ACE_TO_NINE else read_out(five)

    def _place(self, category: Category) -> Category:
        return _SWAPPED.get(category, category)


@dataclass(frozen=True)
class AceToFive(Ranking):
    """The lowest hand wins. The ace is low, and straights and flushes do not count."""

    key: ClassVar[str] = "ace_to_five"
    low: ClassVar[bool] = True
    ace_low: ClassVar[bool] = True
    flushes: ClassVar[bool] = False

    qualifier: int | None = None  # with 8, a hand needs five different ranks of eight or under

    def value(self, five: Cards) -> int:
        return -paired_strength([self.height(card) >> 2 for card in five])

    def best(self, own: Cards, board: Cards) -> Made | None:
        value = best_value(self, own, board)
        return Made(value, self, own, board) if self.qualifies(value) else None

    def qualifies(self, value: int) -> bool:
        """It has no pair, a top card that is low enough, and a fifth card."""
        return self.qualifier is None or (-value >> 16 <= self.qualifier and -value & 15 > 0)

    def draws(self, own: Cards, board: Cards) -> tuple[str, ...]:
        return self._low_draws(own, board)

    def name(self, value: int, in_full: bool) -> HandName:
        return _low_name(*self.unpack(value), in_full)


@dataclass(frozen=True)
class DeuceToSeven(Ranking):
    """The worst high hand wins. The ace is only high, so A-5-4-3-2 is no straight."""

    key: ClassVar[str] = "deuce_to_seven"
    low: ClassVar[bool] = True

    def value(self, five: Cards) -> int:
        high = unchecked_strength(five)
        return -_WHEELS.get(high, high)

    def name(self, value: int, in_full: bool) -> HandName:
        return _low_name(*self.unpack(value), in_full)

    def draws(self, own: Cards, board: Cards) -> tuple[str, ...]:
        return self._low_draws(own, board)


@dataclass(frozen=True)
class Badugi(Ranking):
    """Only cards of different ranks and suits play. More of them win, and then the lowest do."""

    key: ClassVar[str] = "badugi"
    low: ClassVar[bool] = True
    ace_low: ClassVar[bool] = True
    size: ClassVar[int] = 4
    flushes: ClassVar[bool] = False
    by_ranks: ClassVar[bool] = False

    def value(self, five: Cards) -> int:
        fitting = [0]
        for card in five:
            bits = BADUGI_BITS[card]
            fitting += [some | bits for some in fitting if not some & bits]
        return max([badugi_value(some >> 4) for some in fitting])

    def best(self, own: Cards, board: Cards) -> Made:
        """With a free choice of cards, `value` can be given them all."""
        value = best_value(self, own, board) if self.from_hole else self.value(own + board)
        return Made(value, self, own, board)

    def unpack(self, value: int) -> tuple[Category, tuple[int, ...]]:
        return Category.HIGH_CARD, super().unpack(value)[1]

    def read_out(self, five: Cards) -> Cards:
        """Without those that do not play."""
        falling = sorted(five, key=self.height, reverse=True)
        for count in range(len(falling), 0, -1):
            if fitting := [
                some
                for some in combinations(falling, count)
                if _ranks(some).bit_count() == len({card & 3 for card in some}) == count
            ]:
                return min(fitting, key=lambda some: [self.height(card) >> 2 for card in some])
        return ()

    def name(self, value: int, in_full: bool) -> HandName:
        ranks = self.unpack(value)[1]
        return HandName(f"badugi_{len(ranks)}", ranks)


def best_of(hands: Sequence[Made]) -> list[Made]:
    """Those that no other beats under the same ranking."""
    rivals = [[other.value for other in hands if other.ranking == hand.ranking] for hand in hands]
    return [hand for hand, values in zip(hands, rivals, strict=True) if hand.value == max(values)]


@cache
def badugi_value(heights: int) -> int:
    """Of up to four cards that all play, given a bit for each rank, from the ace up."""
    falling = [height for height in range(ACE, -1, -1) if heights >> height & 1]
    return -pack(Category(Badugi.size - len(falling)), falling)


def _ranks(cards: Iterable[Card]) -> int:
    return sum({1 << (card >> 2) for card in cards})


def _low_name(category: Category, ranks: tuple[int, ...], in_full: bool) -> HandName:
    if category is not Category.HIGH_CARD:
        return name_of(category, ranks, kicker=in_full)
    if len(ranks) < FULL_HAND:
        return HandName("odd_cards", ranks)
    return HandName("low", ranks if in_full else ranks[:2])
