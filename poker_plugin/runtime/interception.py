"""The two places where we hear a typed line before the game does. Neither stores anything.

This is imported before Evennia is ready, so the rest is imported only when it is needed.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from django.conf import settings
from django.utils.module_loading import import_string

_OUR_PARSER = f"{__name__}.parse"
_PROBE = "poker \0"  # only a nick that takes every line that starts with `poker` matches it
_games_parser = ""


def wrap_parser() -> None:
    """Before any model is imported, since Evennia reads this setting only once."""
    global _games_parser
    if not _games_parser:
        _games_parser, settings.COMMAND_PARSER = settings.COMMAND_PARSER, _OUR_PARSER


def parse(line: str, cmdset: Any, caller: Any, *args: Any, **kwargs: Any) -> Any:
    """Every line but a move at a table goes to the game's own parser first."""
    if move := _ask("as_a_move", line, cmdset, caller, kwargs):
        return move
    theirs = _load(_games_parser)(line, cmdset, caller, *args, **kwargs)
    return _ask("route", line, cmdset, caller, theirs, kwargs) or theirs


def _ask(question: str, *facts: Any) -> Any:
    """A fault of ours leaves the line to the game."""
    try:
        return _load(f"poker_plugin.commands.routing.{question}")(*facts)
    except Exception:
        _load("evennia.utils.logger.log_trace")("Poker could not look at a line.")
        return None


@cache
def wrap_nicks() -> None:
    """A channel called `poker` is a nick, which would broadcast every move and click.

    Evennia has no hook before nicks, and after them it is too late to tell `poker fold` from the
    same word said on the channel in another way.
    """
    from evennia.typeclasses.attributes import NickHandler

    original = NickHandler.nickreplace

    @wraps(original)
    def nickreplace(self: Any, raw_string: str, *args: Any, **kwargs: Any) -> Any:
        replaced = original(self, raw_string, *args, **kwargs)
        _load("poker_plugin.runtime.verbs.before_line")(self.obj, replaced)
        if replaced == raw_string or original(self, _PROBE, *args, **kwargs) == _PROBE:
            return replaced
        return raw_string if _ask("is_ours", raw_string, self.obj) else replaced

    NickHandler.nickreplace = nickreplace


def poker_is_a_channel(character: Any) -> bool:
    return bool(character.nicks.nickreplace(_PROBE, categories="inputline") != _PROBE)


@cache
def _load(path: str) -> Callable[..., Any]:
    loaded: Callable[..., Any] = import_string(path)
    return loaded
