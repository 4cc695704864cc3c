"""Running Python and Evennia's launcher in a game directory."""

import os
import signal
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from poker_plugin.demo import DemoError

LAUNCHER = ("-c", "from evennia.server.evennia_launcher import main; main()")


def evennia(directory: Path, *arguments: str, timeout: float = 180) -> str:
    """The launcher's output. Its exit status says nothing: it is 0 after most failures."""
    with python(directory, *LAUNCHER, *arguments, timeout=timeout) as (_status, output):
        return output


@contextmanager
def python(directory: Path, *arguments: str, timeout: float = 600) -> Iterator[tuple[int, str]]:
    """Run this Python to its end, out of reach of the terminal's Ctrl-C.

    Leaving the context ends whatever it left behind, other than a daemon.
    """
    environment = dict(os.environ)
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    # Evennia looks for twistd on the PATH, and one of its imports is far quicker when optimised.
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ.get("PATH", os.defpath)])
    environment |= {"PATH": path, "PYTHONOPTIMIZE": "1"}
    # A file and not a pipe, which a daemon that the launcher starts could hold open.
    with tempfile.TemporaryFile("w+", errors="replace") as output:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            cwd=directory,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            process.wait(timeout)
            output.seek(0)
            yield process.returncode, output.read().strip()
        except subprocess.TimeoutExpired:
            raise DemoError(f"Evennia did not answer within {timeout:.0f} seconds.") from None
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def kill_daemon(pid: int) -> None:
    """End a daemon of ours, and any child of it that has not yet become one itself."""
    with suppress(ProcessLookupError):
        if (group := os.getpgid(pid)) != os.getpgrp():
            os.killpg(group, signal.SIGKILL)
