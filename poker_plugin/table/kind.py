"""All that differs between the tables of two games. The layers above know a table only by this."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from poker_plugin.history.export_formats import ExportFormat
from poker_plugin.history.played import HandRecord
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Player
from poker_plugin.table.step import AnyStep, Operation
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Voice


class Flow(NamedTuple):
    """One way of life between hands. Each `Any` is that flow's own subclass of `Table`."""

    name: str
    empty: Callable[[Any], Any]  # a table with these rules
    catch_up: Operation  # does what has fallen due; called any earlier, it changes nothing
    next_deadline: Callable[[Any, Pace], float | None]
    resume: Operation  # after a restart, nobody pays for the time that the server was down
    call_off: Operation  # voids what is being played
    sit: Callable[[AnyStep, Player, int | None, int], None]
    rebuy: Callable[[AnyStep, int, int | None, int], None]
    unseat: Callable[[AnyStep, int, str], None]
    act: Callable[[AnyStep, int, Any], None]  # with what the voice made of the player's words
    view: Callable[[Any, int | None, str, float, Pace], TableView]
    encode: Callable[[Any], dict[str, Any]]
    decode: Callable[[Mapping[str, Any], Any], Any]  # given the class of its rules


class Kind(NamedTuple):
    rules: Any  # a frozen dataclass, whose fields are a table's settings and whose `name` is ours
    flow: Flow
    voice: Voice
    read_record: Callable[[Mapping[str, Any]], HandRecord]
    export: ExportFormat | None = None

    @property
    def name(self) -> str:
        return str(self.rules.name)
