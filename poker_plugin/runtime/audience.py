"""Who hears what of a step that has been stored."""

from collections.abc import Sequence
from functools import partial

from evennia.objects.objects import DefaultObject

from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import displays, ears, hooks, outbox, verbs
from poker_plugin.runtime.delivery import tell_now
from poker_plugin.runtime.names import Cast
from poker_plugin.runtime.rivals import theme_of
from poker_plugin.runtime.sight import Sight
from poker_plugin.runtime.verbs import Lent
from poker_plugin.store.objects import can_see, find
from poker_plugin.table.state import Table
from poker_plugin.table.step import Notice, Report, TableStep
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.narration import narration


def inform(obj: DefaultObject, kind: Kind, before: Table, step: TableStep) -> None:
    table = step.table
    states = (table,) if table.seats is before.seats and not before.waiting else (before, table)
    narrate = partial(_narrate, kind, table, Cast(obj, *states), theme_of(obj))
    reports = [report for report in step.reports if not report.for_room]
    were, are = ([player.id for player in each.humans] for each in (before, table))
    present, here = set(are), {*were, *are}
    listeners = set(here)
    secret = step.private and all(report.to is not None for report in reports)
    lent = dict.fromkeys(
        [seat.player.id for seat in table.seats], kind.voice.lent_verbs(table.rules)
    )
    errands: list[outbox.Errand] = [
        partial(_update_verbs, each, Lent(obj.id, lent.get(each, ())) if each in present else None)
        for each in sorted(here)
    ]
    if ears.hearing:
        errands += [partial(ears.caught_up, move.player.id) for move in step.moves]
    for player_id in sorted(here) if reports or table != before else ():
        # A watcher who has been sent away hears only that.
        follows = player_id in present or before.seat_of(player_id)
        own = [r for r in reports if (follows if r.to is None else player_id in r.to)]
        # Even a fresh picture would let the others know that somebody has made a private choice.
        if own or not secret:
            errands.append(partial(narrate, player_id, own, with_state=True))
    for report in reports:
        # Someone who left while all-in is still told what their hand has won.
        for player_id in set(report.to or ()) - here:
            listeners.add(player_id)
            errands.append(partial(narrate, player_id, [report]))
    if news := [report for report in step.reports if report.for_room]:
        for other in obj.location.contents if obj.location else ():
            if other.id not in here and (seen := _noticed(other, obj, before, news)):
                listeners.add(other.id)
                errands.append(partial(narrate, other.id, seen))
    errands += hooks.due(obj, kind, before, step)
    # Someone who comes or goes must have their verbs, and their news, before their next command.
    outbox.post(
        listeners, errands, may_wait=(were, len(before.watchers)) == (are, len(table.watchers))
    )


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
    cast: Cast,
    theme: Catalogue,
    player_id: int,
    reports: Sequence[Report],
    with_state: bool = False,
) -> None:
    if player_id > 0 and (character := find(player_id)):
        sight = Sight(cast.table, kind, table, character, cast, theme)
        crowded, choice = len(table.seats) > 1, displays.choice_of(character)
        behind, view = ears.is_behind(player_id), lambda: sight.view
        words = partial(narration, kind.voice, reports, view, crowded, choice=choice, behind=behind)
        if (spoken := tell_now(sight, words, with_state)) and verbs.lent_to(character):
            keys = [each.what.key for each in reports if isinstance(each.what, Notice)]
            ears.note(player_id, spoken, play=len(keys) < len(reports), prompt="prompt" in keys)
