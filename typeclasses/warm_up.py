"""Loading NumPy and the computer players' look-up tables, in a thread, when first wanted."""

from collections.abc import Callable
from typing import Any

from evennia.utils import logger

from poker_plugin.bots.holdem import players
from poker_plugin.typeclasses import chances

_started = _done = False
_waiting: dict[int, Callable[[int], None]] = {}


def ready(table_id: int, wake: Callable[[int], None]) -> bool:
    """If they are not, the table is woken once they are."""
    global _started
    if not _started:
        _started = True
        chances.in_thread(players.prepare).addErrback(_log).addCallback(_finish)
    if not _done:
        _waiting[table_id] = wake
    return _done


def _log(failure: Any) -> None:
    logger.log_err(f"Poker's computer players could not be loaded:\n{failure.getTraceback()}")


def _finish(_result: object) -> None:
    global _done
    _done = True
    while _waiting:
        table_id, wake = _waiting.popitem()
        wake(table_id)
