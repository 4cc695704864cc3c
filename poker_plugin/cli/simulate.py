"""Play many hands of a game offline, and report what they win or lose."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from poker_plugin.cli import labwork
from poker_plugin.lab.asking import BadRequest, checked_jobs, checked_seed, whole

if TYPE_CHECKING:
    from poker_plugin.lab.simulation.summary import Simulation

NAME = "simulate"
_USUAL_STRATEGY = {"holdem": "shark", "one-card": "best", "stay-or-fold": "best", "pai-gow": "best"}
_PAI_GOW_ONLY = ("bet", "fortune", "ace_high", "progressive", "system", "visit", "visits")


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", choices=_USUAL_STRATEGY, help=", ".join(_USUAL_STRATEGY))
    add("--hands", metavar="N", type=int, required=True, help="how many to play")
    add(
        "--strategy",
        metavar="S",
        help="pai-gow: best (default) or house-way; one-card and stay-or-fold: best (default), "
        "always or fold; stay-or-fold also: evolved; holdem: shark (default), always or any bot "
        "of match; stay-or-fold and holdem also take a genome file",
    )
    labwork.add_seed(parser)
    add("--bank", metavar="N", type=int, help="start with N chips, and stop if they run out")
    add("--set", metavar="NAME=VALUE", action="append", default=[], help="a setting of the game")
    add("--dealer", choices=("classic", "shark"), help="of one-card (default: shark)")
    add("--out", metavar="FILE", type=Path, help="write a CSV row for every hand")
    add("--plot", metavar="FILE", type=Path, help="draw the bank, as .png, .svg or .pdf")
    labwork.add_run_flags(parser)
    add = parser.add_argument_group("pai-gow").add_argument
    add("--bet", metavar="N", type=int, help="the main bet (default: the table's smallest)")
    add("--fortune", metavar="N", type=int, help="the Fortune bet")
    add("--ace-high", metavar="N", type=int, help="the Ace-high bet")
    add("--progressive", metavar="1", type=int, nargs="?", const=1, help="the Progressive bet")
    add("--system", help="flat (default), martingale, module:function or file.py:function")
    add("--visit", metavar="N", type=int, help="the rounds that the risk of ruin is taken over")
    add("--visits", metavar="N", type=int, help="how many to play for it, with a bank or system")
    labwork.set_up(parser, _simulate)


def _simulate(options: argparse.Namespace) -> None:
    from poker_plugin.lab.simulation.summary import report, simulate

    strategy = _USUAL_STRATEGY[options.game] if options.strategy is None else options.strategy
    asked = _simulation(options, strategy)
    summary = simulate(asked)
    if options.json:
        print(
            json.dumps({"game": options.game, "strategy": strategy, "seed": asked.seed} | summary)
        )
    else:
        print(*report(summary, asked.title, asked.hands), sep="\n")


def _simulation(options: argparse.Namespace, strategy: str) -> "Simulation":
    from poker_plugin.lab.simulation import ruin
    from poker_plugin.lab.simulation.pai_gow import pai_gow_simulator
    from poker_plugin.lab.simulation.runs import Simulator
    from poker_plugin.lab.simulation.summary import Simulation

    hands, seed = whole("--hands", options.hands, 1), checked_seed(options.seed)
    visit = min(hands, ruin.ROUNDS) if options.visit is None else whole("--visit", options.visit, 1)
    visits = ruin.VISITS if options.visits is None else whole("--visits", options.visits, 1)
    settings = labwork.pairs("--set", options.set)
    if options.dealer:
        if options.game != "one-card":
            raise BadRequest("--dealer is only for one-card")
        settings["dealer"] = options.dealer
    simulator: Simulator
    if options.game == "pai-gow":
        sides = [stake or 0 for stake in (options.fortune, options.ace_high, options.progressive)]
        system = "flat" if options.system is None else options.system
        simulator = pai_gow_simulator(strategy, options.bet, sides, options.bank, system, settings)
    elif given := [flag for flag in _PAI_GOW_ONLY if getattr(options, flag) is not None]:
        raise BadRequest(f"--{given[0].replace('_', '-')} is only for pai-gow")
    else:
        from poker_plugin.lab.simulation.poker import poker_simulator  # it loads NumPy

        simulator = poker_simulator(options.game, strategy, options.bank, settings)
    system = f", system {options.system}" if options.system else ""
    title = f"{options.game}, strategy {strategy}{system}, seed {seed}"
    jobs, files = checked_jobs(options.jobs), (options.out, options.plot)
    return Simulation(simulator, hands, seed, jobs, *files, title, visit, visits, options.quiet)
