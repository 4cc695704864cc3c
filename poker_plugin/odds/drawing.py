"""Drawing by rule of thumb, for many hands at once: odds must suppose that people draw somehow.

The rule looks only at a player's own cards, and goes by the variant's first ranking.

    High    Keep a straight or a flush; else any cards that pair; else four to a flush; else four to
            an open-ended straight; else the highest card.
    A low   Keep a nine-low or better, and at the last draw a jack-low. Else keep one of each rank
            up to an eight, and of those the lowest four.
    Badugi  Keep any badugi. Else keep the best of the cards up to an eight that can play together.

In a split game, a low that qualifies is kept too.
"""

from functools import cache, reduce
from itertools import combinations
from operator import and_

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import DECK, parse_cards
from poker_plugin.engine.evaluator import Category, pack
from poker_plugin.engine.rankings import High, Ranking
from poker_plugin.engine.search import FULL_HAND
from poker_plugin.engine.variant import Variant
from poker_plugin.odds.rankings import NO_HAND, Columns, any_cards, badugis, cost, parts_of, values

_Flags = NDArray[np.bool_]
_EIGHT, _NINE, _JACK = parse_cards("8s 9s Js")


class Stub:
    """The cards yet to be dealt, in each of many deals. Discards go underneath."""

    def __init__(self, cards: Columns) -> None:
        self._cards, self._top = cards.copy(), np.zeros(cards.shape[1], np.intp)

    def replace(self, hand: Columns, keep: _Flags) -> None:
        for cards, kept in zip(hand, keep, strict=True):
            deals = np.flatnonzero(~kept)
            top = self._top[deals] % len(self._cards)
            cards[deals], self._cards[top, deals] = self._cards[top, deals], cards[deals]
            self._top[deals] += 1


def kept(variant: Variant, hand: Columns, last: bool) -> _Flags:
    """Which of its cards each hand keeps, at the last draw or at an earlier one."""
    first, *others = variant.rankings
    if isinstance(first, High):
        keep = _for_high(first, hand)
    else:
        keep = _for_low(first, hand, last) if first.by_ranks else _for_badugi(first, hand)
    for low in others:
        if low.qualifier:
            keep |= _alone(low, hand) > NO_HAND
    return keep


def drawing_cost(variant: Variant) -> int:
    """Of one hand's draw, as `rankings.cost` counts it."""
    own = variant.own_cards
    return own * own + sum(2 * cost(type(each)(), own, 0) for each in variant.rankings)


def _for_high(ranking: High, hand: Columns) -> _Flags:
    ranks, suits = hand >> 2, hand & 3
    paired = (ranks[:, None] == ranks).sum(axis=1, dtype=np.uint8) > 1
    suited = (suits[:, None] == suits).sum(axis=1, dtype=np.uint8)
    bits = np.int32(1) << ranks
    held = reduce(np.bitwise_or, bits)
    straight, open_ended = (bits & runs.take(held) > 0 for runs in _runs(ranking.runs))
    keep: _Flags = hand == hand.max(axis=0)
    for better in (open_ended, suited == FULL_HAND - 1, paired, straight, suited >= FULL_HAND):
        keep = np.where(better.any(axis=0), better, keep)
    return keep


def _for_low(ranking: Ranking, hand: Columns, last: bool) -> _Flags:
    heights = _heights(ranking, hand)
    ranks = heights >> 2
    twin = ((ranks[:, None] == ranks) & (heights[:, None] > heights)).any(axis=1)
    wanted = ~twin & (heights <= ranking.height(_EIGHT))
    lower = (wanted & (heights[:, None] > heights)).sum(axis=1, dtype=np.uint8)
    too_high = (ranking.height(_JACK if last else _NINE) >> 2) + 1
    pat = _alone(ranking, hand) > -pack(Category.HIGH_CARD, [too_high])
    keep: _Flags = pat | (wanted & (lower < FULL_HAND - 1))
    return keep


def _for_badugi(ranking: Ranking, hand: Columns) -> _Flags:
    parts = parts_of(tuple(combinations(range(len(hand)), min(len(hand), ranking.size))))
    member = (parts[:, None] == np.arange(len(hand))[:, None]).any(axis=0)  # by card, and part
    too_high = _heights(ranking, hand) > ranking.height(_EIGHT)
    spoilt = (member[:, :, None] & too_high[:, None]).any(axis=0)
    spoilt[member.sum(axis=0) == ranking.size] = False
    worth = np.where(spoilt, NO_HAND, badugis(hand, parts))
    keep: _Flags = member[:, worth.argmax(axis=0)] & (worth.max(axis=0) > NO_HAND)
    return keep


def _alone(ranking: Ranking, hand: Columns) -> NDArray[np.int32]:
    """What a player's own cards make, with no board."""
    if len(hand) < ranking.size:
        return np.full(hand.shape[1], NO_HAND)
    return values(any_cards(ranking), hand, hand[:0])


def _heights(ranking: Ranking, hand: Columns) -> Columns:
    return _deck_heights(ranking).take(hand)


@cache
def _deck_heights(ranking: Ranking) -> Columns:
    return np.array([ranking.height(card) for card in DECK], np.uint8)


@cache
def _runs(straights: tuple[int, ...]) -> NDArray[np.int16]:
    """For each set of ranks, as bits: its best straight, and its best four that make two."""
    held, found = np.arange(1 << 13), np.zeros((2, 1 << 13), np.int16)
    for row, runs in zip(found, (straights, map(and_, straights, straights[1:])), strict=True):
        for run in runs:
            row[held & run == run] = run
    return found
