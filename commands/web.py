"""The web client's buttons, and players' results."""

from poker_plugin.commands.base import PokerCommand

VERBS: tuple[type[PokerCommand], ...] = ()
