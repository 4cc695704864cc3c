"""How good a hand is.

A strength is the hand's category followed by its tie-breaking ranks, four bits each, so a higher
number wins. Valuing a hand this way, and picking the best five of seven from their 21
combinations, follow Muck's forum post "Dissertation Excerpts" (2005).

    >>> from poker_plugin.engine import parse_cards
    >>> unpack(strength(parse_cards("Kd Kh 7s 7c As")))
    (<Category.TWO_PAIR: 2>, (11, 5, 12))
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import combinations

from poker_plugin.engine.cards import DECK, Card, Cards, checked

ACE = 12
FIVE = 3


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8


# Adding up the cards' keys counts each rank in base 5 and, below that, each suit in four bits.
_KEYS = {card: (5 ** (card >> 2) << 16) + (1 << 4 * (card & 3)) for card in DECK}
# A suit's count starts at three, so that its fifth card sets the top one of its four bits.
_NO_CARDS, _FLUSH_BITS = 0x3333, 0x8888
# These are filled as hands turn up, so that no caller waits for a table to be built.
_BY_RANKS: dict[int, int] = {}
_BY_FLUSH: dict[int, int] = {}
_IN_SUIT = {
    8 << 4 * suit: [1 << (card >> 2) if card & 3 == suit else 0 for card in DECK]
    for suit in range(4)
}


def strength(cards: Sequence[Card]) -> int:
    """The value of the best five of up to seven different cards. A higher strength wins."""
    try:
        if len(cards) == 7:
            a, b, c, d, e, f, g = cards  # spelt out, this is twice as fast as a loop
            key = _KEYS[a] + _KEYS[b] + _KEYS[c] + _KEYS[d] + _KEYS[e] + _KEYS[f] + _KEYS[g]
        else:
            key = sum(map(_KEYS.__getitem__, checked_hand(cards)))
        if flush := (key + _NO_CARDS) & _FLUSH_BITS:
            return _flush(cards, _IN_SUIT[flush])
        return _BY_RANKS[key >> 16]
    except KeyError:  # either a card that does not exist, or ranks that are new to the table
        value = unsuited_strength([card >> 2 for card in checked_hand(cards)])
        _BY_RANKS[key >> 16] = value
        return value


def _flush(cards: Sequence[Card], rank_bits: Sequence[int]) -> int:
    held = 0
    for card in cards:
        held |= rank_bits[card]
    if held not in _BY_FLUSH:
        _BY_FLUSH[held] = suited_strength(rank for rank in range(13) if held >> rank & 1)
    return _BY_FLUSH[held]


def best_five(cards: Iterable[Card]) -> Cards:
    """The five cards that play, in the order that they are read out. Fewer are only sorted."""
    five = max(_fives(checked_hand(cards)), key=strength)
    category, ranks = unpack(strength(five))
    if category in (Category.STRAIGHT, Category.STRAIGHT_FLUSH):
        return (*five[1:], five[0]) if ranks[0] == FIVE else five
    return tuple(sorted(five, key=lambda card: ranks.index(card >> 2)))


def checked_hand(cards: Iterable[Card]) -> Cards:
    """The cards as a tuple, if they are a hand that can be ranked."""
    hand = checked(cards)
    if not 1 <= len(hand) <= 7:
        raise ValueError(f"a hand has one to seven cards, not {len(hand)}")
    return hand


def unpack(value: int) -> tuple[Category, tuple[int, ...]]:
    """A strength's category and tie-breaking ranks, from 0 for a two to 12 for an ace."""
    digits = (value >> shift & 15 for shift in (16, 12, 8, 4, 0))
    return Category(value >> 20), tuple(digit - 1 for digit in digits if digit)


def suited_strength(ranks: Iterable[int]) -> int:
    """The strength of five or more ranks of one suit."""
    falling = sorted(ranks, reverse=True)
    if top := _straight(falling):
        return _pack(Category.STRAIGHT_FLUSH, [top])
    return _pack(Category.FLUSH, falling[:5])


def unsuited_strength(ranks: Sequence[int]) -> int:
    """The strength of ranks that make no flush."""
    falling = sorted(set(ranks), reverse=True)
    grouped = sorted(falling, key=ranks.count, reverse=True)
    most, second = [*map(ranks.count, grouped), 0][:2]

    def made(category: Category, groups: int, kickers: int) -> int:
        rest = sorted(grouped[groups:], reverse=True)
        return _pack(category, grouped[:groups] + rest[:kickers])

    if most == 4:
        return made(Category.FOUR_OF_A_KIND, 1, 1)
    if most == 3 and second >= 2:
        return made(Category.FULL_HOUSE, 2, 0)
    if top := _straight(falling):
        return _pack(Category.STRAIGHT, [top])
    if most == 3:
        return made(Category.THREE_OF_A_KIND, 1, 2)
    if second == 2:
        return made(Category.TWO_PAIR, 2, 1)
    if most == 2:
        return made(Category.PAIR, 1, 3)
    return made(Category.HIGH_CARD, 0, 5)


def _straight(falling: list[int]) -> int | None:
    """The top rank of the best straight. The ace also plays low, under the two."""
    ranks = [*falling, -1] if falling[0] == ACE else falling
    return next((top for top, low in zip(ranks, ranks[4:], strict=False) if top - low == 4), None)


def _pack(category: Category, ranks: Sequence[int]) -> int:
    return (category << 20) + sum(rank + 1 << 16 - 4 * place for place, rank in enumerate(ranks))


def _fives(cards: Cards) -> Iterable[Cards]:
    return combinations(sorted(cards, reverse=True), min(5, len(cards)))
