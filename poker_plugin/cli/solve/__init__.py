"""Work a small game out exactly, and measure players against the answer."""

import argparse

from poker_plugin.cli.solve import matchups, one_card, push_fold, stay_or_fold

NAME = "solve"


def add_to(parser: argparse.ArgumentParser) -> None:
    games = parser.add_subparsers(title="games", metavar="GAME", required=True)
    for module in (one_card, push_fold, stay_or_fold, matchups):
        module.add_to(
            games.add_parser(module.NAME, help=module.__doc__, description=module.__doc__)
        )
