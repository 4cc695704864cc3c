"""Playing in the terminal, for machines that have no telnet."""

import os
import queue
import re
import sys
import threading

from poker_plugin.demo import DemoError
from poker_plugin.demo.telnet import Connection

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


def play(port: int, name: str, password: str) -> None:
    """Log in, sit down, and pass lines both ways until the player quits."""
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    utf8 = (sys.stdout.encoding or "").lower().startswith("utf")

    def show(text: str) -> None:
        text = text if colour else _COLOUR.sub("", text)
        encoding = sys.stdout.encoding or "ascii"
        print(text.encode(encoding, "replace").decode(encoding), end="", flush=True)

    with Connection(port, colour, utf8) as connection:
        try:
            connection.read_until("create <username>", timeout=30)
            connection.send(f"connect {name} {password}")
            connection.read_until("You become", timeout=30)
            connection.read_until("\n", timeout=5)
        except (TimeoutError, EOFError):
            raise DemoError(
                f"Could not log in as {name}. If its password has been changed, use --serve."
            ) from None
        connection.send("poker sit practice")
        typed: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        try:
            show(connection.read_until("practice", timeout=30))
            threading.Thread(target=_read_keyboard, args=(typed,), daemon=True).start()
            while True:
                show(connection.read(timeout=0.05))
                if not typed.empty():
                    connection.send(typed.get().decode(sys.stdin.encoding, "replace").rstrip())
        except (EOFError, ConnectionError):
            return


def _read_keyboard(typed: "queue.SimpleQueue[bytes]") -> None:
    # Not sys.stdin itself: a thread that holds its lock would crash the interpreter's exit.
    with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
        for line in keyboard:
            typed.put(line)
    typed.put(b"quit")
