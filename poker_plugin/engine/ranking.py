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
# Filled as hands turn up, so that no caller waits for a table to be built.
_BY_RANKS: dict[int, int] = {}


def strength(cards: Sequence[Card]) -> int:
    """The value of the best five of up to seven different cards. A higher strength wins."""
    key = sum([_KEYS[card] for card in cards])
    if (key + 0x3333) & 0x8888:
        suit = (((key + 0x3333) & 0x8888).bit_length() >> 2) - 1
        return suited_strength(card >> 2 for card in cards if card & 3 == suit)
    if key >> 16 not in _BY_RANKS:
        _BY_RANKS[key >> 16] = unsuited_strength([card >> 2 for card in cards])
    return _BY_RANKS[key >> 16]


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
