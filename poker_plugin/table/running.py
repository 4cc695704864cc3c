"""The one way in to any table, and the changes that are the same for every game.

A timer calls `run` with no operation at `next_deadline`.
"""

from typing import Any

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import absence, chairs, waiting
from poker_plugin.table.kind import Kind
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Table
from poker_plugin.table.step import AnyStep, Context, Operation, Step
from poker_plugin.text.table_view import TableView


def run(kind: Kind, table: Table, context: Context[Any], *operations: Operation) -> AnyStep:
    """Do the operations, then all that follows from them or has fallen due."""
    step = Step(table, context)
    if table.void:
        kind.flow.call_off(step)
    for operation in operations:
        operation(step)
    if step.table.paused:
        return step
    absence.cash_out_the_long_absent(step, kind.flow.unseat)
    waiting.seat_those_waiting(step, kind)
    while True:
        kind.flow.catch_up(step)
        absence.cash_out_the_long_absent(step, kind.flow.unseat)
        if not waiting.seat_those_waiting(step, kind):
            break
    return step


def next_deadline(kind: Kind, table: Table, pace: Pace) -> float | None:
    """When `run` next has something to do."""
    if table.paused:
        return None
    times = [s.idle_since + pace.absence_limit for s in table.seats if s.idle_since is not None]
    own = kind.flow.next_deadline(table, pace)
    return min(times if own is None else [own, *times], default=None)


def view(
    kind: Kind, table: Table, viewer: int | None, name: str, now: float, pace: Pace
) -> TableView:
    seen = kind.flow.view(table, viewer, name, now, pace)
    if table.watchers:
        seen = seen._replace(
            watching=any(watcher.id == viewer for watcher in table.watchers),
            waiting=tuple(waiter.player.name for waiter in table.waiting),
        )
    return seen._replace(paused=True, turn=(), seconds=0, options=()) if table.paused else seen


def act(step: AnyStep, kind: Kind, player_id: int, verb: str, typed: str) -> None:
    """A seated player's move, as they typed it."""
    step.seat_of(player_id)
    if step.table.paused:
        raise Refusal("paused")
    if verb not in kind.voice.verbs:
        raise Refusal("other_games_verb", typed=verb)
    seen = kind.flow.view(step.table, player_id, "", step.context.now, step.context.pace)
    kind.flow.act(step, player_id, kind.voice.interpret(seen, verb, " ".join(typed.split())))


def leave(step: AnyStep, kind: Kind, player_id: int, reason: str = "leaves") -> None:
    """Take a player or a watcher from the table."""
    if step.table.seat_of(player_id):
        kind.flow.unseat(step, player_id, reason)
    else:
        chairs.stop_watching(step, player_id)


def close(step: AnyStep, kind: Kind) -> None:
    """Void any hand and send everyone away with their chips."""
    kind.flow.call_off(step)
    for player in (*(seat.player for seat in step.table.seats), *step.table.watchers):
        leave(step, kind, player.id, "closed")


def shut(step: AnyStep, kind: Kind) -> None:
    """Close the table, and let nobody sit down again."""
    close(step, kind)
    step.change(paused=True)


def resume(step: AnyStep, kind: Kind) -> None:
    kind.flow.resume(step)
    absence.allow_time_to_return(step)


def pause(step: AnyStep, by: str) -> None:
    """Stop every clock and move. People may still leave."""
    if step.table.paused:
        raise Refusal("already_paused")
    step.change(paused=True)
    step.announce("pauses", by=by)


def unpause(step: AnyStep, kind: Kind, by: str) -> None:
    if not step.table.paused:
        raise Refusal("not_paused")
    step.change(paused=False, seats=tuple(s._replace(idle_since=None) for s in step.table.seats))
    step.announce("unpauses", by=by)
    kind.flow.resume(step)


def void(step: AnyStep, kind: Kind, by: str) -> None:
    """Call off what is being played, and give every bet back."""
    before = step.table
    step.announce("voids", by=by)
    kind.flow.call_off(step)
    if step.table == before:
        raise Refusal("nothing_to_void")
