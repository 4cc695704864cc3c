"""The clock of a hand: it prompts and warns, and moves for whoever is not waited for."""

from poker_plugin.engine.protocol import DEALER, Action, Move
from poker_plugin.table import absence
from poker_plugin.table.holdem import bot_play, dealing, plans, time_bank
from poker_plugin.table.holdem.state import Deal, HoldemState, HoldemStep
from poker_plugin.table.pace import Pace


def play_what_is_due(step: HoldemStep, pay: dealing.Pay) -> None:
    now, pace = step.context.now, step.context.pace
    while deal := step.table.running:
        deadline = turn_deadline(step.table, deal, pace)
        if now < deadline:
            _remind(step, deal)
            return
        action = _automatic_action(step, deal, waited=deadline > deal.since)
        dealing.move(step, Move(deal.hand.turn[0], action), pay)


def resume(step: HoldemStep) -> None:
    now = step.context.now
    if deal := step.table.deal:
        step.change(deal=deal._replace(since=now, reminders=0))
    if step.table.next_deal is not None:
        step.change(next_deal=now + step.context.pace.hand_pause)


def next_deadline(table: HoldemState, pace: Pace) -> float | None:
    if not (deal := table.running):
        return table.next_deal
    deadline, warning = turn_deadline(table, deal, pace), _warning_time(table, deal, pace)
    return deadline if warning is None else min(deadline, warning)


def turn_deadline(table: HoldemState, deal: Deal, pace: Pace) -> float:
    """When the table stops waiting for the present decision."""
    hand, place = deal.hand, deal.hand.turn[0]
    if place == DEALER:
        return deal.since + pace.run_out_pause
    entrant = deal.entrants[place]
    seat = None if entrant.gone else table.seat_of(entrant.player.id)
    if not seat or table.folds(seat) or (deal.plans and deal.plan_of(place)):
        return deal.since
    if hand.showdown:
        # Cards speak: a hand that may win is turned up at once. Only a beaten one is asked.
        if seat.player.bot or seat.choices.muck or hand.default(place).verb == "show":
            return deal.since
        return pace.deadline(seat, deal.since, min(table.rules.clock, pace.short_clock))
    if seat.player.bot:
        return deal.since + bot_play.pause(table, deal, pace)
    return pace.deadline(seat, deal.since, table.rules.clock + deal.extra)


def _warning_time(table: HoldemState, deal: Deal, pace: Pace) -> float | None:
    if deal.reminders != 1 or deal.hand.showdown:
        return None
    return pace.warning_time(deal.since, table.rules.clock + deal.extra)


def _automatic_action(step: HoldemStep, deal: Deal, waited: bool) -> Action:
    hand, place = deal.hand, deal.hand.turn[0]
    if hand.showdown:
        return hand.default(place)
    player = deal.entrants[place].player
    if player.bot:
        return bot_play.decide(step, deal)
    seat = step.table.seat_of(player.id)
    if (plan := deal.plan_of(place)) and not (seat and step.table.folds(seat)):
        return plans.action(plan, hand)
    if waited:
        absence.time_out(step, player.id)
    elif seat and step.table.folds(seat):
        if not seat.left:
            step.tell(player, "folded_while_away")
        return Action("fold")
    return hand.default(place)


def _remind(step: HoldemStep, deal: Deal) -> None:
    place, now, pace = deal.hand.turn[0], step.context.now, step.context.pace
    if place == DEALER:
        if not deal.reminders:
            step.change(deal=deal._replace(reminders=1))
            step.all_in = True
        return
    player = deal.entrants[place].player
    if player.bot:
        return
    if deal.reminders == 0:
        step.tell(player, "prompt")
    elif (warning := _warning_time(step.table, deal, pace)) is not None and now >= warning:
        seat = step.seat_of(player.id)
        banked = time_bank.available(step.table, seat)
        if banked and seat.choices.time and seat.present and not seat.time_outs:
            time_bank.draw(step, player.id)
            _remind(step, step.table.deal)  # a late timer may have missed the next warning too
            return
        left = max(1, round(turn_deadline(step.table, deal, pace) - now))
        step.tell(player, "warning", seconds=left, verb=deal.hand.default(place).verb)
        if banked:
            step.tell(player, "time_offer", seconds=banked)
    else:
        return
    step.change(deal=deal._replace(reminders=deal.reminders + 1))
