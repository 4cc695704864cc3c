"""What every table remembers.

Seats are numbered from 1, clockwise. A hand has its own numbers, here called places, from 0.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

TIME_OUTS_ALLOWED = 2  # in a row, before a player is marked away and no longer waited for


class Player(NamedTuple):
    id: int  # a character's; computer players have negative ones
    name: str
    account: int = 0  # the game account behind the character, if there is one

    @property
    def bot(self) -> bool:
        return self.id < 0

    @property
    def patron(self) -> str:
        """Whom limits apply to: the account, or a second character would get round them."""
        return f"account {self.account}" if self.account else f"object {self.id}"


THE_HOUSE = Player(0, "The house")  # holds what the house has set aside at a table


class Choices(NamedTuple):
    """What a Hold'em player has asked to have done for them."""

    muck: bool = False  # a beaten hand
    time: bool = False  # draw on the time bank
    straddle: bool = False
    top_up: int = 0  # the stack to be brought back to between hands


class Seat(NamedTuple):
    number: int
    player: Player
    stack: int  # outside the hand in progress, which holds the chips that it was dealt with
    away: bool = False
    offline_since: float | None = None
    idle_since: float | None = None  # since when the seat has not been playing
    time_outs: int = 0
    grace_until: float = 0  # after a restart that cut the player off, no turn ends before this
    owes_big: bool = False  # these three are for games with blinds
    owes_small: bool = False
    will_post: bool = False  # pays what it owes, rather than wait for the big blind
    habits: tuple[float, ...] = ()  # how this player bets, as computer players have seen it
    choices: Choices = Choices()
    time_used: int = 0  # seconds of the time bank
    left: bool = False  # the player has stood up from a tournament, where their chips stay in

    @property
    def absence(self) -> str:
        if self.left:
            return "left"
        return "offline" if self.offline_since is not None else "away" if self.away else ""

    @property
    def present(self) -> bool:
        return not self.absence

    @property
    def ready(self) -> bool:
        """Whether the player wants a hand and can pay for it. Between hands only."""
        return self.stack > 0 and self.present

    @property
    def owes(self) -> bool:
        return self.owes_big or self.owes_small


class Guest(NamedTuple):
    """Someone who asks for a seat."""

    player: Player
    chips: int | None = None  # to sit down with
    choices: Choices = Choices()


class Entrant(NamedTuple):
    """Someone who was dealt in."""

    seat: int
    player: Player
    stake: int  # their stack at the deal
    gone: bool = False
    withdrawn: int = 0  # the part of the stake that they left with


def place_among(entrants: Sequence[Entrant], player_id: int | None) -> int | None:
    for place, entrant in enumerate(entrants):
        if entrant.player.id == player_id and not entrant.gone:
            return place
    return None


@dataclass(frozen=True)
class Table:
    rules: Any  # a frozen dataclass of the table's settings
    seats: tuple[Seat, ...] = ()  # by number
    watchers: tuple[Player, ...] = ()
    hands: int = 0  # dealt so far
    void: tuple[Entrant, ...] = ()  # of a hand that cannot go on, until they are refunded
    paused: bool = False
    waiting: tuple[Guest, ...] = ()  # watchers who want a seat, the next first

    @property
    def humans(self) -> tuple[Player, ...]:
        """The people who sit or watch."""
        seated = [seat.player for seat in self.seats if not (seat.left or seat.player.bot)]
        return (*seated, *self.watchers)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """Whose bank chips are in a hand that is not paid yet."""
        return ()

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player.id == player_id), None)

    def waiter_of(self, player_id: int) -> Guest | None:
        return next((each for each in self.waiting if each.player.id == player_id), None)

    def stake_of(self, player_id: int) -> int:
        """The chips with which a seated player entered the hand in progress."""
        place = place_among(self.entrants, player_id)
        return 0 if place is None else self.entrants[place].stake

    def holdings(self) -> dict[int, int]:
        """What each player's seat account must hold. Pots count as theirs until they are paid."""
        chips: Counter[int] = Counter()
        for seat in self.seats:
            chips[seat.player.id] += seat.stack
        for entrant in self.entrants:
            chips[entrant.player.id] += entrant.stake - entrant.withdrawn
        return dict(+chips)

    def has_room(self, rules: Any) -> bool:
        """Whether a person could have a seat now, under the rules that the owner has set."""
        return len(self.seats) < int(rules.seats)

    def seats_to_yield(self, rules: Any) -> int:
        """How many more people could have one by the end of this hand."""
        return 0

    def chips_of(self, player_id: int) -> tuple[int, int]:
        """What a seated player could leave with, and what else they have bet in this hand."""
        raise NotImplementedError

    def is_idle(self, seat: Seat) -> bool:
        """Whether a seat is kept without being played from, which it may not be for long."""
        raise NotImplementedError
