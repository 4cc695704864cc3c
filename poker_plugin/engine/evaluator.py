"""How good a high hand is.

A strength is the hand's category followed by its tie-breaking ranks, four bits each, so a higher
number wins. Valuing a hand this way, and picking the best five of seven from their 21
combinations, follow Muck's forum post "Dissertation Excerpts" (2005).

    >>> from poker_plugin.engine import parse_cards
    >>> unpack(strength(parse_cards("Kd Kh 7s 7c As")))
    (<Category.TWO_PAIR: 2>, (11, 5, 12))
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from itertools import combinations, combinations_with_replacement
from mmap import mmap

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


# No two sets of seven ranks add up to the same key, and no two sets of seven suits do.
# Kenneth Shackleton found these numbers for SKPokerEval.
RANK_KEYS = (0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181)
_SUIT_KEYS = (0, 1, 8, 57)
CARD_KEYS = [(RANK_KEYS[card >> 2] << 9) + _SUIT_KEYS[card & 3] for card in DECK]
_FLUSHES = {
    5 * _SUIT_KEYS[suit] + sixth + seventh: suit
    for suit in range(4)
    for sixth, seventh in combinations_with_replacement(_SUIT_KEYS, 2)
}
FLUSH_SUIT = [_FLUSHES.get(key) for key in range(512)]

# The strength of seven cards with no flush, by their rank key. It is filled as hands turn up, so
# that nobody waits for it to be built, and the system gives it memory only as it fills.
BY_RANKS = memoryview(mmap(-1, 4 * (4 * RANK_KEYS[-1] + 3 * RANK_KEYS[-2] + 1))).cast("i")


def strength(cards: Sequence[Card]) -> int:
    """The value of the best five of up to seven different cards. A higher strength wins."""
    try:
        a, b, c, d, e, f, g = cards  # spelt out, this is twice as fast as a loop
        keys = CARD_KEYS
        key = keys[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g]
        suit, value = FLUSH_SUIT[key & 511], BY_RANKS[key >> 9]
    except (ValueError, IndexError, TypeError):
        return unchecked_strength(checked_hand(cards))
    if suit is not None:
        return _flush_strength(cards, suit)
    if not value:
        value = BY_RANKS[key >> 9] = unchecked_strength(checked_hand(cards))
    return value


def unchecked_strength(cards: Cards) -> int:
    """As `strength`, for cards that are known to be different, and quicker for under seven."""
    suits = [card & 3 for card in cards]
    for suit in range(4):
        if suits.count(suit) >= 5:
            return _flush_strength(cards, suit)
    ranks = sorted([card >> 2 for card in cards])
    return _strength_of_few(bytes(ranks)) if len(ranks) <= 5 else unsuited_strength(ranks)


@cache
def _strength_of_few(ranks: bytes) -> int:
    """There are under 9,000 sets of up to five ranks, and `best_five` asks for 21 at a time."""
    return unsuited_strength(list(ranks))


def _flush_strength(cards: Sequence[Card], suit: int) -> int:
    held = 0
    for card in cards:
        if card & 3 == suit:
            held |= 1 << (int(card) >> 2)  # a NumPy byte would overflow
    return suited_strength(held)


def best_five(cards: Iterable[Card]) -> Cards:
    """The five cards that play, in the order that they are read out. Fewer are only sorted."""
    fives = combinations(sorted(hand := checked_hand(cards), reverse=True), min(5, len(hand)))
    return read_out(max(fives, key=unchecked_strength))


def read_out(five: Cards) -> Cards:
    """Cards that are sorted from the highest down, with sets first and a low ace last."""
    category, ranks = unpack(unchecked_strength(five))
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


@cache
def suited_strength(held: int) -> int:
    """The strength of five or more cards of one suit, given a bit for each rank."""
    falling = [rank for rank in range(ACE, -1, -1) if held >> rank & 1]
    if top := _straight(falling):
        return pack(Category.STRAIGHT_FLUSH, [top])
    return pack(Category.FLUSH, falling[:5])


def unsuited_strength(ranks: Sequence[int]) -> int:
    """The strength of ranks that make no flush."""
    top = _straight(sorted(set(ranks), reverse=True))
    return max(paired_strength(ranks), pack(Category.STRAIGHT, [top]) if top else 0)


def paired_strength(ranks: Sequence[int]) -> int:
    """The strength of ranks where neither straights nor flushes count."""
    grouped = sorted(sorted(set(ranks), reverse=True), key=ranks.count, reverse=True)
    most, second = [*map(ranks.count, grouped), 0][:2]

    def made(category: Category, groups: int, kickers: int) -> int:
        rest = sorted(grouped[groups:], reverse=True)
        return pack(category, grouped[:groups] + rest[:kickers])

    if most == 4:
        return made(Category.FOUR_OF_A_KIND, 1, 1)
    if most == 3 and second >= 2:
        return made(Category.FULL_HOUSE, 2, 0)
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


def pack(category: Category, ranks: Sequence[int]) -> int:
    return (category << 20) + sum(rank + 1 << 16 - 4 * place for place, rank in enumerate(ranks))
