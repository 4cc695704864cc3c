"""Ranking an array of seven-card hands."""

from functools import cache
from typing import NoReturn

import numpy as np
from numpy.typing import ArrayLike, NDArray

from poker_plugin.engine import ranking
from poker_plugin.odds.lookup import RANK_BITS, RANK_KEYS, Ints, Strengths, lookup

# A set of cards is one number: sixteen bits for each suit, of which thirteen stand for its ranks.
CARD_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in range(52)])
_KEYS = np.array(ranking.CARD_KEYS, np.uint32)
_PAIR_KEYS = (_KEYS[:, None] + _KEYS).ravel()
_IS_FLUSH = np.array([suit is not None for suit in ranking.FLUSH_SUIT])
_CHUNK = 30_000  # rows at a time, so that the work stays in the processor's cache


def strengths(hands: ArrayLike) -> Strengths:
    """What `engine.strength` gives for each row of an integer array of shape (n, 7)."""
    cards = np.asarray(hands)
    if cards.ndim != 2 or cards.shape[1] != 7 or cards.dtype.kind not in "iu":
        raise ValueError(f"hands are integers of shape (n, 7), not {cards.dtype} of {cards.shape}")
    result = np.empty(len(cards), np.int32)
    for start in range(0, len(cards), _CHUNK):
        columns = _checked_columns(cards[start : start + _CHUNK], start)
        # Look-ups cost the most, so cards go two at a time, and `clip` spares a range check.
        keys = _KEYS.take(columns[6], mode="clip")
        for pair in columns[:3].astype(np.uint16) * 52 + columns[3:6]:
            keys += _PAIR_KEYS.take(pair, mode="clip")
        values = lookup().by_ranks.take(keys >> 9, mode="clip", out=result[start:][:_CHUNK])
        flushes = np.flatnonzero(_IS_FLUSH.take(keys & 511, mode="clip"))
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


def _checked_columns(chunk: Ints, start: int) -> NDArray[np.uint8]:
    """The hands' first cards, their second cards and so on, as bytes: quick to compare."""
    if chunk.view(chunk.dtype.str.replace("i", "u")).max() > 51:  # as is anything below zero
        _refuse(chunk, start)
    columns = np.ascontiguousarray(chunk.astype(np.uint8).T)
    if any((columns[gap:] == columns[:-gap]).any() for gap in range(1, 7)):
        _refuse(chunk, start)
    return columns


def _refuse(chunk: Ints, start: int) -> NoReturn:
    for row, hand in enumerate(chunk.tolist(), start):
        try:
            ranking.checked_hand(hand)
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
    raise AssertionError("no row is at fault")
