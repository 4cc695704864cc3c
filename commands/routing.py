"""Which typed lines are ours. Every line in the game passes here, so the others cost little."""

from collections.abc import Mapping, Sequence
from copy import copy
from functools import cache
from typing import Any

from django.conf import settings
from evennia.commands.cmdparser import create_match
from evennia.commands.cmdset import CmdSet
from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.cmdsets import CardRoomCmdSet
from poker_plugin.commands.poker import CmdPoker, command_for
from poker_plugin.runtime import conf, interception, rivals, verbs
from poker_plugin.store.objects import find_table
from poker_plugin.text.messages.words import ROOM_VERBS, WATCHER_VERBS

_Matches = Sequence[tuple[Any, ...]]  # as Evennia's parser gives them: each starts with its name


def is_ours(line: str) -> bool:
    """Whether it is `poker` with one of our verbs."""
    return bool(verbs.split(verbs.after_poker(line.strip()) or "")[0])


def claim(
    line: str, cmdset: CmdSet, caller: Any, theirs: _Matches, session: Mapping[str, Any]
) -> tuple[Any, ...] | None:
    """A match for one of our commands, if the line is for that and not for the game's."""
    line = line if theirs else line.lstrip(settings.CMD_IGNORE_PREFIXES)
    is_poker = verbs.after_poker(line) is not None
    verb, rest = ("poker", line[len("poker") :]) if is_poker else verbs.split(line)
    if not verb or not isinstance(caller, DefaultObject):
        return None
    word, cmdsets = line[: len(line) - len(rest)].lower(), cmdset.merged_from
    if is_poker:
        ours = _claims_poker(line, cmdsets, caller, theirs)
    elif not conf.switch("BARE_VERBS") or any(rivals.takes(each, word) for each in cmdsets):
        ours = False
    else:
        ours = _claims_bare(verb, rest, cmdsets, caller, theirs)
    if not ours or rivals.is_menu_option(caller, line):
        return None
    command = copy(_command(verb))
    command.obj = caller
    allowed = command.access(caller, "cmd", **{k: v for k, v in session.items() if k == "session"})
    return create_match(word, line, command, word) if allowed else None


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
    if not (lent := verbs.lent_to(caller)) or verb not in (*WATCHER_VERBS, *lent.moves):
        return False
    if not theirs:
        return True
    table, text = find_table(lent.table), " ".join(rest.split())
    return table is not None and _command(verb).fits(text, table)


def _is_near(cmdsets: Sequence[CmdSet]) -> bool:
    return any(isinstance(each, CardRoomCmdSet) for each in cmdsets)


@cache
def _command(verb: str) -> PokerCommand:
    return CmdPoker() if verb == "poker" else command_for(verb)()
