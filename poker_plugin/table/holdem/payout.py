"""Paying a finished hand out to its seats, less the rake."""

from collections.abc import Mapping

from poker_plugin.engine.pots import apportion
from poker_plugin.engine.protocol import Events
from poker_plugin.table import chairs
from poker_plugin.table.holdem.state import CashStep, Deal
from poker_plugin.table.state import Entrant, Player
from poker_plugin.table.step import PURSE, AnyStep, Holder, Result, Transfer

BIG_WIN = 50  # big blinds of profit that the whole room hears about


def settle(step: CashStep, deal: Deal, events: Events) -> Deal:
    """`events` are those that ended the hand. Returns the deal with its rake."""
    players, number = [entrant.player for entrant in deal.entrants], step.table.hands
    nets = dict(zip(players, deal.hand.payoffs(), strict=True))
    step.settle("hand", {player.id: won for player, won in nets.items()}, str(number))
    count_against_the_house(step, nets)
    if rake := _rake(step, deal, events):
        taken = {player: chips for player, chips in zip(players, rake, strict=True) if chips}
        legs = {Holder("seat", player.id): -chips for player, chips in taken.items()}
        step.transfers.append(Transfer("rake", legs | {PURSE: sum(rake)}, str(number)))
        for player, chips in taken.items():
            nets[player] -= chips
            step.announce("rake", player, amount=chips)
        deal = deal._replace(rake=rake)
        step.change(deal=deal)
    step.results.append(Result(number, nets))
    for entrant, won in zip(deal.entrants, nets.values(), strict=True):
        hand_back(step, entrant, entrant.stake + won)
        if won >= BIG_WIN * step.table.rules.big_blind:
            step.tell_room("big_win", entrant.player, amount=won)
    return deal


def hand_back(step: CashStep, entrant: Entrant, stack: int) -> None:
    player, chips = entrant.player, stack - entrant.withdrawn
    chairs.hand_back(step, entrant, stack)
    if not entrant.gone:
        if not (seat := step.seat_of(player.id)).stack and not seat.choices.top_up:
            step.tell(player, "out_of_chips")
    elif chips:
        departures = tuple(
            left._replace(chips=left.chips + chips) if left.player_id == player.id else left
            for left in step.table.departures
        )
        step.change(departures=departures)


def count_against_the_house(step: AnyStep, nets: Mapping[Player, int]) -> None:
    """What computer players lose is shared among the people who won, and the other way round."""
    people = {player: won for player, won in nets.items() if not player.bot}
    if lost := sum(people.values()):
        sign = 1 if lost > 0 else -1
        shares = apportion(abs(lost), [max(0, sign * won) for won in people.values()])
        step.from_house += [(each, sign * n) for each, n in zip(people, shares, strict=True)]


def _rake(step: CashStep, deal: Deal, events: Events) -> tuple[int, ...]:
    """No flop, no drop. A bet that nobody matched is in no pot, and so is not raked."""
    rules, awards = step.table.rules, [0] * len(deal.entrants)
    for event in events:
        if event.kind in ("win", "split") and event.seat is not None:
            awards[event.seat] += event.amount
    chips = min(rules.rake_cap, sum(awards) * rules.rake // 100) if deal.hand.board else 0
    return apportion(chips, awards) if chips else ()
