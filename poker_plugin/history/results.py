"""Replaying every hand of a file, and comparing each with what the file recorded."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from poker_plugin.engine.protocol import Event
from poker_plugin.history.fields import Amount, History, read_history
from poker_plugin.history.files import BadHistory, read_hands
from poker_plugin.history.replay import replay


class Replayed(NamedTuple):
    hand: str | None  # its key in a .phhs file
    fields: dict[str, Any]
    stacks: list[Amount] | BadHistory
    history: History | None = None
    events: tuple[Event, ...] = ()

    @property
    def recorded(self) -> list[Amount] | None:
        return self.history.recorded if self.history else None

    @property
    def verdict(self) -> str:
        if isinstance(self.stacks, BadHistory):
            return "refused"
        if self.recorded is None:
            return "unchecked"
        return "matches" if self.recorded == self.stacks else "differs"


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


def replay_hand(fields: dict[str, Any], key: str | None = None) -> Replayed:
    try:
        history = read_history(fields)
    except BadHistory as error:
        return Replayed(key, fields, error)
    events, stacks = replay(history)
    return Replayed(key, fields, stacks, history, tuple(events))
