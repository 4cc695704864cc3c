"""Who hears what of a step that has been stored."""

from collections.abc import Callable, Mapping, Sequence, Set
from functools import partial

from evennia.objects.objects import DefaultObject

from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import displays, ears, hooks, npc_lines, outbox, verbs
from poker_plugin.runtime.delivery import written
from poker_plugin.runtime.names import Cast
from poker_plugin.runtime.rivals import theme_of
from poker_plugin.runtime.sight import Sight
from poker_plugin.runtime.verbs import Lent
from poker_plugin.store import tables
from poker_plugin.store.objects import can_see, find
from poker_plugin.store.tables import Stored
from poker_plugin.table.state import Table
from poker_plugin.table.step import Notice, Report, TableStep
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.narration import narration

_CROWD = 16  # more listeners than this are told in turn, between the game's other commands
_Errands = list[tuple[int, outbox.Errand]]  # each with its listener


def inform(obj: DefaultObject, stored: Stored, step: TableStep) -> None:
    changes, theme = tables.changes(stored, step), theme_of(obj)
    several = step.tables if step.group or stored.rows else ()
    # Whether each person is seated, at any of the tables that have changed.
    were = are = dict[int, bool]()
    now, then = step.table, stored.table
    if step.group or now.seats is not then.seats or now.watchers is not then.watchers:
        were, are = _people([was for was, _ in changes]), _people([s.table for _, s in changes])
    first: _Errands = []
    rest: _Errands = []
    for before, each in changes:
        if each is step or each.reports or each.table != before:
            movers = _movers(before, each.table, are) if several else set()
            for errand in _errands(obj, stored.kind, theme, before, each, several, movers):
                # They hear the last of the table that they leave before the first of the next.
                (first if errand[0] in movers else rest).append(errand)
    eventful = [(was, s) for was, s in changes if s.finished or s.table.seats is not was.seats]
    signals = [line for before, each in eventful for line in npc_lines.due(obj, before, each)]
    signals += hooks.due(obj, stored.kind, stored.table, step, changes)
    _post(
        [*first, *rest], signals, were, are, bool(several), {seat.player.id for seat in now.seats}
    )


def _post(
    errands: _Errands,
    signals: Sequence[outbox.Errand],
    were: Mapping[int, bool],
    are: Mapping[int, bool],
    in_turn: bool,
    seated: Set[int],
) -> None:
    """Someone who comes or goes must have their verbs, and their news, before their next command.

    That is not so pressing for someone who is knocked out, or is one of many.
    """
    listeners = {listener for listener, _errand in errands}
    if not in_turn and len(listeners) <= _CROWD:
        outbox.post(listeners, [errand for _, errand in errands], were == are, signals)
        return
    changed = {each for each in listeners if were.get(each) != are.get(each)}
    urgent = {each for each in changed if not (were.get(each) and each in are)}
    own: dict[int, list[outbox.Errand]] = {}
    for listener, errand in errands:
        own.setdefault(listener, []).append(errand)
    for listener in sorted(own, key=lambda each: each not in seated):
        outbox.post({listener}, own[listener], may_wait=urgent != {listener})
    if signals:
        outbox.post(set(), signals, may_wait=True)


def _people(states: Sequence[Table]) -> dict[int, bool]:
    people = {player.id: False for table in states for player in table.watchers}
    for table in states:
        people |= {s.player.id: True for s in table.seats if s.player.id > 0 and not s.left}
    return people


def _movers(before: Table, after: Table, staying: Mapping[int, bool]) -> set[int]:
    return {p.id for p in before.humans if p.id in staying} - {p.id for p in after.humans}


