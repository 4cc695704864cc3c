"""The 134,459 boards of five cards that differ by more than the names of their suits."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, combinations_with_replacement, product
from math import comb, factorial, prod

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import Cards
from poker_plugin.lab.outputs import progress
from poker_plugin.lab.workers import workers

_A_JOB = 4000


def distinct_boards() -> Iterator[tuple[Cards, int]]:
    """Each, with the number of boards that it stands for."""
    for shape in combinations_with_replacement(range(6), 4):
        if sum(shape) == 5:
            groups = [
                combinations_with_replacement(combinations(range(13), length), suits)
                for length, suits in Counter(shape).items()
            ]
            for chosen in product(*groups):
                suits = sum(chosen, ())
                board = tuple(4 * rank + suit for suit in range(4) for rank in suits[suit])
                yield board, 24 // prod(map(factorial, Counter(suits).values()))


def over_all_boards(
    total: Callable[[list[tuple[Cards, int]]], NDArray[np.float64]], jobs: int, quiet: bool
) -> NDArray[np.float64]:
    """The mean for a board, where `total(boards)` is a weighted sum over some of them."""
    boards = list(distinct_boards())
    work = [partial(total, boards[at : at + _A_JOB]) for at in range(0, len(boards), _A_JOB)]
    with workers(jobs) as run, progress(run(work), len(work), "block", quiet) as totals:
        mean: NDArray[np.float64] = np.asarray(sum(totals)) / comb(52, 5)
    return mean
