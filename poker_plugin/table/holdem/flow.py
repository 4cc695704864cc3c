"""What a cash table does by itself: it deals, prompts, runs the clock and plays for the absent."""

from poker_plugin.engine.protocol import DEALER, Action, Move
from poker_plugin.table import absence
from poker_plugin.table.holdem import bot_play, dealing
from poker_plugin.table.holdem.house_players import seat_house_players
from poker_plugin.table.holdem.state import CashStep, CashTable, Deal
from poker_plugin.table.pace import Pace


def catch_up(step: CashStep) -> None:
    _play_what_is_due(step)
    if not step.table.running and _prepare_next_hand(step):
        dealing.deal_hand(step)
        _play_what_is_due(step)
        if not step.table.running:
            _prepare_next_hand(step)


def resume(step: CashStep) -> None:
    now = step.context.now
    if deal := step.table.running:
        step.change(deal=deal._replace(since=now, reminders=0))
    if step.table.next_deal is not None:
        step.change(next_deal=now + step.context.pace.hand_pause)


def next_deadline(table: CashTable, pace: Pace) -> float | None:
    if not (deal := table.running):
        return table.next_deal
    deadline, warning = turn_deadline(table, deal, pace), _warning_time(table, deal, pace)
    return deadline if warning is None else min(deadline, warning)


def turn_deadline(table: CashTable, deal: Deal, pace: Pace) -> float:
    """When the table stops waiting for the present decision."""
    place = deal.hand.turn[0]
    if place == DEALER:
        return deal.since + pace.run_out_pause
    entrant = deal.entrants[place]
    seat = None if entrant.gone else table.seat_of(entrant.player.id)
    # Cards speak: a hand that may win is turned up at once. Only a beaten one is asked.
    if not seat or deal.hand.default(place).verb == "show":
        return deal.since
    if seat.player.bot:
        return deal.since + (0 if deal.hand.showdown else bot_play.pause(table, deal, pace))
    clock = min(table.rules.clock, pace.short_clock) if deal.hand.showdown else table.rules.clock
    return pace.deadline(seat, deal.since, clock)


def _warning_time(table: CashTable, deal: Deal, pace: Pace) -> float | None:
    if deal.reminders != 1 or deal.hand.showdown:
        return None
    return pace.warning_time(deal.since, table.rules.clock)


def _play_what_is_due(step: CashStep) -> None:
    now, pace = step.context.now, step.context.pace
    while deal := step.table.running:
        place = deal.hand.turn[0]
        deadline = turn_deadline(step.table, deal, pace)
        if now < deadline:
            _remind(step, deal)
            return
        dealing.move(step, Move(place, _automatic_action(step, deal, waited=deadline > deal.since)))


def _automatic_action(step: CashStep, deal: Deal, waited: bool) -> Action:
    hand, place = deal.hand, deal.hand.turn[0]
    if hand.showdown:
        return hand.default(place)
    player = deal.entrants[place].player
    if player.bot:
        return bot_play.decide(step, deal)
    if waited:
        absence.time_out(step, player.id)
    return hand.default(place)


def _remind(step: CashStep, deal: Deal) -> None:
    place = deal.hand.turn[0]
    if place == DEALER:
        if not deal.reminders:
            step.change(deal=deal._replace(reminders=1))
            step.all_in = True
        return
    player = deal.entrants[place].player
    warning = _warning_time(step.table, deal, step.context.pace)
    if player.bot:
        return
    if deal.reminders == 0:
        step.tell(player, "prompt")
    elif warning is not None and step.context.now >= warning:
        left = turn_deadline(step.table, deal, step.context.pace) - step.context.now
        step.tell(
            player, "warning", seconds=max(1, round(left)), verb=deal.hand.default(place).verb
        )
    else:
        return
    step.change(deal=deal._replace(reminders=deal.reminders + 1))


def _prepare_next_hand(step: CashStep) -> bool:
    """Adopt new rules, seat computer players and time the next deal. True if that is now."""
    if step.table.rules != step.context.rules:
        step.change(rules=step.context.rules)
    seat_house_players(step)
    ready = [seat.player for seat in step.table.seats if seat.ready]
    if len(ready) < 2 or all(player.bot for player in ready):
        if step.table.next_deal is not None:
            step.change(next_deal=None)
        if step.table.deal and not step.table.seats:
            step.change(deal=None, positions=None)
        return False
    if step.table.next_deal is None:
        step.change(next_deal=step.context.now + step.context.pace.hand_pause)
        return False
    return step.context.now >= step.table.next_deal
