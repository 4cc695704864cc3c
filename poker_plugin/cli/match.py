"""Play computer players against each other at duplicate poker."""

import argparse
import json

from poker_plugin.cli import labwork
from poker_plugin.engine.betting import Limit
from poker_plugin.lab.asking import BadRequest, checked_jobs, checked_seed, whole

NAME = "match"
_MOST_BOTS = 6


def add_to(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "bots",
        metavar="BOT",
        nargs="+",
        help=f"2 to {_MOST_BOTS} of caller, raiser, shover, random, novice, regular, shark, a "
        "genome file or the dotted path of a policy; shark:NAME has the style of that name; "
        "against one genome, also lbr or lbr-late, its local best responses",
    )
    add("--hands", metavar="N", type=int, required=True, help="rounded up to whole rotations")
    labwork.add_seed(parser)
    add("--stack", metavar="N", type=int, default=100, help="in big blinds (default: 100)")
    limits = [limit.value for limit in Limit]
    add("--limit", choices=limits, help="default: the variant's usual one")
    words = "such as omaha, or the dotted path of your own (default: holdem)"
    add("--variant", metavar="NAME", default="holdem", help=words)
    labwork.set_up(parser, _match)
    labwork.add_run_flags(parser)
    labwork.add_dask(parser)


def _match(options: argparse.Namespace) -> None:
    from poker_plugin.lab.poker.arena import Stakes
    from poker_plugin.lab.poker.duplicate import DuplicateMatch, play
    from poker_plugin.lab.poker.entrants import game_named, policies_named

    names = options.bots
    if not 2 <= len(names) <= _MOST_BOTS:
        raise BadRequest(f"a match is for 2 to {_MOST_BOTS} bots, not {len(names)}")
    hands, seed = whole("--hands", options.hands, 1), checked_seed(options.seed)
    variant, usual = game_named(options.variant)
    if len(names) > variant.max_seats:
        raise BadRequest(f"{variant.title} seats at most {variant.max_seats}, not {len(names)}")
    stakes = Stakes(
        whole("--stack", options.stack, 2, 1000), Limit(options.limit or usual), variant
    )
    how = checked_jobs(options.jobs), options.dask, options.quiet
    policies = policies_named(names, variant)
    hands, win_rates = play(DuplicateMatch(policies, hands, seed, stakes, *how))
    if options.json:
        for name, win_rate in zip(names, win_rates, strict=True):
            print(json.dumps({"bot": name, **win_rate._asdict(), "hands": hands, "seed": seed}))
        return
    game = f"{stakes.limit} {variant.title}"
    print(f"{hands:,} hands of {game}, {stakes.blinds} big blinds deep, seed {seed}.")
    print("Big blinds per 100 hands, with 95% intervals:")
    for name, (won, margin) in zip(names, win_rates, strict=True):
        interval = "" if margin is None else f" +/- {margin:,.1f}"
        print(f"  {name:<{max(map(len, names))}} {won:+10,.1f}{interval}")
