"""Starting and stopping the demo's Portal and Server."""

import errno
import os
import socket
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from poker_plugin.demo import DemoError
from poker_plugin.demo.processes import LAUNCHER, evennia, kill_daemon, python
from poker_plugin.demo.telnet import HOST, Connection

_USES = ("telnet", "the web site", "the web client", "the Server's web link", "the Portal's link")
_PARTS = ("portal", "server")
_BANNER = "create <username>"


def check_ports(first: int) -> None:
    """Evennia does not say when a port is taken, and on a shared one would command another game."""
    for port, use in enumerate(_USES, first):
        with socket.socket() as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((HOST, port))
            except OSError as error:
                cause = (
                    "is in use"
                    if error.errno == errno.EADDRINUSE
                    else f"cannot be used ({error.strerror})"
                )
                raise DemoError(
                    f"Port {port}, for {use}, {cause}. The demo needs {first} to {first + 4}: "
                    "choose five others with --port."
                ) from None


def start(game: Path, port: int) -> None:
    """Return once the login screen answers."""
    # The launcher gives up on a Portal that is slow to start; a second call finds it running.
    with ExitStack() as launches:
        for _attempt in range(2):
            _status, output = launches.enter_context(python(game, *LAUNCHER, "start", timeout=90))
            if _soon(lambda: _answers(port), 10):
                return
    logs = [
        f"The end of {log}:\n" + "\n".join(log.read_text(errors="replace").splitlines()[-12:])
        for part in _PARTS
        if (log := game / f"server/logs/{part}.log").exists()
    ]
    raise DemoError("\n\n".join([f"The server did not come up. Evennia said:\n{output}", *logs]))


def stop(game: Path, gently: bool) -> None:
    """Stop this game's processes and no others."""
    if gently and running(game):
        with suppress(DemoError):
            evennia(game, "stop", timeout=30)
        _soon(lambda: not running(game), 5)
    # A daemon that was only just started takes a moment to write its id down.
    for _look in range(1 if gently else 5):
        for pid_file, pid in running(game).items():
            kill_daemon(pid)
            pid_file.unlink(missing_ok=True)
        time.sleep(0.2)


def running(game: Path) -> dict[Path, int]:
    """The game's processes, by the files that hold their ids."""
    found = {}
    for pid_file in (game / f"server/{part}.pid" for part in _PARTS):
        with suppress(OSError, ValueError):
            pid = int(pid_file.read_text())
            if _is_ours(pid, pid_file):
                found[pid_file] = pid
    return found


def _is_ours(pid: int, pid_file: Path) -> bool:
    """An id left behind by a crash may since have been given to some other program."""
    if Path("/proc/self/cmdline").exists():
        return os.fsencode(pid_file) in Path(f"/proc/{pid}/cmdline").read_bytes()
    os.kill(pid, 0)
    return pid > 0


def _answers(port: int) -> bool:
    try:
        with Connection(port) as connection:
            connection.read_until(_BANNER, timeout=3)
    except (OSError, EOFError):
        return False
    return True


def _soon(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.2)
    return met
