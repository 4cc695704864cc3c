"""Seats, watchers and buy-ins, as they are at every table."""

from collections.abc import Collection
from dataclasses import replace
from typing import Protocol

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.state import Entrant, Player, Reloading, Rules, Seat, Table, Truant
from poker_plugin.table.step import Step, TableStep

MAX_WATCHERS = 50


class BuyIns(Rules, Protocol):
    """The settings of a table to which players bring chips."""

    @property
    def max_buy_in(self) -> int: ...

    @property
    def usual_buy_in(self) -> int: ...


class NoSeat(Refusal):
    """Nothing stands in a player's way but that they would have to wait."""


def free_seat(step: TableStep, warm: Collection[int] = (), capacity: int = 0) -> int:
    """A `warm` seat, whose last owner still has chips in this hand, is given out last."""
    taken = {seat.number for seat in step.table.seats}
    capacity = capacity or step.context.rules.seats
    if len(taken) >= capacity:
        raise NoSeat("no_seat", seats=capacity)
    return min(set(range(1, capacity + 1)) - taken, key=lambda number: (number in warm, number))


def take(step: TableStep, seat: Seat, key: str = "sits", price: int | None = None) -> None:
    """Seat someone, who pays from their own pocket: the seat's stack, if it has no other price."""
    player, price = seat.player, seat.stack if price is None else price
    step.put(seat._replace(idle_since=_idle_since(step, player)))
    remove_watcher(step, player.id)
    step.buy_in(player, price)
    step.announce(key, player, seat=seat.number, amount=price)
    if not player.bot:
        step.tell_room("arrives", player)


def vacate(step: TableStep, seat: Seat, chips: int, reason: str) -> None:
    others = tuple(other for other in step.table.seats if other.number != seat.number)
    truants = [each for each in _truants(step) if each.patron != seat.player.patron]
    if seat.idle_since is not None and not seat.player.bot:
        now = step.context.now
        truants.append(Truant(seat.player.patron, now - seat.idle_since, now))
    step.table = replace(step.table, seats=others, truants=tuple(truants))
    step.cash_out(seat.player, chips)
    step.announce(reason, seat.player, amount=chips)


def _idle_since(step: TableStep, player: Player) -> float | None:
    """Standing up does not end an absence. But whoever sits down gets some time to play."""
    pace = step.context.pace
    for patron, idle_for, _left in _truants(step):
        if patron == player.patron:
            return step.context.now - min(idle_for, max(0, pace.absence_limit - pace.grace))
    return None


def _truants(step: TableStep) -> list[Truant]:
    oldest = step.context.now - step.context.pace.absence_limit
    return [each for each in step.table.truants if each.left > oldest]


def hand_back(step: Step[Table, BuyIns], entrant: Entrant, stack: int) -> None:
    """Return chips from a hand: to the seat, or to the wallet of someone who has left.

    Those that were added during the hand never take a stack past the largest buy-in.
    """
    player, chips, most = entrant.player, stack - entrant.withdrawn, step.context.rules.max_buy_in
    if not entrant.gone:
        seat = step.seat_of(player.id)
        spare = min(seat.stack, max(0, seat.stack + chips - most))
        step.put(seat._replace(stack=seat.stack + chips - spare))
        if spare:
            step.cash_out(player, spare)
            step.tell(player, "rebuy_returned", amount=spare, most=most)
    elif chips:
        step.cash_out(player, chips)
        step.tell(player, "paid_after_leaving", amount=chips)


def rebuy(step: Step[Table, BuyIns], player_id: int, chips: int | None, wallet: int) -> None:
    """Add chips to what a seat has not bet. They stay out of a hand that has been dealt."""
    seat, rules = step.seat_of(player_id), step.context.rules
    stake, has = step.table.stake_of(player_id), step.table.chips_of(player_id)[0]
    if has >= rules.max_buy_in:
        raise Refusal("rebuy_full", most=rules.max_buy_in)
    least, most = max(1, rules.min_buy_in - has), rules.max_buy_in - has
    if chips is None and has >= rules.usual_buy_in:
        raise Refusal("rebuy_amount", most=most)
    chips = purchase(chips, least, most, rules.usual_buy_in - has, wallet, "rebuy_range")
    step.put(seat._replace(stack=seat.stack + chips))
    step.buy_in(seat.player, chips)
    step.announce("rebuys_later" if stake else "rebuys", seat.player, amount=chips)


def purchase(
    chips: int | None, least: int, most: int, usual: int, wallet: int, refusal: str = "buy_in_range"
) -> int:
    """The chips asked for if they may be bought, or as near to the usual number as can be."""
    if wallet < least:
        raise Refusal("cannot_afford", least=least, wallet=wallet)
    if chips is None:
        return min(max(usual, least), wallet)
    if not least <= chips <= most:
        raise Refusal(refusal, least=least, most=most)
    if chips > wallet:
        raise Refusal("not_enough_chips", least=least, wallet=wallet)
    return chips


def choose(step: TableStep, player_id: int, name: str, value: int, **facts: object) -> None:
    """Change one of a seated player's `Choices`."""
    seat = step.seat_of(player_id)
    step.put(seat._replace(choices=seat.choices.having(name, value)))
    step.confide(seat.player, f"auto_{name}_{'on' if value else 'off'}", **facts)


def rename(step: TableStep, player_id: int, name: str) -> None:
    """Take note of how someone who is at the table looks now."""

    def renamed(player: Player) -> Player:
        return player._replace(name=name, seen=True) if player.id == player_id else player

    step.table = replace(
        step.table,
        seats=tuple(seat._replace(player=renamed(seat.player)) for seat in step.table.seats),
        waiting=tuple(each._replace(player=renamed(each.player)) for each in step.table.waiting),
        watchers=tuple(map(renamed, step.table.watchers)),
    )


def watch(step: TableStep, player: Player) -> None:
    if seat := step.table.seat_of(player.id):
        raise Refusal("seat_kept" if seat.left else "already_seated")
    if step.table.is_watching(player.id):
        raise Refusal("already_watching")
    add_watcher(step, player)
    step.tell(player, "watches")


def stop_watching(step: TableStep, player_id: int) -> None:
    watcher = next((each for each in step.table.watchers if each.id == player_id), None)
    if watcher is None:
        raise Refusal("not_seated")
    if stop_waiting(step, player_id):
        step.tell(watcher, "stops_waiting")
    remove_watcher(step, player_id)
    step.tell(watcher, "stops_watching")


def add_watcher(step: TableStep, player: Player) -> None:
    if len(step.table.watchers) >= MAX_WATCHERS:
        raise Refusal("too_many_watchers", most=MAX_WATCHERS)
    step.table = replace(step.table, watchers=(*step.table.watchers, player))


def remove_watcher(step: TableStep, player_id: int) -> None:
    step.table = replace(
        step.table, watchers=tuple(each for each in step.table.watchers if each.id != player_id)
    )
    await_reload(step, player_id, None)


def await_reload(step: TableStep, watcher_id: int, until: float | None) -> None:
    """Keep the place of a watcher whose web page has closed. None ends the wait."""
    others = tuple(each for each in step.table.reloading if each.player_id != watcher_id)
    own = () if until is None else (Reloading(watcher_id, until),)
    step.table = replace(step.table, reloading=others + own)


def stop_waiting(step: TableStep, player_id: int) -> bool:
    """Whether the player was on the waiting list."""
    before = step.table.waiting
    step.table = replace(
        step.table, waiting=tuple(each for each in before if each.player.id != player_id)
    )
    return step.table.waiting != before
