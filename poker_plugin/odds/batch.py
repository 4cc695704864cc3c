"""Ranking an array of seven-card hands."""

from functools import cache, reduce
from math import comb
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from poker_plugin.engine import evaluator
from poker_plugin.odds.lookup import RANK_BITS, RANK_KEYS, Ints, Strengths, lookup, rank_sets

# A set of cards is one number: sixteen bits for each suit, of which thirteen stand for its ranks.
CARD_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in range(52)])
# Swapping each of these pairs that is out of order sorts any seven.
_SWAPS = (
    *((0, 6), (2, 3), (4, 5), (0, 2), (1, 4), (3, 6), (0, 1), (2, 5)),
    *((3, 4), (1, 2), (4, 6), (2, 3), (4, 5), (1, 2), (3, 4), (5, 6)),
)
_CHUNK = 30_000  # rows at a time, so that the work stays in the processor's cache


def strengths(hands: ArrayLike) -> Strengths:
    """What `engine.strength` gives for each row of an integer array of shape (n, 7)."""
    cards = np.asarray(hands)
    if cards.ndim != 2 or cards.shape[1] != 7 or cards.dtype.kind not in "iu":
        raise ValueError(f"hands are integers of shape (n, 7), not {cards.dtype} of {cards.shape}")
    result = np.empty(len(cards), np.int32)
    low, high, by_number = _numbered_rank_sets()
    for start in range(0, len(cards), _CHUNK):
        columns = _sorted_columns(cards[start : start + _CHUNK], start)
        # Look-ups cost the most, so there are only three, and `clip` spares a range check.
        ranks = columns >> 2
        pairs = (ranks[0:6:2] * 13 + ranks[1:6:2]).astype(np.uint16)
        numbers = low.take(pairs[0] * 169 + pairs[1], mode="clip")
        numbers += high.take(pairs[2] * 13 + ranks[6], mode="clip")
        values = by_number.take(numbers, mode="clip", out=result[start:][:_CHUNK])
        flushes = _flushes(columns)
        values[flushes] = strengths_of_sets(CARD_BITS.take(columns.take(flushes, 1)).sum(axis=0))
    return result


def strengths_of_sets(sets: Ints) -> Strengths:
    """For seven-card hands that are each given as the sum of their CARD_BITS."""
    suits = _suit_summaries().take(sets.ravel().view(np.uint16), mode="clip")
    summary = suits[0::4] + suits[1::4] + suits[2::4] + suits[3::4]
    unsuited = lookup().by_ranks.take(summary & 0xFFFF_FFFF, mode="clip")
    # Seven cards with a flush hold no full house, so the higher of the two is the right one.
    return np.maximum(unsuited, (summary >> 32).astype(np.int32)).reshape(sets.shape)


@cache
def _suit_summaries() -> Ints:
    """For the cards of one suit: the strength of their flush, above the sum of their rank keys.

    A hand's four summaries can be added, since only one suit can hold a flush.
    """
    held = (np.arange(1 << 13)[:, None] & RANK_BITS) > 0
    summaries: Ints = (lookup().by_suit.astype(np.int64) << 32) + held @ RANK_KEYS
    return summaries


@cache
def _numbered_rank_sets() -> tuple[NDArray[np.uint16], NDArray[np.uint16], Strengths]:
    """Rising sets of seven ranks, numbered by the combinatorial system, so as to fit in the cache.

    Returns what the low four ranks add to the number, what the high three add, and the strengths.
    """
    adds = np.array([[comb(rank + at, at + 1) for rank in range(13)] for at in range(7)], np.uint16)
    low, high = (reduce(np.add.outer, part).ravel() for part in (adds[:4], adds[4:]))
    sets = rank_sets(7)
    by_number = np.zeros(comb(13 + 6, 7), np.int32)
    by_number[adds[np.arange(7), sets].sum(axis=1)] = lookup().by_ranks[RANK_KEYS[sets].sum(axis=1)]
    return low, high, by_number


def _flushes(columns: NDArray[np.uint8]) -> NDArray[np.intp]:
    suits = columns & 3
    counts = [(suits == suit).view(np.uint8).sum(axis=0, dtype=np.uint8) for suit in range(4)]
    return np.flatnonzero(reduce(np.maximum, counts) >= 5)


def _sorted_columns(chunk: Ints, start: int) -> NDArray[np.uint8]:
    """The hands' lowest cards, their next lowest and so on, as bytes: quick to compare."""
    if chunk.view(chunk.dtype.str.replace("i", "u")).max() > 51:  # as is anything below zero
        _refuse(chunk, start)
    rows = list(np.ascontiguousarray(chunk.astype(np.uint8).T))
    for a, b in _SWAPS:
        rows[a], rows[b] = np.minimum(rows[a], rows[b]), np.maximum(rows[a], rows[b])
    columns = np.array(rows)
    if (columns[1:] == columns[:-1]).any():
        _refuse(chunk, start)
    return columns


def _refuse(chunk: Ints, start: int) -> NoReturn:
    for row, hand in enumerate(chunk.tolist(), start):
        try:
            evaluator.checked_hand(hand)
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
    raise AssertionError("no row is at fault")
