"""The words that are typed for our verbs, and lending the bare ones to whoever is at a table."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from django.core.signals import setting_changed
from django.dispatch import receiver
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import conf
from poker_plugin.store import games
from poker_plugin.text import catalogue
from poker_plugin.text.messages.words import ROOM_VERBS, SHORT_FORMS, VERBS, WATCHER_VERBS
from poker_plugin.text.rewording import is_plain, nearest

_MARK, _MERGED = "at_poker_table", "_poker_merged"
_POKER = re.compile(r"(?is)poker(?![^\W\d_])\s*(.*)")
_SHORT = re.compile(rf"(?ai)(?:{'|'.join(SHORT_FORMS)}|buy(?: +|-)in)(?=\s|$)|[rb](?=[0-9])")


class Lent(NamedTuple):
    table: int
    moves: tuple[str, ...]  # a watcher has none


def split(line: str) -> tuple[str, str]:
    """The verb that a line starts with, if any, and the rest. So `bet20` is a bet."""
    found = _any_word().match(line)
    return (_words()[0].get(found[1].lower(), ""), line[found.end() :]) if found else ("", line)


def split_short(line: str) -> tuple[str, str]:
    """The same for a short form, which is a whole word, and none that the owner has for a verb."""
    if (found := _SHORT.match(line)) and not split(line)[0]:
        return re.sub("[ -]", "", found[0].lower()), line[found.end() :]
    return "", line


def after_poker(line: str) -> str | None:
    return found[1] if (found := _POKER.match(line)) else None


def other_words() -> list[tuple[str, str]]:
    """Each word that is not its verb's own, with that verb."""
    return [(word, verb) for word, verb in _words()[0].items() if word != verb]


def mistakes() -> list[str]:
    return _words()[1]


def lend(character: DefaultObject, lent: Lent) -> None:
    # The mark also keeps the character in Evennia's cache.
    if lent_to(character) != lent:
        character.nattributes.add(_MARK, lent)


def take_back(character: DefaultObject) -> None:
    character.nattributes.remove(_MARK)
    vars(character).pop(_MERGED, None)


def keep_merged(character: DefaultObject, cmdset: object) -> None:
    """Evennia 5 merges command sets anew for each line, unless something holds the last result."""
    vars(character)[_MERGED] = cmdset


def before_line(character: DefaultObject, line: str) -> None:
    """A line of the game's gets a new merge, in case the game has changed a set in place."""
    if _MERGED in vars(character) and not (split(line)[0] or split_short(line)[0]):
        del vars(character)[_MERGED]


def is_offered(verb: str, character: DefaultObject) -> bool:
    """Whether someone near a table may type a verb by itself, if the game has no use for it."""
    return verb in usable_by(character) and conf.switch("BARE_VERBS")


def usable_by(character: DefaultObject) -> tuple[str, ...]:
    """Of the verbs that can be bare, those that someone near a table has a use for."""
    lent = lent_to(character)
    return (*ROOM_VERBS, *WATCHER_VERBS, *lent.moves) if lent else ROOM_VERBS


def lent_to(obj: DefaultObject) -> Lent | None:
    """Whether the object is at a table, known without a query."""
    lent: Lent | None = obj.nattributes.get(_MARK)
    return lent


@cache
def _any_word() -> re.Pattern[str]:
    words = "|".join(map(re.escape, sorted(_words()[0], key=len, reverse=True)))
    return re.compile(rf"(?i)({words})(?![^\W\d_])")


@cache
def _words() -> tuple[dict[str, str], list[str]]:
    """Each word with its verb, and the mistakes in POKER_ALIASES."""
    moves = [verb for kind in games.installed().values() for verb in kind.voice.verbs]
    verbs = list(dict.fromkeys([*VERBS, "click", *moves]))
    words = {catalogue.usual().word(verb).lower(): verb for verb in verbs}
    words |= {"all in": "allin", "all-in": "allin", **{verb: verb for verb in verbs}}
    return words, [*_add_aliases(words, verbs)]


def _add_aliases(words: dict[str, str], verbs: list[str]) -> Iterator[str]:
    if not isinstance(given := conf.given("ALIASES"), Mapping):
        yield f'POKER_ALIASES must be like {{"fold": ["passe"]}}, not {given!r}.'
        return
    for verb, aliases in given.items():
        if verb not in verbs:
            yield f"POKER_ALIASES: There is no verb {verb!r}.{nearest(verb, verbs)}"
            continue
        for alias in aliases if isinstance(aliases, list | tuple | set) else [aliases]:
            if not is_plain(alias) or after_poker(alias) is not None:
                yield f"POKER_ALIASES: {alias!r} will not do as a word for {verb!r}."
            elif (other := words.setdefault(alias.lower(), verb)) != verb:
                yield f"POKER_ALIASES: {alias!r} is already a word for {other!r}."


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    _words.cache_clear()
    _any_word.cache_clear()
