"""Home games: making a table for a player who has a deck, and their say over who is at it."""

from collections.abc import Mapping
from functools import partial

from django.db.transaction import atomic
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object
from evennia.utils.utils import class_from_module

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import implied_by
from poker_plugin.runtime import (
    admission,
    cashier,
    commits,
    conf,
    limits,
    names,
    seating,
    table_settings,
    transaction,
)
from poker_plugin.runtime.limits import Limit
from poker_plugin.store import games, tables
from poker_plugin.store.objects import IsTable, as_player, display_name, find, name_of
from poker_plugin.table import home as home_game
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.state import Home, Player
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.text.catalogue import usual

_HOSTS = "poker_host"  # the category of a home table's tag, which is its host's patron
_HOSTING = Limit("hosting", 3, 600)


def host(
    character: DefaultObject,
    deck: DefaultObject,
    typeclass: str,
    settings: Mapping[str, object],
    private: bool,
) -> DefaultObject:
    """The table is made whole or not at all."""
    room, patron = character.location, as_player(character).patron
    kind = games.named(class_from_module(typeclass).game).flow.rules
    settings = {**implied_by(kind, settings), **settings}
    _check_stakes(kind(**settings))
    _check_place(character, patron)
    admission.check_welcome(character)
    admission.check_may_hold_chips(character)
    cashier.settings(bank := table_settings.bank(deck))
    admission.ask(find(bank), character, "host")
    limits.require((_HOSTING, patron))
    words = usual()
    attributes = [*settings.items(), ("bank", find(bank)), ("desc", words.say("home_desc"))]
    with atomic():
        table = create_object(
            typeclass, words.say("home_table"), room, attributes=attributes, tags=[(patron, _HOSTS)]
        )
        commits.after_rollback(partial(_forget, room, table))
        if private:
            _lock(table, f"id({character.id})")
        begin = partial(home_game.begin, host=names.seen_at(table, character), private=private)
        transaction.run(table, begin)
    return table


def hosted_by(character: DefaultObject) -> DefaultObject | None:
    """Their home game, if it is in their room."""
    homes = [(each, _home_of(each)) for each in _homes_in(character.location)]
    return next((each for each, home in homes if home and home.host.id == character.id), None)


def dismiss(table: DefaultObject, player: Player) -> None:
    """Their account stays out until they are invited again."""
    transaction.run(table, partial(home_game.dismiss, player=player))
    if home := _home_of(table):
        admit(table, home, player, welcome=False)


def admit(table: DefaultObject, home: Home, player: Player, welcome: bool) -> None:
    """By the table's locks: they name who may come to a private game, or not to an open one."""
    joiner = " or " if home.private else " and "
    terms = dict.fromkeys(table.locks.get("sit").partition(":")[2].split(joiner))
    own = [f"id({player.id})"]
    if not home.private:
        own = [f"not {each}" for each in own + [f"pid({player.account})"] * bool(player.account)]
    kept = [term for term in terms if term not in own]
    _lock(table, joiner.join(kept + own * (welcome == home.private)))


def _lock(table: DefaultObject, rule: str) -> None:
    for way in ("sit", "watch"):
        table.locks.remove(way)  # or Evennia logs a warning that it has changed
        table.locks.add(f"{way}:{rule}")


def _check_stakes(rules: PokerRules) -> None:
    if isinstance(rules, TournamentRules):
        if rules.entry > (most := conf.count("HOME_MAX_ENTRY")):
            raise Refusal("home_entry", most=most)
    elif rules.big_blind > (most := conf.count("HOME_MAX_BLIND")):
        raise Refusal("home_blinds", most=most)


def _check_place(character: DefaultObject, patron: str) -> None:
    room = character.location
    per_account, per_room = conf.count("HOME_PER_ACCOUNT"), conf.count("HOME_PER_ROOM")
    if not (room and per_account and per_room and room.access(character, "host", default=True)):
        raise Refusal("home_forbidden")
    own = [each for each in ObjectDB.objects.get_by_tag(patron, _HOSTS) if _home_of(each)]
    if len(own) >= per_account:
        where = own[0].location
        raise Refusal("home_account", room=display_name(where, character) if where else "?")
    if len(_homes_in(room)) >= per_room:
        raise Refusal("home_room")
    if (table := seating.table_of(character)) and seating.state_for(table, character).seat_of(
        character.id
    ):
        raise Refusal("seated_elsewhere", table=name_of(table))


def _homes_in(room: DefaultObject | None) -> list[DefaultObject]:
    things = room.contents if room else ()
    return [each for each in things if isinstance(each, IsTable) and _home_of(each)]


def _home_of(table: DefaultObject) -> Home | None:
    stored = tables.load(table.id)
    home = stored.table.home if stored else None
    return home if home and not home.over else None


def _forget(room: DefaultObject, table: DefaultObject) -> None:
    """A rollback leaves the table in Evennia's caches."""
    room.contents_cache.remove(table)
    table.flush_from_cache(force=True)
