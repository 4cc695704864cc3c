"""What a cash table remembers."""

from dataclasses import dataclass
from typing import NamedTuple

from poker_plugin.games.holdem import HoldemHand, Record
from poker_plugin.table.holdem.rules import Rules
from poker_plugin.table.state import Entrant, Seat, Table, place_among
from poker_plugin.table.step import Step


class Deal(NamedTuple):
    """The hand in progress or, until the next one, the last."""

    entrants: tuple[Entrant, ...]  # by place
    record: Record
    hand: HoldemHand
    since: float  # when the wait for this decision began
    reminders: int = 0  # sent for this decision: the prompt, then the warning
    rake: tuple[int, ...] = ()  # by place, once it has been taken

    def place_of(self, player_id: int | None) -> int | None:
        return place_among(self.entrants, player_id)


class Positions(NamedTuple):
    """Seat numbers. The button and the small blind may fall on an empty seat."""

    button: int
    small: int
    big: int


class Departure(NamedTuple):
    player_id: int
    chips: int
    time: float
    owes_big: bool
    owes_small: bool


@dataclass(frozen=True)
class CashTable(Table):
    rules: Rules
    positions: Positions | None = None
    deal: Deal | None = None
    next_deal: float | None = None
    departures: tuple[Departure, ...] = ()

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and self.deal.hand.turn else None

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.running.entrants if self.running else self.void

    def chips_of(self, player_id: int) -> tuple[int, int]:
        seat, behind = self.seat_of(player_id), 0
        if (deal := self.running) and (place := deal.place_of(player_id)) is not None:
            behind = deal.hand.round.stacks[place]
        return (seat.stack if seat else 0) + behind, self.stake_of(player_id) - behind

    def is_idle(self, seat: Seat) -> bool:
        return not seat.present or not (seat.stack or self.stake_of(seat.player.id))


CashStep = Step[CashTable, Rules]
