"""What it costs to have the engine at all: the time to import it, and its tables' memory."""

import subprocess
import sys
from statistics import median

from benchmarks import timing
from benchmarks.timing import Comparison

_TIMED_IMPORT = "import time; t = time.perf_counter(); import {}; print(time.perf_counter() - t)"
_FILL_TABLES = """
import itertools, tracemalloc
import numpy
tracemalloc.start()
from poker_plugin.engine import evaluator
from poker_plugin.odds import equity, strengths
for held in range(1 << 13):
    if 5 <= held.bit_count() <= 7:
        evaluator.suited_strength(held)
for size in range(1, 6):
    for ranks in itertools.combinations_with_replacement(range(13), size):
        if ranks.count(ranks[0]) < 5:
            evaluator.strength([4 * rank + place % 4 for place, rank in enumerate(ranks)])
strengths([range(7)])
equity([(0, 1), (2, 3)])
{}
print(tracemalloc.get_traced_memory()[0] + evaluator.BY_RANKS.nbytes)
"""
_FILL_BOTS_TABLES = """
from poker_plugin.odds import outlook
outlook.prepare()
for flop in itertools.islice(itertools.combinations(range(52), 3), 1000):
    outlook.outlook(flop)
"""


def importing() -> Comparison:
    times = [
        [_number(_TIMED_IMPORT.format(name)) for name in ("poker_plugin.engine", "pokerkit")]
        for _ in range(1 if timing.trial else 7)
    ]
    ours, theirs = (median(each) for each in zip(*times, strict=True))
    return Comparison("importing the engine", "PokerKit", 5, ours, theirs)


def table_bytes(with_bots: bool = False) -> float:
    return _number(_FILL_TABLES.format(_FILL_BOTS_TABLES if with_bots else ""))


def _number(program: str) -> float:
    """What a new Python prints."""
    return float(subprocess.check_output([sys.executable, "-c", program]))
