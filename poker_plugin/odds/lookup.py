"""The tables that rank seven cards, built from the engine's own ranking when first needed.

They work in grades: a hand's place, from 1 up, among the 7,462 strengths that five cards can have.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.ranking import suited_strength, unsuited_strength

Ints = NDArray[np.int64]
Grades = NDArray[np.uint16]

# No two sets of seven ranks add up to the same key. Kenneth Shackleton found these numbers for
# SKPokerEval.
RANK_KEYS = np.array([0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181])
RANK_BITS = 1 << np.arange(13)


class Lookup(NamedTuple):
    by_ranks: Grades  # by the sum of seven rank keys, as if there were no flush
    by_suit: Grades  # by a bit for each rank held in one suit; 0 for fewer than five
    strengths: NDArray[np.int32]  # by grade


@cache
def lookup() -> Lookup:
    fives = rank_sets(5)
    flushes = np.array(list(combinations(range(13), 5)))
    unsuited = [unsuited_strength(ranks) for ranks in fives.tolist()]
    suited = [suited_strength(ranks) for ranks in flushes.tolist()]
    strengths = np.unique([0, *unsuited, *suited]).astype(np.int32)

    # Seven cards are worth their best five. The keys tell sets of five ranks apart as well.
    by_five = np.zeros(RANK_KEYS[fives].sum(axis=1).max() + 1, np.uint16)
    by_five[RANK_KEYS[fives].sum(axis=1)] = np.searchsorted(strengths, unsuited)
    sevens = RANK_KEYS[rank_sets(7)]
    keys = sevens.sum(axis=1)
    by_ranks = np.zeros(keys.max() + 1, np.uint16)
    without_two = (keys - sevens[:, a] - sevens[:, b] for a, b in combinations(range(7), 2))
    by_ranks[keys] = np.max([by_five[key] for key in without_two], axis=0)

    by_suit = np.zeros(1 << 13, np.uint16)
    by_suit[RANK_BITS[flushes].sum(axis=1)] = np.searchsorted(strengths, suited)
    for bit in RANK_BITS:
        by_suit = np.maximum(by_suit, by_suit[np.arange(1 << 13) & ~bit])
    return Lookup(by_ranks, by_suit, strengths)


@cache
def rank_sets(size: int) -> Ints:
    """Every set of so many ranks that a deck can hold, one to a row, in rising order."""
    sets = np.zeros((1, 0), np.int64)
    for _ in range(size):
        lowest = sets[:, -1] if sets.size else np.zeros(1, np.int64)
        rows, ranks = np.nonzero(np.arange(13) >= lowest[:, None])
        sets = np.column_stack([sets[rows], ranks])
    return sets[(sets[:, 4:] != sets[:, :-4]).all(axis=1)] if size > 4 else sets
