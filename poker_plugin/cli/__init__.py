"""The `poker-plugin` script. Its commands and flags are public; this package is private."""

import argparse
import os
import sys
from collections.abc import Sequence

from poker_plugin import __version__
from poker_plugin.cli import demo, evolve, match, odds, replay, simulate, solve


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="poker-plugin", description="A card room for Evennia.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (demo, replay, odds, simulate, evolve, match, solve):
        module.add_to(
            commands.add_parser(module.NAME, help=module.__doc__, description=module.__doc__)
        )
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:  # as with `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status
