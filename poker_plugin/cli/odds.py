"""Work out the share of the pot that each Hold'em hand wins on average."""

import argparse
import json
import sys

from poker_plugin.engine import format_cards, parse_cards
from poker_plugin.lab.asking import checked_seed

NAME = "odds"


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("hands", metavar="HAND", nargs="+", help="two cards, such as AsKs")
    parser.add_argument("--board", metavar="CARDS", nargs="+", default=[], help="such as 7h8h2c")
    parser.add_argument(
        "--unknown",
        metavar="N",
        type=int,
        help="opponents whose cards are not known (default: 1 for a lone hand, otherwise 0)",
    )
    parser.add_argument("--seed", metavar="N", type=int, help="for a result that is sampled")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each hand")
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> int:
    from poker_plugin.odds.shares import SAMPLES, equity, is_exact

    unknown = int(len(options.hands) == 1) if options.unknown is None else options.unknown
    try:
        hands = [parse_cards(hand) for hand in options.hands]
        board = parse_cards(" ".join(options.board))
        shares = equity(hands, board, unknown=unknown, rng=checked_seed(options.seed or 0))
    except ValueError as error:
        print(f"poker-plugin odds: {error}", file=sys.stderr)
        return 2
    exact = is_exact(len(hands), len(board), unknown)
    for hand, share in zip(hands, shares, strict=True):
        if options.json:
            print(json.dumps({"hand": format_cards(hand), "equity": share, "exact": exact}))
        else:
            print(f"{format_cards(hand)}  {share:7.2%}")
    if not options.json:
        against = f", against {unknown} unknown hand{'s' * (unknown > 1)}" if unknown else ""
        print(f"{'Exact' if exact else f'From {SAMPLES:,} random deals'}{against}.")
    return 0
