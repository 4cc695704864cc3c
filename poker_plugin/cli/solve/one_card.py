"""Compute the one-card shark's strategy table, and how much a best response wins from it."""

import argparse
import sys
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path

from poker_plugin.cli import labwork
from poker_plugin.games.one_card.best_response import best_opening, best_reply
from poker_plugin.games.one_card.classic import Classic
from poker_plugin.games.one_card.dealer import Dealer, Spot
from poker_plugin.games.one_card.game import FIRST_ANTE, TOP_ANTE, OneCard
from poker_plugin.games.one_card.shark import Shark, read_table, write_table
from poker_plugin.lab.one_card_leaks import leaks

NAME = OneCard.name
_FIRST_HAND = Spot(FIRST_ANTE, OneCard.start - FIRST_ANTE, OneCard.start - FIRST_ANTE)
_SOME_ANTES = 1, 2, 3, 5, 8, 14, 37, 100, 115, 231, 500


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, help="write the table here, as JSON")
    parser.add_argument(
        "--every-ante",
        action="store_true",
        help=f"measure all {TOP_ANTE} antes, not {len(_SOME_ANTES)} of them; it takes minutes",
    )
    labwork.set_up(parser, _solve)


def _solve(options: argparse.Namespace) -> None:
    from poker_plugin.lab.one_card_solver import solve, table_rows
    from poker_plugin.lab.outputs import check_files

    check_files(options.out, None)
    rows = table_rows()
    if options.out:
        options.out.write_text(write_table(rows), encoding="utf-8")
    print(f"The table has {len(rows)} rows.")
    # It is measured as it is read back, so that its rounding counts too.
    shark = read_table(write_table(rows))
    _report_first_hand(shark, solve(_FIRST_HAND.ante, _FIRST_HAND.cap).value)
    _report_leaks(shark, range(1, TOP_ANTE + 1) if options.every_ante else _SOME_ANTES)


def _report_first_hand(shark: Shark, value: float) -> None:
    print(f"In the first hand, where the ante is one chip, opening is worth {value:.9f}.")
    print("An exact best response, over every legal bet, wins:")
    for seat, won, worth in zip(
        ("opening", "replying"), _best_wins(shark), (value, -value), strict=True
    ):
        above = max(0.0, won - worth)  # the value is itself rounded
        print(f"  from the shark, {seat}: {float(won):+.9f}, which is {above:.9f} above the value")
    for seat, won in zip(("opening", "replying"), _best_wins(Classic()), strict=True):
        print(f"  from the classic dealer, {seat}: {won} = {float(won):+.4f}")


def _best_wins(dealer: Dealer) -> list[Fraction]:
    return [best(dealer, _FIRST_HAND).value / FIRST_ANTE for best in (best_opening, best_reply)]


def _report_leaks(shark: Shark, antes: Sequence[int]) -> None:
    sys.stdout.flush()
    worst = max(leak for ante in antes for leak in leaks(shark, ante))
    print(
        f"At {len(antes)} antes and every stack, the shark leaks at most "
        f"{float(worst.antes):.6f} antes in both seats together "
        f"(ante {worst.ante / 100:.2f}, with {worst.cap / 100:.2f} behind)."
    )
