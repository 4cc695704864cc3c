"""Search each trigger's thresholds for what wins most from a level, and judge the best afresh."""

from argparse import Namespace
from dataclasses import fields, replace
from functools import cache, partial

from poker_plugin.bots.poker.view import Policy, story_of
from poker_plugin.lab.poker import duplicate
from poker_plugin.lab.poker.arena import Stakes
from poker_plugin.lab.poker.entrants import policy_named
from poker_plugin.lab.poker.expectation import mean_wins
from poker_plugin.lab.poker.triggers import THRESHOLDS, TRIGGERS, Trigger
from poker_plugin.lab.workers import Workers
from poker_plugin.table.step import Holder
from tests.table.world import World

_JUDGED = 2  # of the best, for each level and number of seats


def report(options: Namespace, run: Workers) -> bool:
    """Whether nothing beat the regular or the shark."""
    safe = True
    for level in options.levels:
        for seats in options.seats or (2, 6):
            print(f"\n{level}, at {seats} seats, in big blinds per 100 hands. As searched:")
            bots, name = [policy_named(level)] * (seats - 1), f"triggers {options.seed}"
            deals = options.deals // seats
            jobs = [partial(search, each, bots, deals, name) for each in reversed(TRIGGERS)]
            found = sorted(run(jobs), key=lambda each: -each[0])
            for won, family, trigger in found:
                print(f"  {won:+6.0f} {family} {_changes(TRIGGERS[family][0], trigger)}")
            tables = [(family, [trigger], bots) for _won, family, trigger in found[:_JUDGED]]
            if seats > 3:
                tables.append((f"two of {found[0][1]}, each", [found[0][2]] * 2, bots[1:]))
            for family, triggers, others in tables:
                won, margin = _judged(triggers, others, options)
                print(
                    f"  In {options.hands:,} hands, {family}: {won:+.0f} +/- {margin:.0f}",
                    flush=True,
                )
                if won > margin and len(triggers) == 1:
                    hands = hands_an_hour(triggers[0], others)
                    print(f"    at {hands:.0f} hands an hour: {won * hands / 100:.0f} big blinds")
                safe &= level == "novice" or won < margin
    return safe


def search(family: str, bots: list[Policy], deals: int, name: str) -> tuple[float, str, Trigger]:
    """One threshold at a time, each way for as long as that helps. The best is then tried on new
    deals, since part of its lead was luck."""

    @cache
    def wins(trigger: Trigger, deals: int = deals, name: str = name) -> float:
        return 100 * float(mean_wins([[trigger, *bots]], deals, name, Stakes())[0])

    best, free = TRIGGERS[family]
    for threshold in free.split():
        values, start = THRESHOLDS[threshold], getattr(best, threshold)
        higher, lower = [v for v in values if v > start], [v for v in values[::-1] if v < start]
        for way in (higher, lower):
            for value in way if getattr(best, threshold) == start else ():
                if wins(tried := replace(best, **{threshold: value})) > wins(best):
                    best = tried
                elif not isinstance(value, str):
                    break
    return wins(best, 3 * deals, f"{name} again"), family, best


def hands_an_hour(trigger: Trigger, bots: list[Policy]) -> float:
    """At a cash table with the usual pauses, for a trigger that answers at once."""
    world = World(seats=len(bots) + 1, bots=len(bots))
    world.policy = lambda _level: bots[0]
    world.chips[Holder("wallet", 1)] = 10**6
    world.sit(1)
    while world.now < 3600:
        if (deal := world.table.running) and world.actor == 1:
            story, move = story_of(deal.record, [()] * len(deal.entrants)), deal.hand.default
            move = trigger(*story.asked(), world.rng) if story.betting else move(story.seat)
            world.act(move.verb, move.amount)
        elif not deal and not world.table.seat_of(1).stack:
            world.run(world.flow.rebuy, 1, None, world.wallet(1))
        else:
            world.tick()
    return world.table.hands


def _judged(triggers: list[Trigger], bots: list[Policy], options: Namespace) -> tuple[float, float]:
    """Of two, the margin is the mean of theirs, which is no less than that of their mean."""
    match = duplicate.DuplicateMatch([*triggers, *bots], options.hands, options.seed, quiet=True)
    results = duplicate.play(match._replace(jobs=options.jobs))[1][: len(triggers)]
    won, margin = (sum(each) / len(triggers) for each in zip(*results, strict=True))
    return won, margin


def _changes(before: Trigger, after: Trigger) -> str:
    now = {each.name: getattr(after, each.name) for each in fields(after)}
    changed = {name: value for name, value in now.items() if value != getattr(before, name)}
    return " ".join(f"{name}={getattr(value, 'name', value)}" for name, value in changed.items())
