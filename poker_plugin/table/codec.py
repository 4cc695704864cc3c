"""Tables and finished hands as stored JSON. The types of their fields drive it.

A dataclass is stored by its fields' names, and a named tuple as a list, so a new field of one goes
at its end. Every new field needs a default. A hand is stored as its game, its set-up and its moves,
and is played again when it is read.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Generic,
    NamedTuple,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from poker_plugin.engine.game import AnyGame, Game
from poker_plugin.engine.house import Retired, Setup
from poker_plugin.engine.protocol import Action, Hand, Move, Position, UnknownRules
from poker_plugin.engine.record import Participant, PlayedHand, Record, replayed
from poker_plugin.engine.settings import Settings, values_of
from poker_plugin.engine.variant import Variant
from poker_plugin.table import format_1
from poker_plugin.table.flow import Flow
from poker_plugin.table.state import Table
from poker_plugin.table.step import R, T

FORMAT_VERSION = 2


class UnknownFormat(Exception):
    """It was stored by a later release."""


class _LostHand(NamedTuple):
    """All that is known of a hand whose rules are gone: whether it was still waiting."""

    turn: tuple[Position, ...]


def encode_table(flow: Flow[T, R], table: T, head: str = "") -> str:
    """The `head` of any table for which `has_same_head` holds saves most of the work."""
    head = head or encode_head(flow, table)
    return f'{head},"deal":{_encode(getattr(table, "deal", None))}}}'


def encode_head(flow: Flow[T, R], table: T) -> str:
    """All but the hand, which is all that most moves change."""
    rules = cast(Settings, table.rules)
    heading = {"format": FORMAT_VERSION, "game": table.rules.name, "flow": flow.name}
    fields = {**heading, **vars(table), "rules": values_of(rules)}
    fields.pop("deal", None)
    return _encode(fields).removesuffix("}")


def has_same_head(one: Table, other: Table) -> bool:
    return {**vars(one), "deal": None} == {**vars(other), "deal": None}


def encode_hand(played: PlayedHand) -> str:
    return _encode({"format": FORMAT_VERSION, **played._asdict()})


def parse_table(text: str) -> dict[str, Any]:
    """In the present format. Its `game` and `flow` say which flow can decode it."""
    return _parse(text, format_1.table)


def decode_table(flow: Flow[T, R], data: Mapping[str, Any]) -> T:
    """Whatever has become of a game's code, this reads far enough to give every chip back."""
    rules = flow.stored_rules(data["rules"])
    fields = _Reader(flow).fields(flow.state, {k: v for k, v in data.items() if k != "rules"})
    return flow.without_lost_hands(flow.state(rules, **fields))


def decode_hand(flow: Flow[T, R], text: str) -> PlayedHand | None:
    """None if its rules are gone."""
    played = PlayedHand(**_Reader(flow).fields(PlayedHand, _parse(text, format_1.played_hand)))
    return None if isinstance(played.record.game, Retired) else played


def players_of(hand: str) -> list[Participant]:
    return [Participant(*each) for each in _parse(hand, format_1.played_hand)["players"]]


def _parse(text: str, upgrade: Callable[[dict[str, Any]], None]) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(text)
    if data["format"] == 1:
        upgrade(data)
    elif data["format"] != FORMAT_VERSION:
        raise UnknownFormat(f"format {data['format']} needs a later poker_plugin")
    return data


def _as_json(value: object) -> object:
    """For all that is not JSON already, as a named tuple is."""
    if isinstance(value, Record):
        moves = [(seat, act.verb, act.amount, act.cards) for seat, act in value.moves]
        return {
            "game": value.game,
            "setup": value.setup,
            "moves": moves,
            "over": not value.hand.turn,
        }
    if isinstance(value, Game):
        return {"name": value.name, "rules": value.version, "settings": _fields_of(value)}
    if isinstance(value, Variant):
        return f"{value.name} {value.mark}"
    raise TypeError(f"a {type(value).__name__} cannot be stored")


_fields_of = cast(Callable[[object], object], values_of)
_encode = json.JSONEncoder(default=_as_json, check_circular=False, separators=(",", ":")).encode


class _Shape(NamedTuple):
    """What a type hint says about stored data."""

    kind: type
    item: "_Shape | None" = None  # of a tuple of any length


def _shape(hint: Any) -> _Shape | None:
    """None if JSON gives it back as it was."""
    kind = get_origin(hint) or hint
    if kind in (Union, UnionType):
        return _shape(next(each for each in get_args(hint) if each is not NoneType))
    if kind is tuple:
        return _Shape(tuple, _shape(get_args(hint)[0]))
    return _Shape(kind) if issubclass(kind, tuple | Enum | Game) or is_dataclass(kind) else None


@cache
def _shapes(kind: type) -> dict[str, _Shape | None]:
    return {name: _shape(hint) for name, hint in get_type_hints(kind).items()}


class _Reader(Generic[T, R]):
    def __init__(self, flow: Flow[T, R]) -> None:
        self.flow = flow

    def fields(self, kind: type, data: Any) -> dict[str, Any]:
        """Those that are stored, by name or in order."""
        shapes = _shapes(kind)
        stored = data.items() if isinstance(data, dict) else zip(shapes, data, strict=False)
        return {
            name: self._value(shape, value) if (shape := shapes[name]) else value
            for name, value in stored
            if name in shapes
        }

    def _value(self, shape: _Shape, data: Any) -> object:
        kind, item = shape
        if data is None:
            return None
        if kind is tuple:
            return tuple([self._value(item, each) for each in data] if item else data)
        if kind is Record:
            return self._record(data)
        if issubclass(kind, Enum):
            return kind(data)
        return self._game(data) if issubclass(kind, Game) else kind(**self.fields(kind, data))

    def _game(self, data: Mapping[str, Any]) -> AnyGame:
        try:
            return self.flow.stored_game(data["name"], data["rules"], data["settings"])
        except UnknownRules:
            return Retired()

    def _record(self, data: Mapping[str, Any]) -> Record[Hand]:
        if isinstance(game := self._game(data["game"]), Retired):
            lost = cast(Hand, _LostHand(() if data["over"] else (0,)))
            return Record(game, Setup((), (), {}), (), lost)
        moves = (Move(seat, Action(v, n, tuple(cards))) for seat, v, n, cards in data["moves"])
        setup = self.flow.setup
        return replayed(game, setup(**self.fields(setup, data["setup"])), moves)
