"""Waiting for a transaction of the game's own, which may yet be rolled back, and for the reactor.

This is imported before Evennia is ready.
"""

import threading
import weakref
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.core.signals import request_finished, request_started
from django.db import connection, transaction
from django.dispatch import receiver
from evennia.utils import logger
from twisted.internet import reactor
from twisted.internet.threads import blockingCallFromThread
from twisted.python.threadable import isInIOThread

T = TypeVar("T")
_reactor: Any = reactor
_request = threading.local()
floor: int | None = None  # in a `CardRoom`: how many transactions are the test's own


class Later:
    """Work that follows a commit. No fault in it reaches the code that has committed."""

    def __init__(self, work: Callable[[], object]) -> None:
        self._work = work

    def __call__(self) -> None:
        try:
            self._work()
        except Exception:
            logger.log_trace("Poker could not follow up a change.")


def pending() -> bool:
    blocks = connection.atomic_blocks
    if floor is not None:
        return len(blocks) > floor
    # A Django test case wraps everything in a transaction that is never committed.
    return bool(blocks) and not any(getattr(block, "_from_testcase", False) for block in blocks)


def in_other_thread() -> bool:
    """Such as one of the website's."""
    return bool(_reactor.running) and not isInIOThread()


def on_reactor(work: Callable[[], T]) -> T:
    """From another thread, which waits for the result."""
    result: T = blockingCallFromThread(_reactor, work)
    return result


def after_commit(work: Callable[[], object]) -> None:
    """On the reactor: at once, if this is it and nothing is pending. After a rollback, never."""
    if in_other_thread():
        work = partial(_hand_over, Later(work))
    if pending():
        transaction.on_commit(Later(work))
    else:
        work()


def _hand_over(work: Later) -> None:
    """A web request is let finish first, since on SQLite our writes would make its own fail."""
    if (waiting := getattr(_request, "waiting", None)) is None:
        _reactor.callFromThread(work)
    else:
        waiting.append(work)


@receiver(request_started)
def _begin_request(**_: Any) -> None:
    _end_request()
    _request.waiting = []


@receiver(request_finished)
def _end_request(**_: Any) -> None:
    for work in vars(_request).pop("waiting", ()):
        _reactor.callFromThread(work)


def after_rollback(work: Callable[[], object]) -> None:
    """To drop what Evennia has cached of a change, the moment that the change is undone.

    Django has no hook for that. But it then lets go of what was waiting for the commit.
    """

    def undo() -> None:
        work()
        if not connection.in_atomic_block and not connection.get_autocommit():
            connection.rollback()  # or a query of ours would have begun another transaction

    if pending():
        waiting = Later(lambda: watch.detach())
        watch: Any = weakref.finalize(waiting, Later(undo))
        watch.atexit = False
        transaction.on_commit(waiting)
