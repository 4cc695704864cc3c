"""Seating the computer players that the owner asked for. They play with the house's chips."""

from poker_plugin.table import chairs
from poker_plugin.table.holdem import seating
from poker_plugin.table.holdem.state import CashStep
from poker_plugin.table.state import Player

_NAMES = ("Cog", "Gear", "Rivet", "Bolt", "Spring", "Piston", "Lever", "Widget", "Sprocket")
_BOTS = tuple(Player(-number, f"{name} (bot)") for number, name in enumerate(_NAMES, 1))


def seat_house_players(step: CashStep) -> None:
    """Between hands: as many as there is room and money for, and none without a person."""
    rules = step.table.rules
    for player in [seat.player for seat in step.table.seats] if rules.bots else ():
        if not player.bot and not step.context.may_bet(player):
            seating.leave(step, player.id, "won_enough")
    people = sum(not seat.player.bot for seat in step.table.seats)
    wanted = _BOTS[: max(0, min(rules.bots, rules.seats - people))] if people else ()
    for seat in step.table.seats:
        if seat.player.bot and seat.player not in wanted:
            seating.leave(step, seat.player.id)
    for bot in wanted:
        taken = step.table.seat_of(bot.id)
        if taken and taken.stack >= rules.big_blind + rules.ante:
            continue
        if step.purse() < rules.min_buy_in:
            if taken and not taken.stack:
                seating.leave(step, bot.id)
        elif taken:
            chairs.rebuy(step, bot.id, None, step.purse())
        elif len(step.table.seats) < rules.seats:
            seating.sit(step, bot, None, step.purse())
