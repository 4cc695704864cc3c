"""A simulated round of Pai Gow, from the shuffle to the tally, beside a hand in PokerKit."""

from benchmarks.hands import in_pokerkit
from benchmarks.timing import Comparison, race
from poker_plugin.games.pai_gow import ranking
from poker_plugin.lab.simulation.pai_gow import pai_gow_simulator
from poker_plugin.lab.simulation.summary import Simulation, simulate


def _ours(count: int = 20_000) -> int:
    for values in (*ranking.PLAIN, *ranking.SUITED):
        values.clear()
    ranking.run_tops.cache_clear()
    return simulate(Simulation(pai_gow_simulator(), count, seed=0, quiet=True))["hands"]


def beside_pokerkit() -> Comparison:
    return Comparison("Pai Gow rounds, from cold caches", "PokerKit", 10, *race(_ours, in_pokerkit))
