"""What the lab's commands have in common: their flags, and one line for whatever stops them."""

import argparse
import sys
from collections.abc import Callable
from typing import NoReturn

from poker_plugin.bots.genes import BadGenome
from poker_plugin.lab.asking import BadRequest
from poker_plugin.lab.extra import LabMissing

Work = Callable[[argparse.Namespace], None]


def set_up(parser: argparse.ArgumentParser, work: Work) -> None:
    def one_line(message: str) -> NoReturn:
        parser.exit(2, f"{parser.prog}: {message}\n")

    def run(options: argparse.Namespace) -> int:
        try:
            work(options)
        except BrokenPipeError:
            raise
        except (BadRequest, BadGenome, LabMissing, OSError) as error:
            print(f"{parser.prog}: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt as stop:
            print(f"{parser.prog}: interrupted{''.join(stop.args)}", file=sys.stderr)
            return 130
        return 0

    parser.error = one_line  # type: ignore[method-assign]  # the usage would bury the message
    parser.set_defaults(run=run)


def add_run_flags(parser: argparse.ArgumentParser, json: bool = True) -> None:
    add = parser.add_argument
    add("--jobs", metavar="N", type=int, default=1, help="processes, or -1 for one a core")
    add("--quiet", action="store_true", help="show no progress bar")
    if json:
        add_json(parser)


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON lines")


def add_seed(parser: argparse.ArgumentParser) -> None:
    words = "to repeat a run (default: a new one, reported)"
    parser.add_argument("--seed", metavar="N", type=int, help=words)


def add_dask(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--dask", metavar="ADDRESS", help="work on this Dask scheduler's cluster")


def pairs(flag: str, given: list[str]) -> dict[str, str]:
    found = {}
    for each in given:
        name, equals, value = each.partition("=")
        if not equals:
            raise BadRequest(f"{flag} takes NAME=VALUE, not {each!r}")
        found[name.strip().replace("-", "_")] = value.strip()
    return found
