"""Poker news: for those who have asked for it, or else for a channel of the owner's."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import partial

import evennia
from django.conf import settings
from django.db import Error
from evennia.comms.models import ChannelDB
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import (
    admission,
    conf,
    limits,
    listing,
    names,
    outbox,
    table_settings,
    verbs,
)
from poker_plugin.runtime.delivery import as_text, send
from poker_plugin.runtime.limits import Limit
from poker_plugin.runtime.rivals import words_for
from poker_plugin.store import tables
from poker_plugin.store.objects import find, is_in_plain_view
from poker_plugin.table.step import Notice, Report, TableStep
from poker_plugin.text import catalogue
from poker_plugin.text.catalogue import Catalogue

_TAG = {"key": "news", "category": "poker_auto"}
_JACKPOTS = ("royal", "bad_beat")  # which are too rare to need a limit
_OF_A_TABLE = Limit("news of a table", 1, 240)  # of each kind
_OF_A_PLAYER = Limit("news of a player", 1, 600)
_OF_THE_GAME = Limit("news", 6, 600)  # of what players bring about
_OF_THE_CLOCK = Limit("news of set starts", 6, 600)


def subscribe(character: DefaultObject, on: bool) -> None:
    (character.tags.add if on else character.tags.remove)(**_TAG)


def is_subscribed(character: DefaultObject) -> bool:
    return character.id in _subscribers()


def channel() -> ChannelDB | None:
    """One that is named but is not there leaves the news to those who have asked."""
    name = conf.given("NEWS_CHANNEL") if conf.is_sound("NEWS_CHANNEL") else None
    return ChannelDB.objects.get_channel(name) if name else None


def mistakes() -> Iterator[str]:
    """The game may be yet to be migrated, and to make its default channels."""
    name = conf.given("NEWS_CHANNEL") if conf.is_sound("NEWS_CHANNEL") else None
    defaults = [str(each.get("key")).lower() for each in settings.DEFAULT_CHANNELS]
    with suppress(Error):
        if name and name.lower() not in defaults and not channel():
            yield f"POKER_NEWS_CHANNEL: There is no channel {name!r}."


def publish(table: DefaultObject, step: TableStep) -> None:
    """The listeners are looked for later, so that the step itself costs no more."""
    timed = step.first.planned is not None and not step.first.people
    for report in step.headlines:
        errand = partial(_spread, table, report, _OF_THE_CLOCK if timed else _OF_THE_GAME)
        outbox.post(set(), [errand], may_wait=True)


def _spread(table: DefaultObject, report: Report, overall: Limit) -> None:
    assert isinstance(report.what, Notice)
    if not table.pk or not table_settings.is_listed(table):
        return
    key, own = report.what.key, channel()
    if own and not listing.is_known_to_all(table):
        return
    counted: list[tuple[Limit, Hashable]] = [(_OF_A_TABLE, (table.id, key)), (overall, None)]
    counted += [(_OF_A_PLAYER, report.about.patron)] if report.about else []
    if key not in _JACKPOTS and not limits.take(*counted):
        return
    if own:
        own.msg(as_text(_words(table, report, None, catalogue.usual())))
        return
    online = {session.puppet.id for session in evennia.SESSION_HANDLER.values() if session.puppet}
    for listener in sorted(online.intersection(_subscribers())):
        outbox.post({listener}, [partial(_tell, table, report, listener)], may_wait=True)


def _tell(table: DefaultObject, report: Report, listener: int) -> None:
    """Those who are at the table, or have entered there, hear of it from the table."""
    character, stored = find(listener), table.pk and tables.load(table.id)
    if not character or not stored or not listing.is_known_to(table, character):
        return
    lent, booked = verbs.lent_to(character), [player.id for player in stored.table.booked]
    if (lent and lent.table == table.id) or listener in booked:
        return
    if admission.is_welcome(character):
        words = words_for(character, None)
        send(character, words.say("news", news=_words(table, report, character, words)))


def _words(
    table: DefaultObject, report: Report, reader: DefaultObject | None, words: Catalogue
) -> str:
    """A channel has many readers, so it names only someone whom they can all see."""
    stored, player, name = tables.load(table.id), report.about, ""
    assert stored
    assert isinstance(report.what, Notice)
    if player and (character := find(player.id)) and (reader or is_in_plain_view(character)):
        name = names.recorded(table, player, reader or table)
    facts = words.worded(report.what.facts, str) | {"name": name or words.say("name_unknown")}
    facts |= listing.describe(table, stored, reader or table, words)
    told = words.say(f"news_{report.what.key}", you=False, **facts)
    return told[:1].upper() + told[1:]


def _subscribers() -> list[int]:
    tagged = {"db_tags__db_key": _TAG["key"], "db_tags__db_category": _TAG["category"]}
    return list(ObjectDB.objects.filter(**tagged).values_list("id", flat=True))
