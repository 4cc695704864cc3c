"""Entering a tournament: before its start, late or again. And withdrawing from it."""

from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.poker import rotation
from poker_plugin.table.poker.state import UNSTARTED
from poker_plugin.table.state import Player, Seat, Waiter
from poker_plugin.table.step import Seconds
from poker_plugin.table.tournament import places, seating, start
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.tournament.state import TournamentState, TournamentStep


def sit(step: TournamentStep, player: Player, chips: int | None, wallet: int) -> None:
    """Enter the next tournament, or come back to one that is being played."""
    if seat := step.table.seat_of(player.id):
        _come_back(step, seat, player)
        return
    step = step.at(0)
    table = step.table
    rules = table.rules if table.entries else step.context.rules
    if not table.field:
        _check_not_entered(table, player)
    _check_price(step, rules, player, chips, wallet)
    if table.field:
        raise (
            Refusal("entries_closed")
            if rules.takes_bookings
            else seats.NoSeat("tournament_running")
        )
    if table.reopens is not None or table.owed:
        raise (
            Refusal("entries_soon") if rules.takes_bookings else seats.NoSeat("tournament_reopens")
        )
    if not table.entries:
        start.plan(step)
        step.table = replace(step.table, deal=None, button=None, placings=(), level=1)
        step.table = replace(step.table, rotation=UNSTARTED)
    (_book if rules.takes_bookings else _take_seat)(step, player)
    if rules.is_timed:
        return
    if player.patron in step.table.put_off_by:
        step.tell(player, "put_off_once")
    step.table = replace(step.table, lapses=step.context.now + rules.wait)
    if step.table.starts is not None:
        step.tell(player, "starts_in", wait=Seconds(step.table.starts - step.context.now))
    elif (short := rules.quorum - len(step.table.entries) - len(start.bots(step))) > 0:
        facts = {"count": short, "wait": Seconds(rules.wait)}
        if rules.takes_bookings:
            step.tell(player, "needs_players", **facts)
        else:
            step.announce("needs_players", None, **facts)
        step.publish("needs", player, count=short)


def enter_late(step: TournamentStep, waiter: Waiter, wallet: int) -> None:
    """For someone with no seat, while late entry is open. Those who are out move down a place."""
    step, player = step.at(0), waiter.player
    table, rules = step.table, step.table.rules
    again = any(each.id == player.id for each in table.field)
    if again and not table.may_enter_again(player):
        raise Refusal("reentries_used" if rules.reentries else "no_reentry")
    if not again:
        _check_not_entered(table, player)
        _check_not_full(table)
    _check_price(step, rules, player, waiter.chips, wallet)
    step.table = replace(
        table,
        field=table.field + (player,) * (not again),
        again=table.again + (player.id,) * again,
        placings=tuple(each for each in table.placings if each.player.id != player.id),
    )
    places.renumber(step)
    step.buy_in(player, rules.entry)
    seating.stop_watching(step, player.id)
    there = seating.seat_newcomer(step, Seat(0, player, rules.stack, choices=waiter.choices))
    key = "enters_again" if again else "enters_late"
    there.announce(key, player, amount=rules.entry, stack=rules.stack)
    seating.show_to_seat(there, player)
    there.tell_room("arrives", player)


def leave(step: TournamentStep, player_id: int, reason: str = "leaves") -> None:
    """Before the start, with the entry. After it, the seat plays on: blinds cannot be dodged."""
    if reason in ("leaves", "absent") and not step.table.in_play:
        start.before_leaving(step, step.seat_of(player_id).player)
    seat = step.seat_of(player_id)
    if not step.table.in_play:
        seats.vacate(step, seat, step.table.rules.entry, reason)
    elif not seat.left:
        step.put(seat._replace(left=True))
        step.announce("kicked_in_play" if reason == "kicked" else "leaves_in_play", seat.player)


def withdraw(step: TournamentStep, player_id: int, freely: bool = False) -> None:
    """Give a booking back. Nothing but asking does this, so it outlasts leaving the room."""
    player = next((each for each in step.table.bookings if each.id == player_id), None)
    if not player:
        raise Refusal("not_at_table")
    if not freely:
        start.before_leaving(step, player)
    if (table := step.table).in_play:
        return
    step.table = replace(table, bookings=tuple(p for p in table.bookings if p != player))
    step.cash_out(player, table.rules.entry)
    step.tell(
        player, "withdraws" if table.rules.entry else "withdraws_free", amount=table.rules.entry
    )


def _come_back(step: TournamentStep, seat: Seat, player: Player) -> None:
    if not seat.left:
        raise Refusal("already_seated")
    seating.stop_watching(step, player.id)
    step.put(Seat(seat.number, player, seat.stack, habits=seat.habits, time_used=seat.time_used))
    uncalled = tuple(each for each in step.table.uncalled if each != player.id)
    step.table = replace(step.table, uncalled=uncalled)
    step.announce("returns", player)
    if step.first.sides:
        seating.show_to_seat(step, player)


def _take_seat(step: TournamentStep, player: Player) -> None:
    rules = step.table.rules
    seat = Seat(seats.free_seat(step, capacity=rules.capacity), player, rules.stack)
    seats.take(step, seat, "enters" if rules.entry else "enters_free", price=rules.entry)
    rotation.welcome(step, player.id)


def _book(step: TournamentStep, player: Player) -> None:
    table, rules = step.table, step.table.rules
    if rules.is_timed and table.starts is None:
        raise Refusal("none_planned")
    _check_not_full(table)
    step.table = replace(table, bookings=(*table.bookings, player))
    step.buy_in(player, rules.entry)
    key = "books" if rules.entry else "books_free"
    step.tell(player, key, amount=rules.entry, count=len(step.table.bookings))
    if rules.is_timed and table.starts is not None:
        start.tell_when(step, player, table.starts)
    step.tell(player, "booking_kept")


def _check_price(
    step: TournamentStep, rules: TournamentRules, player: Player, chips: int | None, wallet: int
) -> None:
    if chips not in (None, rules.entry):
        raise Refusal("entry_fixed", entry=rules.entry)
    if wallet < rules.entry:
        raise Refusal("cannot_afford", least=rules.entry, wallet=wallet)
    if (rules.has_bots and rules.entry) or rules.added:
        step.require_may_bet(player)


def _check_not_entered(table: TournamentState, player: Player) -> None:
    for other in table.field or table.bookings:
        if other.id == player.id:
            raise Refusal("already_entered")
        if other.patron == player.patron:
            raise Refusal("one_entry_each", name=other)


def _check_not_full(table: TournamentState) -> None:
    if len(table.entries) >= table.rules.capacity:
        raise Refusal("tournament_full", count=table.rules.capacity)
