"""The stored fields of a tournament table."""

from collections.abc import Mapping
from typing import Any

from poker_plugin.table.holdem.codec import encode_hand, holdem_fields
from poker_plugin.table.state import Player
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.tournament.state import Placing, TournamentState

_NUMBERS = ("number", "starts", "lapses", "level", "level_ends", "abandoned", "reopens")


def encode(table: TournamentState) -> dict[str, Any]:
    own = {name: getattr(table, name) for name in (*_NUMBERS, "field", "placings")}
    return encode_hand(table) | own


def decode(data: Mapping[str, Any], rules: type[TournamentRules]) -> TournamentState:
    return TournamentState(
        rules(**data["rules"]),
        **holdem_fields(data),
        **{name: data[name] for name in _NUMBERS if name in data},
        field=tuple(Player(*each) for each in data["field"]),
        placings=tuple(Placing(Player(*who), *rest) for who, *rest in data["placings"]),
    )
