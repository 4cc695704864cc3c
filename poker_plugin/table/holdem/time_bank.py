"""Extra seconds for a hard decision. Only those that are used are spent."""

from math import ceil

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.holdem.state import Deal, HoldemState, HoldemStep
from poker_plugin.table.state import Seat

REGAINED = 2  # seconds, with each hand that a player is dealt


def available(table: HoldemState, seat: Seat) -> int:
    """What a player could still draw: nothing, during the decision for which they have."""
    deal = table.running
    if deal and deal.extra and deal.place_of(seat.player.id) in deal.hand.turn:
        return 0
    return max(0, table.rules.time_bank - seat.time_used)


def draw(step: HoldemStep, player_id: int) -> None:
    """Add all of a player's bank to the clock of their decision."""
    seat, deal = step.seat_of(player_id), step.table.running
    if step.table.paused:
        raise Refusal("paused")
    if not step.table.rules.time_bank:
        raise Refusal("time_off")
    seconds = available(step.table, seat)
    if not deal or deal.hand.showdown or deal.place_of(player_id) not in deal.hand.turn:
        raise Refusal("time_no_turn", seconds=seconds)
    if not seconds:
        raise Refusal("time_running" if deal.extra else "time_spent", seconds=REGAINED)
    step.change(deal=deal._replace(extra=seconds, reminders=min(deal.reminders, 1)))
    step.announce("time_drawn", seat.player, seconds=seconds)


def charge(step: HoldemStep, deal: Deal) -> None:
    """This decision is over, and costs whatever it took beyond the clock."""
    if deal.extra and (seat := step.table.seat_of(deal.entrants[deal.hand.turn[0]].player.id)):
        over = ceil(step.context.now - deal.since - step.table.rules.clock)
        step.put(seat._replace(time_used=seat.time_used + max(0, min(over, deal.extra))))


def after_a_deal(seat: Seat) -> int:
    return max(0, seat.time_used - REGAINED)
