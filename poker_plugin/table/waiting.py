"""The waiting list. Those on it watch, and are seated in order as seats come free."""

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import chairs
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Guest
from poker_plugin.table.step import AnyStep, Holder
from poker_plugin.text.wording import explain


def sit(step: AnyStep, kind: Kind, guest: Guest, wallet: int, patient: bool = False) -> None:
    """Seat a player after all who were waiting, or have them wait.

    Someone who is not `patient` waits only for a computer player's seat, which is theirs as soon
    as it is out of the hand.
    """
    if step.table.paused:
        raise Refusal("paused")
    player = guest.player
    was_seated = step.table.seat_of(player.id)
    seat_those_waiting(step, kind)
    if not was_seated and step.table.seat_of(player.id):
        return
    try:
        _seat(step, kind, guest, wallet)
    except chairs.NoSeat:
        queue = [waiter.player.id for waiter in step.table.waiting]
        ahead = queue.index(player.id) if player.id in queue else len(queue)
        soon = ahead < step.table.seats_to_yield(step.context.rules)
        if not (patient or soon or player.id in queue):
            raise
        if all(watcher.id != player.id for watcher in step.table.watchers):
            chairs.add_watcher(step, player)
        waiting = step.table.waiting
        step.change(waiting=(*waiting[:ahead], guest, *waiting[ahead + 1 :]))
        step.tell(player, "waits_for_bot" if soon else "waits", place=ahead + 1)


def give_up(step: AnyStep, player_id: int) -> None:
    waiter = step.table.waiter_of(player_id)
    if waiter is None:
        raise Refusal("not_waiting")
    chairs.stop_waiting(step, player_id)
    step.tell(waiter.player, "stops_waiting")


def seat_those_waiting(step: AnyStep, kind: Kind) -> bool:
    """Whether anybody was seated. Someone who can no longer sit loses their turn."""
    seated = False
    while step.table.waiting and step.table.has_room(step.context.rules):
        player = (guest := step.table.waiting[0]).player
        chairs.stop_waiting(step, player.id)
        try:
            with step.all_or_nothing():
                if not step.context.may_buy(player):
                    raise Refusal("wait_barred")
                step.tell(player, "wait_over")
                _seat(step, kind, guest, step.balance(Holder("wallet", player.id)))
            seated = True
        except Refusal as refusal:
            step.tell(player, "wait_lapsed", reason=explain(refusal))
    return seated


def _seat(step: AnyStep, kind: Kind, guest: Guest, wallet: int) -> None:
    player = guest.player
    for other in (each.player for each in (*step.table.seats, *step.table.waiting)):
        # Two hands in one head are an edge over everyone else.
        if other.patron == player.patron and other.id != player.id:
            key = "one_seat_each" if step.table.seat_of(other.id) else "one_wait_each"
            raise Refusal(key, name=other.name)
    kind.flow.sit(step, player, guest.chips, wallet)
    step.put(step.seat_of(player.id)._replace(choices=guest.choices))
