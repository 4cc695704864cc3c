"""The chances of many hands at once, on one street of any game, against any ranges.

A hand will end by beating some share `p` of all others, which depends on the cards to come. The
mean of `p ** count` is its equity against the best of `count` random hands, and a few of those
means sum it up: they tell a draw to the nuts from a weak pair. A range is a weight for each hand,
and is summed up in the same way. Any two such summaries give an equity.

>>> river = equities_of(*[np.linspace(1, 0, 100, dtype=np.float32)] * 2)
>>> seen = Outlook(np.ones(100, np.float32), river, np.arange(100), promise_of(river))
>>> top_fifth = (np.arange(100) < 20).astype(np.float32) / 20
>>> [f"{seen.against([top_fifth])[hand]:.1f}" for hand in (0, 8, 50)]
['1.0', '0.6', '0.0']
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from poker_plugin.odds.holes import Floats

COUNTS = 2 ** np.arange(7, dtype=np.float32)
_SHARES = 1 - ((np.arange(48) + 0.5) / 48) ** 2  # closer together near the nuts
_STIFFNESS = 1e-4  # or the small errors of a summary would be magnified


@dataclass(frozen=True, eq=False)
class Outlook:
    possible: Floats  # 1 for a hand that can be held, else 0
    equities: Floats  # a row for each of COUNTS
    order: NDArray[np.intp]  # the hands, from the best against a strong range
    promise: Floats  # how much better than its equity each plays, with bets to come

    def against(self, ranges: Sequence[Floats]) -> Floats:
        """Each hand's equity against one opponent for each range. A range adds up to 1."""
        return self.chances(self.equities, ranges)

    def chances(self, hands: Floats, ranges: Sequence[Floats]) -> Floats:
        """The same for any other hands, which are summed up as `equities` are."""
        from_summary, to_weights = _fits()
        beats_all = np.ones(len(_SHARES), np.float32)
        for held in ranges:
            summary = weighted(held, self.equities.T)
            beats_all *= within_1(from_summary[0] + summary @ from_summary[1:])
        weights = to_weights @ beats_all
        return within_1(weights[0] + weighted(weights[1:], hands))

    def carried(self, held: Floats) -> Floats:
        """What has become of a range of the street before."""
        return held * self.possible

    def places(self, held: Floats) -> Floats:
        """For each hand, the share of a range that is better."""
        place = np.empty_like(held)
        place[self.order] = held.take(self.order).cumsum()
        place -= held / 2
        return place


def weighted(weights: Floats, rows: Floats) -> Floats:
    """The sum of the rows. With `@`, NumPy could start threads in the game's process."""
    total: Floats = np.einsum("i,ij->j", weights, rows)
    return total


def scaled(weights: Floats) -> Floats:
    """To add up to 1."""
    held: Floats = weights / weights.sum()
    return held


def within_1(numbers: Floats) -> Floats:
    np.maximum(numbers, 0, out=numbers)  # `clip` costs several times as much
    return np.minimum(numbers, 1, out=numbers)


def equities_of(beaten: Floats, with_ties: Floats) -> Floats:
    """For hands that beat these shares of all others, and that beat or tie these."""
    return (powers(beaten) + powers(with_ties)) / np.float32(2)


def powers(shares: Floats) -> Floats:
    """To the power of each of COUNTS."""
    raised = np.empty((len(COUNTS), *shares.shape), np.float32)
    raised[0] = shares
    for row in range(1, len(raised)):
        # The floor keeps clear of subnormal numbers, which are very slow.
        np.square(np.maximum(raised[row - 1], 1e-9), out=raised[row])
    return raised


def promise_of(equities: Floats) -> Floats:
    """A draw does better against strong hands than a made hand of the same equity."""
    made = np.square(np.square(np.square(equities[0])))
    promise: Floats = np.maximum(equities[3] - made - np.float32(0.05), 0) * (1 - equities[0])
    return promise


def best_first(worth: Floats) -> NDArray[np.intp]:
    """Equal hands stay in their order. This is several times quicker than a stable sort."""
    keys = ((1 - worth) * 2**19).astype(np.int32) << 11 | np.arange(len(worth), dtype=np.int32)
    return (np.sort(keys) & 2047).astype(np.intp)


@cache
def _fits() -> tuple[Floats, Floats]:
    """By least squares: from a range's summary to the part of it that each of _SHARES beats, and
    from any such curve to the weights of the powers that make it. Both begin with a constant.
    """
    basis = _SHARES[:, None] ** np.array([0, *COUNTS], np.float64)
    fit = np.linalg.solve(basis.T @ basis + _STIFFNESS * np.eye(basis.shape[1]), basis.T)
    beaten = (np.sign(_SHARES - _SHARES[:, None]) + 1) / 2
    return (fit @ beaten).astype(np.float32), fit.astype(np.float32)
