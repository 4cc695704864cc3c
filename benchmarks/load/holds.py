"""How long each of our commands and timers holds the Server's reactor, timed inside the Server.

It is the processor time of the reactor's thread, less any garbage collection that falls in it,
which is the whole game's. This file is copied into the game, as one of its start-up modules.
"""

import gc
import json
import shutil
import time
from collections import defaultdict
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

SETTINGS = 'AT_SERVER_STARTSTOP_MODULE = ["server.conf.holds"]\n'
_RESULTS = "server/logs/holds.json"
_held: dict[str, list[float]] = defaultdict(list)
_collecting = 0.0
_doing = ""


def install(game: Path) -> None:
    shutil.copy(__file__, game / "server/conf/holds.py")


def read(game: Path) -> dict[str, list[float]]:
    """Milliseconds, by what was being done."""
    return json.loads((game / _RESULTS).read_text())


def at_server_start() -> None:
    from poker_plugin.commands.base import PokerCommand
    from poker_plugin.runtime import outbox, transaction

    gc.callbacks.append(_note_collection)
    PokerCommand.func = _timed(PokerCommand.func, "a command")
    transaction.wake = _timed(transaction.wake, "a timer")
    outbox._take_turn = _timed(outbox._take_turn, "a turn of messages")
    follow_up = transaction._follow_up

    def note_step(obj: Any, stored: Any, step: Any) -> None:
        global _doing
        _doing = _name_of(stored, step) or _doing
        follow_up(obj, stored, step)

    transaction._follow_up = note_step


def at_server_stop() -> None:
    Path(_RESULTS).write_text(json.dumps(_held))


def _name_of(stored: Any, step: Any) -> str:
    was, now = stored.first, step.first
    if not hasattr(now, "field") or not (was.entries or now.entries or was.owed):
        return "not the tournament"
    doings = {
        "an entry": len(now.bookings) > len(was.bookings),
        "the start": now.field and not was.field,
        "calling players": stored.table.uncalled,
        "the end": was.field and not now.field,
        "paying": was.owed,
        "breaking a table": len(now.sides) < len(was.sides),
        "the end of a hand": step.finished,
        "a deal": step.table.hands > stored.table.hands,
    }
    return next((name for name, so in doings.items() if so), "")


def _timed(work: Callable[..., Any], name: str) -> Callable[..., Any]:
    @wraps(work)
    def timed(*args: Any, **kwargs: Any) -> Any:
        global _doing
        _doing, start = name, time.thread_time() - _collecting
        try:
            return work(*args, **kwargs)
        finally:
            staff = name == "a command" and "admin" in args[0].args
            if not staff and _doing != "not the tournament":
                _held[_doing].append(1000 * (time.thread_time() - _collecting - start))

    return timed


def _note_collection(phase: str, _info: dict[str, int]) -> None:
    global _collecting
    _collecting += time.thread_time() * (1 if phase == "stop" else -1)
