"""A whole simulation: the run, its progress bar, its files and its summary."""

import csv
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from poker_plugin.lab import ruin
from poker_plugin.lab.extra import need
from poker_plugin.lab.outputs import check_files, progress
from poker_plugin.lab.pai_gow_plan import PaiGowPlan
from poker_plugin.lab.plots import plot_bank
from poker_plugin.lab.runs import Plan, run
from poker_plugin.lab.tally import Tally

Summary = dict[str, Any]


class Simulation(NamedTuple):
    plan: Plan
    hands: int
    seed: int
    jobs: int = 1
    out: Path | None = None
    plot: Path | None = None
    title: str = ""
    visit: int = ruin.ROUNDS
    visits: int = ruin.VISITS
    quiet: bool = False


def simulate(asked: Simulation) -> Summary:
    """Play the run. All that could stop its files being written is checked first."""
    need("tqdm")
    if asked.jobs != 1:
        need("joblib")
    check_files(asked.out, asked.plot)
    plan = asked.plan
    tally = Tally(plan.bank or 0)
    risk = ruin.Risk(plan, asked.visit) if isinstance(plan, PaiGowPlan) else None
    watching = None if plan.in_order else risk
    with ExitStack() as files:
        rows = None
        if asked.out:
            file = files.enter_context(asked.out.open("w", encoding="utf-8", newline=""))
            rows = csv.writer(file, lineterminator="\n")
            rows.writerow(plan.columns)
        hands = run(plan, asked.hands, asked.seed, asked.jobs, keep=rows is not None)
        for played in files.enter_context(progress(hands, asked.hands, "hand", asked.quiet)):
            if rows:
                rows.writerow(plan.row(tally.hands, played, tally.bank))
            if watching:
                watching.watch(played)
            tally.add(played)
    if asked.plot:
        plot_bank(tally, plan.unit, asked.title, asked.plot)
    if not risk:
        return _summary(tally, plan)
    if not risk.visits:
        with progress(
            risk.play(asked.visits, asked.seed), asked.visits, "visit", asked.quiet
        ) as bar:
            for _visit in bar:
                pass
    edge = None if tally.mean is None else 0 - tally.mean
    return _summary(tally, plan) | {"edge": edge, "ruin": risk.summary()}


def _summary(tally: Tally, plan: Plan) -> Summary:
    banks = {
        "net": tally.bank - tally.start,
        "end_bank": tally.bank,
        "lowest_bank": tally.lowest,
        "highest_bank": tally.highest,
    }
    return {
        "hands": tally.hands,
        "mean": tally.mean,
        "stderr": tally.stderr,
        "wins": tally.wins,
        "pushes": tally.hands - tally.wins - tally.losses,
        "losses": tally.losses,
        "winning_streak": tally.winning_streak,
        "losing_streak": tally.losing_streak,
        **{key: units if plan.unit == 1 else units / plan.unit for key, units in banks.items()},
    }
