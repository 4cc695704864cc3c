"""Long work for staff, a slice for each turn of the reactor, so that nobody waits for it."""

from collections.abc import Generator, Iterator
from functools import partial

from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from twisted.internet.task import Cooperator

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks
from poker_plugin.runtime.delivery import send
from poker_plugin.store import sql
from poker_plugin.text.catalogue import explain

Job = Generator[None, None, str]  # yields between slices, and returns what to say
_running: set[str] = set()


def start(name: str, caller: DefaultObject, job: Job) -> None:
    """The first slice is done at once, so that a job which cannot start says so at once."""
    if name in _running:
        raise Refusal("job_busy")
    _running.add(name)
    slices = _reported(name, caller, job)
    next(slices, None)
    one_slice_a_turn = Cooperator(lambda: lambda: True, partial(clocks.source.callLater, 0))
    one_slice_a_turn.cooperate(slices)


def _reported(name: str, caller: DefaultObject, job: Job) -> Iterator[None]:
    try:
        words = yield from job
    except Refusal as refusal:
        words = explain(refusal)
    except Exception:
        logger.log_trace(f"Poker could not finish: {name}.")
        sql.recover()
        words = explain(Refusal("job_failed"))
    _running.discard(name)
    if caller.pk:
        send(caller, words)
