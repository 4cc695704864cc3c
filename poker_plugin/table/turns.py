"""A hand of any game at a table: its moves, who hears of them, and the one turn clock.

The clock prompts whoever is waited for, warns them, and at last moves for them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil, inf
from typing import Generic

from poker_plugin.engine.game import Game, H, S
from poker_plugin.engine.hand import LEAVE
from poker_plugin.engine.protocol import Action, Events, Hand, Move, Position
from poker_plugin.engine.record import Participant, PlayedHand, begin
from poker_plugin.engine.requests import Request
from poker_plugin.table import absence
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Deal, Entrant, Player, Seat, Table
from poker_plugin.table.step import HandEvent, Played, R, Report, Step, T
from poker_plugin.table.view import TableView

_SHARES = Fraction(1, 2), Fraction(3, 4), Fraction(1)


class Turns(ABC, Generic[T, R, H]):
    """Each method that changes a deal keeps it in the table, and returns it as it then is."""

    shared = True  # whether the whole table hears of a hand, or only its players and the watchers

    @abstractmethod
    def keep(self, step: Step[T, R], deal: Deal[H]) -> None:
        """Put the deal in its place in the table."""

    @abstractmethod
    def settle(self, step: Step[T, R], deal: Deal[H]) -> Deal[H]:
        """Pay a hand that has just ended."""

    @abstractmethod
    def move_for(self, step: Step[T, R], deal: Deal[H], position: Position) -> Action:
        """The move of a position that is no person's."""

    def clock(self, table: T, deal: Deal[H]) -> int:
        return table.rules.clock

    def time_bank(self, table: T, seat: Seat) -> int:
        """The further seconds that a player could still ask for."""
        return 0

    def event(self, table: T) -> tuple[int, ...]:
        """What a hand's history says of the tournament that it was part of."""
        return ()

    # Moves.

    def deal_hand(
        self, step: Step[T, R], game: Game[S, H], setup: S, entrants: Sequence[Entrant]
    ) -> Deal[H]:
        """Deal the table's next hand, whose number has been announced."""
        record, events = begin(game, setup)
        step.table = replace(step.table, hands=step.table.hands + 1)
        deal = Deal(step.table.hands, tuple(entrants), record, step.context.now)
        return self._follow(step, deal, events, unpaid=True)

    def move_as_asked(
        self, step: Step[T, R], deal: Deal[H], position: Position, request: Request
    ) -> Deal[H]:
        """A game that forbids a raise is not got round by an `allin` that comes to one."""
        action = deal.record.game.action_requested(deal.hand, position, request)
        if action.verb != request.verb and request.verb != "fold":
            step.context.admit(deal.entrants[position].player, action.verb)
        return self.move(step, deal, Move(position, action))

    def move(self, step: Step[T, R], deal: Deal[H], move: Move) -> Deal[H]:
        """Every move enters here, whether a person, a computer player or the clock made it."""
        before = deal.hand
        record, events = deal.record.after(move)
        if 0 <= move.seat < len(deal.entrants):
            step.moves.append(_played(deal, move))
        if not _same_decision(before, record.hand, move.seat):
            self.charge_time(step, deal)
            deal = deal._replace(since=step.context.now, reminders=0, extra=0)
        return self._follow(step, deal._replace(record=record), events, unpaid=bool(before.turn))

    def report(self, step: Step[T, R], deal: Deal[H], events: Events) -> None:
        table = step.table
        for event in events:
            to = None
            if not (self.shared and event.public):
                here = {player.id for player in table.humans}
                ids = [e.player.id for at, e in enumerate(deal.entrants) if event.reaches(at)]
                ids += [watcher.id for watcher in table.watchers if event.reaches(None)]
                to = tuple(filter(here.__contains__, ids))
            step.reports.append(Report(HandEvent(event, deal), to=to))

    def _follow(self, step: Step[T, R], deal: Deal[H], events: Events, unpaid: bool) -> Deal[H]:
        """A card may be shown after the hand is paid, and its history then has that too."""
        self.keep(step, deal)
        self.report(step, deal, events)
        if not deal.hand.turn:
            deal = self.settle(step, deal) if unpaid else deal
            dealt = [Participant(*e.player[:2], e.seat, e.player.seen) for e in deal.entrants]
            facts = tuple(dealt), deal.record, deal.rake, self.event(step.table)
            step.finished.append(PlayedHand(deal.number, step.context.now, *facts))
        return deal

    # The clock.

    def play_what_is_due(self, step: Step[T, R], deal: Deal[H]) -> Deal[H]:
        now, pace = step.context.now, step.context.pace
        while deal.hand.turn:
            deal = self.before_waiting(step, deal)
            deadlines = {at: self.deadline(step.table, deal, at, pace) for at in deal.hand.turn}
            position = next((at for at, deadline in deadlines.items() if deadline <= now), None)
            if position is None:
                return self.remind(step, deal)
            action = self.default_move(step, deal, position, deadlines[position] > deal.since)
            deal = self.move(step, deal, Move(position, action))
        return deal

    def before_waiting(self, step: Step[T, R], deal: Deal[H]) -> Deal[H]:
        """Anything to be done as a turn comes."""
        return deal

    def play_out(self, step: Step[T, R], deal: Deal[H], position: Position) -> Deal[H]:
        """Decide for someone who is leaving as their clock would, with no wait for the house."""
        while due := [at for at in deal.hand.turn if at == position or not person(deal, at)]:
            deal = self.move(step, deal, Move(due[0], self.default_move(step, deal, due[0], False)))
        return deal

    def deadline(self, table: T, deal: Deal[H], position: Position, pace: Pace) -> float:
        """When the table stops waiting for a position."""
        if not person(deal, position):
            return once_heard(table, deal, pace.bot_pause, pace)
        clock, seat = self.clock(table, deal) + deal.extra, seat_at(table, deal, position)
        return pace.deadline(seat, pace.once_prompted(seat, deal.since), clock)

    def warning_time(self, table: T, deal: Deal[H], pace: Pace) -> float:
        seats = [seat_at(table, deal, at) for at in deal.hand.turn if person(deal, at)]
        if deal.reminders != 1 or not seats:
            return inf
        since = min([pace.once_prompted(seat, deal.since) for seat in seats])
        return pace.warning_time(since, self.clock(table, deal) + deal.extra)

    def next_alarm(self, table: T, deal: Deal[H], pace: Pace) -> float:
        """When a hand in progress next has something to do by itself."""
        deadlines = [self.deadline(table, deal, at, pace) for at in deal.hand.turn]
        return min(*deadlines, self.warning_time(table, deal, pace))

    def default_move(
        self, step: Step[T, R], deal: Deal[H], position: Position, waited: bool
    ) -> Action:
        if not (player := person(deal, position)):
            return self.move_for(step, deal, position)
        if waited:
            absence.time_out(step, player.id)
        return deal.hand.default(position)

    def remind(self, step: Step[T, R], deal: Deal[H]) -> Deal[H]:
        """Prompt those who are waited for, or later warn them."""
        now, pace = step.context.now, step.context.pace
        people = {at: player for at in deal.hand.turn if (player := person(deal, at))}
        if not people or (deal.reminders and now < self.warning_time(step.table, deal, pace)):
            return deal
        for position, player in people.items():
            if not deal.reminders:
                step.tell(player, "prompt")
                continue
            seat = step.seat_of(player.id)
            banked = self.time_bank(step.table, seat)
            if banked and seat.choices.time and seat.present and not seat.time_outs:
                # A late timer may have missed the next warning too.
                return self.remind(step, self.extend(step, deal, seat, banked))
            left = max(1, round(self.deadline(step.table, deal, position, pace) - now))
            step.tell(player, "warning", seconds=left, verb=deal.hand.default(position).verb)
            if banked:
                step.tell(player, "time_offer", seconds=banked)
        deal = deal._replace(reminders=deal.reminders + 1)
        self.keep(step, deal)
        return deal

    def extend(self, step: Step[T, R], deal: Deal[H], seat: Seat, seconds: int) -> Deal[H]:
        deal = deal._replace(extra=seconds, reminders=min(deal.reminders, 1))
        self.keep(step, deal)
        step.announce("time_drawn", seat.player, seconds=seconds)
        return deal

    def charge_time(self, step: Step[T, R], deal: Deal[H]) -> None:
        """This decision is over, and costs the time bank whatever it took beyond the clock."""
        if deal.extra and (seat := seat_at(step.table, deal, deal.hand.turn[0])):
            since = step.context.pace.once_prompted(seat, deal.since)
            over = ceil(step.context.now - since - self.clock(step.table, deal))
            step.put(seat._replace(time_used=seat.time_used + max(0, min(over, deal.extra))))

    def restart_clock(self, step: Step[T, R], deal: Deal[H] | None) -> None:
        if deal:
            self.keep(step, deal._replace(since=step.context.now, reminders=0))


