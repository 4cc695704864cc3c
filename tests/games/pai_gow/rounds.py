"""Rounds dealt from a stacked deck."""

from poker_plugin.engine import parse_cards
from poker_plugin.engine.house import Setup
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.ranking import PACK
from poker_plugin.games.pai_gow.wager import Wager

STACK = 1000


def dealt(*hands, wagers=((10,),), jackpot=0, game=None, **settings):
    """Deal the players' hands and then the dealer's, to a house that can only just pay."""
    game = game or PaiGow(**settings)
    top = parse_cards(" ".join(hands))
    wagers = [Wager(*wager) for wager in wagers]
    house = sum(game.cover(wager, jackpot) for wager in wagers)
    deck = (*top, *(card for card in PACK if card not in top))
    terms = {"wagers": [list(wager) for wager in wagers], "jackpot": jackpot}
    return game.deal(Setup((*[STACK] * len(wagers), house), deck, terms))


def played(*hands, **how):
    """The finished round and all its events, when everyone makes the best split."""
    hand, events = dealt(*hands, **how)
    for seat in hand.turn:
        hand, more = hand.apply(seat, hand.default(seat))
        events += more
    return hand, events


def told(events, kind):
    return [(event.seat, event.amount, event.note) for event in events if event.kind == kind]
