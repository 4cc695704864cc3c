"""The poker tables."""

from poker_plugin.runtime.seating import table_of
from poker_plugin.typeclasses.poker_table import PokerTable

__all__ = [
    "CashTable",
    "HoldemTable",
    "OneCardTable",
    "PaiGowTable",
    "PokerTable",
    "StayOrFoldTable",
    "TournamentTable",
    "table_of",
]


class CashTable(PokerTable):
    """A cash table of the poker that its setting `variant` names."""

    game = "holdem"


class HoldemTable(CashTable):
    """A cash table of Texas Hold'em, unless it is given another `variant`."""


class TournamentTable(PokerTable):
    """Sit-and-go tournaments of any `variant`, one after another."""

    game = "tournament"
    default_description = "A poker table, with a clock that counts down to the next blinds."


class OneCardTable(PokerTable):
    """Each player has a match of one-card poker against the dealer."""

    game = "one-card"
    default_description = "A narrow table, where a dealer holds a card to his forehead."


class StayOrFoldTable(PokerTable):
    """Each player has a match of Stay or Fold."""

    game = "stay-or-fold"
    default_description = "A poker table, with two opponents who never bet and never fold."


class PaiGowTable(PokerTable):
    """Up to six players share each round of Face-up Pai Gow."""

    game = "pai-gow"
    default_description = "A curved table, marked for a high hand and a low hand at each seat."
