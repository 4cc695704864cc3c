"""The poker tables."""

from typing import Any

from poker_plugin.typeclasses import dealer
from poker_plugin.typeclasses.poker_table import PokerTable, table_of

__all__ = [
    "HoldemTable",
    "OneCardTable",
    "PaiGowTable",
    "PokerTable",
    "StayOrFoldTable",
    "TournamentTable",
    "table_of",
]


class HoldemTable(PokerTable):
    """A cash table of Texas Hold'em."""

    game = "holdem"


class TournamentTable(PokerTable):
    """Sit-and-go tournaments of Texas Hold'em, one after another."""

    game = "tournament"
    default_description = "A poker table, with a clock that counts down to the next blinds."

    def _rules(self) -> Any:
        """A tournament keeps the rules under which its first entry was paid."""
        table = dealer.load(self).table
        return table.rules if table.seats else super()._rules()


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
