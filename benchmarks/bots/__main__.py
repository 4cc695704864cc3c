"""Measure the computer players: against triggers, in tournaments, and beside real people."""

import argparse
import sys
from pathlib import Path

from benchmarks.bots import farming, styles, tournaments
from poker_plugin.bots.poker.players import LEVELS
from poker_plugin.lab.workers import workers


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.bots", description=__doc__)
    add = parser.add_argument
    add("part", choices=("triggers", "tournaments", "styles"))
    add("--levels", nargs="+", default=LEVELS, metavar="BOT", help="as `match` names them")
    add("--seats", nargs="+", type=int, metavar="N")
    add("--seed", type=int, default=1)
    add("--jobs", type=int, default=-1)
    add("--hands", type=int, default=9_000, help="for each style, and each trigger that is judged")
    add("--deals", type=int, default=648, help="over the seats, for each setting that is tried")
    add("--tournaments", type=int, default=100, help="of each kind")
    add("--level-times", nargs="+", type=int, default=[120, 300], metavar="SECONDS")
    add("--ways", nargs="+", choices=tournaments.WAYS, default=[*tournaments.WAYS])
    add("--histories", type=Path, default=Path("../shared/hands"), help="a folder of real hands")
    options = parser.parse_args()
    part = {"triggers": farming, "tournaments": tournaments, "styles": styles}[options.part]
    with workers(options.jobs) as run:
        return 0 if part.report(options, run) else 1


if __name__ == "__main__":
    sys.exit(main())
