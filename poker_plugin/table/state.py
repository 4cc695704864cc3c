"""What every table remembers.

Seats are numbered from 1, clockwise. A hand numbers its own positions from 0.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, Self

from poker_plugin.engine.game import H, H_co
from poker_plugin.engine.protocol import Hand, Position
from poker_plugin.engine.record import Record

TIME_OUTS_ALLOWED = 2  # in a row, before a player is marked away and no longer waited for


def plain(text: str) -> str:
    """Text with nothing left that could colour, link or break a line, as every stored name is."""
    return "".join(letter for letter in text if letter.isprintable() and letter != "|")


class Player(NamedTuple):
    """Tell players apart by their ids: a name may change, or be shared."""

    id: int  # a character's; computer players have negative ones
    name: str  # as the table last saw them. Viewers are told names through `Viewer.name`.
    account: int = 0  # the game account behind the character, if there is one
    seen: bool = False  # or else the name is from format 1, and is the character's key

    @property
    def bot(self) -> bool:
        return self.id < 0

    @property
    def patron(self) -> str:
        """Whom limits apply to: the account, or a second character would get round them."""
        return f"account {self.account}" if self.account else f"object {self.id}"


THE_HOUSE = Player(0, "The house")  # holds what the house has set aside at a table


class Choices(NamedTuple):
    """What a poker player has asked to have done for them."""

    muck: bool = False  # a beaten hand
    time: bool = False  # draw on the time bank
    straddle: bool = False
    top_up: int = 0  # the stack to be brought back to between hands
    game: str = ""  # for when it is their turn, in dealer's choice

    def having(self, name: str, value: int | str) -> "Choices":
        chosen: dict[str, Any] = {name: value}
        return self._replace(**chosen)


class Seat(NamedTuple):
    number: int
    player: Player
    stack: int  # outside the hand in progress, which holds the chips that it was dealt with
    away: bool = False
    offline_since: float | None = None
    idle_since: float | None = None  # when it first stood idle, since its player's last move
    time_outs: int = 0
    grace_until: float = 0  # after a restart that cut the player off, no turn ends before this
    owes_big: bool = False  # these three are for games with blinds
    owes_small: bool = False
    will_post: bool = False  # pays what it owes, rather than wait for the big blind
    habits: tuple[float, ...] = ()  # how this player bets, as computer players have seen it
    choices: Choices = Choices()
    time_used: int = 0  # seconds of the time bank
    left: bool = False  # the player has stood up from a tournament, where their chips stay in
    reloading_until: float = 0  # their web page has closed, and is waited for in case it comes back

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


class Waiter(NamedTuple):
    """Someone who asks for a seat."""

    player: Player
    chips: int | None = None  # to sit down with
    choices: Choices = Choices()


class Reloading(NamedTuple):
    """A watcher whose web page has closed."""

    player_id: int
    until: float


class Truant(NamedTuple):
    """Someone who has lately left a seat that stood idle."""

    patron: str
    idle_for: float
    left: float


class Home(NamedTuple):
    """What makes a table a player's own game, which lasts only for as long as it is used."""

    host: Player
    private: bool = False
    dismissed: tuple[int, ...] = ()  # the players who are to leave when this hand is over
    closing: bool = False  # and everyone is
    expires: float | None = None  # while it stands empty
    over: bool = False  # it holds nothing, and its object is to be deleted


class Entrant(NamedTuple):
    """Someone who was dealt in."""

    seat: int
    player: Player
    stake: int  # their stack at the deal
    gone: bool = False
    withdrawn: int = 0  # the part of the stake that they left with


class Premove(NamedTuple):
    """A move chosen in advance."""

    position: Position
    verb: str  # fold, check, check/fold or call
    most: int = 0  # that a call may cost


class Deal(NamedTuple, Generic[H_co]):
    """A hand at a table: the one in progress or, until the next, the last."""

    number: int
    entrants: tuple[Entrant, ...]  # by position. The house, if it plays, has the one after them.
    record: Record[H_co]
    since: float  # when the wait for this decision began
    reminders: int = 0  # sent for this decision: the prompt, then the warning
    extra: int = 0  # seconds drawn from the time bank for this decision
    rake: tuple[int, ...] = ()  # by position, once it has been taken
    premoves: tuple[Premove, ...] = ()

    @property
    def hand(self) -> H_co:
        return self.record.hand

    def position_of(self, player_id: int | None) -> Position | None:
        for position, entrant in enumerate(self.entrants):
            if entrant.player.id == player_id and not entrant.gone:
                return position
        return None

    def premove_of(self, position: Position | None) -> Premove | None:
        return next((each for each in self.premoves if each.position == position), None)

    def left_by(self, position: Position, withdrawn: int = 0) -> "Deal[H_co]":
        entrants = list(self.entrants)
        entrants[position] = entrants[position]._replace(gone=True, withdrawn=withdrawn)
        return self._replace(entrants=tuple(entrants))


