"""Heads-up push-or-fold: the small blind goes all-in or folds, and the big blind calls or folds.

A strategy gives a chance for each of the 169 kinds of hand. Amounts are in big blinds.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.poker import sizing
from poker_plugin.bots.poker.evolved import strategy_for
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.protocol import Action
from poker_plugin.lab.extra import need
from poker_plugin.lab.poker import arena
from poker_plugin.odds.holes import KINDS, WAYS, matchups, meetings

Chances = NDArray[np.float64]
_SCALE = 1e5  # the chance of one kind meeting another is near the solver's tolerance


class PushFoldStrategy(NamedTuple):
    pushes: Chances
    calls: Chances

    def shares(self) -> list[float]:
        """Of all hands."""
        return [float(np.average(chances, weights=WAYS)) for chances in self]


class Solution(NamedTuple):
    strategy: PushFoldStrategy
    value: float  # to the small blind


def solve(blinds: float) -> Solution:
    """The Nash equilibrium, by a linear program whose dual is the big blind's strategy."""
    uncalled, called = _gains(blinds)
    kinds = len(uncalled)
    # For each kind in the big blind, a variable stays below both what folding and calling give.
    result = need("scipy.optimize").linprog(
        -np.concatenate([uncalled, np.ones(kinds)]) * _SCALE,
        A_ub=np.hstack([-called.T, np.eye(kinds)]) * _SCALE,
        b_ub=np.zeros(kinds),
        bounds=[(0, 1)] * kinds + [(None, 0)] * kinds,
    )
    return Solution(
        PushFoldStrategy(result.x[:kinds], -result.ineqlin.marginals), -0.5 - result.fun / _SCALE
    )


def worst_cases(strategy: PushFoldStrategy, blinds: float) -> tuple[float, float]:
    """What a strategy makes against a best response, in the small blind and in the big."""
    uncalled, called = _gains(blinds)
    pushing = strategy.pushes @ uncalled + np.minimum(strategy.pushes @ called, 0).sum()
    pushed_at = np.maximum(uncalled + called @ strategy.calls, 0).sum()
    return float(pushing) - 0.5, 0.5 - float(pushed_at)


def strategy_of(genome: HoldemGenome, blinds: int) -> PushFoldStrategy:
    """How a genome plays a stranger, read off its strategy in a real hand."""
    first = arena.deal(DECK, [()] * 2, arena.Stakes(blinds))
    second = first.after(Action("raise", blinds * arena.BIG_BLIND))
    pushing, calling = (strategy_for(genome, *each.asked()) for each in (first, second))
    assert sizing.shoves(pushing.spot), "the stacks are too deep"
    by_hole = pushing.aggressive, calling.passive
    return PushFoldStrategy(*(np.bincount(KINDS, chances) / WAYS for chances in by_hole))


def _gains(blinds: float) -> tuple[Chances, Chances]:
    """What pushing each kind gains over folding if nobody calls, and what each call adds."""
    chances = meetings() / meetings().sum()
    return 1.5 * chances.sum(axis=1), chances * (blinds * (2 * matchups() - 1) - 1)
