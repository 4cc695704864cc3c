"""A whole simulation: the run, its progress bar, its files, and its summary in words."""

import csv
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from poker_plugin.lab.extra import need
from poker_plugin.lab.outputs import check_files, plot_bank, progress
from poker_plugin.lab.simulation import ruin
from poker_plugin.lab.simulation.pai_gow import PaiGowSimulator
from poker_plugin.lab.simulation.runs import Simulator, run
from poker_plugin.lab.simulation.tally import Tally

Summary = dict[str, Any]


class Simulation(NamedTuple):
    simulator: Simulator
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
    simulator = asked.simulator
    tally = Tally(simulator.bank or 0)
    risk = ruin.Risk(simulator, asked.visit) if isinstance(simulator, PaiGowSimulator) else None
    watching = None if simulator.in_order else risk
    with ExitStack() as files:
        rows = None
        if asked.out:
            file = files.enter_context(asked.out.open("w", encoding="utf-8", newline=""))
            rows = csv.writer(file, lineterminator="\n")
            rows.writerow(simulator.columns)
        hands = run(simulator, asked.hands, asked.seed, asked.jobs, keep=rows is not None)
        for played in files.enter_context(progress(hands, asked.hands, "hand", asked.quiet)):
            if rows:
                rows.writerow(simulator.row(tally.hands, played, tally.bank))
            if watching:
                watching.watch(played)
            tally.add(played)
    if asked.plot:
        plot_bank(tally, simulator.unit, asked.title, asked.plot)
    if not risk:
        return _summary(tally, simulator)
    if not risk.visits:
        with progress(
            risk.play(asked.visits, asked.seed), asked.visits, "visit", asked.quiet
        ) as bar:
            for _visit in bar:
                pass
    edge = None if tally.mean is None else 0 - tally.mean
    return _summary(tally, simulator) | {"edge": edge, "ruin": risk.summary()}


def _summary(tally: Tally, simulator: Simulator) -> Summary:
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
        **{
            key: units if simulator.unit == 1 else units / simulator.unit
            for key, units in banks.items()
        },
    }


def report(summary: Summary, title: str, asked_for: int) -> Iterator[str]:
    hands, mean, error = summary["hands"], summary["mean"], summary["stderr"]
    stopped = f" of {asked_for:,}, and then the player stopped" if hands < asked_for else ""
    yield f"{title}: {_counted(hands, 'hand')}{stopped}."
    if not hands:
        return
    if "edge" in summary:
        yield f"House edge on the main bet: {summary['edge']:.3%}{_margin(error, '.3%')}"
    else:
        yield f"Mean result, in chips a hand: {mean:+.4f}{_margin(error, '.4f')}"
    wins, pushes, losses = (summary[key] / hands for key in ("wins", "pushes", "losses"))
    yield f"Won {wins:.2%}, broke even on {pushes:.2%} and lost {losses:.2%}."
    yield "Longest streaks: {winning_streak:,} won, {losing_streak:,} lost.".format(**summary)
    yield (
        "Net result: {net:+,} chips. The bank ended at {end_bank:,}, "
        "and ranged from {lowest_bank:,} to {highest_bank:,}."
    ).format(**summary)
    if ruin := summary.get("ruin"):
        # With no ruin at all, or nothing else, an error of zero would claim too much.
        margin = _margin(ruin["stderr"] or None, ".1%")
        yield (
            f"Risk of ruin within {_counted(ruin['rounds'], 'round')}, from {ruin['bank']:,} "
            f"chips: {ruin['risk']:.1%}{margin} of {_counted(ruin['visits'], 'visit')}."
        )
    if error is not None:
        yield "+/- is one standard error."


def _margin(error: float | None, style: str) -> str:
    return "" if error is None else f" +/- {error:{style}}"


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
