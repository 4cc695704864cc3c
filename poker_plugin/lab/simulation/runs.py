"""Playing many hands from one seed, in any number of processes, with the same result.

A run is cut into blocks, and each block has random numbers of its own. So it does not matter who
plays a block, unless a hand depends on the one before: then this process plays them all in order.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from poker_plugin.lab.extra import need
from poker_plugin.lab.workers import workers

BLOCK = 1000
NamedCells = dict[str, Any]


class Chance(NamedTuple):
    """Kept apart, so that one seed deals the same cards to every strategy."""

    cards: Random
    choices: Random

    @classmethod
    def of(cls, name: str) -> "Chance":
        return cls(Random(f"cards {name}"), Random(f"choices {name}"))


class SimulatedHand(NamedTuple):
    net: int  # in the game's smallest units
    score: float  # what a report averages
    record: NamedCells | None = None  # only if records are kept
    carried: object = None  # what the next hand needs to know of this one


class Simulator(Protocol):
    """A game, and how one player plays it."""

    @property
    def bank(self) -> int | None:
        """What the player starts with, in the game's smallest units, if there is a limit."""

    @property
    def unit(self) -> int:
        """How many of those make a chip."""

    @property
    def in_order(self) -> bool:
        """Whether a hand depends on those before it."""

    @property
    def columns(self) -> Sequence[str]: ...

    def play(
        self, number: int, bank: int, last: SimulatedHand | None, chance: Chance, keep: bool
    ) -> SimulatedHand | None:
        """A hand, counted from 0, with a record if `keep`. None if the player has stopped."""

    def row(self, number: int, played: SimulatedHand, bank: int) -> Sequence[object]:
        """The cells under `columns`, given the bank before the hand."""


def run(
    simulator: Simulator, hands: int, seed: int, jobs: int = 1, keep: bool = False
) -> Iterator[SimulatedHand]:
    """Up to so many hands. `jobs` is a number of processes, or -1 for one a core."""
    if jobs == 1 or simulator.in_order or hands <= BLOCK:
        yield from in_order(simulator, range(hands), str(seed), keep)
        return
    starts = range(0, hands, BLOCK)
    jobs = min(need("joblib").effective_n_jobs(jobs), len(starts))
    wave = jobs * (2 if keep else 20)  # so that results never pile up faster than they are used
    with workers(jobs) as work:
        for first in range(0, len(starts), wave):
            blocks = [range(at, min(at + BLOCK, hands)) for at in starts[first : first + wave]]
            tasks = [partial(_block, simulator, block, str(seed), keep) for block in blocks]
            for played in list(work(tasks)):  # a reader who stops early leaves no job running
                yield from played


def in_order(
    simulator: Simulator, numbers: range, seed: str, keep: bool = False
) -> Iterator[SimulatedHand]:
    bank, last = simulator.bank or 0, None
    for start in numbers[::BLOCK]:
        chance = Chance.of(f"{seed} {start}")
        for number in range(start, min(start + BLOCK, numbers.stop)):
            if (last := simulator.play(number, bank, last, chance, keep)) is None:
                return
            bank += last.net
            yield last


def _block(simulator: Simulator, numbers: range, seed: str, keep: bool) -> list[SimulatedHand]:
    return list(in_order(simulator, numbers, seed, keep))
