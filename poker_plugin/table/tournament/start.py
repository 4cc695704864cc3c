"""The wait for a tournament's start, and the start itself."""

from dataclasses import replace

from poker_plugin.table import seats
from poker_plugin.table.calendar import Moment, next_start
from poker_plugin.table.poker.bot_seats import may_sit, new_player
from poker_plugin.table.state import THE_HOUSE, Player, Seat
from poker_plugin.table.step import Seconds
from poker_plugin.table.tournament import payments, seating
from poker_plugin.table.tournament.state import TournamentStep

_CALLED_AT_ONCE = 3  # each costs the game several queries
_STALE = 3600  # seconds after which a set start that the server has missed is called off


def catch_up(step: TournamentStep) -> None:
    """Of the first table, while no tournament is being played."""
    table, now = step.table, step.context.now
    if table.reopens is not None and now >= table.reopens:
        step.table = replace(step.table, reopens=None)
    if table.entries:
        (_await_the_time if table.rules.is_timed else _await_players)(step)
    if not step.table.entries:
        if step.table.starts is not None and not table.rules.is_timed:
            _put_off(step)
        step.table = replace(step.table, lapses=None, put_off_by=())
        plan(step)
    starts = step.table.starts if step.table.rules.is_timed else None
    if starts and not step.table.reminded and now >= starts - step.context.pace.reminder:
        step.table = replace(step.table, reminded=True)
        _call_people(step, starts - now)


def plan(step: TournamentStep) -> None:
    """While nobody has entered, take up the owner's settings and the next set start."""
    table, rules, now = step.table, step.context.rules, step.context.now
    if rules == table.rules and (table.starts or 0) > now:
        return
    starts = next_start(rules.starts, rules.schedule, now, step.context.pace.zone)
    step.table = replace(table, rules=rules, starts=starts)
    if starts != table.starts:
        step.table = replace(step.table, reminded=False)
        if starts and starts - now > step.context.pace.reminder:
            step.publish("opens", wait=Seconds(starts - now))


def restart_clocks(step: TournamentStep) -> None:
    """A set start stands. If it has only just been missed, people get time to come back."""
    table, now = step.table, step.context.now
    if table.lapses is not None:
        step.table = replace(table, starts=None, lapses=now + table.rules.wait)
    elif table.bookings and table.starts is not None and table.starts < now - _STALE:
        payments.refund(step, "entry_refunded")
    elif table.bookings and table.starts is not None and table.starts <= now:
        step.table = replace(table, starts=now + step.context.pace.grace, reminded=False)


def tell_when(step: TournamentStep, player: Player, starts: float) -> None:
    moment = Moment.at(starts, step.context.pace.zone)
    step.tell(player, "starts_at", wait=Seconds(starts - step.context.now), time=moment)