def person(deal: Deal[Hand], position: Position) -> Player | None:
    """Who has a position, unless it is the dealer's, the house's or a computer player's."""
    if 0 <= position < len(deal.entrants) and not deal.entrants[position].player.bot:
        return deal.entrants[position].player
    return None


def seat_at(table: Table, deal: Deal[Hand], position: Position) -> Seat | None:
    entrant = deal.entrants[position]
    return None if entrant.gone else table.seat_of(entrant.player.id)


def once_heard(table: Table, deal: Deal[Hand], pause: float, pace: Pace) -> float:
    """The end of a pause in a hand, once its players have heard all that led up to it."""
    seats = (seat_at(table, deal, at) for at in range(len(deal.entrants)))
    return pace.once_heard(deal.since + pause, seats)


def with_pot_bets(view: TableView[R], table: Table, player_id: int | None) -> TableView[R]:
    """For buttons, where there is a range of amounts: as the game would resolve each share."""
    for deal in table.deals:
        if (position := deal.position_of(player_id)) is None:
            continue
        resolve = partial(deal.record.game.action_requested, deal.hand, position)
        for verb, least, most in deal.hand.options(position):
            if least < most and verb != "draw":
                bets = [resolve(Request(verb, "pot", share=each)).amount or 0 for each in _SHARES]
                return view._replace(pot_bets=tuple(bets))
    return view


def _played(deal: Deal[Hand], move: Move) -> Played:
    player, action = deal.entrants[move.seat].player, move.action
    if action == LEAVE:
        return Played(player, "fold")
    only = (each.min for each in deal.hand.options(move.seat) if each.verb == action.verb)
    amount = len(action.cards) if action.verb == "draw" else action.amount or next(only, 0)
    return Played(player, action.verb, amount)


def _same_decision(before: Hand, after: Hand, mover: Position) -> bool:
    """One player's move, or their leaving, gives the others no more time."""
    if not after.turn:
        return not before.turn
    still = [at for at in after.turn if at in before.turn and at != mover]
    return len(still) == len(after.turn) and all(
        after.options(a) == before.options(a) for a in still
    )
