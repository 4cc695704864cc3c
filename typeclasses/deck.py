"""The deck of cards, with which a player holds a game of their own."""

from poker_plugin.store.objects import IsDeck
from poker_plugin.typeclasses.furniture import PokerPluginObject

__all__ = ["DeckOfCards"]


class DeckOfCards(PokerPluginObject, IsDeck):
    """Whoever carries one can type `poker host`. The game does not need it after that.

    Its Attribute `bank` names the bank to play with, in place of the game's default one.
    A subclass may name other typeclasses for the tables.
    """

    cash_table = "poker_plugin.typeclasses.tables.CashTable"
    tournament_table = "poker_plugin.typeclasses.tables.TournamentTable"
    default_description = "A deck of cards. Carry it, and type |wpoker host|n to start a game."
