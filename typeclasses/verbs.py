"""Lending `bet`, `fold` and the other bare verbs to a character for as long as they are at a table.

They are on the character, because two tables that each offered them would clash. They are not
persistent, because a stored path would outlive an uninstall.
"""

from evennia.objects.objects import DefaultObject

_SEATED = "poker_plugin.commands.cmdsets.PokerSeatCmdSet"
_WATCHING = "poker_plugin.commands.cmdsets.PokerWatcherCmdSet"
_MARK = "at_poker_table"


def lend(character: DefaultObject, seated: bool) -> None:
    wanted, other = (_SEATED, _WATCHING) if seated else (_WATCHING, _SEATED)
    if not character.cmdset.has(wanted):
        character.cmdset.remove(other)
        character.cmdset.add(wanted, persistent=False)
    # The mark also keeps the character in Evennia's cache, and with it the command set.
    character.nattributes.add(_MARK, True)


def take_back(character: DefaultObject) -> None:
    character.cmdset.remove(_SEATED)
    character.cmdset.remove(_WATCHING)
    character.nattributes.remove(_MARK)


def lent_to(obj: DefaultObject) -> bool:
    """Whether the object is at a table, known without a query."""
    return bool(obj.nattributes.has(_MARK))
