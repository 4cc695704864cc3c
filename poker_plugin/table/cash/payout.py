"""Paying a finished hand out to its seats, less the rake."""

from dataclasses import replace

from poker_plugin.engine.pots import apportion
from poker_plugin.table import seats
from poker_plugin.table.cash import jackpots
from poker_plugin.table.cash.state import CashStep
from poker_plugin.table.poker.bot_seats import from_the_house
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.state import Entrant
from poker_plugin.table.step import Holder, Transfer

BIG_WIN = 50  # big blinds of profit that the whole room hears about


def settle(step: CashStep, deal: PokerDeal) -> PokerDeal:
    """Returns the deal with its rake."""
    players, number = [entrant.player for entrant in deal.entrants], step.table.hands
    nets = dict(zip(players, deal.hand.payoffs(), strict=True))
    step.settle("hand", {player.id: won for player, won in nets.items()}, str(number))
    step.from_house += from_the_house(nets).items()
    if rake := _rake(step, deal):
        taken = {player: chips for player, chips in zip(players, rake, strict=True) if chips}
        legs = {Holder("seat", player.id): -chips for player, chips in taken.items()}
        step.transfers.append(
            Transfer("rake", legs | jackpots.divide(step, sum(rake)), str(number))
        )
        for player, chips in taken.items():
            nets[player] -= chips
            step.announce("rake", player, amount=chips)
        deal = deal._replace(rake=rake)
        step.table = replace(step.table, deal=deal)
    step.score(deal.hand.layout.variant.name, deal, nets)
    for entrant, won in zip(deal.entrants, nets.values(), strict=True):
        hand_back(step, entrant, entrant.stake + won)
        if won >= BIG_WIN * step.table.rules.big_blind:
            step.tell_room("big_win", entrant.player, amount=won)
    jackpots.pay(step, deal)
    return deal


def hand_back(step: CashStep, entrant: Entrant, stack: int) -> None:
    player, chips = entrant.player, stack - entrant.withdrawn
    seats.hand_back(step, entrant, stack)
    if not entrant.gone:
        if not (seat := step.seat_of(player.id)).stack and not seat.choices.top_up:
            step.tell(player, "out_of_chips")
    elif chips:
        departures = tuple(
            left._replace(chips=left.chips + chips) if left.player_id == player.id else left
            for left in step.table.departures
        )
        step.table = replace(step.table, departures=departures)


def _rake(step: CashStep, deal: PokerDeal) -> tuple[int, ...]:
    """No flop, no drop. A bet that nobody matched is in no pot, and so is not raked."""
    rules, awards = step.table.rules, deal.hand.awards()
    chips = min(rules.rake_cap, sum(awards) * rules.rake // 100) if deal.hand.layout.street else 0
    return apportion(chips, awards) if chips else ()
