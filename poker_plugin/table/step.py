"""One change of a table: its new state, what to say, and which chips move.

A step is a draft. Nothing outside it changes until its caller stores it, so a refusal part-way
through leaves no trace. Where an object has several tables, a step at one may take steps at the
others, and all are stored together.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from types import MappingProxyType
from typing import Generic, Literal, NamedTuple, Protocol, Self, TypeVar, cast

from poker_plugin.engine.game import Shuffle
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.protocol import Event, Hand, Refusal
from poker_plugin.engine.record import PlayedHand, Record
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Deal, Player, Rules, Seat, Table, Waiter

T = TypeVar("T", bound=Table)
R = TypeVar("R", bound=Rules)
# A step only ever replaces fields of its table, so one of a cash table is one of any table.
T_co = TypeVar("T_co", bound=Table, covariant=True)
R_co = TypeVar("R_co", bound=Rules, covariant=True)
Habits = Sequence[tuple[float, ...]]  # by position


class Holder(NamedTuple):
    kind: Literal["wallet", "seat", "purse", "royal", "bad-beat"]
    player_id: int = 0


PURSE = Holder("purse")
ROYAL, BAD_BEAT = JACKPOTS = Holder("royal"), Holder("bad-beat")


class Contest(NamedTuple):
    """What a tournament's chips are played for."""

    prizes: tuple[int, ...] = ()  # from first place down, for as many as are left
    elsewhere: int = 0  # players who are not in this hand,
    chips: int = 0  # and all that they have


CASH_GAME = Contest()


class Bots(Protocol):
    """The computer players' minds."""

    def decide(
        self,
        level: str,
        name: str,
        record: Record[PokerHand],
        habits: Habits,
        contest: Contest,
        rng: Random,
    ) -> object:
        """The move of the seat whose turn it is. An owner's policy may return anything."""

    def learn(self, record: Record[PokerHand], habits: Habits) -> Habits:
        """Everyone's habits, once this hand is counted."""


class Context(NamedTuple, Generic[R_co]):
    """All that a step takes from the world."""

    now: float
    rules: R_co  # as the owner has set them now; the table adopts them between hands
    pace: Pace
    shuffle: Shuffle
    rng: Random  # for computer players and the house
    balance: Callable[[Holder], int]  # before this step
    may_bet: Callable[[Player], bool]  # against the house: not past the day's limit on winnings
    # Refuses what the game would not allow now: a person's sit, watch, rebuy, stake against the
    # house or move; or, as `npc`, a seat for an NPC that the computer plays.
    admit: Callable[[Player, str], None]
    bots: Bots
    tables: Mapping[int, Table] = MappingProxyType({})  # by part, if the object has several
    # An entrant as they are now, if they are in the room and free to take their seat.
    arrival: Callable[[Player], Waiter | None] = Waiter
    # A character's chips outside their wallet: at other tables, or sold since they left this one.
    put_aside: Callable[[int], int] = lambda _character: 0


class Transfer(NamedTuple):
    kind: str  # buy-in, cash-out, hand, round, match, prizes, rake or jackpot
    legs: Mapping[Holder, int]  # they add up to zero
    note: str = ""


class Result(NamedTuple):
    """Of a hand, a round or a tournament."""

    number: int  # the hand's
    nets: Mapping[Player, int]
    deal: Deal[Hand] | None  # of a tournament, its last hand


class Played(NamedTuple):
    """A move, whoever or whatever made it."""

    player: Player
    verb: str
    amount: int = 0


class Tally(NamedTuple):
    """What is to be added to a player's results."""

    player: Player
    game: str
    played: int
    won: int
    chips: int  # the bank's


class Seconds(float):
    """A fact that is a length of time."""


class Notice(NamedTuple):
    key: str
    facts: Mapping[str, object]  # numbers, `Seconds`, players and refusals: never words or names


class HandEvent(NamedTuple):
    event: Event
    deal: Deal[Hand]


class Report(NamedTuple):
    what: HandEvent | Notice
    about: Player | None = None
    to: tuple[int, ...] | None = None  # player ids; None is all who sit or watch
    for_room: bool = False  # for everybody else in the room instead


