"""The tables that rank seven cards, built from the engine's own ranking when first needed."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine import evaluator

Ints = NDArray[np.int64]
Strengths = NDArray[np.int32]

RANK_KEYS = np.array(evaluator.RANK_KEYS)
RANK_BITS = 1 << np.arange(13)


class Lookup(NamedTuple):
    by_ranks: Strengths  # by the sum of seven rank keys, as if there were no flush
    by_suit: Strengths  # by a bit for each rank held in one suit; 0 for fewer than five


@cache
def lookup() -> Lookup:
    """Five cards are ranked by the engine, and more are worth their best five."""
    fives = rank_sets(5)
    keys = RANK_KEYS[fives].sum(axis=1)  # they tell sets of five ranks apart as well
    by_five = np.zeros(keys.max() + 1, np.int32)
    by_five[keys] = [evaluator.unsuited_strength(ranks) for ranks in fives.tolist()]
    sevens = RANK_KEYS[rank_sets(7)]
    keys = sevens.sum(axis=1)
    without_two = (keys - sevens[:, a] - sevens[:, b] for a, b in combinations(range(7), 2))
    by_ranks = np.asarray(evaluator.BY_RANKS)  # the engine's own table, now filled at once
    by_ranks[keys] = np.max([by_five[key] for key in without_two], axis=0)

    by_suit = np.zeros(1 << 13, np.int32)
    flushes = [sum(bits) for bits in combinations(RANK_BITS.tolist(), 5)]
    by_suit[flushes] = [evaluator.suited_strength(held) for held in flushes]
    for bit in RANK_BITS:
        by_suit = np.maximum(by_suit, by_suit[np.arange(1 << 13) & ~bit])
    return Lookup(by_ranks, by_suit)


@cache
def rank_sets(size: int) -> Ints:
    """Every set of so many ranks that a deck can hold, one to a row, in rising order."""
    sets = np.zeros((1, 0), np.int64)
    for _ in range(size):
        lowest = sets[:, -1] if sets.size else np.zeros(1, np.int64)
        rows, ranks = np.nonzero(np.arange(13) >= lowest[:, None])
        sets = np.column_stack([sets[rows], ranks])
    return sets[(sets[:, 4:] != sets[:, :-4]).all(axis=1)] if size > 4 else sets
