"""What a game must say for its players to be bred."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from poker_plugin.bots.genes import Genome
from poker_plugin.lab.evolution.breed import Breed
from poker_plugin.lab.workers import Workers


class Trial(NamedTuple):
    """How one generation did."""

    scores: list[list[float]]  # for each breed, of each genome of its brood
    curves: dict[str, float]  # a point of each line of the learning curve


class Course(Protocol):
    @property
    def breeds(self) -> Sequence[Breed]: ...

    @property
    def unit(self) -> str:
        """Of the learning curve."""

    def trial(self, generation: int, workers: Workers) -> Trial:
        """It must depend only on the seed and the breeds, so that a run can be resumed."""

    def champion(self) -> Genome: ...
