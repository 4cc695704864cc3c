"""Count the table of all-ins before the flop that the computer players use. It takes a minute."""

import argparse
from pathlib import Path

from poker_plugin.cli import labwork
from poker_plugin.lab.asking import checked_jobs

NAME = "matchups"


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="a .npy file")
    labwork.add_run_flags(parser, json=False)
    labwork.set_up(parser, _count)


def _count(options: argparse.Namespace) -> None:
    from poker_plugin.lab.boards import over_all_boards
    from poker_plugin.lab.holdem import matchups
    from poker_plugin.lab.outputs import check_files

    check_files(options.out, None)
    wins = over_all_boards(matchups.count, (), checked_jobs(options.jobs), options.quiet)
    matchups.write(wins, options.out)
    print(f"Wrote {options.out}.")
