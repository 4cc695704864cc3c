"""One change of a table: its new state, what to say, and which chips move.

A step is a draft. Nothing outside it changes until its caller stores it, so a refusal part-way
through leaves no trace.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Event, Refusal
from poker_plugin.table.rules import Pace, Rules
from poker_plugin.table.state import Deal, Player, Seat, Table


class Context(NamedTuple):
    """All that a step takes from the world."""

    now: float
    rules: Rules  # as the owner has set them now; the table adopts them between hands
    pace: Pace
    shuffle: Callable[[], Cards]
    rng: Random  # for computer players
    purse: Callable[[], int]  # the house's chips before this step


class Holder(NamedTuple):
    kind: Literal["wallet", "seat", "purse"]
    player_id: int = 0


PURSE = Holder("purse")


class Transfer(NamedTuple):
    reason: str
    legs: Mapping[Holder, int]  # they add up to zero


class Notice(NamedTuple):
    key: str
    facts: Mapping[str, object]


class Report(NamedTuple):
    what: Event | Notice
    about: Player | None = None
    to: tuple[int, ...] | None = None  # player ids; None is all who sit or watch
    for_room: bool = False  # for everybody else in the room instead


@dataclass
class Step:
    table: Table
    context: Context
    reports: list[Report] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    finished: list[tuple[int, Deal]] = field(default_factory=list)  # with each hand's number
    all_in: bool = False  # the hands are face up, and the dealer has paused before a street

    def change(self, **fields: Any) -> None:
        self.table = replace(self.table, **fields)

    def put(self, seat: Seat) -> None:
        others = [other for other in self.table.seats if other.number != seat.number]
        self.change(seats=tuple(sorted([*others, seat], key=lambda each: each.number)))

    def seat_of(self, player_id: int) -> Seat:
        if seat := self.table.seat_of(player_id):
            return seat
        raise Refusal("not_seated")

    def announce(self, key: str, about: Player | None = None, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), about))

    def tell(self, player: Player, key: str, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), player, (player.id,)))

    def tell_room(self, key: str, about: Player, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), about, for_room=True))

    def buy_in(self, player: Player, chips: int) -> None:
        self._move("buy-in", player, chips)

    def cash_out(self, player: Player, chips: int) -> None:
        self._move("cash-out", player, -chips)

    def purse(self) -> int:
        """The house's chips as of now."""
        return self.context.purse() + sum(each.legs.get(PURSE, 0) for each in self.transfers)

    def _move(self, reason: str, player: Player, to_seat: int) -> None:
        pocket = PURSE if player.bot else Holder("wallet", player.id)
        if to_seat:
            legs = {pocket: -to_seat, Holder("seat", player.id): to_seat}
            self.transfers.append(Transfer(reason, legs))
