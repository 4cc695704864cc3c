"""The `poker-plugin` script. Its commands and flags are public; this package is private."""

import argparse
from collections.abc import Sequence

from poker_plugin.cli import demo


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="poker-plugin", description="A card room for Evennia.")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (demo,):
        module.add_to(
            commands.add_parser(module.NAME, help=module.__doc__, description=module.__doc__)
        )
    options = parser.parse_args(arguments)
    status: int = options.run(options)
    return status
