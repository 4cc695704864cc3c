"""Sending the public signals for a step that has been stored."""

from collections.abc import Callable, Iterator
from functools import partial
from traceback import format_exception

from django.dispatch import Signal
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin import signals
from poker_plugin.store import sql
from poker_plugin.table.state import Table
from poker_plugin.table.step import AnyStep, Result
from poker_plugin.typeclasses.world import find


def due(obj: DefaultObject, before: Table, step: AnyStep) -> Iterator[Callable[[], None]]:
    was, now = ({seat.player.id for seat in each.seats} for each in (before, step.table))
    for player_id in sorted(now - was):
        yield partial(_about, signals.player_sat, obj, player_id)
    for result in step.results:
        yield partial(_finished, obj, result)
    for player_id in sorted(was - now):
        yield partial(_about, signals.player_stood, obj, player_id)


def _about(signal: Signal, obj: DefaultObject, player_id: int) -> None:
    if player_id > 0 and (character := find(player_id)):
        _send(signal, obj, character=character)


def _finished(obj: DefaultObject, result: Result) -> None:
    found = [(find(player.id), won) for player, won in result.nets.items() if not player.bot]
    results = {character: won for character, won in found if character}
    _send(signals.hand_finished, obj, number=result.number, results=results)


def _send(signal: Signal, obj: DefaultObject, **facts: object) -> None:
    for receiver, answer in signal.send_robust(type(obj), table=obj, **facts):
        if isinstance(answer, Exception):
            trace = "".join(format_exception(answer))
            logger.log_err(f"A receiver of a poker signal failed: {receiver!r}\n{trace}")
            sql.recover()
