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
"""
_FILL_BOTS_TABLES = """
from poker_plugin.odds import every_hole
every_hole.prepare()
for flop in itertools.islice(itertools.combinations(range(52), 3), 1000):
    every_hole.outlook(flop)
"""
_FILL_VARIANTS_TABLES = """
from poker_plugin.engine import search
from poker_plugin.engine.knowledge import Holding, Knowledge
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.odds import any_variant
any_variant.SAMPLES = any_variant._FEWEST_SAMPLES = 1
fullest = {}
for variant in VARIANTS.values():
    hands = (Holding(variant.deck[:1], variant.draws),) * 2
    any_variant.chances(Knowledge(variant, hands, (), variant.own_cards, variant.board_cards))
    fullest |= {type(ranking): (ranking, variant.deck[0] >> 2) for ranking in variant.rankings}
for ranking, lowest in fullest.values():
    for size in range(1, ranking.size + 1):
        for ranks in itertools.combinations_with_replacement(range(lowest, 13), size):
            for suited in {False, len(set(ranks)) == 5} if ranks.count(ranks[0]) < 5 else ():
                search.value_of(ranking, search.of_ranks(ranks, suited))
"""
_FILL_VARIANTS_BOTS_TABLES = """
from poker_plugin.bots.poker import players
for variant in VARIANTS.values():
    players.prepare(variant)
"""
_REPORT = "print(tracemalloc.get_traced_memory()[0] + evaluator.BY_RANKS.nbytes)\n"


def importing() -> Comparison:
    times = [
        [_numbers(_TIMED_IMPORT.format(name))[0] for name in ("poker_plugin.engine", "pokerkit")]
        for _ in range(timing.rounds_of(7))
    ]
    ours, theirs = (median(each) for each in zip(*times, strict=True))
    return Comparison("importing the engine", "PokerKit", 5, ours, theirs)


def table_megabytes() -> list[float]:
    """When full: Hold'em's, then with the computer players' too, and then with every variant's."""
    parts = _FILL_TABLES, _FILL_BOTS_TABLES, _FILL_VARIANTS_TABLES + _FILL_VARIANTS_BOTS_TABLES
    return [size / 1e6 for size in _numbers("".join(part + _REPORT for part in parts))]


def _numbers(program: str) -> list[float]:
    """What a new Python prints."""
    return [*map(float, subprocess.check_output([sys.executable, "-c", program]).split())]
