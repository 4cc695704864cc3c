"""Entering a tournament, withdrawing from it, and its start."""

from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.poker import rotation
from poker_plugin.table.poker.bot_seats import may_sit, new_player
from poker_plugin.table.poker.state import UNSTARTED
from poker_plugin.table.state import Player, Seat
from poker_plugin.table.step import Seconds
from poker_plugin.table.tournament.state import TournamentStep


def sit(step: TournamentStep, player: Player, chips: int | None, wallet: int) -> None:
    """Enter the next tournament, or come back to one that is being played."""
    if seat := step.table.seat_of(player.id):
        if not seat.left:
            raise Refusal("already_seated")
        step.put(
            Seat(seat.number, player, seat.stack, habits=seat.habits, time_used=seat.time_used)
        )
        step.announce("returns", player)
        return
    rules = step.table.rules if step.table.seats else step.context.rules
    if chips not in (None, rules.entry):
        raise Refusal("entry_fixed", entry=rules.entry)
    if wallet < rules.entry:
        raise Refusal("cannot_afford", least=rules.entry, wallet=wallet)
    if rules.has_bots and rules.entry:
        step.require_may_bet(player)
    if step.table.field:
        raise seats.NoSeat("tournament_running")
    if step.table.reopens is not None:
        raise seats.NoSeat("tournament_reopens")
    if not step.table.seats:
        step.table = replace(step.table, rules=rules, deal=None, button=None, placings=(), level=1)
        step.table = replace(step.table, rotation=UNSTARTED)
    seat = Seat(seats.free_seat(step, capacity=rules.seats), player, rules.stack)
    seats.take(step, seat, "enters" if rules.entry else "enters_free", price=rules.entry)
    rotation.welcome(step, player.id)
    step.table = replace(step.table, lapses=step.context.now + rules.wait)
    if step.table.starts is not None:
        step.tell(player, "starts_in", wait=Seconds(step.table.starts - step.context.now))
    elif (short := rules.quorum - len(step.table.seats) - len(_bots(step))) > 0:
        step.announce("needs_players", count=short, wait=Seconds(rules.wait))


def leave(step: TournamentStep, player_id: int, reason: str = "leaves") -> None:
    """Before the start, with the entry. After it, the seat plays on: blinds cannot be dodged."""
    seat = step.seat_of(player_id)
    if not step.table.field:
        seats.vacate(step, seat, step.table.rules.entry, reason)
    elif not seat.left:
        step.put(seat._replace(left=True))
        step.announce("kicked_in_play" if reason == "kicked" else "leaves_in_play", seat.player)


def catch_up(step: TournamentStep) -> None:
    """Count down to the start while there are enough players, or else to the refunds."""
    table, rules, now = step.table, step.table.rules, step.context.now
    if table.reopens is not None and now >= table.reopens:
        step.table = replace(step.table, reopens=None)
    present = any(seat.present for seat in table.seats)
    if present and len(table.seats) + len(_bots(step)) >= rules.quorum:
        wait: float = rules.countdown
        if len(table.seats) == rules.seats:
            wait = min(wait, step.context.pace.hand_pause)
        if not wait or (table.starts is not None and now >= table.starts):
            _start(step)
        elif table.starts is None or now + wait < table.starts:
            step.table = replace(step.table, starts=now + wait)
            step.announce("starts_in", wait=Seconds(wait))
        return
    if table.starts is not None:
        step.table = replace(step.table, starts=None)
        step.announce("start_put_off")
    if table.lapses is not None and now >= table.lapses:
        for seat in table.seats:
            leave(step, seat.player.id, "lapsed")
    if not step.table.seats:
        step.table = replace(step.table, rules=step.context.rules, lapses=None)


def _bots(step: TournamentStep) -> list[str]:
    """The computer players that there is room and money for, but for any removed since."""
    rules, kept = step.table.rules, step.context.rules.named_bots
    names = [name for name in rules.named_bots if name in kept and may_sit(step, kept[name])]
    names = names[: rules.seats - len(step.table.seats)]
    return names[: step.purse() // rules.entry] if names and rules.entry else names


def _start(step: TournamentStep) -> None:
    rules = step.table.rules
    for name in _bots(step):
        bot = new_player(step.table, name)
        seat = Seat(seats.free_seat(step, capacity=rules.seats), bot, rules.stack)
        seats.take(step, seat, "enters_bot", price=rules.entry)
    numbers = step.context.rng.sample(range(1, rules.seats + 1), len(step.table.seats))
    drawn = zip(step.table.seats, numbers, strict=True)
    placed = sorted(seat._replace(number=number, idle_since=None) for seat, number in drawn)
    field = tuple(seat.player for seat in placed)
    step.table = replace(step.table, seats=tuple(placed), field=field, starts=None, lapses=None)
    step.table = replace(step.table, number=step.table.number + 1)
    step.announce("tournament_starts", count=len(field), stack=rules.stack)
    step.announce("prizes", prizes=rules.prizes(len(field)))
    for seat in placed:
        if not seat.player.bot:
            step.tell(seat.player, "seat_drawn", seat=seat.number)
