"""The game's tables as they are told of from afar: `poker list`, and what news says of one."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.db import Error
from evennia.objects.objects import DefaultCharacter, DefaultObject
from evennia.utils import logger

from poker_plugin.runtime import clocks, conf, table_settings
from poker_plugin.store import games, ledger, tables
from poker_plugin.store.objects import (
    can_see,
    display_name,
    find,
    find_table,
    is_in_plain_view,
    name_of,
)
from poker_plugin.store.tables import Stored
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.state import PokerState
from poker_plugin.table.state import Player, Rules, Table
from poker_plugin.table.step import JACKPOTS
from poker_plugin.table.view import Jackpots
from poker_plugin.text.catalogue import Catalogue

PAGE = 6  # tables
_WAYS_IN = ("sit", "watch")
_KEPT, _KEPT_FOR = "_poker_listed", 30  # seconds


def is_known_to(table: DefaultObject, looker: DefaultObject) -> bool:
    """Whether they can see it and its room, and may sit or watch there."""
    if not _is_placed(table) or not (can_see(looker, table) and can_see(looker, table.location)):
        return False
    return any(_is_open(table, way) or table.access(looker, way, default=True) for way in _WAYS_IN)


def is_known_to_all(table: DefaultObject) -> bool:
    in_view = _is_placed(table) and is_in_plain_view(table) and is_in_plain_view(table.location)
    return in_view and any(_is_open(table, way) for way in _WAYS_IN)


def page(looker: DefaultObject, number: int, words: Catalogue) -> tuple[list[str], bool]:
    """Its tables, and whether there are more. No table after those is looked at."""
    found = list(islice(_listed(looker, skip=(number - 1) * PAGE), PAGE + 1))
    entries = []
    for table in found[:PAGE]:
        try:
            if stored := tables.load(table.id):
                entries.append(_entry(table, stored, looker, words))
        except Error:
            raise
        except Exception:
            logger.log_trace(f"Poker table {table.dbref} could not be listed.")
    return entries, len(found) > PAGE


def describe(
    table: DefaultObject, stored: Stored, looker: DefaultObject, words: Catalogue
) -> dict[str, object]:
    """The facts that any message about a table elsewhere has."""
    return _facts(table, stored, _rules(table, stored), looker, words)


def jackpots(bank: int, rules: Rules) -> Jackpots | None:
    """Those that can be won under these rules."""
    if isinstance(rules, CashRules) and rules.has_jackpots:
        return Jackpots(*[ledger.balance(bank, ledger.Key(each.kind)) for each in JACKPOTS])
    return None


def visible(table: Table, looker: DefaultObject) -> list[Player]:
    """Of those who are seated."""
    objects = [(seat.player, find(table.object_of(seat.player))) for seat in table.seats]
    return [player for player, obj in objects if not obj or can_see(looker, obj)]


def _listed(looker: DefaultObject, skip: int) -> Iterator[DefaultObject]:
    """All but the first so many, which are counted by what was lately found for this looker."""
    now, installed = clocks.now(), games.installed()
    known: dict[int, bool]
    since, known = getattr(looker, _KEPT, (0, {}))
    if not since <= now < since + _KEPT_FOR:
        setattr(looker, _KEPT, (now, known := {}))
    for table_id in tables.liveliest():
        table = None if skip and table_id in known else find_table(table_id)
        if table:
            listed = table.game in installed and table_settings.is_listed(table)
            known[table_id] = listed and is_known_to(table, looker)
        if skip:
            skip -= known.get(table_id, False)
        elif table and known[table_id]:
            yield table


def _entry(table: DefaultObject, stored: Stored, looker: DefaultObject, words: Catalogue) -> str:
    (flow, voice, *_), state, rules = stored.kind, stored.table, _rules(table, stored)
    own = voice.words(words)
    people = sum(player.id > 0 for player in visible(state, looker))
    standing = flow.standing(state, stored.tables, looker.id, clocks.now(), conf.pace())
    if not (play := voice.occupancy(standing, rules, own)):
        free = 0 if standing and state.in_play else max(0, rules.seats - people)
        key = "list_people" if people else "list_nobody"
        parts = [words.say(key, count=people), words.say(f"list_free_{min(free, 2)}", count=free)]
        parts += [words.say("list_bots")] * bool(isinstance(state, PokerState) and rules.has_bots)
        play = " ".join([*parts, voice.state_of_play(standing, own)]).strip()
    notes = [words.say("is_paused")] * state.paused
    if won := jackpots(stored.bank, rules):
        notes.append(words.say("jackpots", **won._asdict()))
    facts = _facts(table, stored, rules, looker, words)
    return words.say("list_entry", you=False, play=" ".join([play, *notes]), **facts)


def _facts(
    table: DefaultObject, stored: Stored, rules: Any, looker: DefaultObject, words: Catalogue
) -> dict[str, object]:
    voice = stored.kind.voice
    stakes, price = (told(rules, voice.words(words)) for told in (voice.stakes, voice.price))
    room = display_name(table.location, looker)
    return {"table": name_of(table), "room": room, "stakes": stakes, "price": price}


def _rules(table: DefaultObject, stored: Stored) -> Any:
    asked = table_settings.rules(table, stored.table.rules)
    return stored.kind.flow.next_rules(stored.table, asked)


def _is_placed(table: DefaultObject) -> bool:
    """To name the place of one that is being carried would tell who has it."""
    return bool(table.location) and not isinstance(table.location, DefaultCharacter)


def _is_open(table: DefaultObject, way: str) -> bool:
    return table.locks.get(way) in ("", f"{way}:all()")
