"""Work out exactly what genomes win at Stay or Fold, over every deal. It takes minutes."""

import argparse
import json
from pathlib import Path

from poker_plugin.cli import labwork
from poker_plugin.lab.asking import checked_jobs

NAME = "stay-or-fold"


def add_to(parser: argparse.ArgumentParser) -> None:
    words = "genome files (default: the shipped one)"
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=words)
    labwork.add_run_flags(parser)
    labwork.set_up(parser, _solve)


def _solve(options: argparse.Namespace) -> None:
    from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
    from poker_plugin.lab import stay_or_fold_value as value
    from poker_plugin.lab.boards import over_all_boards

    genomes = [*map(StayOrFoldGenome.read, options.files)] or [StayOrFoldGenome.shipped(NAME)]
    means = over_all_boards(value.total, (genomes,), checked_jobs(options.jobs), options.quiet)
    for name, mean in zip(options.files or ["evolved"], means.tolist(), strict=True):
        score = (mean - value.ALWAYS_FOLDING) / (value.OPTIMUM - value.ALWAYS_FOLDING)
        if options.json:
            print(json.dumps({"strategy": str(name), "mean": mean, "score": score}))
        else:
            print(
                f"{name}: {mean:+.5f} a hand, {score:.1%} of the way from folding to the optimum."
            )
