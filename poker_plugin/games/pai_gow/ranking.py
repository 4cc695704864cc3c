"""How good a high hand or a low hand is, with the joker.

A value is the category, then a bit for each rank that makes it, then a bit for each other rank.
Both sizes of hand share the scale, so a split is a foul just when its low hand is worth more.

    >>> from poker_plugin.engine import parse_cards
    >>> unpack(value(parse_cards("JK Ah 7d 3d 2c")))
    (1, (12, 5, 1, 0))
    >>> value(parse_cards("JK 2c 3d 4h 5s")) > value(parse_cards("Kc Qd Jh Ts 9c"))
    True
"""

from collections.abc import Iterable
from functools import cache

from poker_plugin.engine.cards import DECK, JOKER, Card, Cards
from poker_plugin.engine.evaluator import ACE, FIVE, Category

PACK: Cards = (*DECK, JOKER)
RANK = (*(card >> 2 for card in DECK), ACE)  # of each card, where the joker completes nothing
FIVE_ACES = Category.STRAIGHT_FLUSH + 1
KING = ACE - 1

_MADE, _CATEGORY = 13, 26  # where those parts of a value start
LOWEST_STRAIGHT = Category.STRAIGHT << _CATEGORY
_BY_GROUPS = {
    (1, 1): Category.HIGH_CARD,
    (2, 1): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}
# A straight is valued by a bit for its top rank. In second place, A-2-3-4-5 has the bits of a king
# and a five, which are more than a king's and less than an ace's.
_SECOND_BEST = 1 << KING | 1 << FIVE

# A hand's key is the sum of its cards' keys and `NO_CARDS`. It counts each suit in four bits, from
# 3 so that a fifth card sets the top bit, and above those each rank and the joker in three.
NO_CARDS, FLUSH_BITS, SUIT_BITS = 0x3333, 0x8888, 16
KEYS = (
    *((1 << SUIT_BITS + 3 * (card >> 2)) + (1 << 4 * (card & 3)) for card in DECK),
    (1 << SUIT_BITS + 3 * 13) + 0x1111,
)


class _Values(dict[int, int]):
    """Five cards' values by the rank part of their key, filled as they turn up: 7,995 at most."""

    def __init__(self, suited: bool, wheel_lowest: bool) -> None:
        self.suited, self.wheel_lowest = suited, wheel_lowest

    def __missing__(self, key: int) -> int:
        counts = [key >> shift & 7 for shift in range(0, 42, 3)]
        self[key] = found = _work_out(counts[:13], counts[13], self.suited, self.wheel_lowest)
        return found


PLAIN = _Values(False, False), _Values(False, True)  # by whether the wheel is lowest
SUITED = _Values(True, False), _Values(True, True)


def value(cards: Cards, wheel_lowest: bool = False) -> int:
    """The value of two or five different cards. A higher one wins."""
    if len(cards) == 2:
        return low_value(RANK[cards[0]], RANK[cards[1]])
    key = key_of(cards)
    return (SUITED if key & FLUSH_BITS else PLAIN)[wheel_lowest][key >> SUIT_BITS]


def low_value(one: int, other: int) -> int:
    """The value of two cards of these ranks."""
    return Category.PAIR << _CATEGORY | 1 << one + _MADE if one == other else 1 << one | 1 << other


def key_of(cards: Iterable[Card]) -> int:
    return sum(map(KEYS.__getitem__, cards), NO_CARDS)


def unpack(worth: int) -> tuple[int, tuple[int, ...]]:
    """A value's category and its ranks, from 0 for a two, in the order that they break ties.

    A straight has its top rank alone, but A-2-3-4-5 in second place has a king and a five.
    """
    bits = [bit for bit in range(_CATEGORY - 1, -1, -1) if worth >> bit & 1]
    return worth >> _CATEGORY, tuple([bit % _MADE for bit in bits])


@cache  # there are 8,192 sets of ranks
def run_tops(held: int, length: int, joker: bool) -> tuple[int, ...]:
    """The top rank of every run that can be made, highest first, given a bit for each rank held."""
    if held.bit_count() + joker < length:
        return ()
    ladder, run = held << 1 | held >> ACE, (1 << length) - 1  # the ace is on both ends
    lows = range(14 - length, -1, -1)
    whole = [low for low in lows if (ladder >> low & run).bit_count() + joker >= length]
    return tuple([low + length - 2 for low in whole])


def _work_out(counts: list[int], jokers: int, suited: bool, wheel_lowest: bool) -> int:
    held = sum([1 << rank for rank, count in enumerate(counts) if count])
    if tops := run_tops(held, 5, bool(jokers)):
        best = max(_SECOND_BEST if top == FIVE and not wheel_lowest else 1 << top for top in tops)
        return (Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT) << _CATEGORY | best
    if suited:
        highest_lacking = 1 << (held ^ 0x1FFF).bit_length() - 1
        return Category.FLUSH << _CATEGORY | held | highest_lacking * jokers
    counts[ACE] += jokers
    second, most = sorted(counts)[-2:]
    if most == 5:
        return FIVE_ACES << _CATEGORY | 1 << ACE + _MADE
    worth = _BY_GROUPS[most, second] << _CATEGORY
    for rank, count in enumerate(counts):
        if count:
            worth |= 1 << rank + _MADE * (count == most > 1)
    return worth
