"""Exact shares for known hands, from a few thousand kinds of board in place of every board.

Without a flush only a board's ranks matter. So each set of ranks is scored once, and weighted by
the ways to deal it. Then the boards that can give someone a flush are scored again, and the
difference added. Five cards hold three of at most one suit, so none is corrected twice.
"""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import Cards
from poker_plugin.odds.lookup import RANK_BITS, RANK_KEYS, Ints, Strengths, lookup, rank_sets

WHOLE_POT = 2520  # can be split evenly among up to ten winners


def exact_shares(hands: Sequence[Cards], board: Cards) -> NDArray[np.float64]:
    left = np.ones((13, 4), np.int64)  # by rank and suit
    left.put([*board, *(card for hand in hands for card in hand)], 0)
    to_come = 5 - len(board)
    held_keys = np.array([[sum(RANK_KEYS[card >> 2] for card in hand + board)] for hand in hands])
    by_ranks, by_suit = lookup()

    ranks, ways = _draws(to_come, left.sum(axis=1))
    won = winnings(by_ranks[held_keys + RANK_KEYS[ranks].sum(axis=1)], ways)

    for suit in range(4):
        held = [[card >> 2 for card in hand + board if card & 3 == suit] for hand in hands]
        held_bits = np.array([[RANK_BITS[each].sum()] for each in held])
        for count in range(max(0, 5 - max(map(len, held))), to_come + 1):
            suited, _one_way = _draws(count, left[:, suit])
            others, ways = _draws(to_come - count, left.sum(axis=1) - left[:, suit])
            # Axes: hands, the new cards of this suit, the other new cards.
            suited_keys = held_keys + RANK_KEYS[suited].sum(axis=1)
            plain = by_ranks[suited_keys[:, :, None] + RANK_KEYS[others].sum(axis=1)]
            flushes = by_suit[held_bits + RANK_BITS[suited].sum(axis=1)]
            won += winnings(np.maximum(plain, flushes[:, :, None]), ways) - winnings(plain, ways)
    shares: NDArray[np.float64] = won / (WHOLE_POT * comb(left.sum(), to_come))
    return shares


def winnings(strengths: Strengths, ways: Ints | int = 1) -> Ints:
    """What each hand, on the first axis, takes from all these deals together."""
    best = strengths == strengths.max(axis=0)
    each = WHOLE_POT // best.sum(axis=0) * ways
    won: Ints = (best * each).reshape(len(strengths), -1).sum(axis=1)
    return won


def _draws(count: int, left: Ints) -> tuple[Ints, Ints]:
    """The sets of so many ranks that can come when `left` of each remain, and in how many ways."""
    sets, repeats = rank_sets(count), _repeats(count)
    # Drawing the copies of a rank one by one counts each way once for each order of them.
    ways = np.maximum(left[sets] - repeats, 0).prod(axis=1) // (repeats + 1).prod(axis=1)
    return sets[ways > 0], ways[ways > 0]


@cache
def _repeats(count: int) -> Ints:
    """How often each rank of each set has already appeared in it."""
    sets = rank_sets(count)
    repeats: Ints = np.tril(sets[:, :, None] == sets[:, None, :], -1).sum(axis=2)
    return repeats
