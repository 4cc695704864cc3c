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
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations
from typing import ClassVar, NamedTuple

from poker_plugin.engine.cards import Card, Cards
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

FULL_HAND = 5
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
        return self.ranking.read_out(_search(self.ranking, self.own, self.board)[1])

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

    from_hole: int | None = None  # exactly so many of a player's own cards play, as in Omaha

    @abstractmethod
    def value(self, five: Cards) -> int:
        """Of no more cards than a hand has: a strength, or for a low its negative."""

    def unpack(self, value: int) -> tuple[Category, tuple[int, ...]]:
        """A value's category and tie-breaking ranks, from 0 for a two."""
        category, ranks = unpack(abs(value))
        return category, tuple([(rank - self.ace_low) % 13 for rank in ranks])

    def best(self, own: Cards, board: Cards) -> Made | None:
        """None if the cards make no hand that qualifies."""
        return Made(_search(self, own, board)[0], self, own, board)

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
    _runs: ClassVar[tuple[int, ...]] = (1 << ACE | 0b1111, *(0b11111 << low for low in range(9)))

    def value(self, five: Cards) -> int:
        return unchecked_strength(five)

    def best(self, own: Cards, board: Cards) -> Made:
        cards = own + board
        if self.from_hole is not None or len(cards) > 7:
            return Made(_search(self, own, board)[0], self, own, board)
        value = strength(cards) if len(cards) == 7 else unchecked_strength(cards)
        return Made(value, self, own, board)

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
            runs = [(ours & run, shared & run) for run in self._runs]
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
    _runs: ClassVar[tuple[int, ...]] = (_ACE_TO_NINE, *High._runs[5:])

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
        return Made(_search(self, own, board)[0], self, own, board)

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

    qualifier: int | None = None  # with 8, a hand needs five different ranks of eight or under

    def value(self, five: Cards) -> int:
        return -_paired(bytes(sorted([self.height(card) >> 2 for card in five])))

    def best(self, own: Cards, board: Cards) -> Made | None:
        value = _search(self, own, board)[0]
        if self.qualifier is not None:
            category, ranks = unpack(-value)
            if category or len(ranks) < FULL_HAND or ranks[0] >= self.qualifier:
                return None
        return Made(value, self, own, board)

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

    def value(self, five: Cards) -> int:
        heights = [self.height(card) >> 2 for card in self.read_out(five)]
        return -pack(Category(self.size - len(heights)), heights)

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


_paired = cache(paired_strength)


def _ranks(cards: Iterable[Card]) -> int:
    return sum({1 << (card >> 2) for card in cards})


def _low_name(category: Category, ranks: tuple[int, ...], in_full: bool) -> HandName:
    if category is not Category.HIGH_CARD:
        return name_of(category, ranks, kicker=in_full)
    if len(ranks) < FULL_HAND:
        return HandName("odd_cards", ranks)
    return HandName("low", ranks if in_full else ranks[:2])


@lru_cache(maxsize=256)  # everyone at a table asks about the same few hands
def _search(ranking: Ranking, own: Cards, board: Cards) -> tuple[int, Cards]:
    """The best value and its cards: of several that are as good, those with the highest suits."""
    return max((ranking.value(five), five) for five in _fives(ranking, own, board))


def _fives(ranking: Ranking, own: Cards, board: Cards) -> Iterable[Cards]:
    if (from_hole := ranking.from_hole) is None:
        cards = sorted(own + board, reverse=True)
        return combinations(cards, min(ranking.size, len(cards)))
    shared = list(combinations(board, min(ranking.size - from_hole, len(board))))
    hole = combinations(own, min(from_hole, len(own)))
    return (tuple(sorted(some + more, reverse=True)) for some in hole for more in shared)
