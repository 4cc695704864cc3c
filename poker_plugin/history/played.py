"""A hand that was played at a table, as it is kept."""

import json
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from poker_plugin.games.holdem import Record
from poker_plugin.games.house_record import HouseRecord

HandRecord = Record | HouseRecord
FORMAT_VERSION = 1


class Participant(NamedTuple):
    id: int
    name: str
    seat: int


class PlayedHand(NamedTuple):
    number: int
    time: float  # when it ended
    players: tuple[Participant, ...]  # by their places in the hand
    record: HandRecord
    rake: tuple[int, ...] = ()  # by place, out of what the hand paid
    event: tuple[int, ...] = ()  # in a tournament: its number at this table, and the level

    def place_of(self, player_id: int) -> int | None:
        return next((at for at, each in enumerate(self.players) if each.id == player_id), None)

    def encode(self) -> str:
        data = self._asdict() | {"format": FORMAT_VERSION, "record": self.record.to_json()}
        return json.dumps(data, separators=(",", ":"))

    @classmethod
    def decode(
        cls, text: str, read_record: Callable[[Mapping[str, Any]], HandRecord]
    ) -> "PlayedHand":
        data = json.loads(text)
        if data["format"] != FORMAT_VERSION:
            raise ValueError(f"history format {data['format']} needs a later poker_plugin")
        players = tuple(Participant(*each) for each in data["players"])
        record = read_record(data["record"])
        rest = tuple(data["rake"]), tuple(data.get("event", ()))
        return cls(data["number"], data["time"], players, record, *rest)
