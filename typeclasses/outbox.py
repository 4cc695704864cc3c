"""What tables have yet to say, in order. In a busy game it waits for everyone else's commands.

Speaking is half of what a move costs. The first table to change in a turn of the reactor speaks at
once; any others do so a turn each, so the rest of the game never queues behind all of them.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Any

from evennia.utils import logger
from twisted.internet import reactor

Job = Callable[[], None]
turns: Any = reactor  # while it is not running, as in tests, nothing waits
_steps: deque[Iterable[Job]] = deque()
_speaking = False
_next_turn: Any = None


def post(jobs: Iterable[Job], may_wait: bool) -> None:
    _steps.append(jobs)
    if not (may_wait and turns.running and _next_turn):
        flush()
    _come_back()


def flush() -> None:
    """Say all that is waiting, so that nothing else overtakes it."""
    while _steps and not _speaking:
        _speak()


def _come_back() -> None:
    global _next_turn
    if turns.running and not _next_turn:
        _next_turn = turns.callLater(0, _take_turn)


def _take_turn() -> None:
    global _next_turn
    _next_turn = None
    if _steps:
        _speak()
        _come_back()


def _speak() -> None:
    """One step's worth, even if an NPC answers with a move, and whatever one listener raises."""
    global _speaking
    _speaking = True
    try:
        for job in _steps.popleft():
            try:
                job()
            except Exception:
                logger.log_trace("A poker table could not send a message.")
    finally:
        _speaking = False
