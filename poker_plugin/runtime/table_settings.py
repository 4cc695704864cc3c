"""A table's settings are Attributes, so that `examine`, prototypes and `spawn` work on them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import defaults_of, implied_by
from poker_plugin.runtime import cashier, names
from poker_plugin.store import games
from poker_plugin.store.objects import IsBank, find
from poker_plugin.table.poker.roster import Bot
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.state import Rules


def defaults(table: DefaultObject) -> dict[str, object]:
    return defaults_of(games.named(table.game).flow.rules)


def implied(table: DefaultObject, given: Mapping[str, object]) -> dict[str, object]:
    """The other settings that these reset, as a variant does its limit and seats."""
    return implied_by(games.named(table.game).flow.rules, given)


def add_defaults(table: DefaultObject, but: Iterable[str] = ()) -> None:
    kept = {*_attributes(table), *but}
    table.attributes.batch_add(*[pair for pair in values(table).items() if pair[0] not in kept])


def values(table: DefaultObject) -> dict[str, object]:
    """The Attributes as they are, which anyone with `set` may have made nonsense of."""
    usual, found = defaults(table), _attributes(table)
    own = {name: found[name] for name in usual if name in found}
    return own if len(own) == len(usual) else usual | implied(table, own) | own


def checked(table: DefaultObject, **changes: object) -> Any:
    return games.named(table.game).flow.rules(**values(table) | changes)


def rules(table: DefaultObject, fallback: Rules) -> Rules:
    """The rules that the Attributes ask for, or the fallback while they make no sense."""
    asked, given = fallback, values(table)
    if given != vars(fallback):  # as it seldom is
        with suppress(Refusal):
            asked = checked(table)
        if asked is fallback:
            return fallback
    if isinstance(asked, PokerRules) and any("#" in entry for entry in asked.roster):
        return replace(asked, roster=tuple(_with_npcs(table, asked.roster)))
    return asked


def _attributes(table: DefaultObject) -> dict[str, object]:
    """A setting is plain data, which needs no unpickling."""
    return {each.db_key: each.db_value for each in table.attributes.all() if not each.db_category}


def _with_npcs(table: DefaultObject, roster: Iterable[str]) -> Iterator[str]:
    """An NPC plays as it looks now, and only while it is in the room."""
    for bot in map(Bot.read, roster):
        if not bot.npc:
            yield str(bot)
        elif (npc := find(bot.npc)) and npc.location and npc.location == table.location:
            yield str(bot._replace(name=names.called(table, npc, table)))


def bank(table: DefaultObject) -> int:
    named = table.attributes.get("bank")
    return int(named.id) if issubclass(type(named), IsBank) else cashier.default_bank()
