"""Whether the game has another use for one of our words, for one character, just now.

Evennia would settle that by merging command sets, which drops a whole command of the game's if it
shares any one name with ours. So ours are not merged, and each line is settled by itself.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from django.conf import settings
from evennia.commands.cmdset import CmdSet
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import conf, wording
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.messages.words import ROOM_VERBS

_OUTRANKS = 3  # from this priority on, as an exit has, a command takes even a poker move
_REPLACING = ("Replace", "Intersect")
_MENUS = ("menu_cmdset", "input_cmdset")
_Held = tuple[DefaultObject | None, CmdSet]  # with what offers it, unless it is their own


def is_state(cmdset: CmdSet) -> bool:
    """Whether it takes a character's usual commands away, as a menu or being dead does."""
    return cmdset.priority >= 0 and bool(cmdset.no_objs or cmdset.mergetype in _REPLACING)


def lets_poker_through(cmdset: CmdSet) -> bool:
    """So that nobody is timed out by a shopkeeper. A game can outrank this, as its editor does."""
    return not is_state(cmdset) or cmdset.priority < _OUTRANKS or cmdset.key in _MENUS


def takes(cmdset: CmdSet, word: str, from_moves: bool = True) -> bool:
    """Any command takes `sit`. To take a move from someone at a table needs more."""
    if from_moves and not _may_take_moves(cmdset):
        return False
    if is_state(cmdset):
        return True
    names = (name for command in cmdset.commands for name in (command.key, *command.aliases))
    return any(name.lstrip(settings.CMD_IGNORE_PREFIXES) == word for name in names)


def has_any_use_for(word: str, character: DefaultObject, cmdsets: Iterable[CmdSet]) -> bool:
    """All that it takes to have a short form: even a locked command, or the start of a name."""
    first, cmdsets = word.split()[0], list(cmdsets)
    commands = (command for cmdset in cmdsets for command in cmdset.commands)
    names = (name for command in commands for name in (command.key, *command.aliases))
    menu = character.nattributes.get("_evmenu")
    if any(map(is_state, cmdsets)) or (menu and (menu.default or first in menu.options)):
        return True
    if any(name.lstrip(settings.CMD_IGNORE_PREFIXES).partition(" ")[0] == first for name in names):
        return True
    lines = (first, f"{first} \0")  # a nick may need something after it
    return any(character.nicks.nickreplace(line, categories="inputline") != line for line in lines)


def is_menu_option(character: DefaultObject, line: str) -> bool:
    """Of a menu that leaves the other commands in place."""
    menu = character.nattributes.get("_evmenu")
    return bool(menu) and line.lower() in menu.options


def words_for(character: DefaultObject, table: DefaultObject | None) -> Catalogue:
    """With the table's theme, and with `poker` before any verb that would go elsewhere."""
    return theme_of(table).for_reader(Rivals(character).take)


def theme_of(table: DefaultObject | None) -> Catalogue:
    name = table.attributes.get("theme") if table else None
    return wording.themed("" if name is None else str(name).strip().lower())


class Rivals:
    """What a prompt must know. It merges nothing, since that would cost as much as a command."""

    def __init__(self, character: DefaultObject) -> None:
        self._character = character

    def take(self, verb: str, word: str, line: str) -> bool:
        character, word = self._character, word.lower()
        if verb != "poker" and not conf.switch("BARE_VERBS"):
            return True
        from_moves = verb not in (*ROOM_VERBS, "poker")
        for holder, cmdset in self._strong if from_moves else self._cmdsets():
            if takes(cmdset, word, from_moves) and (
                holder is None or holder.access(character, "call", no_superuser_bypass=True)
            ):
                return True
        if self._has_nicks and character.nicks.nickreplace(line, categories="inputline") != line:
            return True
        return is_menu_option(character, line)

    @cached_property
    def _has_nicks(self) -> bool:
        holders = filter(None, (self._character, self._character.account))
        return any(each.nicks.get(category="inputline", return_obj=True) for each in holders)

    @cached_property
    def _strong(self) -> list[_Held]:
        return [held for held in self._cmdsets() if _may_take_moves(held[1])]

    def _cmdsets(self) -> Iterator[_Held]:
        character, room = self._character, self._character.location
        for each in filter(None, (character, character.account, *character.sessions.all())):
            yield from ((None, cmdset) for cmdset in each.cmdset.cmdset_stack)
        for each in (room, *room.contents, *character.contents) if room else ():
            if each.db_destination_id:
                each.at_cmdset_get(caller=character)  # an exit makes its command when first asked
            if not each.db_account_id:  # players do not offer each other their commands
                yield from ((each, cmdset) for cmdset in each.cmdset.cmdset_stack)


def _may_take_moves(cmdset: CmdSet) -> bool:
    return bool(cmdset.priority >= _OUTRANKS or cmdset.mergetype != "Union" or cmdset.no_objs)
