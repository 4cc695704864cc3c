"""Breeding a player of Stay or Fold, at its usual prices.

Every genome plays the same deals. A showdown pays the hand's exact share of the prize, which takes
out the luck of the opponents' cards.
"""

from functools import partial
from typing import NamedTuple

import numpy as np

from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome, signs_of
from poker_plugin.engine.cards import DECK
from poker_plugin.games.stay_or_fold.game import COSTS, PRIZE
from poker_plugin.lab.evolution.breed import Breed
from poker_plugin.lab.evolution.generations import Trial
from poker_plugin.lab.workers import Workers
from poker_plugin.odds import holes
from poker_plugin.odds.every_hole import BOARD_CARDS
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.three_way import three_way_shares

_BROOD = 30
_HOLES_A_BOARD = 50  # a board costs far more than a hole
_BOARDS_A_JOB = 500


class Deals(NamedTuple):
    """Both have a column for each deal."""

    signs: Floats  # by street
    shares: Floats  # of the prize


class StayOrFoldTrainer:
    unit = "chips a hand"
    format = 1

    def __init__(self, seed: int, deals: int) -> None:
        self._seed, self._boards = seed, max(1, deals // _HOLES_A_BOARD)
        self._deals: Deals | None = None
        self.breeds = [Breed(StayOrFoldGenome().places(), _BROOD, (seed,))]

    def trial(self, generation: int, workers: Workers) -> Trial:
        if not self._deals:
            boards = range(self._boards)
            blocks = [boards[start:][:_BOARDS_A_JOB] for start in boards[::_BOARDS_A_JOB]]
            self._deals = _joined([*workers(partial(_deal, self._seed, each) for each in blocks)])
        brood = [StayOrFoldGenome.within_ranges(each.tolist(), {}) for each in self.breeds[0].brood]
        scores = [_result(genome, self._deals) for genome in brood]
        return Trial([scores], {"the mean": float(np.mean(scores)), "the best": max(scores)})

    def champion(self) -> StayOrFoldGenome:
        return StayOrFoldGenome.within_ranges(self.breeds[0].champion(0.1).tolist(), {})


def _deal(seed: int, boards: range) -> Deals:
    rng, deals = np.random.default_rng((seed, boards.start)), []
    for _ in boards:
        board = tuple(rng.choice(len(DECK), 5, replace=False).tolist())
        numbers = rng.choice(np.flatnonzero(holes.possible(board)), _HOLES_A_BOARD, replace=False)
        signs = np.array([signs_of(board[:cards])[:, numbers] for cards in BOARD_CARDS])
        deals.append(Deals(signs, three_way_shares(board, numbers)))
    return _joined(deals)


def _joined(parts: list[Deals]) -> Deals:
    return Deals(*(np.concatenate(each, axis=-1) for each in zip(*parts, strict=True)))


def _result(genome: StayOrFoldGenome, deals: Deals) -> float:
    playing = np.ones(len(deals.shares), np.bool_)
    paid = COSTS[0] * len(playing)
    for street, cost in enumerate(COSTS[1:]):
        playing &= genome.stays(street, deals.signs[street])
        paid += cost * int(np.count_nonzero(playing))
    return (PRIZE * float((deals.shares * playing).sum()) - paid) / len(playing)
