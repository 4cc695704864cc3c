"""The commands as `help` lists them. Tables store the path of `CardRoomCmdSet`, so it stays."""

from functools import lru_cache

from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.moves import command_for
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.runtime import verbs
from poker_plugin.store import games
from poker_plugin.text.messages.words import GATHERING_VERBS

_ANYWHERE = {"poker", *(f"poker {verb}" for verb in GATHERING_VERBS)}


class CardRoomCmdSet(CmdSet):
    """On every table and bank. Where it is, `poker`, `sit` and `chips` can be typed.

    It is empty, since Evennia would merge each command in it for every line typed in the room.
    """

    key = "PokerCardRoom"
    priority = -1
    duplicates = False

    def __contains__(self, command: Command) -> bool:
        """Every merge asks this of each of the game's commands, and Evennia's own way is slow."""
        return command in self.commands


def list_ours(merged: CmdSet, near: bool) -> None:
    """Add those whose names the game has no use for, for its help or its suggestions to find."""
    moves = frozenset(verb for kind in games.installed().values() for verb in kind.voice.verbs)
    taken = set(merged.get_all_cmd_keys_and_aliases())
    others = frozenset(pair for pair in verbs.other_words() if pair[0] not in taken)
    ours = [each for each in _made(moves, others) if each.key not in taken]
    ours = [each for each in ours if near or each.key in _ANYWHERE]
    merged.commands = [*merged.commands, *ours]


@lru_cache(maxsize=16)
def _made(moves: frozenset[str], others: frozenset[tuple[str, str]]) -> list[Command]:
    """They keep nothing about their holder, so everyone has the same ones."""
    commands = CmdSet()
    always: tuple[type[PokerCommand], ...] = CmdPoker, *ROOM_VERBS, *WATCHER_VERBS, *LONG_VERBS
    for kind in (*always, *map(command_for, moves)):
        commands.add(kind(aliases=[word for word, verb in others if verb == kind.key]))
    return list(commands.commands)
