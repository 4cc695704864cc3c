"""The risk of ruin at Pai Gow: how many visits end with a bank that cannot cover the bets."""

from collections.abc import Iterator
from dataclasses import replace
from math import sqrt

from poker_plugin.lab.simulation.pai_gow import PaiGowSimulator
from poker_plugin.lab.simulation.runs import SimulatedHand, in_order

ROUNDS = 200  # in a visit, unless the run is shorter
VISITS = 200
BETS = 20  # in the bank for a visit, where the run has no limit


class Risk:
    """Counts visits of so many rounds, each from the same bank."""

    def __init__(self, simulator: PaiGowSimulator, rounds: int) -> None:
        self.simulator, self.rounds, self._stake = simulator, rounds, sum(simulator.wager)
        self.bank = simulator.bank or BETS * self._stake
        self.visits = self.ruined = 0
        self._played, self._chips = 0, self.bank

    def watch(self, played: SimulatedHand) -> None:
        """Cut a run into visits. That is sound only if no round depends on those before it."""
        self._played += 1
        if self._chips >= self._stake:
            self._chips += played.net
        if self._played == self.rounds:
            self._count(self._chips)
            self._played, self._chips = 0, self.bank

    def play(self, visits: int, seed: int) -> Iterator[int]:
        """Play visits with cards of their own, and yield the number of each as it ends."""
        simulator = replace(self.simulator, bank=self.bank)
        for visit in range(visits):
            rounds = in_order(simulator, range(self.rounds), f"{seed} visit {visit}")
            self._count(self.bank + sum(played.net for played in rounds))
            yield visit

    def summary(self) -> dict[str, float]:
        share = self.ruined / self.visits
        return {
            "risk": share,
            "stderr": sqrt(share * (1 - share) / self.visits),
            "bank": self.bank,
            "rounds": self.rounds,
            "visits": self.visits,
        }

    def _count(self, chips: int) -> None:
        self.visits += 1
        self.ruined += chips < self._stake
