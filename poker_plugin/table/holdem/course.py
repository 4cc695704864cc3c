"""What a cash table does by itself: it runs each hand's clock, and deals the next."""

from poker_plugin.table.holdem import choices, dealing, payout, turns
from poker_plugin.table.holdem.button import forced_bets, line_up, straddle
from poker_plugin.table.holdem.house_players import seat_house_players
from poker_plugin.table.holdem.state import CashStep
from poker_plugin.text.table_view import Blinds


def catch_up(step: CashStep) -> None:
    turns.play_what_is_due(step, payout.settle)
    if not step.table.running and _prepare_next_hand(step):
        _deal(step)
        turns.play_what_is_due(step, payout.settle)
        if not step.table.running:
            _prepare_next_hand(step)


def call_off(step: CashStep) -> None:
    """Void the hand in progress, and give every chip back to whoever put it in."""
    if entrants := step.table.entrants:
        step.change(deal=None, void=())
        step.announce("void")
        for entrant in entrants:
            payout.hand_back(step, entrant, entrant.stake)


def _deal(step: CashStep) -> None:
    rules = step.table.rules
    lineup = line_up(step.table.seats, step.table.positions)
    blinds = Blinds(rules.small_blind, rules.big_blind, rules.ante)
    posts = forced_bets(lineup, blinds) + straddle(lineup, rules, step.table.deal)
    dealing.deal_hand(step, lineup, blinds, posts, payout.settle)


def _prepare_next_hand(step: CashStep) -> bool:
    """Adopt new rules, fill seats and stacks, and time the next deal. True if that is now."""
    if step.table.rules != step.context.rules:
        step.change(rules=step.context.rules)
    seat_house_players(step)
    choices.top_up_stacks(step)
    ready = [seat.player for seat in step.table.seats if seat.ready]
    if len(ready) < 2 or all(player.bot for player in ready):
        if step.table.next_deal is not None:
            step.change(next_deal=None)
        if step.table.deal and not step.table.seats:
            # Against computer players the blinds move on, as if nobody had left.
            positions = step.table.positions if step.table.rules.has_bots else None
            step.change(deal=None, positions=positions)
        return False
    if step.table.next_deal is None:
        step.change(next_deal=step.context.now + step.context.pace.hand_pause)
        return False
    return step.context.now >= step.table.next_deal
