"""Mistakes in the settings of the game, a table or a bank: for `check`, the log and staff."""

import ast
import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from django.core import checks
from django.core.signals import setting_changed
from django.dispatch import receiver
from evennia.locks.lockhandler import get_all_lockfuncs, validate_lockstring
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    cashier,
    conf,
    headlines,
    policies,
    table_settings,
    transaction,
    verbs,
    wording,
)
from poker_plugin.runtime.delivery import send
from poker_plugin.store import games
from poker_plugin.store.objects import name_of
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import explain, say
from poker_plugin.text.markup import without_markup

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
        *headlines.mistakes(),
        *(
            f"{setting}: {fault}."
            for setting in ("POKER_GAMES", "POKER_VARIANTS")
            for fault in games.faults(setting)
        ),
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
    _tell_builders(characters, in_words())


def of_table(table: DefaultObject) -> str:
    _rules, fault, shut = table_settings.read(table, transaction.load(table).table.rules)
    ignored = say("settings_ignored", reason=explain(fault)) if fault else ""
    return say("settings_shut", name=name_of(table), ignored=ignored) if shut else ignored


def of_bank(bank: DefaultObject) -> str:
    values, faults = cashier.read_settings(bank.id)
    if faults:
        ignored = say("settings_ignored", reason=" ".join(map(explain, faults.values())))
        return say("settings_shut", name=name_of(bank), ignored=ignored)
    too_late = bank.db.money and values["money"] != cashier.money(bank.id)
    return say("settings_ignored", reason=explain(Refusal("money_fixed"))) if too_late else ""


def report(obj: DefaultObject, mistake: str) -> None:
    """To the log, and to any staff beside it, as whoever has just spawned it will be."""
    if mistake:
        logger.log_warn(f"Poker {obj.dbref}: {without_markup(mistake)}")
        _tell_builders(obj.location.contents if obj.location else (), mistake)


def _tell_builders(characters: Iterable[DefaultObject], words: str) -> None:
    """Any Builder, since the mistake may be in the lock that says who staff are."""
    for character in characters if words else ():
        if character.locks.check_lockstring(character, "poker:perm(Builder)"):
            send(character, words)


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    found.cache_clear()


def _in_locks() -> Iterator[str]:
    for name in conf.LOCKS:
        lock = conf.lock(name)
        # Evennia's own check looks at the brackets, and not at the names before them.
        known = set(re.findall(r"(\w+)\(", lock)) <= get_all_lockfuncs().keys()
        if not (known and _is_an_expression(lock) and validate_lockstring(f"poker:{lock}")[0]):
            yield f"POKER_{name} lets nobody in, since {lock!r} is not a lock."


def _is_an_expression(lock: str) -> bool:
    """Nor does it notice an `or` with nothing after it."""
    try:
        ast.parse(re.sub(r"\w+\([^)]*\)", "x", lock).lower().strip(" ;"), mode="eval")
    except SyntaxError:
        return False
    return True
