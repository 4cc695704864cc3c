"""Find the Nash equilibrium of heads-up push-or-fold, and how far a bot plays from it."""

import argparse
import json
from typing import Any

from poker_plugin.cli import labwork
from poker_plugin.lab.asking import whole

NAME = "push-fold"


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bot", metavar="BOT", nargs="?", default="shark", help="or a genome file (default: shark)")
    add("--stack", metavar="N", type=int, default=10, help="in big blinds (default: 10)")
    labwork.add_json(parser)
    labwork.set_up(parser, _solve)


def _solve(options: argparse.Namespace) -> None:
    from poker_plugin.bots.holdem.opening import SHORT_STACK
    from poker_plugin.lab.holdem import push_fold
    from poker_plugin.lab.holdem.entrants import genome_named

    blinds = whole("--stack", options.stack, 2, SHORT_STACK)
    played = push_fold.strategy_of(genome_named(options.bot), blinds)
    nash, value = push_fold.solve(blinds)
    small, big = push_fold.worst_cases(played, blinds)
    figures: dict[str, Any] = {
        "value": value,
        "nash": nash.shares(),
        "played": played.shares(),
        "gives_up": (value - small, -value - big),
    }
    if options.json:
        print(json.dumps({"bot": options.bot, "stack": blinds} | figures))
        return
    print(
        "At {stack} big blinds the small blind makes {value:+.4f} big blinds a hand.\n"
        "The equilibrium pushes {nash[0]:.1%} of hands, and calls with {nash[1]:.1%}.\n"
        "{bot} pushes {played[0]:.1%}, and calls with {played[1]:.1%}.\n"
        "Against a best response it gives up {gives_up[0]:.4f} a hand in the small blind, "
        "and {gives_up[1]:.4f} in the big.".format(stack=blinds, bot=options.bot, **figures)
    )
