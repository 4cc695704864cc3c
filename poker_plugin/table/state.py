"""Everything that a table remembers.

Seats are numbered from 1, clockwise. A hand has its own numbers, here called places, from 0.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from poker_plugin.games.holdem import HoldemHand
from poker_plugin.games.holdem.record import Record
from poker_plugin.table.rules import Rules

TIME_OUTS_ALLOWED = 2  # in a row, before a player is marked away and no longer waited for


class Player(NamedTuple):
    id: int  # a character's; computer players have negative ones
    name: str

    @property
    def bot(self) -> bool:
        return self.id < 0


class Seat(NamedTuple):
    number: int
    player: Player
    stack: int  # outside the hand in progress, which holds the chips that it was dealt with
    away: bool = False
    offline_since: float | None = None
    idle_since: float | None = None  # away, offline or out of chips
    time_outs: int = 0
    owes_big: bool = False
    owes_small: bool = False
    will_post: bool = False  # pays what it owes, rather than wait for the big blind

    @property
    def ready(self) -> bool:
        """Whether the player wants a hand and can pay for it. Between hands only."""
        return self.stack > 0 and not self.away and self.offline_since is None

    @property
    def owes(self) -> bool:
        return self.owes_big or self.owes_small


class Entrant(NamedTuple):
    """Someone who was dealt in."""

    seat: int
    player: Player
    stake: int  # their stack at the deal
    gone: bool = False
    withdrawn: int = 0  # the part of the stake that they left with


class Deal(NamedTuple):
    """The hand in progress or, until the next one, the last."""

    entrants: tuple[Entrant, ...]  # by place
    record: Record
    hand: HoldemHand
    since: float  # when the wait for this decision began
    reminders: int = 0  # sent for this decision: the prompt, then the warning

    def place_of(self, player_id: int | None) -> int | None:
        for place, entrant in enumerate(self.entrants):
            if entrant.player.id == player_id and not entrant.gone:
                return place
        return None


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
class Table:
    rules: Rules = field(default_factory=Rules)
    seats: tuple[Seat, ...] = ()  # by number
    watchers: tuple[Player, ...] = ()
    hands: int = 0  # dealt so far
    positions: Positions | None = None
    deal: Deal | None = None
    next_deal: float | None = None
    departures: tuple[Departure, ...] = ()
    void: tuple[Entrant, ...] = ()  # of a hand that cannot go on, until they are refunded

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and self.deal.hand.turn else None

    @property
    def humans(self) -> tuple[Player, ...]:
        """The people who sit or watch."""
        return tuple(seat.player for seat in self.seats if not seat.player.bot) + self.watchers

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == player_id), None)

    def stake_of(self, player_id: int) -> int:
        """The chips with which a seated player entered the hand in progress."""
        if (deal := self.running) and (place := deal.place_of(player_id)) is not None:
            return deal.entrants[place].stake
        return 0

    def holdings(self) -> dict[int, int]:
        """What each player's seat account must hold. Pots count as theirs until they are paid."""
        chips: Counter[int] = Counter()
        for seat in self.seats:
            chips[seat.player.id] += seat.stack
        for entrant in self.running.entrants if self.running else self.void:
            chips[entrant.player.id] += entrant.stake - entrant.withdrawn
        return dict(+chips)
