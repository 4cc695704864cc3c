"""Lending `bet`, `fold` and the other bare verbs to a character for as long as they are at a table.

They are on the character, because two tables that each offered them would clash. They are not
persistent, because a stored path would outlive an uninstall.
"""

from functools import cache

from django.utils.module_loading import import_string
from evennia.commands.cmdset import CmdSet
from evennia.objects.objects import DefaultObject

_KEY, _MARK = "PokerTable", "at_poker_table"


def lend(character: DefaultObject, verbs: tuple[str, ...]) -> None:
    wanted = _cmdset(verbs)
    if not any(each is wanted for each in character.cmdset.all()):
        character.cmdset.remove(_KEY)
        character.cmdset.add(wanted, persistent=False)
    # The mark also keeps the character in Evennia's cache, and with it the command set.
    if not lent_to(character):
        character.nattributes.add(_MARK, True)


def take_back(character: DefaultObject) -> None:
    character.cmdset.remove(_KEY)
    character.nattributes.remove(_MARK)


def lent_to(obj: DefaultObject) -> bool:
    """Whether the object is at a table, known without a query."""
    return bool(obj.nattributes.has(_MARK))


@cache
def _cmdset(verbs: tuple[str, ...]) -> CmdSet:
    """By its path, as Evennia loads any command set."""
    return import_string("poker_plugin.commands.cmdsets.at_table")(verbs)
