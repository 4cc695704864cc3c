"""A match of many sittings, in any number of processes, with the same result."""

from collections.abc import Sequence
from functools import partial
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np

from poker_plugin.bots.holdem.view import Policy
from poker_plugin.lab.extra import need
from poker_plugin.lab.holdem import duplicate
from poker_plugin.lab.holdem.arena import Stakes
from poker_plugin.lab.outputs import progress
from poker_plugin.lab.workers import workers

SITTING = 1000  # hands, about; the players start each as strangers


class Match(NamedTuple):
    policies: Sequence[Policy]
    hands: int
    seed: int
    stakes: Stakes = Stakes()
    jobs: int = 1
    dask: str | None = None
    quiet: bool = False


class Standing(NamedTuple):
    bb_per_100: float
    ci95: float | None  # half the interval's width; one deal has none


def play(match: Match) -> tuple[int, list[Standing]]:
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
        Standing(round(total / deals, 2), reach and round(reach * sqrt(spread / deals), 2))
        for total, spread in zip(totals.tolist(), spreads.tolist(), strict=True)
    ]


def _sums(match: Match, deals: int, name: str) -> np.ndarray:
    won = 100 * duplicate.sit(match.policies, deals, name, match.stakes).won
    return np.array([won.sum(axis=0), np.square(won).sum(axis=0)])
