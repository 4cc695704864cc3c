"""Bringing what format 1 stored into the present shape, before the codec reads it.

The codec reads a record by its fields' names or in their order, and gives a missing field its
default, so only what has been renamed or moved is here.
"""

from typing import Any

_Json = dict[str, Any]


def table(data: _Json) -> None:
    data["button"] = data.pop("positions", None)
    for holder in data.get("matches", [data]):
        if deal := holder.pop("play", None) or holder.get("deal"):
            deal.setdefault("number", data["hands"])
            deal["premoves"] = deal.pop("plans", [])
            _record(deal["record"], deal["over"])
            holder["deal"] = deal


def played_hand(data: _Json) -> None:
    _record(data["record"], over=True)


def _record(record: _Json, over: bool) -> None:
    record["over"] = over
    if "game" not in record:  # it is poker, in the only variant that there was: the usual one
        record["game"] = {"name": "poker", "rules": record["rules"], "settings": {}}
        record["moves"] = [[*move, []] for move in record["moves"]]