def in_progress(deal: Deal[H] | None) -> Deal[H] | None:
    return deal if deal and deal.record.hand.turn else None


class Rules(Protocol):
    """What the settings of every table have."""

    name: ClassVar[str]

    @property
    def seats(self) -> int: ...

    @property
    def clock(self) -> int: ...

    @property
    def min_buy_in(self) -> int: ...


@dataclass(frozen=True)
class Table:
    rules: Rules  # those in force
    seats: tuple[Seat, ...] = ()  # by number
    watchers: tuple[Player, ...] = ()
    hands: int = 0  # dealt so far
    void: tuple[Entrant, ...] = ()  # of a hand that cannot go on, until they are refunded
    paused: bool = False
    waiting: tuple[Waiter, ...] = ()  # watchers who want a seat, the next first
    reloading: tuple[Reloading, ...] = ()
    uncalled: tuple[int, ...] = ()  # who have been drawn a seat, and are yet to be told
    home: Home | None = None
    truants: tuple[Truant, ...] = ()
    # An object's first table is its part 0. Only a tournament has others, its side tables.
    part: int = 0
    sides: tuple[int, ...] = ()  # in the first: the parts that the others are

    @property
    def humans(self) -> tuple[Player, ...]:
        """The people who sit or watch."""
        seated = [seat.player for seat in self.seats if not (seat.left or seat.player.bot)]
        return (*seated, *self.watchers)

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        """Whose bank chips are in a hand that is not paid yet."""
        return ()

    @property
    def deals(self) -> Sequence[Deal[Hand]]:
        """The hands in progress, and those that are over but still on show."""
        return ()

    @property
    def in_play(self) -> bool:
        """Whether to close the table now would undo anything."""
        return bool(self.entrants)

    @property
    def people(self) -> int:
        """How many are playing, at all of this first table's object."""
        return sum([seat.player.id > 0 for seat in self.seats])

    @property
    def booked(self) -> tuple[Player, ...]:
        """Who has paid for a game that is still to start, and need not be at the table for it."""
        return ()

    @property
    def planned(self) -> float | None:
        """When that game starts, or is given up."""
        return None

    def having(self, **changes: object) -> Self:
        """As `dataclasses.replace`, in a fraction of its time, for what every move changes."""
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def seat_of(self, player_id: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.player.id == player_id:
                return seat
        return None

    def is_watching(self, player_id: int | None) -> bool:
        return any(watcher.id == player_id for watcher in self.watchers)

    def waiter_of(self, player_id: int) -> Waiter | None:
        return next((each for each in self.waiting if each.player.id == player_id), None)

    def is_reloading(self, watcher_id: int) -> bool:
        return any(each.player_id == watcher_id for each in self.reloading)

    def stake_of(self, player_id: int) -> int:
        """The chips with which a seated player entered the hand in progress."""
        return sum(e.stake for e in self.entrants if e.player.id == player_id and not e.gone)

    def holdings(self) -> dict[int, int]:
        """What each player's seat account must hold. Pots count as theirs until they are paid."""
        chips: Counter[int] = Counter()
        for seat in self.seats:
            chips[seat.player.id] += seat.stack
        for entrant in self.entrants:
            chips[entrant.player.id] += entrant.stake - entrant.withdrawn
        return dict(+chips)

    def has_room(self, rules: Rules) -> bool:
        """Whether a person could have a seat now, under the rules that the owner has set."""
        return len(self.seats) < rules.seats

    def seats_to_yield(self, rules: Rules) -> int:
        """How many more people could have one by the end of this hand."""
        return 0

    def npc_of(self, player: Player) -> int:
        """The id of the owner's object that a computer player plays as, if there is one."""
        return 0

    def object_of(self, player: Player) -> int:
        """A computer player has one only if it plays as an NPC."""
        return self.npc_of(player) if player.bot else player.id

    def seat_of_object(self, object_id: int) -> Seat | None:
        for seat in self.seats:
            if (own := seat.player.id) == object_id or (
                own < 0 and self.npc_of(seat.player) == object_id
            ):
                return seat
        return None

    def chips_of(self, player_id: int) -> tuple[int, int]:
        """What a seated player could leave with, and what else they have bet in this hand."""
        raise NotImplementedError

    def idle_seats(self) -> list[Seat]:
        """Those that are kept without being played from, which they may not be for long."""
        raise NotImplementedError
