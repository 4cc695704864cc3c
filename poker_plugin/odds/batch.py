"""Ranking an array of seven-card hands."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from poker_plugin.engine.ranking import checked_hand
from poker_plugin.odds.lookup import RANK_BITS, RANK_KEYS, Ints, Strengths, lookup

# A set of cards is one number: sixteen bits for each suit, of which thirteen stand for its ranks.
CARD_BITS = np.array([1 << 16 * (card & 3) + (card >> 2) for card in range(52)])
_CHUNK = 8192  # rows at a time, so that the work stays in the processor's cache
_COUNT, _FLUSH = 24, 32  # where these lie in a suit's summary, above the sum of its rank keys


def strengths(hands: ArrayLike) -> Strengths:
    """What `engine.strength` gives for each row of an integer array of shape (n, 7)."""
    cards = np.asarray(hands)
    if cards.ndim != 2 or cards.shape[1] != 7 or cards.dtype.kind not in "iu":
        raise ValueError(f"hands are integers of shape (n, 7), not {cards.dtype} of {cards.shape}")
    result = np.empty(len(cards), np.int32)
    # Used for every chunk: to be given new memory each time costs more than the work.
    indices, bits = np.empty((_CHUNK, 7), np.intp), np.empty((_CHUNK, 7), np.int64)
    for start in range(0, len(cards), _CHUNK):
        chunk = cards[start : start + _CHUNK]
        if chunk.dtype != np.intp:
            indices[: len(chunk)] = chunk
            chunk = indices[: len(chunk)]
        if chunk.view(np.uintp).max() > 51:  # seen as unsigned, so is anything below zero
            _refuse(chunk, start)
        sets = _add_columns(CARD_BITS.take(chunk, mode="clip", out=bits[: len(chunk)]))
        summary = _summarise(sets, out=bits.ravel()[: 4 * len(chunk)])
        # Two of the same card carry into one bit, and so leave the count short.
        if (summary & 15 << _COUNT).min() != 7 << _COUNT:
            _refuse(chunk, start)
        result[start : start + _CHUNK] = _strength(summary)
    return result


def strengths_of_sets(sets: Ints) -> Strengths:
    """For seven-card hands that are each given as the sum of their CARD_BITS."""
    return _strength(_summarise(sets.ravel())).reshape(sets.shape)


def _summarise(sets: Ints, out: Ints | None = None) -> Ints:
    suits = _suit_summaries().take(sets.view(np.uint16), mode="clip", out=out)
    return _add_columns(suits.reshape(-1, 4))


def _strength(summary: Ints) -> Strengths:
    # Seven cards with a flush hold no full house, so the higher of the two is the right one.
    unsuited = lookup().by_ranks.take(summary & (1 << _COUNT) - 1, mode="clip")
    return np.maximum(unsuited, (summary >> _FLUSH).astype(np.int32))


@cache
def _suit_summaries() -> Ints:
    """For the cards of one suit: their rank keys, their count, and the strength of their flush.

    A hand's four summaries can be added, since only one suit can hold a flush.
    """
    held = (np.arange(1 << 13)[:, None] & RANK_BITS) > 0
    flush = lookup().by_suit.astype(np.int64)
    summaries = held @ RANK_KEYS + (held.sum(axis=1) << _COUNT) + (flush << _FLUSH)
    return np.append(summaries, 0)  # for a suit that duplicates have overflowed


def _add_columns(array: Ints) -> Ints:
    """Several times as fast as `sum(axis=1)`, on rows as short as these."""
    total: Ints = array[:, 0] + array[:, 1]
    for column in range(2, array.shape[1]):
        total += array[:, column]
    return total


def _refuse(chunk: Ints, start: int) -> None:
    for row, hand in enumerate(chunk.tolist(), start):
        try:
            checked_hand(hand)
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
