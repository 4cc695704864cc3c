"""Simulated rounds of Pai Gow as a Session DataFrame."""

from collections.abc import Mapping
from typing import Any

from poker_plugin.lab.asking import checked_jobs, checked_seed, whole
from poker_plugin.lab.extra import need
from poker_plugin.lab.pai_gow_plan import pai_gow_plan
from poker_plugin.lab.runs import run
from poker_plugin.lab.systems import System


def pai_gow_session(
    rounds: int,
    *,
    seed: int | None = None,
    strategy: str = "best",
    bet: int | None = None,
    fortune: int = 0,
    ace_high: int = 0,
    progressive: int = 0,
    bank: int | None = None,
    system: str | System = "flat",
    settings: Mapping[str, object] | None = None,
    jobs: int = 1,
) -> Any:
    """A `pandas.DataFrame` with the Game record of each round that one player plays.

    `strategy` is `best` or `house-way`. `bet` is the main bet, by default the table's smallest.
    With a `bank`, the session ends when that cannot cover the bets; without one, the bank starts
    at 0 and may go below it. `system` is `flat`, `martingale`, or a function that is given a
    `Position` and returns a main bet, a Bet, or None to stop. `settings` are the table's.
    What cannot be played raises a ValueError.
    """
    pandas = need("pandas")
    rounds, seed, jobs = whole("rounds", rounds, 0), checked_seed(seed), checked_jobs(jobs)
    plan = pai_gow_plan(strategy, bet, (fortune, ace_high, progressive), bank, system, settings)
    records, chips = [], plan.bank or 0
    for played in run(plan, rounds, seed, jobs, keep=True):
        records.append(plan.record(played, chips))
        chips += played.net
    session = pandas.DataFrame(records, columns=list(plan.columns))
    session.attrs["seed"] = seed
    return session
