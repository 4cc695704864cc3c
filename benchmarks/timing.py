"""Timing two things fairly."""

import gc
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple

Work = Callable[[], int]  # does some units of work, and says how many
trial = False  # whether to run each piece of work only once, to see that it runs


class Comparison(NamedTuple):
    work: str
    peer: str
    target: float | None
    ours: float  # seconds for a unit
    theirs: float


def race(ours: Work, theirs: Work, rounds: int = 15) -> tuple[float, float]:
    """The median time for a unit of each. They take turns, so that both meet the same machine."""
    times = [(_time(ours), _time(theirs)) for _ in range(rounds_of(rounds))]
    return median(each[0] for each in times), median(each[1] for each in times)


def rounds_of(rounds: int) -> int:
    return 1 if trial else rounds


def _time(work: Work) -> float:
    gc.collect()
    start = time.perf_counter()
    units = work()
    return (time.perf_counter() - start) / units
