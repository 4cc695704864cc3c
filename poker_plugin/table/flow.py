"""What a table does by itself: it deals, prompts, runs the clock and plays for the absent.

`run` is the only way in. A timer calls it with no operation at `next_deadline`; called any
earlier, it finds nothing due and changes nothing.
"""

from collections.abc import Callable

from poker_plugin.bots.plain import choose
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.games.holdem.record import Move
from poker_plugin.table import absence, dealing
from poker_plugin.table.house_players import seat_house_players
from poker_plugin.table.rules import Pace
from poker_plugin.table.state import TIME_OUTS_ALLOWED, Deal, Table
from poker_plugin.table.step import Context, Step

Operation = Callable[[Step], None]


def run(table: Table, context: Context, *operations: Operation) -> Step:
    """Do the operations, then all that follows from them or has fallen due."""
    step = Step(table, context)
    if table.void:
        dealing.call_off(step)
    for operation in operations:
        operation(step)
    absence.cash_out_the_long_absent(step)
    _play_what_is_due(step)
    if not step.table.running and _prepare_next_hand(step):
        dealing.deal_hand(step)
        _play_what_is_due(step)
        if not step.table.running:
            _prepare_next_hand(step)
    absence.cash_out_the_long_absent(step)
    return step


def resume(step: Step) -> None:
    """After a restart, nobody pays for the time that the server was down."""
    now, pace = step.context.now, step.context.pace
    if deal := step.table.running:
        step.change(deal=deal._replace(since=now, reminders=0))
    if step.table.next_deal is not None:
        step.change(next_deal=now + pace.hand_pause)
    oldest = now + min(0, pace.short_clock - pace.absence_limit)
    for seat in step.table.seats:
        if seat.idle_since is not None and seat.idle_since < oldest:
            step.put(seat._replace(idle_since=oldest))


def next_deadline(table: Table, pace: Pace) -> float | None:
    """When `run` next has something to do."""
    times = [s.idle_since + pace.absence_limit for s in table.seats if s.idle_since is not None]
    if deal := table.running:
        times.append(turn_deadline(table, deal, pace))
        if (warning := _warning_time(table, deal, pace)) is not None:
            times.append(warning)
    elif table.next_deal is not None:
        times.append(table.next_deal)
    return min(times, default=None)


def turn_deadline(table: Table, deal: Deal, pace: Pace) -> float:
    """When the table stops waiting for the present decision."""
    place = deal.hand.turn[0]
    if place == DEALER:
        return deal.since + pace.run_out_pause
    entrant = deal.entrants[place]
    seat = None if entrant.gone else table.seat_of(entrant.player.id)
    # Cards speak: a hand that may win is turned up at once. Only a beaten one is asked.
    if not seat or seat.time_outs >= TIME_OUTS_ALLOWED or deal.hand.default(place).verb == "show":
        return deal.since
    if seat.player.bot:
        return deal.since + (0 if deal.hand.showdown else pace.bot_pause)
    clock = min(table.rules.clock, pace.short_clock) if deal.hand.showdown else table.rules.clock
    if seat.offline_since is None:
        return deal.since + clock
    return min(deal.since + clock, max(deal.since, seat.offline_since) + pace.short_clock)


def _warning_time(table: Table, deal: Deal, pace: Pace) -> float | None:
    if deal.reminders != 1 or deal.hand.showdown:
        return None
    return deal.since + max(table.rules.clock - pace.warning, table.rules.clock / 2)


def _play_what_is_due(step: Step) -> None:
    now, pace = step.context.now, step.context.pace
    while deal := step.table.running:
        place = deal.hand.turn[0]
        deadline = turn_deadline(step.table, deal, pace)
        if now < deadline:
            _remind(step, deal)
            return
        dealing.move(step, Move(place, _automatic_action(step, deal, waited=deadline > deal.since)))


def _automatic_action(step: Step, deal: Deal, waited: bool) -> Action:
    hand, place = deal.hand, deal.hand.turn[0]
    if hand.showdown:
        return hand.default(place)
    player = deal.entrants[place].player
    if player.bot:
        return choose(hand.view(place), hand.options(place), step.context.rng)
    if waited:
        absence.time_out(step, player.id)
    return hand.default(place)


def _remind(step: Step, deal: Deal) -> None:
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


def _prepare_next_hand(step: Step) -> bool:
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
