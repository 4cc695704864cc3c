"""The demo's game directory: Evennia's template, a settings file, and a record of its logins."""

import json
import secrets
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from poker_plugin.demo import DemoError
from poker_plugin.demo.processes import evennia

STAFF = "staff"
PLAYER = "Newcomer"
_RECORD = "server/poker_demo.json"

_SETTINGS = '''\
"""The poker demo's settings. This file is written again at each start: edit settings.py."""

SERVERNAME = "Poker demo"

TELNET_PORTS = [{port}]
WEBSERVER_PORTS = [({port} + 1, {port} + 3)]
WEBSOCKET_CLIENT_PORT = {port} + 2
AMP_PORT = {port} + 4
TELNET_INTERFACES = WEBSERVER_INTERFACES = ["127.0.0.1"]
WEBSOCKET_CLIENT_INTERFACE = AMP_INTERFACE = AMP_HOST = "127.0.0.1"
TELNET_OOB_ENABLED = True
TELNET_PROTOCOL_CLASS = "poker_plugin.portal.PokerTelnetProtocol"

# Everyone comes from the same address.
CREATION_THROTTLE_LIMIT = LOGIN_THROTTLE_LIMIT = 1_000_000
MAX_CONNECTION_RATE = 1_000
'''
_ADDED_SETTINGS = """
from server.conf.demo_settings import *

INSTALLED_APPS += ["poker_plugin"]
"""


class Passwords(NamedTuple):
    staff: str
    player: str


def is_demo(path: Path) -> bool:
    return (path / _RECORD).is_file()


def passwords(path: Path) -> Passwords:
    try:
        return Passwords(**json.loads((path / _RECORD).read_text(encoding="utf-8")))
    except (ValueError, TypeError) as error:
        raise DemoError(f"{path / _RECORD} is damaged ({error}). Choose a new --dir.") from None


def make(path: Path) -> None:
    """Fill a new or empty directory. The record goes in last, and marks it as a demo."""
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise DemoError(f"{path} exists and is not a poker demo. Choose another with --dir.")
    path.mkdir(parents=True, exist_ok=True)
    # Evennia makes only directories that do not exist, and an interrupted one should leave nothing.
    with tempfile.TemporaryDirectory() as scratch:
        game = Path(scratch, "game")
        output = evennia(Path(scratch), "--init", game.name)
        if not game.is_dir():
            raise DemoError(f"Evennia could not make a game directory. It said:\n{output}")
        with (game / "server/conf/settings.py").open("a", encoding="utf-8") as settings:
            settings.write(_ADDED_SETTINGS)
        record = Passwords(secrets.token_hex(8), secrets.token_hex(8))
        (game / _RECORD).touch(mode=0o600)
        (game / _RECORD).write_text(json.dumps(record._asdict()), encoding="utf-8")
        for item in sorted(game.iterdir(), key=lambda each: each.name == "server"):
            shutil.move(item, path)


def set_port(path: Path, port: int) -> None:
    settings = path / "server/conf/demo_settings.py"
    settings.write_text(_SETTINGS.format(port=port), encoding="utf-8")
    # Python would trust bytecode from the same second, since the file's length is the same.
    for stale in settings.parent.glob("__pycache__/demo_settings.*"):
        stale.unlink()
