"""What someone with no skill makes of a sit-and-go against one level, on a table's own rules."""

from argparse import Namespace
from functools import partial
from itertools import product
from math import sqrt
from statistics import mean, stdev

from poker_plugin.lab.poker.entrants import policy_named
from poker_plugin.lab.workers import Workers
from poker_plugin.table import absence
from tests.table.world import World

WAYS = "folds", "sits-out", "all-in"
_PERSON = 1
_THOUGHT = 0.5  # seconds, for a trigger to answer
_ALL_IN_TIMES = 4  # as many tournaments, since they are short and their results are wild


def report(options: Namespace, run: Workers) -> bool:
    """Whether each way loses, and folding a third of the entry."""
    sizes, met = options.seats or range(2, 10), True
    print("Per cent of the entry that is won, with 95% intervals, by the number of seats.")
    print(" " * 26 + "".join(f"{seats:>12}" for seats in sizes))
    for level, way, seconds in product(options.levels, options.ways, options.level_times):
        count, row = options.tournaments * (_ALL_IN_TIMES if way == "all-in" else 1), ""
        for seats in sizes:
            seeds = [f"{options.seed} {number}" for number in range(count)]
            batches = [seeds[start : start + 10] for start in range(0, count, 10)]
            jobs = [partial(_played, way, level, seats, seconds, each) for each in batches]
            won = [100 * each for batch in run(jobs) for each in batch]
            margin = 1.96 * stdev(won) / sqrt(count)
            met &= (ok := mean(won) + margin < (-100 / 3 if way == "folds" else 0))
            row += f"{mean(won):+.0f} ± {margin:.0f}{' ' if ok else '!'}".rjust(12)
        print(f"{level:<10}{way:<10}{seconds:>5} s{row}", flush=True)
    return met


def play(way: str, level: str, seats: int, seconds: int, seed: object) -> float:
    """What they win, as a share of the entry."""
    roster = ("regular",) * (seats - 1)
    world = World(seed, game="tournament", seats=seats, roster=roster, level_time=seconds)
    world.policy = lambda _level: policy_named(level)
    before = world.wallet(_PERSON)
    world.sit(_PERSON)
    while not world.table.field:
        world.tick()
    if way == "sits-out":
        world.run(absence.go_away, _PERSON)
    while world.table.field or world.table.owed:
        deal, world.reports = world.table.running, []
        if way != "sits-out" and deal and not deal.hand.showdown and world.actor == _PERSON:
            world.now += _THOUGHT
            world.act("fold" if way == "folds" else "allin")
        else:
            world.tick()
    return (world.wallet(_PERSON) - before) / world.rules.entry


def _played(way: str, level: str, seats: int, seconds: int, seeds: list[str]) -> list[float]:
    return [play(way, level, seats, seconds, seed) for seed in seeds]
