"""Replaying every hand of a file, and comparing each with what the file recorded."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from poker_plugin.history.amounts import Amount
from poker_plugin.history.fields import History, Stacks, read_history
from poker_plugin.history.files import BadHistory, read_hands
from poker_plugin.history.reckoning import reckon
from poker_plugin.history.replay import replay


class Replayed(NamedTuple):
    hand: str | None  # its key in a .phhs file
    fields: dict[str, Any]
    stacks: Stacks | BadHistory
    history: History | None = None
    payoffs: tuple[Amount, ...] = ()
    rake: Amount = 0
    unfinished: str = ""  # why
    matches: bool | None = None  # if the file has finishing stacks that can be checked

    @property
    def recorded(self) -> Stacks | None:
        return self.history.recorded if self.history else None

    @property
    def verdict(self) -> str:
        if isinstance(self.stacks, BadHistory):
            return "refused"
        if self.matches is None:
            return "unchecked" if self.recorded is None else "uncheckable"
        return "matches" if self.matches else "differs"


def replay_file(path: Path) -> Iterator[Replayed]:
    try:
        for key, fields in read_hands(path):
            yield (
                Replayed(key, {}, fields)
                if isinstance(fields, BadHistory)
                else replay_hand(fields, key)
            )
    except BadHistory as error:
        yield Replayed(None, {}, error)
    except MemoryError:
        yield Replayed(None, {}, BadHistory("there is not enough memory to read it: split it up"))


def replay_hand(fields: dict[str, Any], key: str | None = None) -> Replayed:
    try:
        history = read_history(fields)
    except BadHistory as error:
        return Replayed(key, fields, error)
    ending = replay(history)
    if isinstance(ending, BadHistory):
        return Replayed(key, fields, ending, history)
    chips, rake, matches = reckon(history, ending)
    ends = list(zip(chips, history.setup.stacks, history.starting, strict=True))
    stacks = [history.amount(end) if known else None for end, _start, known in ends]
    payoffs = tuple([history.amount(end - start) for end, start, _known in ends])
    return Replayed(key, fields, stacks, history, payoffs, rake, ending.unfinished, matches)
