"""Which commands are offered where. Tables store the path of `CardRoomCmdSet`, so it stays."""

from evennia.commands.cmdset import CmdSet

from poker_plugin.commands.moves import command_for
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.typeclasses.poker_table import table_of


class CardRoomCmdSet(CmdSet):
    """On every table and bank. It yields to the game's own commands, and to its own twins."""

    key = "PokerCardRoom"
    priority = -1
    duplicates = False

    def at_cmdset_creation(self) -> None:
        self.add([CmdPoker, *ROOM_VERBS, *LONG_VERBS])


class PokerWatcherCmdSet(CmdSet):
    key = "PokerWatcher"
    priority = 2

    def at_cmdset_creation(self) -> None:
        self.add(list(WATCHER_VERBS))


class PokerSeatCmdSet(CmdSet):
    """The verbs of the game at which its character sits, and of no other."""

    key = "PokerSeat"
    priority = 2

    def at_cmdset_creation(self) -> None:
        table = table_of(self.cmdsetobj)
        self.add([*WATCHER_VERBS, *map(command_for, table._voice.verbs if table else ())])
