"""Waiting for a transaction of the game's own, which may yet be rolled back.

This is imported before Evennia is ready.
"""

import weakref
from collections.abc import Callable
from typing import Any

from django.db import connection, transaction
from evennia.utils import logger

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


def after_commit(work: Callable[[], object]) -> None:
    """At once, if nothing is pending. After a rollback, never."""
    if pending():
        transaction.on_commit(Later(work))
    else:
        work()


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
