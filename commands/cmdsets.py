"""Which commands `help` lists where. Tables store the path of `CardRoomCmdSet`, so it stays."""

from functools import cache
from typing import Any

from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from poker_plugin.commands.moves import command_for
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.runtime.rivals import PRIORITY


class _SharedCmdSet(CmdSet):
    """Our commands keep nothing about their holder, so all holders have the same ones."""

    priority = PRIORITY
    duplicates = False

    def offer(self, *classes: type[Command]) -> None:
        commands, self._names = _made(classes)  # type: ignore[arg-type]  # classes are hashable
        self.commands = list(commands)

    def __contains__(self, command: Any) -> bool:
        # Evennia asks this of each command that a player has, whenever they type anything. Its own
        # answer takes quadratic time, and would double the cost of everything that they do.
        if isinstance(command, str):
            return command in self._names
        return command.key in self._names or not self._names.isdisjoint(command.aliases)


class CardRoomCmdSet(_SharedCmdSet):
    """On every table and bank. Where it is, `poker`, `sit` and `chips` can be typed."""

    key = "PokerCardRoom"

    def at_cmdset_creation(self) -> None:
        self.offer(CmdPoker, *ROOM_VERBS, *LONG_VERBS)


class PokerTableCmdSet(_SharedCmdSet):
    """On a character who sits or watches."""

    key = "PokerTable"


def at_table(verbs: tuple[str, ...]) -> CmdSet:
    """For a player who has these moves, and those of no other game. A watcher has none."""
    cmdset = PokerTableCmdSet()
    cmdset.offer(*WATCHER_VERBS, *map(command_for, verbs))
    return cmdset


@cache
def _made(classes: tuple[type[Command], ...]) -> tuple[list[Command], frozenset[str]]:
    commands = CmdSet()
    commands.add(list(classes))
    names = frozenset(name for each in commands for name in (each.key, *each.aliases))
    return commands.commands, names
