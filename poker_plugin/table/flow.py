"""A table's way of life between hands, and the one way in to it: `run`.

There are four flows: `cash`, `tournament`, `matches` and `rounds`. A timer calls `run` with no
operation at `next_deadline`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, cast

from poker_plugin.engine.game import AnyGame
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.table import absence, home, seats, waiting
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Player, Seat, Waiter
from poker_plugin.table.step import Context, R, Step, T
from poker_plugin.table.view import Standing, TableView


class Flow(ABC, Generic[T, R]):
    name: ClassVar[str]  # as it is stored
    setup: ClassVar[type]  # of its hands
    state: type[T]

    def __init__(self, rules: type[R]) -> None:
        self.rules = rules

    # What each flow does in its own way.

    @abstractmethod
    def catch_up(self, step: Step[T, R]) -> None:
        """Do what has fallen due. Called any earlier, it changes nothing."""

    @abstractmethod
    def next_due(self, table: T, pace: Pace) -> float | None: ...

    @abstractmethod
    def restart_clocks(self, step: Step[T, R]) -> None:
        """Nobody pays for the time that the server was down, or the table paused."""

    @abstractmethod
    def call_off(self, step: Step[T, R]) -> None:
        """Void what is being played."""

    @abstractmethod
    def seat(self, step: Step[T, R], player: Player, chips: int | None, wallet: int) -> None:
        """Seat a player who has `wallet` chips, with the usual buy-in if they name none."""

    @abstractmethod
    def rebuy(self, step: Step[T, R], player_id: int, chips: int | None, wallet: int) -> None: ...

    @abstractmethod
    def unseat(self, step: Step[T, R], player_id: int, reason: str = "leaves") -> None: ...

    @abstractmethod
    def play(self, step: Step[T, R], player_id: int, request: Request) -> None:
        """Have the game resolve a seated player's request to a move, and make it."""

    @abstractmethod
    def own_view(
        self, table: T, view: TableView[R], own: Seat | None, now: float, pace: Pace
    ) -> TableView[R]:
        """Fill in a view that has only what all tables share. Cards come from the hands' views."""

    @abstractmethod
    def stored_rules(self, settings: Mapping[str, object]) -> R:
        """Those that were in force, or near enough to give every chip back."""

    @abstractmethod
    def stored_game(self, name: str, version: int, settings: Mapping[str, object]) -> AnyGame:
        """The game that a hand was dealt under, or else raise `UnknownRules`."""

    @abstractmethod
    def without_lost_hands(self, table: T) -> T:
        """Hands whose rules are gone are dropped, and their entrants are put down for a refund."""

    def next_rules(self, table: T, asked: R) -> R:
        """Those that a newcomer would play under, given what the owner has set."""
        return asked

    def standing(
        self, table: T, tables: Sequence[T], viewer: int | None, now: float, pace: Pace
    ) -> Standing | None:
        """Of a tournament, which goes by all of its tables."""
        return None

    def watch(self, step: Step[T, R], player: Player) -> None:
        seats.watch(step, player)

    def come_back(self, step: Step[T, R], player_id: int, post: bool = False) -> None:
        """With `post`, pay any missed blinds, rather than wait for the big blind."""
        absence.come_back(step, player_id)

    # What is the same for all.

    def empty(self) -> T:
        return self.state(self.rules())

    def run(
        self, table: T, context: Context[R], *operations: Callable[[Step[T, R]], None]
    ) -> Step[T, R]:
        """Do the operations, then all that follows from them or has fallen due."""
        step = Step(table, context)
        if table.void:
            self.call_off(step)
        for operation in operations:
            operation(step)
        if step.table.reloading:
            absence.drop_closed_pages(step)
        if step.table.paused:
            return step
        absence.cash_out_the_long_absent(step, self.unseat)
        if step.table.waiting:
            waiting.seat_those_waiting(step, self.seat)
        while True:
            self.catch_up(step)
            absence.cash_out_the_long_absent(step, self.unseat)
            sent_away = step.table.home and home.catch_up(step, self.leave)
            seated = step.table.waiting and waiting.seat_those_waiting(step, self.seat)
            if not (seated or sent_away):
                return step

    def next_deadline(self, table: T, pace: Pace) -> float | None:
        """When `run` next has something to do."""
        if table.paused:
            return None
        times = absence.next_cash_out(table, pace)
        times += [each.until for each in table.reloading]
        if table.home and table.home.expires is not None:
            times.append(table.home.expires)
        own = self.next_due(table, pace)
        return min(times if own is None else [own, *times], default=None)

    def view(
        self,
        table: T,
        viewer: int | None,
        name: str,
        now: float,
        pace: Pace,
        tables: Sequence[T] = (),
    ) -> TableView[R]:
        """`tables` are all of the object's, if it has several."""
        own, rules = table.seat_of(viewer), cast(R, table.rules)
        you, away = (own.number, own.away) if own else (None, False)
        standing = self.standing(table, tables or (table,), viewer, now, pace)
        view = TableView(name, rules.name, rules, table.hands, you, away=away, tournament=standing)
        view = self.own_view(table, view, own, now, pace)
        if table.watchers:
            view = view._replace(
                watching=table.is_watching(viewer),
                waiting=tuple(waiter.player for waiter in table.waiting),
            )
        return view._replace(paused=True, turn=(), seconds=0, options=()) if table.paused else view

    def sit(self, step: Step[T, R], waiter: Waiter, wallet: int, patient: bool = False) -> None:
        home.check_open(step, waiter.player)
        waiting.sit(step, self.seat, waiter, wallet, patient)

    def act(self, step: Step[T, R], player_id: int, request: Request) -> None:
        step.seat_of(player_id)
        if step.table.paused:
            raise Refusal("paused")
        if not request.verb:  # it is none of this game's
            request.check_understood()
        self.play(step, player_id, request)

    def leave(self, step: Step[T, R], player_id: int, reason: str = "leaves") -> None:
        """Take a player or a watcher from the table."""
        if step.table.seat_of(player_id):
            self.unseat(step, player_id, reason)
        else:
            seats.stop_watching(step, player_id)

    def close(self, step: Step[T, R]) -> None:
        """Void any hand and send everyone away with their chips."""
        self.call_off(step)
        for player in (*(seat.player for seat in step.table.seats), *step.table.watchers):
            self.leave(step, player.id, "closed")

    def shut(self, step: Step[T, R]) -> None:
        """Close the table, and let nobody sit down again."""
        self.close(step)
        step.table = replace(step.table, paused=True)

    def resume(self, step: Step[T, R]) -> None:
        """After a restart."""
        self.restart_clocks(step)
        absence.allow_time_to_return(step)

    def pause(self, step: Step[T, R], by: Player) -> None:
        """Stop every clock and move. People may still leave."""
        if step.table.paused:
            raise Refusal("already_paused")
        step.table = replace(step.table, paused=True)
        step.announce("pauses", by=by)

    def unpause(self, step: Step[T, R], by: Player) -> None:
        if not step.table.paused:
            raise Refusal("not_paused")
        awake = tuple(seat._replace(idle_since=None) for seat in step.table.seats)
        step.table = replace(step.table, paused=False, seats=awake)
        step.announce("unpauses", by=by)
        self.restart_clocks(step)

    def void(self, step: Step[T, R], by: Player) -> None:
        """Call off what is being played, and give every bet back."""
        before = step.table
        step.announce("voids", by=by)
        self.call_off(step)
        if step.table == before:
            raise Refusal("nothing_to_void")
