"""The 21 ways to split seven cards, and how a split fares against the dealer's."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_plugin.engine.cards import Card, Cards
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.requests import CardNamed
from poker_plugin.games.pai_gow.ranking import (
    FLUSH_BITS,
    KEYS,
    PLAIN,
    RANK,
    SUIT_BITS,
    SUITED,
    key_of,
    low_value,
    value,
)

_LOW_VALUES = [[low_value(one, other) for other in range(13)] for one in range(13)]
_PLACES = [(later, earlier) for later in range(7) for earlier in range(later)]

# The low hand's value, the high hand's, and the low hand's two cards with their signs turned. The
# greatest of several therefore has the best low hand, then the best high, then the earliest cards.
Way = tuple[int, int, int, int]


class Split(NamedTuple):
    """Five cards and two, each from the highest down."""

    high: Cards
    low: Cards


def ways(cards: Cards, wheel_lowest: bool) -> list[Way]:
    """Every split, the fouls included."""
    rising, whole = sorted(cards), key_of(cards)
    plain, suited = PLAIN[wheel_lowest], SUITED[wheel_lowest]
    found = []
    for later, earlier in _PLACES:
        one, other = rising[later], rising[earlier]
        key = whole - KEYS[one] - KEYS[other]
        high = (suited if key & FLUSH_BITS else plain)[key >> SUIT_BITS]
        found.append((_LOW_VALUES[RANK[one]][RANK[other]], high, -one, -other))
    return found


def split_off(cards: Cards, low: Cards) -> Split:
    """The split with these two of the cards in its low hand."""
    high = sorted(cards, reverse=True)
    one, other = low
    high.remove(one)
    high.remove(other)
    return Split(tuple(high), (one, other) if one > other else (other, one))


def take(cards: Cards, way: Way) -> Split:
    return split_off(cards, (-way[2], -way[3]))


def values(split: Split, wheel_lowest: bool) -> tuple[int, int]:
    return value(split.high, wheel_lowest), value(split.low)


def is_foul(split: Split, wheel_lowest: bool) -> bool:
    return value(split.high, wheel_lowest) < value(split.low)


def best_against(cards: Cards, dealer: Split | None, wheel_lowest: bool) -> Split:
    """The legal split that wins most hands. With no dealer to beat, all do equally well."""
    high, low = values(dealer, wheel_lowest) if dealer else (0, 0)
    legal = [way for way in ways(cards, wheel_lowest) if way[1] > way[0]]
    return take(cards, max([((way[1] > high) + (way[0] > low), way) for way in legal])[1])


def low_named(named: Sequence[CardNamed], held: Cards, wheel_lowest: bool = False) -> Cards:
    """Two of the seven held cards. Where several fit, those that leave the best high hand.

    The joker fits an ace that is named by its rank alone. Fouls are not looked for.
    """
    if len(named) != 2:
        raise Refusal("split_count", count=len(named))
    one, other = named
    if one.card is not None and one == other:
        raise Refusal("split_twice", cards=(one.card,))
    if lacking := [card for _rank, card in named if card is not None and card not in held]:
        raise Refusal("split_not_held", cards=tuple(lacking))
    for rank, _card in named:
        count = sum(RANK[card] == rank for card in held)
        if count < 1 + (one.rank == other.rank):
            raise Refusal("split_no_rank", rank=rank, held=count)
    fitting = [
        way
        for way in ways(held, wheel_lowest)
        if (_fits(one, -way[2]) and _fits(other, -way[3]))
        or (_fits(one, -way[3]) and _fits(other, -way[2]))
    ]
    return take(held, max(fitting)).low


def _fits(named: CardNamed, card: Card) -> bool:
    return RANK[card] == named.rank and named.card in (None, card)
