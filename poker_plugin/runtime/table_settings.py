"""A table's settings are Attributes, so that `examine`, prototypes and `spawn` work on them.

While one makes no sense, those who are seated play on under the last rules that did. If it has to
do with money the table is shut as well, and takes no more chips.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import defaults_of, implied_by
from poker_plugin.runtime import cashier, clocks, commits, conf, names, verbs, wording
from poker_plugin.store import banks, games, tables
from poker_plugin.store.objects import (
    IsBank,
    attributes_of,
    find,
    missed_by_search,
    name_of,
    owners_of,
)
from poker_plugin.table.calendar import Moment, next_start
from poker_plugin.table.poker.roster import Bot
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.state import Rules
from poker_plugin.text.catalogue import listing
from poker_plugin.text.settings import other_names, read_stored, read_switch

_NOT_MONEY = {
    *("seats", "clock", "time_bank", "hints", "odds", "bots", "roster"),
    *("countdown", "wait", "level_time", "min_players"),
}
EXTRAS = ("bank", "theme", "listed")  # the settings that are no part of a game's rules
_NONE = ("", "none", "default", "off")


class Reading(NamedTuple):
    rules: Rules
    fault: Refusal | None = None
    shut: bool = False


def defaults(table: DefaultObject) -> dict[str, object]:
    return defaults_of(_class_of(table))


def implied(table: DefaultObject, given: Mapping[str, object]) -> dict[str, object]:
    """The other settings that these reset, as a variant does its limit and seats."""
    return implied_by(_class_of(table), given)


def add_defaults(table: DefaultObject, but: Iterable[str] = ()) -> None:
    kept = {*attributes_of(table), *but}
    table.attributes.batch_add(*[pair for pair in values(table).items() if pair[0] not in kept])


def values(table: DefaultObject) -> dict[str, object]:
    """As they are meant or, where anyone with `set` has made nonsense of one, as it is."""
    usual, found = defaults(table), attributes_of(table)
    own = {name: found[name] for name in usual if name in found}
    own |= read_stored(_class_of(table), found)[0]
    return usual | implied(table, own) | own


def checked(table: DefaultObject, **changes: object) -> Any:
    """The rules with these changes. Nonsense in one setting does not stop another being mended."""
    usual, faults = defaults(table), read_stored(_class_of(table), attributes_of(table))[1]
    return _class_of(table)(**values(table) | {name: usual[name] for name in faults} | changes)


def rules(table: DefaultObject, in_force: Rules) -> Rules:
    asked = _read_rules(table, in_force).rules
    if isinstance(asked, PokerRules) and any("#" in entry for entry in asked.roster):
        return replace(asked, roster=tuple(_with_npcs(table, asked.roster)))
    return asked


def read(table: DefaultObject, in_force: Rules) -> Reading:
    """With the worst of what is wrong, its bank and its theme included."""
    reading = _read_rules(table, in_force)
    try:
        cashier.settings(bank(table))
    except Refusal as fault:
        return reading if reading.shut else Reading(reading.rules, fault, shut=True)
    try:
        theme(table.attributes.get("theme"))
        listed(table.attributes.get("listed"))
    except Refusal as fault:
        return reading._replace(fault=reading.fault or fault)
    return reading


def check_open(table: DefaultObject, in_force: Rules) -> None:
    if (reading := read(table, in_force)).shut:
        raise Refusal("table_shut", table=name_of(table), reason=reading.fault)


def theme(given: object) -> str:
    """Its name, or nothing for the game's usual words."""
    name = "" if given is None else str(given).strip().lower()
    if name in wording.theme_names():
        return name
    if name in _NONE:
        return ""
    raise Refusal("bad_theme", typed=given, themes=listing([*wording.theme_names(), "none"], "or"))


def listed(given: object) -> bool:
    """A table from before there was a list has no such Attribute, and is not on it."""
    on = given if isinstance(given, bool) else read_switch(str(given or "off").strip().lower())
    if not isinstance(on, bool):
        raise Refusal("bad_switch", setting="listed")
    return on


def is_listed(table: DefaultObject) -> bool:
    with suppress(Refusal):
        return listed(table.attributes.get("listed"))
    return False


def check_to_come(starts: str) -> None:
    zone = conf.pace().zone
    if next_start(starts, "", clocks.now(), zone) is None:
        raise Refusal("start_passed", typed=starts, time=Moment.at(clocks.now(), zone))


def bank(table: DefaultObject) -> int:
    """One that is named but cannot be found is refused, since the default may be for real gold."""
    attribute = table.attributes.get("bank", return_obj=True)
    if attribute is None or attribute.db_value is None:
        return cashier.default_bank()
    named = attribute.value
    if issubclass(type(named), IsBank):
        return int(named.id)
    if named is None:
        raise Refusal("bank_gone")
    typed = f"#{named}" if type(named) is int else str(named).strip("\"' ")
    if typed.lower() == "default":
        return cashier.default_bank()
    found = _bank_called(typed)
    if not commits.pending():
        attribute.value = found  # or the name could come to mean another bank
    return int(found.id)


def _bank_called(typed: str) -> DefaultObject:
    every = [*filter(None, map(find, banks.open_ids()))]
    found = [each for each in every if each.dbref == typed]
    for name in () if found or typed[:1] in "#" else (typed, typed.lower().removeprefix("the ")):
        found = found or [*ObjectDB.objects.search_object(name, candidates=every, exact=False)]
        found = found or missed_by_search(name, every)
    if len(found) != 1:
        raise Refusal("bank_unclear" if found else "unknown_bank", typed=typed)
    return found[0]


def _class_of(table: DefaultObject) -> Any:
    return games.named(table.game).flow.rules


def _read_rules(table: DefaultObject, in_force: Rules) -> Reading:
    kind, found, last = _class_of(table), attributes_of(table), vars(in_force)
    found |= {name: tuple(value) for name, value in found.items() if type(value) is list}
    if {name: found.get(name) for name in last} == last and not other_names(kind, found):
        return Reading(in_force)  # as nearly always
    faults = read_stored(kind, found)[1]
    for name in sorted(faults.keys() - _NOT_MONEY):
        return Reading(in_force, faults[name], shut=True)
    given = values(table) | {name: last[name] for name in faults}
    try:
        return Reading(
            in_force if given == last else kind(**given), next(iter(faults.values()), None)
        )
    except Refusal as fault:
        try:
            return Reading(kind(**given | {n: last[n] for n in last.keys() & _NOT_MONEY}), fault)
        except Refusal:
            return Reading(in_force, fault, shut=True)


def _with_npcs(table: DefaultObject, roster: Iterable[str]) -> Iterator[str]:
    """An NPC plays as it looks now, and only while it is in the room and has no other seat."""
    for bot in map(Bot.read, roster):
        if not bot.npc:
            yield str(bot)
        elif (npc := find(bot.npc)) and npc.location and npc.location == table.location:
            place = tables.table_of(npc.id)
            if (place == table.id and not verbs.lent_to(npc)) or not (place or owners_of(npc)):
                yield str(bot._replace(name=names.called(table, npc, table)))
