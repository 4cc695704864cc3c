"""One evolving population, by CMA-ES."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from poker_plugin.lab.extra import need

Places = NDArray[np.float64]  # of genes along their ranges, from 0 to 1
_FIRST_SPREAD = 0.25


class Breed:
    """It starts around a random genome. The same seed and scores always give the same broods."""

    def __init__(self, genes: int, size: int, seed: Sequence[int]) -> None:
        rng = np.random.default_rng(seed)
        # Learning how every pair of genes goes together takes too long when there are many.
        self._optimiser = getattr(need("cmaes"), "CMA" if genes <= 10 else "SepCMA")(
            rng.uniform(size=genes), _FIRST_SPREAD, seed=rng.integers(2**32), population_size=size
        )
        self._means = [self._optimiser.mean.copy()]
        self._asked = [self._optimiser.ask() for _ in range(size)]

    @property
    def brood(self) -> list[Places]:
        return [_folded(point) for point in self._asked]

    @property
    def ancestors(self) -> list[Places]:
        """The middle of each generation so far, the present one last."""
        return [_folded(mean) for mean in self._means]

    @property
    def champion(self) -> Places:
        """Scores are noisy, so the last quarter's average is better than any one genome."""
        recent = self.ancestors[-max(1, len(self._means) // 4) :]
        average: Places = np.mean(recent, axis=0)
        return average

    def select(self, scores: Sequence[float]) -> None:
        """Breed the next brood from the highest scorers of this one."""
        self._optimiser.tell([(x, -score) for x, score in zip(self._asked, scores, strict=True)])
        self._means.append(self._optimiser.mean.copy())
        self._asked = [self._optimiser.ask() for _ in scores]


def _folded(point: Places) -> Places:
    """The search has no walls to stick to: past an end of a range, it comes back as in a mirror."""
    folded: Places = np.abs((point + 1) % 2 - 1)
    return folded
