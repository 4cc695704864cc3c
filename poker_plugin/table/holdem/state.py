"""What any Hold'em table remembers, and what a cash table does besides."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_plugin.games.holdem import HoldemHand, Record
from poker_plugin.table.holdem.rules import HoldemRules, Rules
from poker_plugin.table.state import Entrant, Player, Seat, Table, place_among
from poker_plugin.table.step import Step


class Plan(NamedTuple):
    """A move chosen in advance."""

    place: int
    verb: str  # fold, check, check/fold or call
    most: int = 0  # that a call may cost


class Deal(NamedTuple):
    """The hand in progress or, until the next one, the last."""

    entrants: tuple[Entrant, ...]  # by place
    record: Record
    hand: HoldemHand
    since: float  # when the wait for this decision began
    reminders: int = 0  # sent for this decision: the prompt, then the warning
    rake: tuple[int, ...] = ()  # by place, once it has been taken
    extra: int = 0  # seconds drawn from the time bank for this decision
    plans: tuple[Plan, ...] = ()

    def plan_of(self, place: int | None) -> Plan | None:
        return next((plan for plan in self.plans if plan.place == place), None)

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
    time_used: int = 0
    habits: tuple[float, ...] = ()
    patron: str = ""


@dataclass(frozen=True)
class HoldemState(Table):
    rules: HoldemRules
    positions: Positions | None = None
    deal: Deal | None = None
    next_deal: float | None = None

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and self.deal.hand.turn else None

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.running.entrants if self.running else self.void

    @property
    def event(self) -> tuple[int, ...]:
        """What a hand's history says of the tournament that it was part of."""
        return ()

    def folds(self, seat: Seat) -> bool:
        """Whether this seat's hand is thrown away when its turn comes, with no wait."""
        return False


@dataclass(frozen=True)
class CashTable(HoldemState):
    rules: Rules
    departures: tuple[Departure, ...] = ()

    @property
    def idle_bots(self) -> list[Player]:
        """The computer players who could leave without giving up a hand."""
        deal, live = self.running, set()
        if deal:
            seen = zip(deal.entrants, deal.hand.view(None).seats, strict=True)
            live = {entrant.player for entrant, hand in seen if not hand.folded}
        return [seat.player for seat in self.seats if seat.player.bot and seat.player not in live]

    def has_room(self, rules: Any) -> bool:
        return len(self.seats) - len(self.idle_bots) < int(rules.seats)

    def seats_to_yield(self, rules: Any) -> int:
        return int(rules.seats) - sum(not seat.player.bot for seat in self.seats)

    def chips_of(self, player_id: int) -> tuple[int, int]:
        seat, behind = self.seat_of(player_id), 0
        if (deal := self.running) and (place := deal.place_of(player_id)) is not None:
            behind = deal.hand.round.stacks[place]
        return (seat.stack if seat else 0) + behind, self.stake_of(player_id) - behind

    def is_idle(self, seat: Seat) -> bool:
        return not seat.present or not (seat.stack or self.stake_of(seat.player.id))


HoldemStep = Step[Any, Any]  # of any HoldemState
CashStep = Step[CashTable, Rules]
