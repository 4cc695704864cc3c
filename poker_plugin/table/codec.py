"""A table as stored JSON.

Rules, seats and entrants are written with their field names. Smaller records, such as a player, are
lists, so a new field of one goes at its end. Every new field needs a default.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from poker_plugin.table.state import Choices, Entrant, Guest, Player, Seat, Table

FORMAT_VERSION = 1
_USUAL = tuple(Seat._field_defaults.get(name) for name in Seat._fields)


class UnknownFormat(Exception):
    """The table was stored by a later release."""


def encode(table: Table, flow: str, own: Mapping[str, Any]) -> str:
    """What every table has, and then its flow's `own` fields."""
    data = {
        "format": FORMAT_VERSION,
        "game": table.rules.name,
        "flow": flow,
        "rules": {field.name: getattr(table.rules, field.name) for field in fields(table.rules)},
        "seats": [_unusual(seat) for seat in table.seats],
        "waiting": table.waiting,
        "watchers": table.watchers,
        "hands": table.hands,
        "paused": table.paused,
    }
    return json.dumps({**data, **own}, separators=(",", ":"))


def parse(text: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(text)
    if data["format"] != FORMAT_VERSION:
        raise UnknownFormat(f"table format {data['format']} needs a later poker_plugin")
    return data


def common_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "seats": tuple(_seat(each) for each in data["seats"]),
        "watchers": tuple(Player(*each) for each in data["watchers"]),
        "waiting": tuple(
            Guest(Player(*player), chips, Choices(*choices))
            for player, chips, choices in data.get("waiting", ())
        ),
        "hands": data["hands"],
        "paused": data["paused"],
    }


def _unusual(seat: Seat) -> dict[str, Any]:
    """Most fields of most seats have their defaults, and are left out."""
    named = zip(Seat._fields, seat, _USUAL, strict=True)
    return {name: value for name, value, usual in named if value != usual}


def _seat(stored: Mapping[str, Any]) -> Seat:
    habits, choices = tuple(stored.get("habits", ())), Choices(*stored.get("choices", ()))
    return Seat(**with_player(stored))._replace(habits=habits, choices=choices)


def entrants(stored: Iterable[Mapping[str, Any]]) -> tuple[Entrant, ...]:
    return tuple(Entrant(**with_player(each)) for each in stored)


def with_player(stored: Mapping[str, Any]) -> dict[str, Any]:
    return {**stored, "player": Player(*stored["player"])}
