"""What a tournament does by itself: it starts, deals, raises the blinds, and ends if abandoned.

A step plays at one table. What it leaves for the others to do is due at once, in steps of theirs.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.pace import Pace
from poker_plugin.table.poker import bot_seats
from poker_plugin.table.poker.button import forced_bets, line_up
from poker_plugin.table.poker.flow import PokerFlow
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.poker.views import dealt_row
from poker_plugin.table.state import Player, Seat, Waiter
from poker_plugin.table.step import Context, Seconds
from poker_plugin.table.tournament import (
    entries,
    hand_for_hand,
    payments,
    places,
    seating,
    standing,
    start,
)
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.tournament.state import TournamentState, TournamentStep
from poker_plugin.table.turns import person
from poker_plugin.table.view import Standing, TableView

TournamentView = TableView[TournamentRules]
_AT_ONCE = 0.0


class Tournament(PokerFlow[TournamentState, TournamentRules]):
    name = "sit-and-go"
    state = TournamentState

    def run(
        self,
        table: TournamentState,
        context: Context[TournamentRules],
        *operations: Callable[[TournamentStep], None],
    ) -> TournamentStep:
        """Even a paused table pays what it owes."""
        return super().run(table, context, *[payments.pay] * bool(table.owed), *operations)

    # Coming and going.

    def sit(self, step: TournamentStep, waiter: Waiter, wallet: int, patient: bool = False) -> None:
        is_late = step.first.late_ends is not None and not step.table.seat_of(waiter.player.id)
        if is_late and not step.table.paused:
            try:
                return entries.enter_late(step, waiter, wallet)
            except Refusal:
                if not patient or step.table.rules.takes_bookings:
                    raise
        return super().sit(step, waiter, wallet, patient)

    def seat(self, step: TournamentStep, player: Player, chips: int | None, wallet: int) -> None:
        entries.sit(step, player, chips, wallet)

    def watch(self, step: TournamentStep, player: Player) -> None:
        for table in step.tables:
            if table is not step.table and (seat := table.seat_of(player.id)):
                raise Refusal("seat_kept" if seat.left else "already_seated")
        if not step.table.is_watching(player.id):
            seating.stop_watching(step, player.id)
        seats.watch(step, player)

    def rebuy(self, step: TournamentStep, player_id: int, chips: int | None, wallet: int) -> None:
        step.seat_of(player_id)
        raise Refusal("tournament_rebuy")

    def unseat(self, step: TournamentStep, player_id: int, reason: str = "leaves") -> None:
        entries.leave(step, player_id, reason)

    # All the tables at once.

    def call_off(self, step: TournamentStep) -> None:
        places.call_off(step)

    def close(self, step: TournamentStep) -> None:
        super().close(step)
        payments.pay(step, most=None)

    def pause(self, step: TournamentStep, by: Player) -> None:
        for table in step.tables:
            super().pause(step.at(table.part), by)

    def unpause(self, step: TournamentStep, by: Player) -> None:
        super().unpause(step, by)
        for side in map(step.at, step.table.sides):
            side.table = replace(side.table, paused=False)
            side.announce("unpauses", by=by)

    def restart_clocks(self, step: TournamentStep) -> None:
        """Levels and late entry go on from where they were at the last move, at any table."""
        first, now = step.at(0), step.context.now
        moves = [table.deal.since for table in step.tables if table.deal]
        lost = now - max(first.table.clocked, *moves, 0)
        for there in [step.at(table.part) for table in step.tables]:
            if there.table.level_ends is not None:
                there.table = replace(there.table, level_ends=there.table.level_ends + lost)
            super().restart_clocks(there)
        if first.table.late_ends is not None:
            first.table = replace(first.table, late_ends=first.table.late_ends + lost)
        if first.table.field:
            first.table = replace(first.table, abandoned=None, clocked=now)
        else:
            start.restart_clocks(first)

    # Play.

    def settle(self, step: TournamentStep, deal: PokerDeal) -> PokerDeal:
        bot_seats.learn(step, deal)
        return places.pay_hand(step, deal)

    def event(self, table: TournamentState) -> tuple[int, ...]:
        return table.number, table.level

    def next_rules(self, table: TournamentState, asked: TournamentRules) -> TournamentRules:
        """A tournament keeps the rules under which its first entry was paid."""
        kept = table.entries or table.part
        return table.rotation.rules(table.rules) if kept else asked.for_game("")

    def catch_up(self, step: TournamentStep) -> None:
        if not step.first.field:
            start.catch_up(step.at(0))
            if step.table.uncalled:  # the draw is enough for one step
                return
        if _is_on(step):
            self._play(step)
            if not step.first.field:
                start.catch_up(step.at(0))

    def next_due(self, table: TournamentState, pace: Pace) -> float | None:
        if not table.in_play:
            if table.reopens is not None:
                return table.reopens
            if table.starts is None:
                return table.lapses
            return table.starts - pace.reminder * (table.rules.is_timed and not table.reminded)
        deal = table.running
        unprompted = deal and not deal.reminders and person(deal, deal.hand.turn[0])
        if table.uncalled or unprompted or table.void:
            return _AT_ONCE
        due = super().next_due(table, pace)
        if due is None and not table.sides:  # one player is left, until somebody enters again
            due = table.abandoned
        return min([each for each in (due, table.late_ends) if each is not None], default=None)

    def next_deadline(self, table: TournamentState, pace: Pace) -> float | None:
        return _AT_ONCE if table.owed else super().next_deadline(table, pace)

    def standing(
        self,
        table: TournamentState,
        tables: Sequence[TournamentState],
        viewer: int | None,
        now: float,
        pace: Pace,
    ) -> Standing:
        return standing.of(table, tables, viewer, now, pace.zone)

    def own_view(
        self, table: TournamentState, view: TournamentView, own: Seat | None, now: float, pace: Pace
    ) -> TournamentView:
        """Those who finished in the last hand are shown with it, as a watcher saw them."""
        view = super().own_view(table, view, own, now, pace)
        if not (deal := table.deal) or view.running:
            return view
        rows = {row.seat: row for row in view.seats}
        for position, seen in enumerate(deal.hand.view(None).seats):
            entrant = deal.entrants[position]
            moved = table.in_play and seen.stack
            if entrant.gone and not (moved or table.seat_of(entrant.player.id)):
                rows.setdefault(entrant.seat, dealt_row(deal, position, seen, None))
        return view._replace(seats=tuple([row for _seat, row in sorted(rows.items())]))

    def _play(self, step: TournamentStep) -> None:
        if step.table.uncalled:
            start.call(step)
        if step.first.late_ends is not None and step.context.now >= step.first.late_ends:
            places.close_late_entry(step)
            step.announce_everywhere("late_closed", count=len(step.first.field))
            step.announce_everywhere("prizes", prizes=step.first.prizes)
        self.play_on(step)
        if _is_on(step):
            _watch_for_desertion(step)
            hand_for_hand.catch_up(step)
        if _is_on(step):
            self._go_on(step)
        if _is_on(step):
            # A player who has just been left alone may have to be moved.
            seating.plan_deal(step, least=1 if step.finished and step.first.sides else 2)

    def _go_on(self, step: TournamentStep) -> None:
        """Between hands: end it, move people, or deal."""
        first, table, due = step.first, step.table, self.is_time_to_deal(step)
        stuck = len(table.seats) == 1 and not first.sides
        if (due or stuck) and first.abandoned is not None and step.context.now >= first.abandoned:
            if not stuck:
                step.announce_everywhere("abandoned")
            places.end(step)
        elif not due or (first.sides and not table.hand_for_hand and seating.even_out(step)):
            return
        elif len(table.seats) == 1:
            step.table = replace(table, next_deal=None)
        else:
            self._deal(step)
            self.play_on(step)
            if _is_on(step):
                _watch_for_desertion(step)
                hand_for_hand.catch_up(step)

    def _deal(self, step: TournamentStep) -> None:
        """Hands are numbered across the tables, which have one history."""
        _raise_blinds(step)
        hands = max(step.first.dealt, *[table.hands for table in step.tables])
        table = step.table = replace(step.table, hands=hands)
        # Everyone is dealt in, so the button sees no absence.
        everyone = [Seat(seat.number, seat.player, seat.stack) for seat in table.seats]
        lineup = line_up(table.playing.game.variant, everyone, table.button)
        posts, heads_up = forced_bets(lineup, table.stakes), step.first.left == 2
        lineup = lineup._replace(seats=table.seats)
        self.deal_to(step, lineup, table.stakes, posts, cap_lifts=heads_up, open_pairs=False)


def _is_on(step: TournamentStep) -> bool:
    return bool(step.first.field) and not step.removed


def _raise_blinds(step: TournamentStep) -> None:
    before, rules, now = step.table, step.table.rules, step.context.now
    ends = now + rules.level_time if before.level_ends is None else before.level_ends
    while now >= ends and not standing.is_top_level(step.table, step.first):
        step.table = replace(step.table, level=step.table.level + 1)
        ends += rules.level_time
    step.table = replace(step.table, level_ends=ends)
    if ends != before.level_ends or not before.deal:
        zone = step.context.pace.zone
        step.announce("level", standing=standing.of(step.table, step.tables, None, now, zone))


def _watch_for_desertion(step: TournamentStep) -> None:
    """A table is not kept for long from the next players by those who have gone from it.

    Those who entered beforehand may only be late, and are given longer.
    """
    tables, pace, now, wait = step.tables, step.context.pace, step.context.now, None
    if any(table.uncalled for table in tables):
        return
    first, seated = tables[0], [seat for table in tables for seat in table.seats]
    stayed = [seat for seat in seated if not seat.left]
    people = [seat for seat in stayed if seat.player.id > 0]
    if not people or len(stayed) == 1:
        expected = first.rules.takes_bookings and len(stayed) < len(seated)
        wait = pace.absence_limit if expected else min(pace.grace, pace.absence_limit)
    elif not any(seat.present for seat in people):
        wait = pace.absence_limit
    if wait is None:
        if first.abandoned is not None:
            step.at(0).table = replace(first, abandoned=None)
    elif first.abandoned is None or now + wait < first.abandoned:
        step.at(0).table = replace(first, abandoned=now + wait)
        gone = [seat.player for seat in seated if seat.left]
        step.tell_all(gone, "news_from")
        step.tell_all(gone, "deserted", wait=Seconds(wait))
        nobody = len(seated) == 1 or all(seat.player.bot for seat in seated)
        key = "awaits_reentry" if nobody else "deserted"
        for table in tables:
            step.at(table.part).tell_all(table.humans, key, wait=Seconds(wait))
