"""A real game that is started and stopped by hand, for faults and for load. All on loopback."""

import fcntl
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from poker_plugin.demo import game_dir, server
from tests.docs.pages import ROOT, Page
from tests.server.harness import PASSWORD, environment, free_ports, run

QUICK_LOGINS = """
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MAX_COMMAND_RATE = 100_000
DEFAULT_CHANNELS, CHANNEL_MUDINFO = [], None
"""


def from_the_manual(words):
    """The block of code on the page of operations that holds these words."""
    return Page.read("docs/operations.md").block_with(words).code


def template(name, make):
    """What `make` writes once in a run of pytest, for all its workers. None outside one."""
    if not (folder := os.environ.get("POKER_TEMPLATES")):
        return None
    path = Path(folder, name)
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                make(Path(scratch)).rename(path)
    return path


def _new_game(scratch):
    game_dir.make(scratch / "game")
    return scratch / "game"


def make_game_directory(path):
    if made := template("game", _new_game):
        shutil.copytree(made, path)
    else:
        game_dir.make(path)


def _migrated_sqlite(scratch):
    game = Game(scratch / "game")
    game.evennia("migrate")
    return game.database


def copy_migrated_database(game):
    """Spare a new game its migrations, which take longer than the rest of its start."""
    database = game / "server/evennia.db3"
    if not database.exists() and (migrated := template("sqlite", _migrated_sqlite)):
        shutil.copy(migrated, database)


def migrated_demo(path):
    """A demo that has not been furnished or started."""
    make_game_directory(path)
    copy_migrated_database(path)
    return path


class Game:
    """The demo's game, with more settings."""

    def __init__(self, path, settings="", quick_link=False):
        self.path, self.port = path, free_ports()
        make_game_directory(path)
        game_dir.set_port(path, self.port)
        self.database = path / "server/evennia.db3"
        if quick_link:
            (path / "server/conf/quick_link.py").write_text(from_the_manual("class QuickLink"))
            settings += "\n" + from_the_manual("AMP_SERVER_PROTOCOL_CLASS")
        self.add_settings(QUICK_LOGINS + settings)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        server.stop(self.path, gently=False)

    def add_settings(self, text):
        with (self.path / "server/conf/settings.py").open("a") as file:
            file.write(f"\n{text}\n")

    def build(self, *names, gold=None):
        """Migrate and furnish it, with an account for each name. The first is a Developer."""
        if "django.db.backends" not in (self.path / "server/conf/settings.py").read_text():
            copy_migrated_database(self.path)
        self.finish(self.spawn("tests.server.furnish", PASSWORD, gold or 0, *names))

    def spawn(self, module, *arguments):
        """Start one of the tests' modules in the game's directory."""
        # The checkout comes second, or its `commands` and `typeclasses` would hide the game's.
        program = (
            f"import runpy, sys; sys.path.insert(1, {str(ROOT)!r}); "
            f"runpy.run_module({module!r}, run_name='__main__')"
        )
        return self._start(sys.executable, "-c", program, *arguments)

    def start_audit(self):
        return self._start("evennia", "poker_audit")

    def finish(self, process):
        output = process.communicate(timeout=1800)[0]
        assert process.returncode == 0, output
        return output

    def evennia(self, *arguments):
        return run("evennia", *arguments, cwd=self.path).stdout

    def start(self):
        server.start(self.path, self.port)

    def stop(self):
        server.stop(self.path, gently=True)

    @property
    def server_pid(self):
        return server.running(self.path)[self.path / "server/server.pid"]

    def kill_server(self):
        os.kill(self.server_pid, signal.SIGKILL)

    def _start(self, *command):
        return subprocess.Popen(
            list(map(str, command)),
            cwd=self.path,
            env=environment(Path(sys.executable).parent),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
