"""What a tournament does by itself: it starts, deals, raises the blinds, and ends if abandoned."""

from poker_plugin.table.holdem import dealing, turns
from poker_plugin.table.holdem.button import forced_bets, line_up
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Seat
from poker_plugin.table.tournament import entries, places, views
from poker_plugin.table.tournament.state import TournamentState, TournamentStep
from poker_plugin.text.wording import duration


def catch_up(step: TournamentStep) -> None:
    if not step.table.field:
        entries.catch_up(step)
    if step.table.field:
        _play(step)
        if not step.table.field:
            entries.catch_up(step)


def next_deadline(table: TournamentState, pace: Pace) -> float | None:
    if table.field:
        return turns.next_deadline(table, pace)
    if table.reopens is not None:
        return table.reopens
    return table.lapses if table.starts is None else table.starts


def resume(step: TournamentStep) -> None:
    """The level goes on from where it was at the last move, and every other wait starts afresh."""
    table, now = step.table, step.context.now
    if table.deal and table.level_ends is not None:
        step.change(level_ends=table.level_ends + now - table.deal.since)
    if table.lapses is not None:
        step.change(starts=None, lapses=now + table.rules.wait)
    step.change(abandoned=None)
    turns.resume(step)


def _play(step: TournamentStep) -> None:
    now = step.context.now
    turns.play_what_is_due(step, places.pay_hand)
    _watch_for_desertion(step)
    if step.table.next_deal is not None and now >= step.table.next_deal:
        if step.table.abandoned is not None and now >= step.table.abandoned:
            step.announce("abandoned")
            places.end(step)
            return
        _deal(step)
        turns.play_what_is_due(step, places.pay_hand)
        _watch_for_desertion(step)
    if step.table.field and not step.table.running and step.table.next_deal is None:
        step.change(next_deal=now + step.context.pace.hand_pause)


def _deal(step: TournamentStep) -> None:
    _raise_blinds(step)
    table = step.table
    # Everyone is dealt in, so the button sees no absence.
    lineup = line_up([Seat(s.number, s.player, s.stack) for s in table.seats], table.positions)
    lineup, blinds = lineup._replace(seats=table.seats), table.rules.blinds(table.level)
    posts, heads_up = forced_bets(lineup, blinds), len(table.seats) == 2
    dealing.deal_hand(step, lineup, blinds, posts, places.pay_hand, cap_lifts=heads_up)


def _raise_blinds(step: TournamentStep) -> None:
    before, rules, now = step.table, step.table.rules, step.context.now
    ends = now + rules.level_time if before.level_ends is None else before.level_ends
    while now >= ends and not step.table.at_top_level:
        step.change(level=step.table.level + 1)
        ends += rules.level_time
    step.change(level_ends=ends)
    if ends != before.level_ends:
        step.announce("level", standing=views.standing(step.table, now))


def _watch_for_desertion(step: TournamentStep) -> None:
    """A table is not kept for long from the next players by those who have gone from it."""
    table, pace, wait = step.table, step.context.pace, None
    if not table.field:
        return
    stayed = [seat for seat in table.seats if not seat.left]
    people = [seat for seat in stayed if not seat.player.bot]
    if not people or len(stayed) == 1:
        wait = min(pace.grace, pace.absence_limit)
    elif not any(seat.present for seat in people):
        wait = pace.absence_limit
    if wait is None:
        if table.abandoned is not None:
            step.change(abandoned=None)
    elif table.abandoned is None or step.context.now + wait < table.abandoned:
        step.change(abandoned=step.context.now + wait)
        gone = [seat.player for seat in table.seats if seat.left]
        for player in gone:
            step.tell(player, "news_from")
        for player in (*table.humans, *gone):
            step.tell(player, "deserted", wait=duration(wait))
