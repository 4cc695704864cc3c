"""Which typed lines are ours. Every line in the game passes here, so the others cost little."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from typing import Any

from django.conf import settings
from evennia.commands.cmdparser import create_match
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.cmdsets import CardRoomCmdSet, list_ours
from poker_plugin.commands.poker import CmdPoker, command_for
from poker_plugin.runtime import interception, rivals, verbs
from poker_plugin.store.objects import find_table
from poker_plugin.text.messages.words import ROOM_VERBS

_Matches = Sequence[tuple[Any, ...]]  # as Evennia's parser gives them: each starts with its name


def is_ours(line: str) -> bool:
    """Whether it is `poker` with one of our verbs."""
    return bool(verbs.split(verbs.after_poker(line.strip()) or "")[0])


def route(
    line: str, cmdset: CmdSet, caller: Any, theirs: _Matches, session: Mapping[str, Any]
) -> _Matches:
    """The game's matches for a line, unless it is for one of our commands."""
    if ours := _claim(line, cmdset, caller, theirs, session):
        return [ours]
    if not theirs or _is_help(theirs[0][2]):
        cmdsets = cmdset.merged_from
        if _is_near(cmdsets) and not any(map(rivals.is_state, cmdsets)):
            list_ours(cmdset)
    return theirs


def _is_help(command: Command) -> bool:
    return "help" in command.key or hasattr(command, "collect_topics")


def _claim(
    line: str, cmdset: CmdSet, caller: Any, theirs: _Matches, session: Mapping[str, Any]
) -> tuple[Any, ...] | None:
    line = line if theirs else line.lstrip(settings.CMD_IGNORE_PREFIXES)
    is_poker = verbs.after_poker(line) is not None
    verb, rest = ("poker", line[len("poker") :]) if is_poker else verbs.split(line)
    if not verb or not isinstance(caller, DefaultObject):
        return None
    word, cmdsets = line[: len(line) - len(rest)].lower(), cmdset.merged_from
    if is_poker:
        ours = _claims_poker(line, cmdsets, caller, theirs)
    elif not verbs.is_offered(verb, caller) or any(rivals.takes(each, word) for each in cmdsets):
        ours = False
    else:
        ours = _claims_bare(verb, rest, cmdsets, caller, theirs)
    if not ours or rivals.is_menu_option(caller, line):
        return None
    command = _command(verb)
    allowed = command.access(caller, "cmd", **{k: v for k, v in session.items() if k == "session"})
    if not allowed:
        return None
    command = copy(command)
    command.obj = caller
    return tuple(create_match(word, line, command, word))


def _claims_poker(
    line: str, cmdsets: Sequence[CmdSet], caller: DefaultObject, theirs: _Matches
) -> bool:
    if any(len(name) > len("poker") for name, *_ in theirs):  # the game's own `poker night`
        return False
    if any(map(rivals.is_state, cmdsets)):
        through = all(map(rivals.lets_poker_through, cmdsets))
        return through and is_ours(line) and bool(verbs.lent_to(caller))
    if verbs.lent_to(caller) or _is_near(cmdsets):
        return not theirs or is_ours(line)
    return not theirs and interception.poker_is_a_channel(caller)


def _claims_bare(
    verb: str, rest: str, cmdsets: Sequence[CmdSet], caller: DefaultObject, theirs: _Matches
) -> bool:
    if verb in ROOM_VERBS:
        return not theirs and _is_near(cmdsets)
    if not theirs or not (lent := verbs.lent_to(caller)):
        return not theirs
    table, text = find_table(lent.table), " ".join(rest.split())
    return table is not None and _command(verb).fits(text, table)


def _is_near(cmdsets: Sequence[CmdSet]) -> bool:
    return any(isinstance(each, CardRoomCmdSet) for each in cmdsets)


@cache
def _command(verb: str) -> PokerCommand:
    return CmdPoker() if verb == "poker" else command_for(verb)()
