"""One change of a table: its new state, what to say, and which chips move.

A step is a draft. Nothing outside it changes until its caller stores it, so a refusal part-way
through leaves no trace.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from poker_plugin.bots.holdem import players
from poker_plugin.bots.holdem.view import Policy
from poker_plugin.engine.game import Shuffle
from poker_plugin.engine.protocol import Event, Refusal
from poker_plugin.history.played import HandRecord, Participant, PlayedHand
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Entrant, Player, Seat, Table

T = TypeVar("T", bound=Table)
R = TypeVar("R")


class Holder(NamedTuple):
    kind: Literal["wallet", "seat", "purse"]
    player_id: int = 0


PURSE = Holder("purse")


class Context(NamedTuple, Generic[R]):
    """All that a step takes from the world."""

    now: float
    rules: R  # as the owner has set them now; the table adopts them between hands
    pace: Pace
    shuffle: Shuffle
    rng: Random  # for computer players and the house
    balance: Callable[[Holder], int]  # before this step
    may_bet: Callable[[Player], bool]  # against the house: not past the day's limit on winnings
    policy: Callable[[str], Policy] = players.named  # a computer player's, by its level
    may_buy: Callable[[Player], bool] = lambda _: True  # not banned, on a break or locked out


class Transfer(NamedTuple):
    kind: str  # buy-in, cash-out, hand, round, match, prizes or rake
    legs: Mapping[Holder, int]  # they add up to zero
    note: str = ""


class Result(NamedTuple):
    number: int  # the hand's
    nets: Mapping[Player, int]
    winners: tuple[Player, ...] | None = None  # if they are not simply those who gained


class Notice(NamedTuple):
    key: str
    facts: Mapping[str, object]


class Staged(NamedTuple):
    """An event, with what it takes to word it."""

    event: Event
    players: tuple[Player, ...]  # by their places in the hand
    rules: Any


class Report(NamedTuple):
    what: Staged | Notice
    about: Player | None = None
    to: tuple[int, ...] | None = None  # player ids; None is all who sit or watch
    for_room: bool = False  # for everybody else in the room instead


@dataclass
class Step(Generic[T, R]):
    table: T
    context: Context[R]
    reports: list[Report] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    finished: list[PlayedHand] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    from_house: list[tuple[Player, int]] = field(default_factory=list)  # won, or below zero lost
    faults: list[tuple[str, Exception]] = field(default_factory=list)  # to log; play went on
    all_in: bool = False  # the hands are face up, and the dealer has paused before a street
    private: bool = False  # a player's own choice: unless play follows, only they may hear of it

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

    def confide(self, player: Player, key: str, **facts: object) -> None:
        """Confirm a choice that the others must not know has been made."""
        self.tell(player, key, **facts)
        self.private = True

    def tell_room(self, key: str, about: Player, **facts: object) -> None:
        self.reports.append(Report(Notice(key, facts), about, for_room=True))

    def buy_in(self, player: Player, chips: int) -> None:
        self._move("buy-in", player, chips)

    def cash_out(self, player: Player, chips: int) -> None:
        self._move("cash-out", player, -chips)

    def settle(self, kind: str, won: Mapping[int, int], note: str = "") -> None:
        """Move chips between the seats of these players."""
        if legs := {Holder("seat", player_id): chips for player_id, chips in won.items() if chips}:
            self.transfers.append(Transfer(kind, legs, note))

    def finish(
        self,
        number: int,
        entrants: Sequence[Entrant],
        record: HandRecord,
        rake: tuple[int, ...] = (),
        event: tuple[int, ...] = (),
    ) -> None:
        """Have a hand kept in the table's history."""
        dealt = tuple(Participant(each.player.id, each.player.name, each.seat) for each in entrants)
        self.finished.append(PlayedHand(number, self.context.now, dealt, record, rake, event))

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """Undo what was said and moved inside, if it is refused, so that the step can go on."""
        table, said, moved = self.table, len(self.reports), len(self.transfers)
        try:
            yield
        except Refusal:
            self.table = table
            del self.reports[said:], self.transfers[moved:]
            raise

    def require_may_bet(self, player: Player) -> None:
        if not self.context.may_bet(player):
            raise Refusal("win_limit")

    def balance(self, holder: Holder) -> int:
        """The holder's chips as of now."""
        moved = sum(transfer.legs.get(holder, 0) for transfer in self.transfers)
        return self.context.balance(holder) + moved

    def purse(self) -> int:
        return self.balance(PURSE)

    def _move(self, reason: str, player: Player, to_seat: int) -> None:
        pocket = Holder("wallet", player.id) if player.id > 0 else PURSE
        if to_seat:
            legs = {pocket: -to_seat, Holder("seat", player.id): to_seat}
            self.transfers.append(Transfer(reason, legs))


AnyStep = Step[Any, Any]
Operation = Callable[[AnyStep], None]