def _errands(
    obj: DefaultObject,
    kind: Kind,
    theme: Catalogue,
    before: Table,
    step: TableStep,
    several: Sequence[Table],
    movers: Set[int],
) -> _Errands:
    """Of one table. The `movers` have left it for another of the object's."""
    table = step.table
    states = (table,) if table.seats is before.seats and not before.waiting else (before, table)
    narrate = partial(_narrate, kind, table, several, Cast(obj, *states), theme)
    reports = [report for report in step.reports if not report.for_room]
    present = {player.id for player in table.humans}
    same = table.seats is before.seats and table.watchers is before.watchers
    same = same and table.rules is before.rules
    here = present if same else present | {player.id for player in before.humans}
    secret = step.private and all(report.to is not None for report in reports)
    errands: _Errands = []
    # After a mere move, only someone who is asked for the next needs their verbs made sure of.
    asked = here & {report.about.id for report in reports if report.about}
    for each in sorted(asked if step.moves and same else here - movers):
        moves = kind.voice.lent_verbs(table.rules) if table.seat_of(each) else ()
        lent = Lent(obj.id, moves) if each in present else None
        errands.append((each, partial(_update_verbs, each, lent)))
    if ears.hearing:
        errands += [(m.player.id, partial(ears.caught_up, m.player.id)) for m in step.moves]
    for each in sorted(here) if reports or table != before else ():
        # A watcher who has been sent away hears only that.
        follows = each in present or each in movers or before.seat_of(each)
        own = [r for r in reports if (follows if r.to is None else each in r.to)]
        # Even a fresh picture would let the others know that somebody has made a private choice.
        if own or not (secret or each in movers):
            errands.append((each, partial(narrate, each, own, with_state=each not in movers)))
    for report in reports:
        # Someone who left while all-in is still told what their hand has won.
        errands += [(id_, partial(narrate, id_, [report])) for id_ in set(report.to or ()) - here]
    if news := [report for report in step.reports if report.for_room]:
        # The rest of a tournament is not told of each late entry.
        playing = {player.id for each in several for player in each.humans} | here
        for other in obj.location.contents if obj.location else ():
            if other.id not in playing:
                errands.append((other.id, partial(_gossip, narrate, other, obj, before, news)))
    return errands


def _gossip(
    narrate: Callable[[int, Sequence[Report]], None],
    other: DefaultObject,
    obj: DefaultObject,
    table: Table,
    news: Sequence[Report],
) -> None:
    if other.pk and (seen := _noticed(other, obj, table, news)):
        narrate(other.id, seen)


def _noticed(
    looker: DefaultObject, obj: DefaultObject, table: Table, news: Sequence[Report]
) -> list[Report]:
    """Nothing of a table that they may not watch or cannot see, or of a player whom they cannot."""
    if not (obj.access(looker, "watch", default=True) and can_see(looker, obj)):
        return []
    about = [report.about and find(table.object_of(report.about)) for report in news]
    return [r for r, who in zip(news, about, strict=True) if not who or can_see(looker, who)]


def _update_verbs(player_id: int, lent: Lent | None) -> None:
    if character := find(player_id):
        if lent:
            verbs.lend(character, lent)
        else:
            verbs.take_back(character)
            ears.forget(player_id)


def _narrate(
    kind: Kind,
    table: Table,
    several: Sequence[Table],
    cast: Cast,
    theme: Catalogue,
    player_id: int,
    reports: Sequence[Report],
    with_state: bool = False,
) -> None:
    if player_id > 0 and (character := find(player_id)):
        sight = Sight(cast.table, kind, table, character, cast, theme, several)
        crowded, choice = len(table.seats) > 1, displays.choice_of(character)
        behind, view = ears.is_behind(player_id), lambda: sight.view
        words = partial(narration, kind.voice, reports, view, crowded, choice=choice, behind=behind)
        letter = written(sight, words, choice, with_state)
        outbox.then(letter.send)
        if (spoken := letter.spoken) and verbs.lent_to(character):
            keys = [each.what.key for each in reports if isinstance(each.what, Notice)]
            ears.note(player_id, spoken, play=len(keys) < len(reports), prompt="prompt" in keys)
