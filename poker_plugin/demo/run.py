"""The demo from start to finish."""

import signal
import sys
import time
from pathlib import Path

from poker_plugin.demo import DemoError, game_dir, server, terminal
from poker_plugin.demo.processes import python
from poker_plugin.demo.telnet import HOST

_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def run_demo(game: Path, port: int, serve: bool) -> int:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.default_int_handler)
    try:
        _prepare(game, port)
        _run(game, port, serve)
    except KeyboardInterrupt:
        pass
    except (DemoError, OSError) as error:
        print(f"poker-plugin demo: {error}", file=sys.stderr)
        return 1
    return 0


def _prepare(game: Path, port: int) -> None:
    if game_dir.is_demo(game) and server.running(game):
        raise DemoError(f"The demo in {game} is running already. `evennia stop` there stops it.")
    server.check_ports(port)
    if not game_dir.is_demo(game):
        _progress(f"Making a game in {game}. The first start takes about half a minute.")
        game_dir.make(game)
    game_dir.set_port(game, port)
    with python(game, "-m", "poker_plugin.demo.build") as (status, output):
        if status:
            ending = "\n".join(output.splitlines()[-12:])
            raise DemoError(f"The game in {game} could not be set up:\n{ending}")


def _run(game: Path, port: int, serve: bool) -> None:
    passwords = game_dir.passwords(game)
    started = False
    try:
        _progress("Starting the server.")
        server.start(game, port)
        started = True
        print(
            f"Ready: telnet {HOST} {port}, or http://{HOST}:{port + 1}/webclient/ in a browser.\n"
            f"Staff login: connect {game_dir.STAFF} {passwords.staff}\n"
            "Two people can play omaha, razz or triple-draw at holdem, once staff type, say:\n"
            "  poker admin set holdem variant razz\n"
            f"{'Ctrl-C' if serve else 'Typing quit, or Ctrl-C,'} stops the demo.",
            flush=True,
        )
        if serve:
            _wait(game)
        else:
            terminal.play(port, game_dir.PLAYER, passwords.player)
    finally:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)
        try:
            _progress("Stopping the server.")
        finally:
            server.stop(game, gently=started)


def _wait(game: Path) -> None:
    """Until a signal comes, or until the game is stopped from elsewhere and stays stopped."""
    last_seen = time.monotonic()
    while time.monotonic() < last_seen + 30:
        time.sleep(0.5)
        if server.running(game):
            last_seen = time.monotonic()
    raise DemoError(f"The server has stopped. Its logs are in {game / 'server/logs'}.")


def _progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
