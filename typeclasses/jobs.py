"""Long work for staff, a slice for each turn of the reactor, so that nobody waits for it."""

from collections.abc import Generator

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import sql
from poker_plugin.text.wording import explain
from poker_plugin.typeclasses import clocks
from poker_plugin.typeclasses.delivery import send

Job = Generator[None, None, str]  # yields between slices, and returns what to say
_running: set[str] = set()


def start(name: str, caller: DefaultObject, job: Job) -> None:
    if name in _running:
        raise Refusal("job_busy")

    def go_on() -> None:
        try:
            next(job)
        except StopIteration as end:
            words = end.value
        except Refusal as refusal:
            words = explain(refusal)
        except Exception:
            logger.log_trace(f"Poker could not finish: {name}.")
            sql.recover()
            words = explain(Refusal("job_failed"))
        else:
            clocks.source.callLater(0, go_on)
            return
        _running.discard(name)
        if caller.pk:
            send(caller, words)

    _running.add(name)
    go_on()