@dataclass
class Step(Generic[T_co, R_co]):
    table: T_co
    context: Context[R_co]
    reports: list[Report] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    finished: list[PlayedHand] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    moves: list[Played] = field(default_factory=list)
    places: dict[Player, int] = field(default_factory=dict)  # of a tournament that has ended
    tallies: list[Tally] = field(default_factory=list)
    from_house: list[tuple[Player, int]] = field(default_factory=list)  # won, or below zero lost
    faults: list[tuple[str, Exception]] = field(default_factory=list)  # to log; play went on
    headlines: list[Report] = field(default_factory=list)  # for the whole game's poker news
    group: dict[int, Self] | None = None  # by part, once a second table has been drawn in
    removed: bool = False  # this side table is no more
    all_in: bool = False  # the hands are face up, and the dealer has paused before a street
    private: bool = False  # a player's own choice: unless play follows, only they may hear of it

    @property
    def steps(self) -> list[Self]:
        """This one and those that go with it, by part."""
        return [step for _part, step in sorted(self.group.items())] if self.group else [self]

    @property
    def first(self) -> T_co:
        """The object's first table, as of now."""
        if not self.table.part:
            return self.table
        step = self.group.get(0) if self.group else None
        return step.table if step else cast(T_co, self.context.tables[0])

    @property
    def tables(self) -> list[T_co]:
        """All of the object's, as of now, by part."""
        if not (self.table.part or self.table.sides):
            return [self.table]
        steps = {step.table.part: step for step in self.steps}
        return [
            steps[part].table if part in steps else cast(T_co, self.context.tables[part])
            for part in (0, *self.first.sides)
        ]

    def at(self, part: int) -> Self:
        """The step at another of the object's tables."""
        if part == self.table.part:
            return self
        if self.group and part in self.group:
            return self.group[part]
        return self._beside(self.context.tables[part])

    def add_table(self, table: Table) -> Self:
        """Open a side table, under a part that this step has not used."""
        first = self.at(0)
        first.table = replace(first.table, sides=tuple(sorted([*first.table.sides, table.part])))
        return self._beside(table)

    def remove_table(self) -> None:
        """Close this side table."""
        first, self.removed = self.at(0), True
        sides = tuple([part for part in first.table.sides if part != self.table.part])
        first.table = replace(first.table, sides=sides)

    def put(self, seat: Seat) -> None:
        others = [other for other in self.table.seats if other.number != seat.number]
        self.table = replace(self.table, seats=tuple(sorted([*others, seat])))

    def seat_of(self, player_id: int) -> Seat:
        if seat := self.table.seat_of(player_id):
            return seat
        raise Refusal("not_seated")

    def announce(self, key: str, about: Player | None = None, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), about))

    def tell(self, player: Player, key: str, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), player, (player.id,)))

    def tell_all(self, players: Iterable[Player], key: str, **facts: object) -> None:
        """Wherever they are."""
        if ids := tuple([player.id for player in players if not player.bot]):
            self.reports.append(Report(Notice(key, facts), to=ids))

    def announce_everywhere(self, key: str, **facts: object) -> None:
        for table in self.tables:
            self.at(table.part).announce(key, None, **facts)

    def publish(self, key: str, about: Player | None = None, **facts: object) -> None:
        self.headlines.append(Report(Notice(key, facts), about))

    def confide(self, player: Player, key: str, **facts: object) -> None:
        """Confirm a choice that the others must not know has been made."""
        self.tell(player, key, **facts)
        self.private = True

    def tell_room(self, key: str, about: Player | None, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), about, for_room=True))

    def buy_in(self, player: Player, chips: int) -> None:
        self._move("buy-in", player, chips)

    def cash_out(self, player: Player, chips: int) -> None:
        self._move("cash-out", player, -chips)

    def settle(self, kind: str, won: Mapping[int, int], note: str = "") -> None:
        """Move chips between the seats of these players."""
        if legs := {Holder("seat", player_id): chips for player_id, chips in won.items() if chips}:
            self.transfers.append(Transfer(kind, legs, note))

    def score(
        self, game: str, deal: Deal[Hand], nets: Mapping[Player, int], real: bool = True
    ) -> None:
        """Count a hand, whose chips are not `real` if they are a match's."""
        self.results.append(Result(deal.number, nets, deal))
        for player, net in nets.items():
            seat = None if player.seen else self.table.seat_of(player.id)  # dealt under format 1
            self.tallies.append(
                Tally(seat.player if seat else player, game, 1, net > 0, net * real)
            )

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Undo what was said and moved inside, if it is refused, so that the step can go on."""
        table, said, moved = self.table, len(self.reports), len(self.transfers)
        published = len(self.headlines)
        try:
            yield
        except Refusal:
            self.table = table
            del self.reports[said:], self.transfers[moved:], self.headlines[published:]
            raise

    def refusal_of(self, player: Player, action: str) -> Refusal | None:
        """For what the table does on a player's behalf, where there is nobody to raise it to."""
        try:
            self.context.admit(player, action)
        except Refusal as refusal:
            return refusal
        return None

    def require_may_bet(self, player: Player) -> None:
        self.context.admit(player, "stake")
        if not self.context.may_bet(player):
            raise Refusal("win_limit")

    def balance(self, holder: Holder) -> int:
        """The holder's chips as of now."""
        moved = sum(transfer.legs.get(holder, 0) for transfer in self.transfers)
        return self.context.balance(holder) + moved

    def purse(self) -> int:
        return self.balance(PURSE)

    def _beside(self, table: Table) -> Self:
        """Each table has its own state, reports and hands. The rest is the object's."""
        self.group = self.group or {self.table.part: self}
        step = self.group[table.part] = replace(
            self, table=cast(T_co, table), reports=[], finished=[], moves=[], removed=False
        )
        step.all_in = step.private = False
        return step

    def _move(self, reason: str, player: Player, to_seat: int) -> None:
        pocket = Holder("wallet", player.id) if player.id > 0 else PURSE
        if to_seat:
            legs = {pocket: -to_seat, Holder("seat", player.id): to_seat}
            self.transfers.append(Transfer(reason, legs))


TableStep = Step[Table, Rules]  # of any table
