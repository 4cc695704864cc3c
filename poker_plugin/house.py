"""All that it takes to write a game against the house. These names are public.

docs/adding-a-game.md shows how.
"""

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, Setup
from poker_plugin.engine.protocol import EVERYONE, Action, Event, Option, SeatView, View, validate
from poker_plugin.engine.settings import setting
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.pai_gow.splits import Split

__all__ = [
    "EVERYONE",
    "HIDDEN",
    "HOUSE",
    "PLAYER",
    "Action",
    "Event",
    "MatchGame",
    "Option",
    "PaiGow",
    "SeatView",
    "Setup",
    "Split",
    "View",
    "setting",
    "validate",
]
