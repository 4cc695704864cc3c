"""Sending the public signals for a step that has been stored."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from traceback import format_exception

from django.dispatch import Signal
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin import signals
from poker_plugin.store import sql
from poker_plugin.store.objects import find
from poker_plugin.table.state import Player, Table
from poker_plugin.table.step import TableStep


def due(obj: DefaultObject, before: Table, step: TableStep) -> Iterator[Callable[[], None]]:
    if step.table.seats is before.seats and not step.results:
        return
    was, now = _seated(before), _seated(step.table)
    for player in sorted(now - was):
        yield partial(_about, signals.player_sat, obj, _object_id(step.table, player))
    for number, nets in step.results:
        yield partial(_finished, obj, number, {_object_id(before, p): n for p, n in nets.items()})
    for player in sorted(was - now):
        yield partial(_about, signals.player_stood, obj, _object_id(before, player))


def _seated(table: Table) -> set[Player]:
    """A person keeps their id under any name. A computer player's id may pass to another."""
    return {Player(id, name if id < 0 else "") for id, name, *_ in (s.player for s in table.seats)}


def _object_id(table: Table, player: Player) -> int:
    """A computer player has an object only if it plays as an NPC."""
    return table.npc_of(player) if player.bot else player.id


def _about(signal: Signal, obj: DefaultObject, object_id: int) -> None:
    if object_id and (character := find(object_id)):
        _send(signal, obj, character=character)


def _finished(obj: DefaultObject, number: int, nets: Mapping[int, int]) -> None:
    found = [(find(object_id), won) for object_id, won in nets.items() if object_id]
    results = {character: won for character, won in found if character}
    _send(signals.hand_finished, obj, number=number, results=results)


def _send(signal: Signal, obj: DefaultObject, **facts: object) -> None:
    for receiver, answer in signal.send_robust(type(obj), table=obj, **facts):
        if isinstance(answer, Exception):
            trace = "".join(format_exception(answer))
            logger.log_err(f"A receiver of a poker signal failed: {receiver!r}\n{trace}")
            sql.recover()
