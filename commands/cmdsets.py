"""Which commands are offered where. Tables store the path of `CardRoomCmdSet`, so it stays."""

from evennia.commands.cmdset import CmdSet

from poker_plugin.commands.poker import LONG_VERBS, MOVES, ROOM_VERBS, WATCHER_VERBS, CmdPoker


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


class HoldemSeatCmdSet(CmdSet):
    key = "HoldemSeat"
    priority = 2

    def at_cmdset_creation(self) -> None:
        self.add([*WATCHER_VERBS, *MOVES])
