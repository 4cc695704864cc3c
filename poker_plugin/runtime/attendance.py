"""What a step asks of the game about people: who is here, how they look, and what they may do."""

import evennia
from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import admission, clients, displays, names, table_settings
from poker_plugin.store import games, tables
from poker_plugin.store.objects import find
from poker_plugin.store.tables import Stored
from poker_plugin.table import absence, seats
from poker_plugin.table.state import Player, Waiter
from poker_plugin.table.step import TableStep


def admit(stored: Stored, player: Player, action: str) -> None:
    """For what a step does later, or beyond what was asked of it."""
    table, character = find(stored.id), find(player.id)
    if not table or not character:
        raise Refusal("wait_barred")
    if action in ("sit", "rebuy"):
        admission.check_still_welcome(table, character)
    if action in ("sit", "rebuy", "stake"):
        table_settings.check_open(table, stored.table.rules)
    if action != "stake":
        admission.ask(table, character, "sit" if action == "npc" else action)


def arrival(stored: Stored, player: Player) -> Waiter | None:
    """Nobody is taken from another table, or from what the game has them doing."""
    table, character = find(stored.id), find(player.id)
    if not table or not character or not _may_stay(table, character, watching=False):
        return None
    offline = player.account and not character.sessions.count()
    if offline or tables.table_of(player.id) not in (None, stored.id):
        return None
    try:
        admission.check_still_welcome(table, character)
        admission.ask(table, character, "sit")
    except Refusal:
        return None
    seen = player._replace(name=names.called(table, character, table), seen=True)
    return Waiter(seen, choices=displays.auto_choices(character))


def count_heads(obj: DefaultObject, step: TableStep) -> None:
    for player in step.table.humans:
        character = find(player.id)
        if character and not character.location and not character.sessions.count():
            # Evennia takes a character off the grid when its player disconnects.
            absence.disconnect(step, player.id, _has_just_closed_a_page(character, step))
        elif not character or not _may_stay(obj, character, player in step.table.watchers):
            games.named(obj.game).flow.leave(step, player.id)
        elif (name := names.called(obj, character, obj)) != player.name or not player.seen:
            seats.rename(step, player.id, name)


def _has_just_closed_a_page(character: DefaultObject, step: TableStep) -> bool:
    """While a character is being logged out, it has lost its session, which still names it."""
    if (seat := step.table.seat_of(character.id)) and seat.offline_since is not None:
        return False  # this is asked at every step for as long as they are gone
    sessions = evennia.SESSION_HANDLER.values()
    return any(each.puppet == character and clients.is_web_page(each) for each in sessions)


def _may_stay(obj: DefaultObject, character: DefaultObject, watching: bool) -> bool:
    if not obj.location or character.location != obj.location:
        return False
    return not watching or bool(obj.access(character, "watch", default=True))
