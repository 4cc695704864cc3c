"""Keeping what happens to a player who is logged out, and telling them once when they are back.

It is stored with the step that it comes from. It has no names, and no cards but those shown.
"""

import json
from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import partial
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.hand import LEAVE, PokerEvent
from poker_plugin.engine.record import PlayedHand
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.rivals import words_for
from poker_plugin.store import games, sql
from poker_plugin.store.models import NewsRow
from poker_plugin.store.objects import find, find_table, name_of
from poker_plugin.store.tables import Stored, Write, changes
from poker_plugin.table.state import Player
from poker_plugin.table.step import HandEvent, Notice, TableStep
from poker_plugin.text import catalogue
from poker_plugin.text.news import Item, is_news, recap


def writes(stored: Stored, step: TableStep) -> list[Write]:
    """None for most moves, at the cost of no query."""
    return [
        write
        for before, each in changes(stored, step)
        for write in _writes(stored._replace(table=before), each)
    ]


def _writes(stored: Stored, step: TableStep) -> list[Write]:
    folds = any(move.verb == "fold" for move in step.moves)
    notices = (each.what.key for each in step.reports if isinstance(each.what, Notice))
    if not (step.finished or folds or any(is_news(key, catalogue.usual()) for key in notices)):
        return []
    people = {each.id: each for each in _concerned(stored, step) if each.account}
    gone = [each for each in people if (found := find(each)) and not found.sessions.count()]
    return [partial(_keep, stored, step, gone)] if gone else []


def tell(characters: Collection[DefaultObject]) -> None:
    by_id = {each.id: each for each in characters}
    rows = list(NewsRow.objects.filter(character__in=by_id).order_by("pk"))
    stories: dict[tuple[int, int], list[dict[str, Any]]] = defaultdict(list)
    for row in rows:
        stories[row.character, row.table].append(json.loads(row.data))
    if rows:
        NewsRow.objects.filter(character__in=by_id, pk__lte=rows[-1].pk).delete()
    for (character_id, table_id), kept in stories.items():
        character, kind = by_id[character_id], games.installed().get(kept[0]["game"])
        words = words_for(character, find_table(table_id))
        words = kind.voice.words(words) if kind else words
        if news := recap([item for each in kept for item in each["items"]], words):
            table = kept[-1]["table"] or words.say("a_table")
            send(character, words.say("missed", table=table, news=news))


def forget(object_id: int) -> None:
    sql.change("DELETE FROM poker_plugin_newsrow WHERE character_id = %s", object_id)


def _concerned(stored: Stored, step: TableStep) -> Iterator[Player]:
    yield from (s.player for s in stored.table.seats if s.player.id not in step.table.uncalled)
    yield from (entrant.player for entrant in stored.table.entrants)
    yield from (report.about for report in step.reports if report.about)


def _keep(stored: Stored, step: TableStep, gone: Collection[int]) -> None:
    """This comes last in the transaction, when any chips have been sold."""
    table = find(stored.id)
    heading = {"table": name_of(table) if table else "", "game": stored.kind.name}
    for player_id in gone:
        if items := [*_hands(stored, step, player_id), *_notices(stored, step, player_id)]:
            data = json.dumps({**heading, "items": items})
            NewsRow.objects.create(character=player_id, table=stored.id, data=data)


def _hands(stored: Stored, step: TableStep, player_id: int) -> Iterator[Item]:
    events = [each.what for each in step.reports if isinstance(each.what, HandEvent)]
    deals = {deal.number: deal for _event, deal in events}
    earlier = {deal.number: deal for deal in stored.table.deals}
    for number, deal in deals.items():
        made = deal.record.moves[len(earlier[number].record.moves) if number in earlier else 0 :]
        position = deal.position_of(player_id)
        if any(move.seat == position and move.action.verb == "fold" for move in made):
            yield "fold", {"number": number}
    paid = {number for number, deal in earlier.items() if not deal.hand.turn}  # but shown late
    for played in {each.number: each for each in step.finished if each.number not in paid}.values():
        if played.position_of(player_id) is not None:
            yield "hand", _result(played, player_id, events) | {"places": stored.kind.voice.places}


def _result(played: PlayedHand, player_id: int, events: list[HandEvent]) -> dict[str, object]:
    position = played.position_of(player_id)
    assert position is not None
    net = played.record.hand.payoffs()[position] - sum(played.rake[position : position + 1])
    own = [move.action for move in played.record.moves if move.seat == position]
    folded = any(action == LEAVE or action.verb == "fold" for action in own)
    result: dict[str, object] = {"number": played.number, "net": net, "folded": folded}
    for event, deal in events:  # the main pot is awarded last
        won = isinstance(event, PokerEvent) and event.kind in ("win", "split") and event.made
        if won and deal.number == played.number and (event.seat == position) == (net > 0):
            result["shown"] = won[0].name(in_full=False)[:2]
    return result


def _notices(stored: Stored, step: TableStep, player_id: int) -> Iterator[Item]:
    dealt_in = any(each.player.id == player_id for each in stored.table.entrants)
    told = set()
    for what, about, to, for_room in step.reports:
        if not isinstance(what, Notice) or for_room or not is_news(what.key, catalogue.usual()):
            continue
        theirs = about.id == player_id if about else player_id in to if to else dealt_in
        if theirs and what.key not in told:
            told.add(what.key)
            yield what.key, what.facts
