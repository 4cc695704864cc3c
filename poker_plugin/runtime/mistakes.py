"""Every mistake in the POKER_ settings: for Django's system checks, the log and staff."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from django.core import checks
from django.core.signals import setting_changed
from django.dispatch import receiver
from evennia.locks.lockhandler import get_all_lockfuncs, validate_lockstring
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import conf, policies, verbs, wording
from poker_plugin.runtime.delivery import send
from poker_plugin.store import games
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import say

_TOLD = 10  # in the game; the log has them all


@cache
def found() -> list[str]:
    """This loads the owner's own code, so it is not for use while Django starts."""
    return [
        *conf.mistakes(),
        *_in_locks(),
        *wording.mistakes(),
        *verbs.mistakes(),
        *policies.mistakes(),
        *(f"POKER_GAMES: {fault}." for fault in games.faults()),
    ]


def system_check() -> list[checks.CheckMessage]:
    """Warnings, since an error would stop `evennia migrate`."""
    return [checks.Warning(mistake, id="poker_plugin.W001") for mistake in found()]


def in_words() -> str:
    if not (mistakes := found()):
        return ""
    lines = [f"  {plain(mistake)}" for mistake in mistakes[:_TOLD]]
    return "\n".join([say("mistakes", count=len(mistakes)), *lines])


def tell_staff(characters: Iterable[DefaultObject]) -> None:
    """Any Builder, since the mistake may be in the lock that says who staff are."""
    for character in characters if found() else ():
        if character.locks.check_lockstring(character, "poker:perm(Builder)"):
            send(character, in_words())


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    found.cache_clear()


def _in_locks() -> Iterator[str]:
    for name in conf.LOCKS:
        lock = conf.lock(name)
        # Evennia's own check looks at the brackets, and not at the names before them.
        known = set(re.findall(r"(\w+)\(", lock)) <= get_all_lockfuncs().keys()
        if not (known and validate_lockstring(f"poker:{lock}")[0]):
            yield f"POKER_{name} lets nobody in, since {lock!r} is not a lock."
