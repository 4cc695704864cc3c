"""A table as stored JSON. Records are written with their field names, so fields can be added."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from poker_plugin.games.holdem.record import Record, UnknownRules
from poker_plugin.table.rules import Rules
from poker_plugin.table.state import Deal, Departure, Entrant, Player, Positions, Seat, Table

FORMAT_VERSION = 1


class UnknownFormat(Exception):
    """The table was stored by a later release."""


def encode(table: Table) -> str:
    deal = table.deal
    data = {
        "format": FORMAT_VERSION,
        "rules": asdict(table.rules),
        "seats": [seat._asdict() for seat in table.seats],
        "watchers": table.watchers,
        "hands": table.hands,
        "positions": table.positions,
        "next_deal": table.next_deal,
        "departures": [departure._asdict() for departure in table.departures],
        "void": [entrant._asdict() for entrant in table.void],
        "deal": deal and {
            "entrants": [entrant._asdict() for entrant in deal.entrants],
            "record": deal.record.to_json(),
            "over": not deal.hand.turn,
            "since": deal.since,
            "reminders": deal.reminders,
        },
    }  # fmt: skip
    return json.dumps(data, separators=(",", ":"))


def decode(text: str) -> Table:
    data = json.loads(text)
    if data["format"] != FORMAT_VERSION:
        raise UnknownFormat(f"table format {data['format']} needs a later poker_plugin")
    deal, void = None, tuple(Entrant(**_with_player(each)) for each in data["void"])
    if stored := data["deal"]:
        entrants = tuple(Entrant(**_with_player(each)) for each in stored["entrants"])
        try:
            record = Record.from_json(stored["record"])
            deal = Deal(entrants, record, record.hand(), stored["since"], stored["reminders"])
        except UnknownRules:
            void = () if stored["over"] else entrants
    return Table(
        rules=Rules(**data["rules"]),
        seats=tuple(Seat(**_with_player(each)) for each in data["seats"]),
        watchers=tuple(Player(*each) for each in data["watchers"]),
        hands=data["hands"],
        positions=data["positions"] and Positions(*data["positions"]),
        deal=deal,
        next_deal=data["next_deal"],
        departures=tuple(Departure(**each) for each in data["departures"]),
        void=void,
    )


def _with_player(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {**fields, "player": Player(*fields["player"])}
