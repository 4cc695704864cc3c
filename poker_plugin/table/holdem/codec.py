"""The stored fields of a cash table."""

from collections.abc import Mapping
from typing import Any

from poker_plugin.engine.protocol import UnknownRules
from poker_plugin.games.holdem import Record
from poker_plugin.table import codec
from poker_plugin.table.holdem.rules import Rules
from poker_plugin.table.holdem.state import CashTable, Deal, Departure, Positions


def encode(table: CashTable) -> dict[str, Any]:
    deal = table.deal
    return {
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
            "rake": deal.rake,
        },
    }  # fmt: skip


def decode(data: Mapping[str, Any], rules: type[Rules]) -> CashTable:
    deal, void = None, codec.entrants(data["void"])
    if stored := data["deal"]:
        entrants = codec.entrants(stored["entrants"])
        try:
            record = Record.from_json(stored["record"])
            timing = stored["since"], stored["reminders"]
            deal = Deal(entrants, record, record.hand(), *timing, tuple(stored["rake"]))
        except UnknownRules:
            void = () if stored["over"] else entrants
    return CashTable(
        rules(**data["rules"]),
        **codec.common_fields(data),
        void=void,
        positions=data["positions"] and Positions(*data["positions"]),
        deal=deal,
        next_deal=data["next_deal"],
        departures=tuple(Departure(**each) for each in data["departures"]),
    )
