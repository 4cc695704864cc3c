"""Finding the best hand that some cards make, by any ranking, quickly.

In all rankings but badugi, a hand's value follows from its ranks and from whether it is a flush.
So each set of ranks is valued once, when it first turns up, and kept under a key that is the sum of
its cards' keys. A ranking has under 10,000 of them, and nobody waits for a table to be built.
"""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import ClassVar, Protocol

from poker_plugin.engine.cards import DECK, Cards

FULL_HAND = 5
_RANK_KEYS = [5 ** (card >> 2) for card in DECK]  # a sum's digits in base 5 count each rank
_SUIT_KEYS = [1 << 5 * (card & 3) for card in DECK]  # and here five bits count each suit
_EACH_SUIT = sum(_SUIT_KEYS[:4])


class Valuer(Protocol):
    """What a search asks of a ranking."""

    size: ClassVar[int]
    low: ClassVar[bool]
    by_ranks: ClassVar[bool]
    flushes: ClassVar[bool]

    @property
    def from_hole(self) -> int | None: ...

    def value(self, five: Cards) -> int: ...


def best_value(ranking: Valuer, own: Cards, board: Cards) -> int:
    if not ranking.by_ranks:
        return max(map(ranking.value, _hands(ranking, own, board)))
    if (from_hole := ranking.from_hole) is None:
        own, board, from_hole = own + board, (), FULL_HAND
        if len(own) <= FULL_HAND:
            return value_of(ranking, own)
    values, shared = _known(type(ranking)), _sums(board, FULL_HAND - from_hole)
    best = max([values[some + more] for some in _sums(own, from_hole) for more in shared])
    suits = ranking.flushes and _suits_with(own, from_hole)
    if suits and (suits := suits & _suits_with(board, FULL_HAND - from_hole)):
        if ranking.low:  # the best ranks may be spoilt by their suit
            return max([value_of(ranking, five) for five in _hands(ranking, own, board)])
        for suit in range(4):
            if suits & _SUIT_KEYS[suit]:
                ours = _sums([card for card in own if card & 3 == suit], from_hole)
                shared = _sums([card for card in board if card & 3 == suit], FULL_HAND - from_hole)
                best = max(best, *[values[-some - more] for some in ours for more in shared])
    return best


def value_of(ranking: Valuer, five: Cards) -> int:
    """What `ranking.value` gives."""
    if not ranking.by_ranks:
        return ranking.value(five)
    key = 0
    for card in five:
        key += _RANK_KEYS[card]
    if len(five) == FULL_HAND:
        a, b, c, d, e = five
        if a & 3 == b & 3 == c & 3 == d & 3 == e & 3:
            key = -key
    return _known(type(ranking))[key]


@lru_cache(maxsize=256)  # everyone at a table asks about the same few hands
def cards_worth(value: int, ranking: Valuer, own: Cards, board: Cards) -> Cards:
    """The hand with this value, from the highest card down: of several, that of the best suits."""
    best = [five for five in _hands(ranking, own, board) if value_of(ranking, five) == value]
    return tuple(max([sorted(five, reverse=True) for five in best]))


def of_ranks(ranks: Iterable[int], suited: bool = False) -> Cards:
    """Some cards of these ranks, which are in order."""
    return tuple([4 * rank + (0 if suited else at % 4) for at, rank in enumerate(ranks)])


class _Values(dict[int, int]):
    """By the sum of some cards' rank keys, or for a flush by its negative."""

    def __init__(self, value: Callable[[Cards], int]) -> None:
        self._value = value

    def __missing__(self, key: int) -> int:
        ranks, digits, rank = [], abs(key), 0
        while digits:
            ranks += [rank] * (digits % 5)
            digits, rank = digits // 5, rank + 1
        value = self[key] = self._value(of_ranks(ranks, suited=key < 0))
        return value


@cache
def _known(kind: Callable[[], Valuer]) -> _Values:
    return _Values(kind().value)


def _sums(cards: Iterable[int], count: int) -> list[int]:
    """The key of each choice of so many of the cards, or of them all if they are fewer."""
    keys = [_RANK_KEYS[card] for card in cards]
    return [*map(sum, combinations(keys, count))] or [sum(keys)]


def _suits_with(cards: Cards, count: int) -> int:
    """The sum of the keys of those suits that so many of the cards are in."""
    counts = (16 - count) * _EACH_SUIT
    for card in cards:
        counts += _SUIT_KEYS[card]
    return counts >> 4 & _EACH_SUIT


def _hands(ranking: Valuer, own: Cards, board: Cards) -> Iterable[Cards]:
    if (from_hole := ranking.from_hole) is None:
        return combinations(cards := own + board, min(ranking.size, len(cards)))
    shared = list(combinations(board, min(ranking.size - from_hole, len(board))))
    return [some + more for some in combinations(own, min(from_hole, len(own))) for more in shared]