def bots(step: TournamentStep, leaving: int = 0) -> list[str]:
    """The computer players that there is room and money for, but for any removed since."""
    rules, kept = step.table.rules, step.context.rules.named_bots
    names = [name for name in rules.named_bots if name in kept and may_sit(step, kept[name])]
    names = names[: rules.capacity - len(step.table.entries) + leaving]
    return names[: step.purse() // rules.entry] if names and rules.entry else names


def before_leaving(step: TournamentStep, player: Player) -> None:
    """Each account can stop a countdown once. The second time, the tournament starts at once."""
    table, others = step.table, len(step.table.entries) - 1
    counting = table.starts is not None and not (table.rules.is_timed or table.paused)
    if not counting or not others or others + len(bots(step, leaving=1)) >= table.rules.quorum:
        return
    if player.patron not in table.put_off_by:
        step.table = replace(table, put_off_by=(*table.put_off_by, player.patron))
    elif len(table.entries) + len(bots(step)) >= table.rules.quorum:
        step.tell(player, "not_put_off_twice")
        _start(step)


def call(step: TournamentStep) -> None:
    """Tell a few of this table's players that it has started, and seat those who are here."""
    first, uncalled = step.first, step.table.uncalled
    step.table = replace(step.table, uncalled=uncalled[_CALLED_AT_ONCE:])
    for seat in map(step.seat_of, uncalled[:_CALLED_AT_ONCE]):
        seating.stop_watching(step, seat.player.id)
        if not (here := step.context.arrival(seat.player)):
            step.tell(seat.player, "starts_without")
            continue
        step.put(seat._replace(player=here.player, choices=here.choices, left=False))
        step.tell(here.player, "tournament_starts", count=len(first.field), stack=first.rules.stack)
        _tell_prizes(step, [here.player])
        seating.show_to_seat(step, here.player)


def _await_the_time(step: TournamentStep) -> None:
    table = step.table
    if table.starts is not None and step.context.now < table.starts:
        return
    if len(table.bookings) + len(bots(step)) >= table.rules.quorum:
        _start(step)
    else:
        payments.refund(step, "lapsed")


def _await_players(step: TournamentStep) -> None:
    """Count down to the start while there are enough players, or else to the refunds."""
    table, rules, now = step.table, step.table.rules, step.context.now
    present = table.bookings or any(seat.present for seat in table.seats)
    if present and len(table.entries) + len(bots(step)) >= rules.quorum:
        wait: float = rules.countdown
        if len(table.entries) == rules.capacity and not table.bookings:
            wait = min(wait, step.context.pace.hand_pause)
        if not wait or (table.starts is not None and now >= table.starts):
            _start(step)
        elif table.starts is None or now + wait < table.starts:
            step.table = replace(step.table, starts=now + wait)
            _call_people(step, wait)
        return
    if table.starts is not None:
        _put_off(step)
    if table.lapses is not None and now >= table.lapses:
        if table.bookings:
            payments.refund(step, "lapsed")
        for seat in table.seats:
            seats.vacate(step, seat, rules.entry, "lapsed")


def _put_off(step: TournamentStep) -> None:
    step.table = replace(step.table, starts=None)
    step.announce("start_put_off")


def _call_people(step: TournamentStep, wait: float) -> None:
    table = step.table
    step.announce("starts_in", wait=Seconds(wait))
    elsewhere = [player for player in table.bookings if not table.is_watching(player.id)]
    step.tell_all(elsewhere, "starts_soon", wait=Seconds(wait))
    if len(table.entries) < table.rules.capacity:
        step.publish("soon", wait=Seconds(wait))


def _start(step: TournamentStep) -> None:
    table, rules, now = step.table, step.table.rules, step.context.now
    for name in bots(step):
        bot = new_player(step.table, name)
        seat = Seat(seats.free_seat(step, capacity=rules.seats), bot, rules.stack)
        seats.take(step, seat, "enters_bot", price=rules.entry)
    added = min(rules.added, step.purse()) if rules.added else 0
    step.buy_in(THE_HOUSE, added)
    booked = [Seat(0, player, rules.stack, left=True) for player in table.bookings]
    everyone = [*(seat._replace(idle_since=None) for seat in step.table.seats), *booked]
    step.table = replace(
        step.table,
        bookings=(),
        starts=None,
        lapses=None,
        put_off_by=(),
        number=table.number + 1,
        added=added,
        clocked=now,
        late_ends=now + rules.late if rules.late else None,
        level_ends=now + step.context.pace.hand_pause + rules.level_time if booked else None,
    )
    seating.draw(step, everyone)
    field = tuple(seat.player for each in step.tables for seat in each.seats)
    step.table = replace(step.table, field=field)
    entered = {player.id for player in table.bookings}  # who are told as they are called
    here = [player for player in step.table.humans if player.id not in entered]
    step.tell_all(here, "tournament_starts", count=len(field), stack=rules.stack)
    _tell_prizes(step, here)
    for seat in step.table.seats:
        if not (seat.player.bot or seat.left):
            step.tell(seat.player, "seat_drawn", seat=seat.number)


def _tell_prizes(step: TournamentStep, players: list[Player]) -> None:
    first = step.first
    step.tell_all(players, "prizes", prizes=first.prizes)
    if first.late_ends is not None:
        step.tell_all(players, "late_open", wait=Seconds(first.late_ends - step.context.now))
