"""The stored fields of any Hold'em table, and of a cash table."""

from collections.abc import Mapping
from typing import Any

from poker_plugin.engine.protocol import UnknownRules
from poker_plugin.games.holdem import Record
from poker_plugin.table import codec
from poker_plugin.table.holdem.rules import Rules
from poker_plugin.table.holdem.state import CashTable, Deal, Departure, HoldemState, Plan, Positions


def encode(table: CashTable) -> dict[str, Any]:
    return encode_hand(table) | {"departures": [each._asdict() for each in table.departures]}


def decode(data: Mapping[str, Any], rules: type[Rules]) -> CashTable:
    stored = (Departure(**each) for each in data["departures"])
    departures = tuple(each._replace(habits=tuple(each.habits)) for each in stored)
    return CashTable(rules(**data["rules"]), **holdem_fields(data), departures=departures)


def encode_hand(table: HoldemState) -> dict[str, Any]:
    deal = table.deal
    return {
        "positions": table.positions,
        "next_deal": table.next_deal,
        "void": [entrant._asdict() for entrant in table.void],
        "deal": deal and {
            "entrants": [entrant._asdict() for entrant in deal.entrants],
            "record": deal.record.to_json(),
            "over": not deal.hand.turn,
            "since": deal.since,
            "reminders": deal.reminders,
            "rake": deal.rake,
            "extra": deal.extra,
            "plans": deal.plans,
        },
    }  # fmt: skip


def holdem_fields(data: Mapping[str, Any]) -> dict[str, Any]:
    deal, void = None, codec.entrants(data["void"])
    if stored := data["deal"]:
        entrants = codec.entrants(stored["entrants"])
        try:
            record = Record.from_json(stored["record"])
            deal = Deal(entrants, record, record.hand(), stored["since"], stored["reminders"])
            plans = tuple(Plan(*each) for each in stored.get("plans", ()))
            deal = deal._replace(
                rake=tuple(stored["rake"]), extra=stored.get("extra", 0), plans=plans
            )
        except UnknownRules:
            void = () if stored["over"] else entrants
    return codec.common_fields(data) | {
        "void": void,
        "positions": data["positions"] and Positions(*data["positions"]),
        "deal": deal,
        "next_deal": data["next_deal"],
    }
