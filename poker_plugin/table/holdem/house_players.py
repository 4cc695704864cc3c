"""Seating the computer players that the owner asked for. They play with the house's chips."""

from poker_plugin.table import chairs
from poker_plugin.table.holdem import seating
from poker_plugin.table.holdem.bot_play import bots_of, new_player
from poker_plugin.table.holdem.state import CashStep


def seat_house_players(step: CashStep) -> None:
    """Between hands: as many as there is room and money for, and none without a person."""
    rules = step.table.rules
    for player in [seat.player for seat in step.table.seats] if rules.has_bots else ():
        if not player.bot and not step.context.may_bet(player):
            seating.leave(step, player.id, "won_enough")
    seated = [seat.player.name for seat in step.table.seats if seat.player.bot]
    people = len(step.table.seats) - len(seated)
    in_line = sorted(bots_of(rules), key=lambda name: name not in seated)
    wanted = in_line[: max(0, rules.seats - people)] if people else []
    for seat in step.table.seats:
        if seat.player.bot and seat.player.name not in wanted:
            seating.leave(step, seat.player.id)
    for name in wanted:
        taken = next((s for s in step.table.seats if s.player.bot and s.player.name == name), None)
        if taken and taken.stack >= rules.big_blind + rules.ante:
            continue
        if step.purse() < rules.min_buy_in:
            if taken and not taken.stack:
                seating.leave(step, taken.player.id)
        elif taken:
            chairs.rebuy(step, taken.player.id, None, step.purse())
        elif len(step.table.seats) < rules.seats:
            seating.sit(step, new_player(step.table, name), None, step.purse())
