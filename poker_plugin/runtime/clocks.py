"""One timer for each table that is waiting for something. The deadlines themselves are stored."""

from collections.abc import Callable
from typing import Any

from twisted.internet import reactor

source: Any = reactor  # tests put a twisted.internet.task.Clock here
_timers: dict[int, Any] = {}


def now() -> float:
    return float(source.seconds())


def arm(table_id: int, deadline: float | None, wake: Callable[[int], None]) -> None:
    """Replace the table's timer. To move it leaves the garbage collector nothing new to track."""
    timer: Any = _timers.get(table_id)
    waiting = timer is not None and timer.active()
    if deadline is not None and waiting and (timer.func, timer.seconds) == (wake, source.seconds):
        timer.reset(max(0, deadline - now()))
        return
    disarm(table_id)
    if deadline is not None:
        _timers[table_id] = source.callLater(max(0, deadline - now()), wake, table_id)


def disarm(table_id: int) -> None:
    timer = _timers.pop(table_id, None)
    if timer is not None and timer.active():
        timer.cancel()
