"""One evolving population, by CMA-ES."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from poker_plugin.lab.extra import need

Places = NDArray[np.float64]  # of genes along their ranges, from 0 to 1


class Breed:
    """Its first brood lies around `start`. The same seed and scores give the same broods."""

    def __init__(
        self, start: Sequence[float], size: int, seed: Sequence[int], spread: float = 0.25
    ) -> None:
        genes = len(start)
        # Learning how every pair of genes goes together takes too long when there are many.
        self._optimiser = getattr(need("cmaes"), "CMA" if genes <= 10 else "SepCMA")(
            np.array(start, float),
            spread,
            bounds=np.tile([0.0, 1.0], (genes, 1)),
            n_max_resampling=0,  # a gene that falls outside its range is moved to the end of it
            seed=np.random.default_rng(seed).integers(2**32),
            population_size=size,
        )
        self.ancestors: list[Places] = []  # the middle of each generation, the present one last
        self._breed(size)

    def champion(self, part: float) -> Places:
        """The average of the last part of the run, which is steadier than any one genome."""
        recent = self.ancestors[-max(1, round(len(self.ancestors) * part)) :]
        average: Places = np.mean(recent, axis=0)
        return average

    def select(self, scores: Sequence[float]) -> None:
        """Breed the next brood from the highest scorers of this one."""
        self._optimiser.tell([(x, -score) for x, score in zip(self.brood, scores, strict=True)])
        self._breed(len(scores))

    def _breed(self, size: int) -> None:
        self.ancestors.append(self._optimiser.mean.clip(0, 1))
        self.brood: list[Places] = [self._optimiser.ask() for _ in range(size)]
