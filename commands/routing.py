"""Which typed lines are ours. Every line in the game passes here, so the others cost little."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from django.conf import settings
from evennia.commands.cmdparser import create_match
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.objects.objects import DefaultObject

from poker_plugin.commands import short_forms
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.cmdsets import CardRoomCmdSet, list_ours
from poker_plugin.commands.poker import CmdPoker, command_for
from poker_plugin.runtime import conf, rivals, seating, verbs
from poker_plugin.store.objects import find_table
from poker_plugin.text.messages.words import GATHERING_VERBS, ROOM_VERBS, SHORT_FORMS, WATCHER_VERBS

_LONG_NAMES = "poker_long_names"  # kept on a merged command set
_Matches = Sequence[tuple[Any, ...]]  # as Evennia's parser gives them: each starts with its name
_Session = Mapping[str, Any]  # the keywords that the parser was given


def is_ours(line: str, caller: Any) -> bool:
    """Whether it is `poker` with one of our verbs, or with a short form that cannot be chat."""
    text = verbs.after_poker(line.strip()) or ""
    verb, rest = verbs.split(text)
    if verb in GATHERING_VERBS:  # these are everyday words
        in_game = isinstance(caller, DefaultObject)
        return in_game and command_for(verb).is_not_chat(" ".join(rest.split()), caller)
    if verb:
        return True
    form, rest = verbs.split_short(text)
    in_play = form and isinstance(caller, DefaultObject)
    return bool(in_play) and short_forms.makes_sense(form, rest, caller)


def as_a_move(line: str, cmdset: CmdSet, caller: Any, session: _Session) -> _Matches:
    """A line that reads as one goes to its player's table, whatever else it could have been."""
    verb, rest = verbs.split(line)
    lent = verbs.lent_to(caller) if verb and verb not in ROOM_VERBS else None
    if not lent or not _is_free(line, verb, rest, cmdset, caller):
        return []
    table, text = find_table(lent.table), " ".join(rest.split())
    if table is None or not _command(verb).fits(text, table):
        return []
    if text[:1].isalpha() and _has_longer_name(cmdset, line.lower(), _word(line, rest)):
        return []
    verbs.keep_merged(caller, cmdset)
    return _match(line, _command(verb), rest, caller, session)


def route(line: str, cmdset: CmdSet, caller: Any, theirs: _Matches, session: _Session) -> _Matches:
    """Any other line is the game's, unless it has no use for it, or it is `poker` and a verb."""
    if not isinstance(caller, DefaultObject):
        return theirs
    if not theirs and (short := _as_a_short_form(line, cmdset, caller, session)):
        return short
    line, cmdsets = (
        line if theirs else line.lstrip(settings.CMD_IGNORE_PREFIXES),
        cmdset.merged_from,
    )
    if verbs.after_poker(line) is not None:
        verb, rest = "poker", line[len("poker") :]
        ours = _claims_poker(line, cmdsets, caller, theirs)
    else:
        verb, rest = ("", "") if theirs else verbs.split(line)
        here = verb and (verb not in ROOM_VERBS or _is_near(cmdsets))
        ours = bool(here) and _is_free(line, verb, rest, cmdset, caller)
        ours = ours or (verb in WATCHER_VERBS and _has_entered_here(caller, cmdsets))
    if ours and (found := _match(line, _command(verb), rest, caller, session)):
        return found
    wants_a_list = _is_help(theirs[0][2]) if theirs else _is_near(cmdsets)
    if wants_a_list and not any(map(rivals.is_state, cmdsets)):
        list_ours(cmdset, _is_near(cmdsets))
    return theirs


def _as_a_short_form(
    line: str, cmdset: CmdSet, caller: DefaultObject, session: _Session
) -> _Matches:
    """Only a line that the game has no command for comes here."""
    form, rest = verbs.split_short(line)
    if not form or not verbs.is_offered(SHORT_FORMS[form], caller):
        return []
    if rivals.has_any_use_for(_word(line, rest), caller, cmdset.merged_from):
        return []
    if not short_forms.is_meant(form, rest, caller):
        return []
    if verbs.lent_to(caller):
        verbs.keep_merged(caller, cmdset)
    return _match(line, short_forms.COMMANDS[form](), rest, caller, session)


def _is_free(line: str, verb: str, rest: str, cmdset: CmdSet, caller: DefaultObject) -> bool:
    """Whether a bare verb is on offer, and no menu, state or exit has it."""
    word = _word(line, rest)
    taken = any(rivals.takes(each, word) for each in cmdset.merged_from)
    return verbs.is_offered(verb, caller) and not taken


def _has_entered_here(caller: DefaultObject, cmdsets: Sequence[CmdSet]) -> bool:
    """Such an entrant is lent no verbs, and so gets only those that the game has no use for."""
    if not conf.switch("BARE_VERBS") or not _is_near(cmdsets) or any(map(rivals.is_state, cmdsets)):
        return False
    return any(table.location == caller.location for table in seating.bookings_of(caller))


def _claims_poker(
    line: str, cmdsets: Sequence[CmdSet], caller: DefaultObject, theirs: _Matches
) -> bool:
    if any(len(name) > len("poker") for name, *_ in theirs):  # the game's own `poker night`
        return False
    if any(map(rivals.is_state, cmdsets)):
        through = all(map(rivals.lets_poker_through, cmdsets))
        return through and is_ours(line, caller) and bool(verbs.lent_to(caller))
    if verbs.lent_to(caller) or _is_near(cmdsets):
        return not theirs or is_ours(line, caller)
    verb = verbs.split(verbs.after_poker(line) or "")[0]
    return not theirs or (verb in GATHERING_VERBS and is_ours(line, caller))


def _match(
    line: str, command: PokerCommand, rest: str, caller: DefaultObject, session: _Session
) -> _Matches:
    """Evennia 6 has locks that go by the session."""
    word = _word(line, rest)
    asked = {name: value for name, value in session.items() if name == "session"}
    if rivals.is_menu_option(caller, line) or not command.access(caller, "cmd", **asked):
        return []
    own: Any = object.__new__(type(command))  # `copy` takes five times as long
    own.__dict__ = {**vars(command), "obj": caller, "retain_instance": True}
    return [create_match(word, line, own, word)]


def _word(line: str, rest: str) -> str:
    return line[: len(line) - len(rest)].lower()


def _has_longer_name(cmdset: CmdSet, line: str, word: str) -> bool:
    """Such as the game's own `stand up`."""
    if (names := vars(cmdset).get(_LONG_NAMES)) is None:
        names = [name for name in cmdset.get_all_cmd_keys_and_aliases() if " " in name]
        setattr(cmdset, _LONG_NAMES, names if cmdset.merged_from[1:] else None)
    return any(name.startswith(f"{word} ") and line.startswith(name) for name in names)


def _is_near(cmdsets: Sequence[CmdSet]) -> bool:
    return any(isinstance(each, CardRoomCmdSet) for each in cmdsets)


def _is_help(command: Command) -> bool:
    return "help" in command.key or hasattr(command, "collect_topics")


@cache
def _command(verb: str) -> PokerCommand:
    return CmdPoker() if verb == "poker" else command_for(verb)()
