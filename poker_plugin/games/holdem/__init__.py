"""A hand of Texas Hold'em, from the blinds to the last pot. Private.

Seat 0 is left of the button and the last seat has the button, so heads-up seat 0 is the big blind.

    >>> from poker_plugin.engine.cards import DECK
    >>> from poker_plugin.engine.protocol import Action
    >>> blinds = Post("small_blind", 1, 1), Post("big_blind", 0, 2)
    >>> hand, events = deal(Setup(stacks=(200, 200), posts=blinds, min_bet=2, deck=DECK))
    >>> hand, events = hand.apply(1, Action("fold"))
    >>> hand.payoffs()
    (1, -1)
"""

from poker_plugin.games.holdem.hand import HoldemHand, deal
from poker_plugin.games.holdem.layout import Post, Setup
from poker_plugin.games.holdem.record import Record

__all__ = ["HoldemHand", "Post", "Record", "Setup", "deal"]
