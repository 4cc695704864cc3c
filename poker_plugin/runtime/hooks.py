"""Sending the public signals for a step that has been stored."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from traceback import format_exception
from typing import TypeVar

from django.dispatch import Signal
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin import signals
from poker_plugin.engine.cards import HIDDEN, format_cards
from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import clocks, conf
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import sql, tables
from poker_plugin.store.objects import find
from poker_plugin.table.state import Player, Table
from poker_plugin.table.step import Notice, Result, TableStep

V = TypeVar("V")
_CATEGORIES = {"wheel": "straight", "steel_wheel": "straight_flush", "odd_cards": "high_card"}
_answering = False  # a receiver of `turn_started` is running


def due(
    obj: DefaultObject,
    kind: Kind,
    before: Table,
    step: TableStep,
    changes: Sequence[tuple[Table, TableStep]],
) -> Iterator[Callable[[], None]]:
    """A move between a tournament's tables is neither sitting nor standing."""
    was, now = set[Player](), set[Player]()
    for old, each in changes:
        if each.table.seats is not old.seats:
            was, now = was | _seated(old), now | _seated(each.table)
    for player in sorted(now - was):
        yield partial(_about, signals.player_sat, obj, step.table.object_of(player))
    for player, verb, amount in step.moves if signals.move_made.receivers else ():
        yield partial(
            _about, signals.move_made, obj, before.object_of(player), verb=verb, amount=amount
        )
    for result in step.results if signals.hand_finished.receivers else ():
        yield partial(_finished, obj, kind, before, result)
    if step.places and signals.tournament_finished.receivers:
        yield lambda: _send(
            signals.tournament_finished, obj, places=_by_character(before, step.places)
        )
    for player in sorted(was - now) if signals.player_stood.receivers else ():
        yield partial(_about, signals.player_stood, obj, before.object_of(player))
    for player_id in _prompted(step) if signals.turn_started.receivers else ():
        yield partial(_turn, obj, player_id, patient=_answering)


def _seated(table: Table) -> set[Player]:
    """A person keeps their id under any name. A computer player's id may pass to another."""
    players = [seat.player for seat in table.seats if seat.player.id not in table.uncalled]
    return {Player(id, name if id < 0 else "") for id, name, *_ in players}


def _prompted(step: TableStep) -> Iterable[int]:
    prompts = [r for r in step.reports if isinstance(r.what, Notice) and r.what.key == "prompt"]
    return dict.fromkeys([report.about.id for report in prompts if report.about])


def _turn(obj: DefaultObject, player_id: int, patient: bool = False) -> None:
    """Only if it is still their turn. An NPC waits between hands, or it would never stop."""
    global _answering
    stored, character = tables.load(obj.id), find(player_id)
    if not stored or not character:
        return
    view = Sight.of(obj, stored.of(player_id), character).view
    if view.deciding and patient and not view.running:
        clocks.source.callLater(conf.pace().hand_pause, _turn, obj, player_id)
    elif view.deciding:
        was, _answering = _answering, True
        try:
            _send(signals.turn_started, obj, character=character)
        finally:
            _answering = was


def _about(signal: Signal, obj: DefaultObject, object_id: int, **facts: object) -> None:
    if object_id and (character := find(object_id)):
        _send(signal, obj, character=character, **facts)


def _by_character(table: Table, values: Mapping[Player, V]) -> dict[DefaultObject, V]:
    found = [(find(table.object_of(player)), value) for player, value in values.items()]
    return {character: value for character, value in found if character}


def _finished(obj: DefaultObject, kind: Kind, table: Table, result: Result) -> None:
    results, summary = _by_character(table, result.nets), _summary(obj, kind, table, result)
    _send(signals.hand_finished, obj, number=result.number, results=results, summary=summary)


def _summary(obj: DefaultObject, kind: Kind, table: Table, result: Result) -> dict[str, object]:
    """It has only the cards that a watcher saw."""
    if not (deal := result.deal):
        return {"winners": [], "pots": [], "board": [], "hands": []}
    characters = [find(table.object_of(entrant.player)) for entrant in deal.entrants]
    words, seen, pots = (
        Sight(obj, kind, table, obj).words,
        deal.hand.view(None),
        kind.voice.pots(deal),
    )

    def among(positions: Iterable[int]) -> list[DefaultObject]:
        return [*filter(None, (characters[at] for at in positions))]

    def shown(position: int) -> dict[str, object]:
        name = kind.voice.hand_name(deal, position)
        return {
            "character": characters[position],
            "cards": format_cards(seen.seats[position].cards).split(),
            "category": name and _CATEGORIES.get(name.form, name.form),
            "name": name and words.hand(name),
        }

    ahead = [at for at, net in enumerate(deal.hand.payoffs()[: len(characters)]) if net > 0]
    face_up = [
        at
        for at, seat in enumerate(seen.seats[: len(characters)])
        if seat.cards and HIDDEN not in seat.cards
    ]
    return {
        "winners": among(sorted({at for _, won in pots for at in won}) if pots else ahead),
        "pots": [{"chips": chips, "winners": among(won)} for chips, won in pots],
        "board": format_cards(seen.board).split(),
        "hands": [*map(shown, face_up)],
    }


def _send(signal: Signal, obj: DefaultObject, **facts: object) -> None:
    for receiver, answer in signal.send_robust(type(obj), table=obj, **facts):
        if isinstance(answer, Exception):
            trace = "".join(format_exception(answer))
            logger.log_err(f"A receiver of a poker signal failed: {receiver!r}\n{trace}")
            sql.recover()
