"""The waiting list. Those on it watch, and are seated in order as seats come free."""

from collections.abc import Callable
from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.state import Player, Waiter
from poker_plugin.table.step import Holder, R, Step, T, TableStep

# How a flow seats someone: with these chips, or the usual ones, out of so many.
_Sit = Callable[[Step[T, R], Player, int | None, int], None]


def sit(
    step: Step[T, R], seat: _Sit[T, R], waiter: Waiter, wallet: int, patient: bool = False
) -> None:
    """Seat a player after all who were waiting, or have them wait.

    Someone who is not `patient` waits only for a computer player's seat, which is theirs as soon
    as it is out of the hand.
    """
    if step.table.paused:
        raise Refusal("paused")
    player = waiter.player
    was_seated = step.table.seat_of(player.id)
    seat_those_waiting(step, seat)
    if not was_seated and step.table.seat_of(player.id):
        return
    held = not was_seated and _is_held(step)
    try:
        with step.all_or_nothing():
            _seat(step, seat, waiter, wallet)
            if held:
                raise seats.NoSeat("seat_held")
    except seats.NoSeat:
        queue = [each.player.id for each in step.table.waiting]
        ahead = queue.index(player.id) if player.id in queue else len(queue)
        soon = not held and ahead < step.table.seats_to_yield(step.context.rules)
        if not (patient or soon or player.id in queue):
            raise
        if not step.table.is_watching(player.id):
            seats.add_watcher(step, player)
        waiting = step.table.waiting
        step.table = replace(step.table, waiting=(*waiting[:ahead], waiter, *waiting[ahead + 1 :]))
        step.tell(player, "waits_for_bot" if soon else "waits", place=ahead + 1)


def give_up(step: TableStep, player_id: int) -> None:
    waiter = step.table.waiter_of(player_id)
    if waiter is None:
        raise Refusal("not_waiting")
    seats.stop_waiting(step, player_id)
    step.tell(waiter.player, "stops_waiting")


def choose(step: TableStep, player_id: int, name: str, value: int) -> None:
    """Change one of the `Choices` that someone who is waiting will sit down with."""
    waiting = (
        each._replace(choices=each.choices.having(name, value))
        if each.player.id == player_id
        else each
        for each in step.table.waiting
    )
    step.table = replace(step.table, waiting=tuple(waiting))


def seat_those_waiting(step: Step[T, R], seat: _Sit[T, R]) -> bool:
    """Whether anybody was seated. Someone who can no longer sit loses their turn."""
    seated = False
    while step.table.waiting and step.table.has_room(step.context.rules) and not _is_held(step):
        player = (waiter := step.table.waiting[0]).player
        seats.stop_waiting(step, player.id)
        try:
            with step.all_or_nothing():
                step.context.admit(player, "sit")
                step.tell(player, "wait_over")
                _seat(step, seat, waiter, step.balance(Holder("wallet", player.id)))
            seated = True
        except Refusal as refusal:
            step.tell(player, "wait_lapsed", reason=refusal)
    return seated


def _is_held(step: TableStep) -> bool:
    """Whoever is next is reloading their page. They are neither passed over nor seated unawares."""
    waiting = step.table.waiting
    return bool(waiting) and step.table.is_reloading(waiting[0].player.id)


def _seat(step: Step[T, R], seat: _Sit[T, R], waiter: Waiter, wallet: int) -> None:
    player = waiter.player
    others = [each.player for each in step.table.seats] + [w.player for w in step.table.waiting]
    for other in others:
        # Two hands in one head are an edge over everyone else.
        if other.patron == player.patron and other.id != player.id:
            key = "one_seat_each" if step.table.seat_of(other.id) else "one_wait_each"
            raise Refusal(key, name=other)
    seat(step, player, waiter.chips, wallet)
    if taken := step.table.seat_of(player.id):  # a tournament may have only booked them
        step.put(taken._replace(choices=waiter.choices))
