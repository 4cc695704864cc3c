"""Players who keep their seat but are not playing: away, disconnected or out of chips."""

from collections.abc import Callable

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import TIME_OUTS_ALLOWED, Seat, Table
from poker_plugin.table.step import R, Seconds, Step, T, TableStep


def go_away(step: TableStep, player_id: int) -> None:
    seat = step.seat_of(player_id)
    if seat.away:
        raise Refusal("already_away")
    step.put(seat._replace(away=True))
    used = 0 if seat.idle_since is None else step.context.now - seat.idle_since
    if used < (limit := step.context.pace.absence_limit) or seat.idle_since is None:
        step.announce("away", seat.player, wait=Seconds(limit - used))


def come_back(step: TableStep, player_id: int) -> None:
    seat = step.seat_of(player_id)
    if not seat.away and not seat.owes:
        raise Refusal("not_away")
    step.put(seat._replace(away=False, time_outs=0))
    if seat.away:
        step.announce("back", seat.player)


def attend(step: TableStep, player_id: int) -> None:
    """At a table with no blinds to miss, any move shows that its player is back."""
    seat = step.seat_of(player_id)
    step.put(seat._replace(away=False, time_outs=0, idle_since=None))
    if seat.away:
        step.announce("back", seat.player)


def played(step: TableStep, seat: Seat) -> None:
    """This player has made a move of their own."""
    if seat.time_outs or seat.idle_since is not None:
        step.put(seat._replace(time_outs=0, idle_since=None))


def time_out(step: TableStep, player_id: int) -> None:
    """Count a turn that ran out. Someone known to be absent gets no second one."""
    seat = step.seat_of(player_id)
    step.announce("time_out", seat.player)
    absent = seat.away or seat.offline_since is not None
    step.put(seat._replace(time_outs=TIME_OUTS_ALLOWED if absent else seat.time_outs + 1))
    if not absent and seat.time_outs + 1 >= TIME_OUTS_ALLOWED:
        go_away(step, player_id)


def disconnect(step: TableStep, player_id: int, web_page: bool = False) -> None:
    """The player's connection is gone. Their seat and hand are kept for a while.

    A `web_page` may only be reloading, so its turn is held longer, and so is a watcher's place.
    """
    seat, now = step.table.seat_of(player_id), step.context.now
    until = now + step.context.pace.reload if web_page else 0
    if seat and seat.offline_since is None:
        step.put(seat._replace(offline_since=now, reloading_until=until))
        step.announce("offline", seat.player)
    elif not seat and not step.table.is_reloading(player_id):
        if web_page and step.table.is_watching(player_id):
            seats.await_reload(step, player_id, until)
        else:
            seats.stop_watching(step, player_id)


def cut_off(step: TableStep, player_id: int) -> None:
    """The server has come back without this player, who may have lost nothing but a session."""
    disconnect(step, player_id)
    if seat := step.table.seat_of(player_id):
        step.put(seat._replace(grace_until=step.context.now + step.context.pace.grace))


def reconnect(step: TableStep, player_id: int) -> None:
    seat = step.table.seat_of(player_id)
    if seat and seat.offline_since is not None:
        soon = min(seat.reloading_until, step.context.now + step.context.pace.short_clock)
        time_outs = seat.time_outs if seat.away else 0
        step.put(seat._replace(offline_since=None, time_outs=time_outs, reloading_until=soon))
        step.announce("online", seat.player)
    elif step.table.reloading:
        seats.await_reload(step, player_id, None)


def drop_closed_pages(step: TableStep) -> None:
    for player_id, until in step.table.reloading:
        if step.context.now >= until:
            seats.stop_watching(step, player_id)


def cash_out_the_long_absent(
    step: Step[T, R], unseat: Callable[[Step[T, R], int, str], None]
) -> None:
    """Start the absence of each idle seat, and free those whose time is up.

    Only a move ends an absence, or having the table to oneself with nobody to play.
    """
    now, table = step.context.now, step.table
    idle = table.idle_seats()
    for player in [seat.player for seat in idle]:
        seat = step.seat_of(player.id)
        if seat.idle_since is None:
            step.put(seat._replace(idle_since=now))
        elif now >= seat.idle_since + step.context.pace.absence_limit:
            unseat(step, player.id, "absent")
    alone = len(table.seats) == 1 and not (idle or table.waiting)
    if alone and table.seats[0].idle_since is not None and not _has_a_hand(table):
        step.put(table.seats[0]._replace(idle_since=None))


def next_cash_out(table: Table, pace: Pace) -> list[float]:
    if all(seat.idle_since is None for seat in table.seats):
        return []
    since = [seat.idle_since for seat in table.idle_seats()]
    return [each + pace.absence_limit for each in since if each is not None]


def _has_a_hand(table: Table) -> bool:
    return any(deal.hand.turn for deal in table.deals)


def allow_time_to_return(step: TableStep) -> None:
    """After a restart, no seat is lost before its player could have logged in."""
    pace = step.context.pace
    oldest = step.context.now + min(0, pace.grace - pace.absence_limit)
    for seat in step.table.seats:
        if seat.idle_since is not None and seat.idle_since < oldest:
            step.put(seat._replace(idle_since=oldest))
