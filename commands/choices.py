"""Choices at the table."""

from poker_plugin.commands.base import PokerCommand

VERBS: tuple[type[PokerCommand], ...] = ()
