"""Computer players: from a view, the options and a random source to an action.

The names in `__all__` are public, for writing a policy of your own. The submodules are private.
"""

from poker_plugin.bots.poker.view import HoldemView
from poker_plugin.engine.protocol import Action, Option

__all__ = ["Action", "HoldemView", "Option"]
