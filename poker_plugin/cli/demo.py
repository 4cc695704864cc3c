"""Start a card room on this machine, and sit down at its practice table."""

import argparse
import os
import sys
from pathlib import Path

NAME = "demo"


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dir",
        type=Path,
        default=Path("poker-demo"),
        help="where to make the game, or to resume it (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=4400,
        help="the telnet port; the four after it are used too (default: %(default)s)",
    )
    parser.add_argument("--serve", action="store_true", help="only run the server, until Ctrl-C")
    parser.set_defaults(run=_run)


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and 1 <= int(text) <= 65531):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 1 to 65531")
    return int(text)


def _run(options: argparse.Namespace) -> int:
    if os.name != "posix":
        # It stops what it started by process ids, which Evennia does not record on Windows.
        sys.exit("poker-plugin demo: the demo needs Linux, macOS or WSL.")
    from poker_plugin.demo.run import run_demo

    return run_demo(options.dir.expanduser().resolve(), options.port, options.serve)
