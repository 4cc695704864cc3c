"""What genomes win at Stay or Fold, exactly: every hole, board and pair of opposing hands."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome, signs_of, street_of
from poker_plugin.engine.cards import Cards
from poker_plugin.games.stay_or_fold.game import COSTS, PRIZE
from poker_plugin.odds import holes
from poker_plugin.odds.three_way import three_way_shares

ALWAYS_FOLDING, OPTIMUM = -1, -0.66051  # the optimum is by backward induction over all boards


def total(
    genomes: Sequence[StayOrFoldGenome], boards: Iterable[tuple[Cards, int]]
) -> NDArray[np.float64]:
    """Each genome's result a hand on each board, in all its orders, times its weight, summed."""

    @lru_cache(maxsize=4096)
    def stays(board: Cards) -> NDArray[np.float32]:
        signs, street = signs_of(board), street_of(board)
        return np.array([genome.stays(street, signs) for genome in genomes], np.float32)

    entry, flop, turn, river, showdown = COSTS
    sums, starts = np.zeros(len(genomes)), stays(()).any(axis=0)
    for board, weight in boards:
        numbers = np.flatnonzero(holes.possible(board) & starts)
        flops = {cards: stays(cards) for cards in combinations(board, 3)}
        see_turn = np.mean([*flops.values()], axis=0)
        see_river = np.mean(
            [
                stays(four) * sum(flops[three] for three in combinations(four, 3)) / 4
                for four in combinations(board, 4)
            ],
            axis=0,
        )
        at_the_end = stays(board)[:, numbers] * (
            PRIZE * three_way_shares(board, numbers) - showdown
        )
        won = see_river[:, numbers] * (at_the_end - river) - see_turn[:, numbers] * turn - flop
        sums += weight * ((won * stays(())[:, numbers]).sum(axis=1) / comb(47, 2) - entry)
    return sums
