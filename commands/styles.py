"""How the tables look and sound."""

from poker_plugin.commands.base import PokerCommand

VERBS: tuple[type[PokerCommand], ...] = ()
