"""Duplicate poker: each deal is played once for every way round that the players can sit.

So everyone holds each seat's cards, and most of the luck of the deal cancels. A deal's total is
one sample. A sitting is a run of deals through which the players remember each other's habits.
A match is many sittings, in any number of processes, with the same result.
"""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.poker.evolved import place_of
from poker_plugin.bots.poker.habits import after_hand
from poker_plugin.bots.poker.view import Notes, Policy
from poker_plugin.lab.extra import need
from poker_plugin.lab.outputs import progress
from poker_plugin.lab.poker import arena
from poker_plugin.lab.poker.arena import BIG_BLIND, Stakes
from poker_plugin.lab.workers import workers

SITTING = 1000  # hands, about; the players start each as strangers


class Sitting(NamedTuple):
    won: NDArray[np.float64]  # big blinds a hand: a row for each deal, a column for each player
    habits: list[Notes]  # at its end


def sit(
    policies: Sequence[Policy], deals: int, name: str, stakes: Stakes, known: Sequence[Notes] = ()
) -> Sitting:
    """`name` seeds all of it. The players are strangers, unless their habits are `known`."""
    rng, count = Random(name), len(policies)
    won, habits = np.zeros((deals, count)), [*known] or [Notes()] * count
    for number in range(deals):
        # Neighbours change from deal to deal, since it pays to sit behind some players.
        deck, order, luck = (
            arena.shuffled(rng, stakes.variant),
            rng.sample(range(count), count),
            rng.random(),
        )
        for turn in range(count):
            seated = order[turn:] + order[:turn]
            dealt = arena.deal(deck, [habits[player] for player in seated], stakes, luck)
            # A seat also rolls the same dice, whoever is in it.
            rngs = [Random(luck + seat) for seat in range(count)]
            dealt = arena.play(dealt, [policies[player] for player in seated], rngs).finished()
            won[number, seated] += dealt.hand.payoffs()
            learnt = after_hand(dealt, place_of)
            for player, own in zip(seated, learnt, strict=True):
                habits[player] = own
    return Sitting(won / (count * BIG_BLIND), habits)


class DuplicateMatch(NamedTuple):
    policies: Sequence[Policy]
    hands: int
    seed: int
    stakes: Stakes = Stakes()
    jobs: int = 1
    dask: str | None = None
    quiet: bool = False


class WinRate(NamedTuple):
    bb_per_100: float
    ci95: float | None  # half the interval's width; one deal has none


def play(match: DuplicateMatch) -> tuple[int, list[WinRate]]:
    """The hands that were played, and how each player did."""
    count, student = len(match.policies), need("scipy.stats").t
    deals, length = ceil(match.hands / count), SITTING // count
    # Training names its deals otherwise, so no seed gives a match that a genome has seen.
    jobs = (
        partial(_sums, match, min(length, deals - start), f"match {match.seed} {start}")
        for start in range(0, deals, length)
    )
    with (
        workers(match.jobs, match.dask) as run,
        progress(run(jobs), ceil(deals / length), "sitting", match.quiet) as sittings,
    ):
        totals, squares = np.sum([*sittings], axis=0)
    spreads = np.maximum(squares - totals**2 / deals, 0) / max(1, deals - 1)
    reach = float(student.ppf(0.975, deals - 1)) if deals > 1 else None
    return deals * count, [
        WinRate(round(total / deals, 2), reach and round(reach * sqrt(spread / deals), 2))
        for total, spread in zip(totals.tolist(), spreads.tolist(), strict=True)
    ]


def _sums(match: DuplicateMatch, deals: int, name: str) -> np.ndarray:
    won = 100 * sit(match.policies, deals, name, match.stakes).won
    return np.array([won.sum(axis=0), np.square(won).sum(axis=0)])
