"""Running Python and Evennia's launcher in a game directory."""

import os
import signal
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import suppress
from pathlib import Path

from poker_plugin.demo import DemoError

_LAUNCHER = "from evennia.server.evennia_launcher import main; main()"


def evennia(directory: Path, *arguments: str, timeout: float = 180) -> str:
    """The launcher's output. Its exit status says nothing: it is 0 after most failures."""
    return python(directory, "-c", _LAUNCHER, *arguments, timeout=timeout)[1]


def python(directory: Path, *arguments: str, timeout: float = 600) -> tuple[int, str]:
    """Run this Python to its end, out of reach of the terminal's Ctrl-C."""
    environment = {
        name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"
    }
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
        except subprocess.TimeoutExpired:
            raise DemoError(f"Evennia did not answer within {timeout:.0f} seconds.") from None
        finally:
            if process.returncode is None:
                kill_group(process.pid)
                process.wait()
        output.seek(0)
        return process.returncode, output.read().strip()


def kill_group(pid: int) -> None:
    """End a process of ours, and any child of it that has not yet made itself a daemon."""
    with suppress(ProcessLookupError):
        if (group := os.getpgid(pid)) != os.getpgrp():
            os.killpg(group, signal.SIGKILL)
