"""What tables have yet to say, in order. In a busy game it waits for everyone else's commands.

Speaking is half of what a move costs. The first table to change in a turn of the reactor speaks at
once; any others do so in short slices, a turn each, with the game's other commands in between.
"""

from collections import deque
from collections.abc import Callable, Iterable, Set
from math import inf
from typing import Any, NamedTuple

from evennia.utils import logger
from twisted.internet import reactor

Errand = Callable[[], None]


class _Speech(NamedTuple):
    listeners: Set[int]
    errands: deque[Errand]
    last: deque[Errand]


_SLICE = 0.002  # seconds; a shorter one spends more on turns of the reactor and on writes
turns: Any = reactor  # while it is not running, as in tests, nothing waits
_speeches: deque[_Speech] = deque()
_speaking: _Speech | None = None
_next_turn: Any = None


def post(
    listeners: Set[int], errands: Iterable[Errand], may_wait: bool, last: Iterable[Errand] = ()
) -> None:
    """The `last` errands come after any that the others add."""
    _speeches.append(_Speech(listeners, deque(errands), deque(last)))
    if not turns.running:
        flush()
    elif not _next_turn:
        flush(most=len(_speeches))  # NPCs who answer each other take turns with everyone else
    elif not may_wait:
        flush_for(listeners)
    _come_back()


def then(errand: Errand) -> None:
    """For an errand to call. It is quicker to write everyone's words first, and then send them."""
    assert _speaking
    _speaking.errands.append(errand)


def flush(most: float = inf) -> None:
    """Say all that is waiting."""
    while _speeches and not _speaking and (most := most - 1) >= 0:
        _speak(0)


def flush_for(listeners: Set[int]) -> None:
    """Say all that is waiting for these characters, so that nothing else overtakes it."""
    while _speeches and not _speaking and (index := _first_for(listeners)) is not None:
        _speak(index)


def _first_for(listeners: Set[int]) -> int | None:
    """A step must also follow the earlier ones of everyone else who hears it."""
    first = None
    for index, step in reversed(list(enumerate(_speeches))):
        if not listeners.isdisjoint(step.listeners):
            first, listeners = index, listeners | step.listeners
    return first


def _come_back() -> None:
    global _next_turn
    if turns.running and not _next_turn:
        _next_turn = turns.callLater(0, _take_turn)


def _take_turn() -> None:
    global _next_turn
    _next_turn = None
    if _speeches:
        _speak(0, until=turns.seconds() + _SLICE)
        _come_back()


def _speak(index: int, until: float = inf) -> None:
    """At most one step, even if an NPC answers with a move, and whatever one listener raises."""
    global _speaking
    _listeners, errands, last = _speaking = _speeches[index]
    try:
        while errands or last:
            try:
                (errands or last).popleft()()
            except Exception:
                logger.log_trace("A poker table could not send a message.")
            if turns.seconds() >= until:
                break
        if not (errands or last):
            del _speeches[index]
    finally:
        _speaking = None
