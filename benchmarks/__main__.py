"""Time each piece of work beside its peer, and print the ratios."""

import argparse
import platform
import sys
from functools import partial
from pathlib import Path

from benchmarks import hands, pai_gow, ranking, start_up, timing, waits
from benchmarks.timing import Comparison
from poker_plugin.games.poker.variants import HOLDEM, OMAHA, STUD, TRIPLE_DRAW


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "--hands", type=Path, default=Path("../shared/hands"), help="a folder of PHH histories"
    )
    parser.add_argument(
        "--trial", action="store_true", help="time everything once, and let a target be missed"
    )
    options = parser.parse_args()
    folder, timing.trial = options.hands, options.trial
    files = sorted(folder.glob("*.phh*"))
    print(f"Python {platform.python_version()} on {platform.machine()}")
    print(f"{'Work':<34}{'Peer':<13}{'Ours':>11}{'Theirs':>11}{'Ratio':>8}{'Target':>8}")
    jobs = [ranking.one_by_one, ranking.in_bulk, ranking.exact_equity, ranking.one_omaha_hand]
    jobs += [ranking.omaha_in_bulk, ranking.omaha_beside_bare_c]
    jobs += [partial(hands.beside_pokerkit, HOLDEM), hands.open_spiel_beside_pokerkit]
    jobs += [partial(hands.beside_pokerkit, variant) for variant in (OMAHA, STUD, TRIPLE_DRAW)]
    jobs += [pai_gow.beside_pokerkit, start_up.importing]
    if files:
        jobs.append(lambda: hands.replaying(files))
    met = [_report(job()) for job in jobs]
    if not files:
        print(
            f"Replaying was left out: there are no histories in {folder}. Name some with --hands."
        )
    holdem, with_bots, in_all = start_up.table_megabytes()
    print(f"Lookup tables for Hold'em and its odds, filled: {holdem:.1f} MB (target: under 40)")
    print(f"  with those of the computer players: {with_bots:.1f} MB")
    print(f"  and those of every variant: {in_all:.1f} MB (target: under 60)")
    met += [holdem < 40, in_all < 60, waits.report()]
    return 0 if timing.trial or all(met) else 1


def _report(row: Comparison) -> bool:
    ratio = row.theirs / row.ours
    met = row.target is None or ratio >= row.target
    target = "" if row.target is None else f"{row.target:g}x"
    print(
        f"{row.work:<34}{row.peer:<13}{_time(row.ours):>11}{_time(row.theirs):>11}"
        f"{ratio:>7.1f}x{target:>8}{'' if met else '  MISSED'}",
        flush=True,
    )
    return met


def _time(seconds: float) -> str:
    unit, size = next(each for each in _UNITS if seconds >= each[1] or each is _UNITS[-1])
    return f"{seconds / size:.3g} {unit}"


_UNITS = (("s", 1), ("ms", 1e-3), ("us", 1e-6), ("ns", 1e-9))

if __name__ == "__main__":
    sys.exit(main())
