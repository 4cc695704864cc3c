"""A table's settings are Attributes, so that `examine`, prototypes and `spawn` work on them."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, replace
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.bots.roster import Bot
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.house import HouseGame, MatchGame
from poker_plugin.store import games
from poker_plugin.text.wording import say
from poker_plugin.typeclasses.bank import ChipBank, default_bank
from poker_plugin.typeclasses.world import find, name_of


def defaults(table: DefaultObject) -> dict[str, object]:
    return {field.name: field.default for field in fields(games.named(table.game).rules)}


def add_defaults(table: DefaultObject) -> None:
    missing = [pair for pair in defaults(table).items() if not table.attributes.has(pair[0])]
    table.attributes.batch_add(*missing)


def values(table: DefaultObject) -> dict[str, object]:
    """The Attributes as they are, which anyone with `set` may have made nonsense of."""
    found = defaults(table)
    for name in found:
        if attribute := table.attributes.get(name, return_obj=True):
            found[name] = attribute.db_value  # a setting is plain data, which needs no unpickling
    return found


def checked(table: DefaultObject, **changes: object) -> Any:
    return games.named(table.game).rules(**values(table) | changes)


def rules(table: DefaultObject, fallback: Any) -> Any:
    """The rules that the Attributes ask for, or the fallback while they make no sense."""
    try:
        asked = checked(table)
    except Refusal:
        return fallback
    if any("#" in entry for entry in getattr(asked, "roster", ())):
        return replace(asked, roster=tuple(_with_npcs(table, asked.roster)))
    return asked


def _with_npcs(table: DefaultObject, roster: Iterable[str]) -> Iterator[str]:
    """An NPC plays under its present name, and only while it is in the room."""
    for bot in map(Bot.read, roster):
        if not bot.npc:
            yield str(bot)
        elif (npc := find(bot.npc)) and npc.location and npc.location == table.location:
            yield str(bot._replace(name=name_of(npc)))


def warning(rules: object) -> str:
    """What an owner should know about settings that good play can beat."""
    if isinstance(rules, HouseGame) and rules.beatable():
        return say("beatable")
    if isinstance(rules, MatchGame) and not rules.stake and replace(rules, stake=1).beatable():
        return say("beatable_free")
    return ""


def bank(table: DefaultObject) -> int:
    named = table.attributes.get("bank")
    return int(named.id) if isinstance(named, ChipBank) else default_bank()
