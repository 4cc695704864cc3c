"""Who hears what of a step that has been stored."""

from collections.abc import Sequence
from functools import cache, partial

from evennia.objects.objects import DefaultObject

from poker_plugin.table import running
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Table
from poker_plugin.table.step import AnyStep, Report
from poker_plugin.table.telling import wording
from poker_plugin.text.table_view import TableView
from poker_plugin.typeclasses import clocks, conf, displays, hooks, outbox, verbs
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.world import find, name_of


def view(obj: DefaultObject, kind: Kind, table: Table, viewer: int | None) -> TableView:
    return running.view(kind, table, viewer, name_of(obj), clocks.now(), conf.pace())


def inform(obj: DefaultObject, kind: Kind, before: Table, step: AnyStep) -> None:
    table = step.table
    tell = partial(_tell, obj, kind, table)
    reports = [report for report in step.reports if not report.for_room]
    present = {player.id for player in table.humans}
    here = present | {player.id for player in before.humans}
    listeners = set(here)
    secret = step.private and all(report.to is not None for report in reports)
    jobs: list[outbox.Job] = []
    for player_id in sorted(here):
        jobs.append(partial(_update_verbs, player_id, kind, table, player_id in present))
    for player_id in sorted(here) if reports or table != before else ():
        # A watcher who has been sent away hears only that.
        follows = player_id in present or before.seat_of(player_id)
        own = [r for r in reports if (follows if r.to is None else player_id in r.to)]
        # Even a fresh picture would let the others know that somebody has made a private choice.
        if own or not secret:
            jobs.append(partial(tell, player_id, own, with_state=True))
    for report in reports:
        # Someone who left while all-in is still told what their hand has won.
        for player_id in set(report.to or ()) - here:
            listeners.add(player_id)
            jobs.append(partial(tell, player_id, [report]))
    if news := [report for report in step.reports if report.for_room]:
        for other in obj.location.contents if obj.location else ():
            if other.id not in here and obj.access(other, "watch", default=True):
                listeners.add(other.id)
                jobs.append(partial(tell, other.id, news))
    jobs += hooks.due(obj, before, step)
    # Someone who comes or goes must have their verbs, and their news, before their next command.
    outbox.post(listeners, jobs, may_wait=_roles(before) == _roles(table))


def _roles(table: Table) -> tuple[object, ...]:
    return table.humans, table.watchers


def _update_verbs(player_id: int, kind: Kind, table: Table, present: bool) -> None:
    if character := find(player_id):
        if present:
            verbs.lend(character, kind.voice.verbs if table.seat_of(player_id) else ())
        else:
            verbs.take_back(character)


def _tell(
    obj: DefaultObject,
    kind: Kind,
    table: Table,
    player_id: int,
    reports: Sequence[Report],
    with_state: bool = False,
) -> None:
    if player_id > 0 and (character := find(player_id)):
        seen = cache(partial(view, obj, kind, table, player_id))  # most lines need no view
        crowded, choice = len(table.seats) > 1, displays.choice_of(character)
        words = partial(wording, kind.voice, reports, player_id, seen, crowded, choice=choice)
        send(character, words, seen if with_state else None, choice)
