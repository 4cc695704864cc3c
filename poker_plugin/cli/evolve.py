"""Breed a computer player and write the best as a file."""

import argparse
import json
import shlex
from pathlib import Path
from typing import TYPE_CHECKING

from poker_plugin.cli import labwork
from poker_plugin.lab.asking import BadRequest, checked_jobs, checked_seed, whole
from poker_plugin.lab.evolution.faults import FAULTS

if TYPE_CHECKING:
    from poker_plugin.lab.evolution.generations import Trainer

NAME = "evolve"
_USUAL = {"holdem": (24, 700), "stay-or-fold": (120, 600_000)}  # generations, and deals
_MOST_DEALS = 20_000_000


def add_to(parser: argparse.ArgumentParser) -> None:
    def usual(which: int) -> str:
        return ", ".join(f"{each[which]:,} for {game}" for game, each in _USUAL.items())

    add = parser.add_argument
    add("game", metavar="GAME", choices=_USUAL, help=" or ".join(_USUAL))
    add("--out", metavar="FILE", type=Path, required=True, help="write the genome here")
    labwork.add_seed(parser)
    add("--generations", metavar="N", type=int, help=f"default: {usual(0)}")
    add("--deals", metavar="N", type=int, help=f"that each genome plays (default: {usual(1)})")
    add("--plot", metavar="FILE", type=Path, help="draw the learning curve, as .png, .svg or .pdf")
    labwork.set_up(parser, _evolve)
    labwork.add_run_flags(parser)
    labwork.add_dask(parser)
    add = parser.add_argument_group("holdem").add_argument
    add("--against", metavar="BOT", help="breed an exploiter of this one player")
    add("--fix", metavar="GENE=VALUE", action="append", default=[], help="a gene that is not bred")
    add("--faults", choices=FAULTS, help="fix the genes that make this level weak")
    parser.epilog = "After Ctrl-C, the same command goes on from the last whole generation."


def _evolve(options: argparse.Namespace) -> None:
    from poker_plugin.lab.evolution.generations import Evolution, evolve, read_checkpoint
    from poker_plugin.lab.outputs import check_files

    generations, deals = _USUAL[options.game]
    if options.generations is not None:
        generations = whole("--generations", options.generations, 1, 100_000)
    if options.deals is not None:
        deals = whole("--deals", options.deals, 1, _MOST_DEALS)
    check_files(options.out, options.plot)
    stored = read_checkpoint(options.out) if options.seed is None else None
    seed = checked_seed(stored.seed if stored else options.seed)
    trainer = _trainer(options, seed, deals)
    words = ["--seed", seed, "--generations", generations, "--deals", deals]
    words += ["--against", options.against] if options.against else []
    words += ["--faults", options.faults] if options.faults else []
    words += [word for each in options.fix for word in ("--fix", each)]
    command = shlex.join(["poker-plugin", NAME, options.game, *map(str, words)])
    how = options.plot, checked_jobs(options.jobs), options.dask, options.quiet
    try:
        summary = evolve(Evolution(trainer, command, seed, generations, options.out, *how))
    except KeyboardInterrupt:
        raise KeyboardInterrupt(". The same command goes on from where this stopped.") from None
    if options.json:
        asked = {"game": options.game, "seed": seed, "out": str(options.out)}
        print(json.dumps(asked | summary._asdict()))
        return
    resumed = f", {summary.resumed:,} of them from a checkpoint" if summary.resumed else ""
    print(f"{options.game}, seed {seed}: {generations:,} generations{resumed}.")
    print(f"The last brood, on its training deals, in {trainer.unit}:")
    for name, result in summary.last.items():
        print(f"  {name}: {result:+.{0 if options.game == 'holdem' else 4}f}")
    out = shlex.quote(str(options.out))
    judge = (
        f"match {out} shark --hands 20000"
        if options.game == "holdem"
        else f"solve stay-or-fold {out}"
    )
    print(f"Wrote {options.out}. To judge it fairly: poker-plugin {judge}")


def _trainer(options: argparse.Namespace, seed: int, deals: int) -> "Trainer":
    from poker_plugin.lab.evolution.holdem import HoldemTrainer, fixed_genes
    from poker_plugin.lab.evolution.stay_or_fold import StayOrFoldTrainer
    from poker_plugin.lab.poker.entrants import policy_named

    if options.game == "holdem":
        target = None if options.against is None else policy_named(options.against)
        fixed = FAULTS.get(options.faults, {}) | fixed_genes(labwork.pairs("--fix", options.fix))
        return HoldemTrainer(seed, deals, fixed, target)
    for flag in ("fix", "faults", "against"):
        if getattr(options, flag) not in (None, []):
            raise BadRequest(f"--{flag} is only for holdem")
    return StayOrFoldTrainer(seed, deals)
