"""Work a small game out exactly, and measure players against the answer."""

import argparse
import json
import sys
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from pathlib import Path

from poker_plugin.cli import labwork
from poker_plugin.games.one_card.best_response import best_opening, best_reply
from poker_plugin.games.one_card.classic import Classic
from poker_plugin.games.one_card.dealer import Dealer, Spot
from poker_plugin.games.one_card.game import FIRST_ANTE, TOP_ANTE, OneCard
from poker_plugin.games.one_card.shark import Shark, read_table, write_table
from poker_plugin.lab.asking import checked_jobs, whole

NAME = "solve"
_FIRST_HAND = Spot(FIRST_ANTE, OneCard.start - FIRST_ANTE, OneCard.start - FIRST_ANTE)
_SOME_ANTES = 1, 2, 3, 5, 8, 14, 37, 100, 115, 231, 500


def add_to(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for name, add, words in (
        (
            OneCard.name,
            _add_one_card,
            "Compute the one-card shark's strategy table, and how much a best "
            "response wins from it.",
        ),
        (
            "push-fold",
            _add_push_fold,
            "Find the Nash equilibrium of heads-up push-or-fold, and how far a bot plays from it.",
        ),
        (
            "stay-or-fold",
            _add_stay_or_fold,
            "Work out exactly what genomes win at Stay or Fold, over every deal. It takes minutes.",
        ),
        (
            "matchups",
            _add_matchups,
            "Count the table of all-ins before the flop that the computer players "
            "use. It takes a minute.",
        ),
    ):
        add(games.add_parser(name, help=words, description=words))


def _add_one_card(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, help="write the table here, as JSON")
    parser.add_argument(
        "--every-ante",
        action="store_true",
        help=f"measure all {TOP_ANTE} antes, not {len(_SOME_ANTES)} of them; it takes minutes",
    )
    labwork.set_up(parser, _solve_one_card)


def _solve_one_card(options: argparse.Namespace) -> None:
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
    from poker_plugin.lab.one_card_solver import leaks

    sys.stdout.flush()
    worst = max(leak for ante in antes for leak in leaks(shark, ante))
    print(
        f"At {len(antes)} antes and every stack, the shark leaks at most "
        f"{float(worst.antes):.6f} antes in both seats together "
        f"(ante {worst.ante / 100:.2f}, with {worst.cap / 100:.2f} behind)."
    )


def _add_push_fold(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bot", metavar="BOT", nargs="?", default="shark", help="or a genome file (default: shark)")
    add("--stack", metavar="N", type=int, default=10, help="in big blinds (default: 10)")
    labwork.add_json(parser)
    labwork.set_up(parser, _solve_push_fold)


def _solve_push_fold(options: argparse.Namespace) -> None:
    from poker_plugin.bots.poker.turns import SHORT_STACK
    from poker_plugin.lab.poker import push_fold
    from poker_plugin.lab.poker.entrants import genome_named

    blinds = whole("--stack", options.stack, 2, SHORT_STACK)
    played = push_fold.strategy_of(genome_named(options.bot), blinds)
    nash, value = push_fold.solve(blinds)
    small, big = push_fold.worst_cases(played, blinds)
    best, own, gives_up = nash.shares(), played.shares(), (value - small, -value - big)
    if options.json:
        figures = {"value": value, "nash": best, "played": own, "gives_up": gives_up}
        print(json.dumps({"bot": options.bot, "stack": blinds} | figures))
        return
    print(
        f"At {blinds} big blinds the small blind makes {value:+.4f} big blinds a hand.\n"
        f"The equilibrium pushes {best[0]:.1%} of hands, and calls with {best[1]:.1%}.\n"
        f"{options.bot} pushes {own[0]:.1%}, and calls with {own[1]:.1%}.\n"
        f"Against a best response it gives up {gives_up[0]:.4f} a hand in the small blind, "
        f"and {gives_up[1]:.4f} in the big."
    )


def _add_stay_or_fold(parser: argparse.ArgumentParser) -> None:
    words = "genome files (default: the shipped one)"
    parser.add_argument("files", metavar="FILE", nargs="*", type=Path, help=words)
    labwork.add_run_flags(parser)
    labwork.set_up(parser, _solve_stay_or_fold)


def _solve_stay_or_fold(options: argparse.Namespace) -> None:
    from poker_plugin.bots.stay_or_fold.genome import StayOrFoldGenome
    from poker_plugin.lab import stay_or_fold_value as value
    from poker_plugin.lab.boards import over_all_boards

    genomes = [*map(StayOrFoldGenome.read, options.files)] or [
        StayOrFoldGenome.shipped(StayOrFoldGenome.game)
    ]
    means = over_all_boards(
        partial(value.total, genomes), checked_jobs(options.jobs), options.quiet
    )
    for name, mean in zip(options.files or ["evolved"], means.tolist(), strict=True):
        score = (mean - value.ALWAYS_FOLDING) / (value.OPTIMUM - value.ALWAYS_FOLDING)
        if options.json:
            print(json.dumps({"strategy": str(name), "mean": mean, "score": score}))
        else:
            print(
                f"{name}: {mean:+.5f} a hand, {score:.1%} of the way from folding to the optimum."
            )


def _add_matchups(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", metavar="FILE", type=Path, required=True, help="a .npy file")
    labwork.add_run_flags(parser, json=False)
    labwork.set_up(parser, _solve_matchups)


def _solve_matchups(options: argparse.Namespace) -> None:
    from poker_plugin.lab.boards import over_all_boards
    from poker_plugin.lab.outputs import check_files
    from poker_plugin.lab.poker import matchups

    check_files(options.out, None)
    wins = over_all_boards(matchups.count, checked_jobs(options.jobs), options.quiet)
    matchups.write(wins, options.out)
    print(f"Wrote {options.out}.")
