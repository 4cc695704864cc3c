"""Real servers and real telnet clients, all on loopback."""

import json
import os
import random
import re
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from poker_plugin.demo import DemoError, server
from poker_plugin.demo.telnet import Connection

GMCP = b"\xc9"
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
PASSWORD = "correct-horse-42"


def free_ports():
    """The first of five, below those that the system hands out."""
    for _ in range(50):
        port = random.SystemRandom().randrange(10_000, 30_000, 5)
        try:
            server.check_ports(port)
        except DemoError:
            continue
        return port
    raise AssertionError("found no five free ports")


def environment(scripts):
    """A user's shell, with that environment's scripts on its PATH."""
    names = set(os.environ) - {"DJANGO_SETTINGS_MODULE", "PYTHONPATH"}
    path = f"{scripts}{os.pathsep}{os.environ['PATH']}"
    return {name: os.environ[name] for name in names} | {"PATH": path, "PYTHONOPTIMIZE": "1"}


def run(*command, cwd, scripts=Path(sys.executable).parent, check=True, **more_environment):
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment(scripts) | more_environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )
    assert not check or result.returncode == 0, result.stdout
    return result


class Demo:
    """`poker-plugin demo` as a child process, with its output in a file."""

    def __init__(self, game, *flags, scripts=Path(sys.executable).parent, port=None):
        self.game, self.port = game, port or free_ports()
        self.log = game.parent / f"demo-{self.port}.log"
        command = [scripts / "poker-plugin", "demo", "--dir", game, "--port", self.port, *flags]
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                cwd=game.parent,
                # Nothing is activated, as under `make demo`.
                env=environment(scripts) | {"PATH": os.defpath},
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()
        self.process.stdin.close()

    def wait_for(self, pattern, timeout=240):
        deadline = time.monotonic() + timeout
        while True:
            ended = self.process.poll() is not None
            if match := re.search(pattern, self.log.read_text(), re.MULTILINE):
                return match
            assert not ended, self.log.read_text()
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.1)

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return self.process.wait(90)


class Player(Connection):
    """A telnet client with GMCP, which keeps every byte that it is sent."""

    def __init__(self, port, name):
        super().__init__(port)
        self.name = name
        self.bytes = b""
        self.states = []
        self.negotiationMap[GMCP] = self._gmcp
        self.read_until("create <username>", timeout=30)

    def enableRemote(self, option):
        return option == GMCP

    def dataReceived(self, data):
        self.bytes += data
        super().dataReceived(data)

    def _gmcp(self, data):
        name, _, body = b"".join(data).decode().partition(" ")
        if name == "Poker.Table":
            self.states.append(json.loads(body))

    def ask(self, line, *endings):
        self.send(line)
        return COLOUR.sub("", self.read_until(*endings, timeout=60))

    def register(self):
        self.ask(f"create {self.name} {PASSWORD}", "[Y]/N")
        self.ask("y", "was created")
        return self.log_in()

    def log_in(self, password=PASSWORD):
        self.ask(f"connect {self.name} {password}", "You become")
        return self

    def until(self, condition):
        """Wait for a table state that meets the condition."""
        deadline = time.monotonic() + 60
        while not (self.states and condition(self.states[-1])):
            assert time.monotonic() < deadline, self.bytes[-1500:]
            self._receive(0.1)
        return self.states[-1]

    @property
    def table(self):
        return self.states[-1]


@contextmanager
def registered(port, *names):
    players = []
    try:
        players.extend(Player(port, name) for name in names)
        yield [player.register() for player in players]
    finally:
        for player in players:
            player.__exit__()


def progress(state):
    """What every move changes. A state is also sent for other reasons, and may not yet be read."""
    return [state[key] for key in ("hand", "turn", "pot", "board")]


def move(players, choose):
    """Whoever is to act types `choose(player, verbs)`, and everybody sees it happen."""
    player = next(each for each in players if each.table["you"] in each.table["turn"])
    before, counts = progress(player.table), [len(each.states) for each in players]
    player.send(choose(player, [action["verb"] for action in player.table["actions"]]))
    for each, count in zip(players, counts, strict=True):
        each.until(lambda state, p=each, n=count: len(p.states) > n and progress(state) != before)


def passive(_player, verbs):
    return next(verb for verb in ("check", "call", "muck") if verb in verbs)


def await_hand(players, number):
    for player in players:
        player.until(lambda state: state["hand"] == number)


def finish_hand(players, choose=passive):
    while players[0].table["turn"]:
        move(players, choose)
    for player in players:
        player.until(lambda state: not state["pot"])  # after an all-in, the board is still to come


def assert_all_stopped(game, port):
    assert server.running(game) == {}
    server.check_ports(port)
    for command_line in Path("/proc").glob("[0-9]*/cmdline"):
        with suppress(OSError):
            assert os.fsencode(game) not in command_line.read_bytes()


def assert_no_tracebacks(game):
    for part in ("server", "portal"):
        assert "Traceback" not in (log := (game / f"server/logs/{part}.log").read_text()), log
