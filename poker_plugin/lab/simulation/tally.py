"""Running totals of a run, in memory that does not grow with it.

>>> tally = Tally()
>>> for net in (-1, 0, -1, 1):
...     tally.add(SimulatedHand(5 * net, net))
>>> tally.mean, tally.bank, tally.lowest, tally.losing_streak
(-0.25, -5, -10, 2)
"""

from math import sqrt

from poker_plugin.lab.simulation.runs import SimulatedHand

_POINTS = 4000  # of the bank's course; more than a plot has pixels


class Tally:
    def __init__(self, bank: int = 0) -> None:
        self.start = self.bank = self.lowest = self.highest = bank
        self.hands = self.wins = self.losses = 0
        self.winning_streak = self.losing_streak = 0  # the longest; a push does not end one
        self._streak = 0  # the present one, below zero if it is of losses
        self._sum = self._squares = 0.0
        self._course, self._step = [bank], 1

    def add(self, played: SimulatedHand) -> None:
        score = played.score
        self.hands += 1
        self._sum += score
        self._squares += score * score
        self.bank += played.net
        self.lowest, self.highest = min(self.lowest, self.bank), max(self.highest, self.bank)
        if score > 0:
            self.wins += 1
            self._streak = max(self._streak, 0) + 1
            self.winning_streak = max(self.winning_streak, self._streak)
        elif score < 0:
            self.losses += 1
            self._streak = min(self._streak, 0) - 1
            self.losing_streak = max(self.losing_streak, -self._streak)
        if self.hands % self._step == 0:
            self._course.append(self.bank)
            if len(self._course) > _POINTS:
                self._course, self._step = self._course[::2], 2 * self._step

    @property
    def mean(self) -> float | None:
        return self._sum / self.hands if self.hands else None

    @property
    def stderr(self) -> float | None:
        """The mean's standard error. One hand has none."""
        if self.hands < 2:
            return None
        spread = max(0.0, self._squares - self._sum**2 / self.hands) / (self.hands - 1)
        return sqrt(spread / self.hands)

    def course(self) -> dict[int, int]:
        """The bank after evenly spaced numbers of hands, and after the last."""
        points = {place * self._step: bank for place, bank in enumerate(self._course)}
        return points | {self.hands: self.bank}
