"""What becomes of a seat when its character, or its table, moves, logs out or is deleted."""

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject

from poker_plugin.runtime import clients, lost_banks, mistakes, news, transaction, verbs
from poker_plugin.runtime.seating import run_for, show, table_of
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.objects import IsTable, find
from poker_plugin.table import absence
from poker_plugin.table.step import TableStep


def moved(obj: DefaultObject) -> None:
    """Called for every move in the game, so it makes no query for a bystander."""
    if not obj.pk:  # another thread has gone on to delete it
        return
    if issubclass(type(obj), IsTable):
        # Were they all to be stood up in turn, the last of them would win the pot.
        stored = tables.load(obj.id)
        players = [find(p.id) for each in stored.tables for p in each.humans] if stored else []
        places = [each.location or each.db.prelogout_location for each in players if each]
        if any(place and place != obj.location for place in places):
            transaction.close(obj)
    elif verbs.lent_to(obj) and (table := tables.table_of(obj.id)):
        transaction.wake(table, transaction.seat_of(obj.id))


def connected(character: DefaultObject) -> None:
    mistakes.tell_staff([character])
    if table := table_of(character):
        # Someone who logs in elsewhere is stood up first, and so has nothing to be shown.
        run_for(table, character)
    news.tell([character])
    if table := table_of(character):
        show(table, character)


def disconnected(character: DefaultObject, session: object) -> None:
    def operation(step: TableStep) -> None:
        if any(player.id == character.id for player in step.table.humans):
            absence.disconnect(step, character.id, bool(session) and clients.is_web_page(session))

    if character.pk and not character.sessions.count() and (table := table_of(character)):
        transaction.run(table, operation, at=transaction.seat_of(character.id))


def deleted(object_id: int) -> None:
    if ghost := ObjectDB.get_cached_instance(object_id):  # read while a thread was deleting it
        ghost.flush_from_cache(force=True)
    if object_id in banks.open_ids():
        lost_banks.close_or_restore(object_id)
    ledger.close_wallets(object_id)
    if table := tables.table_of(object_id):
        transaction.wake(table, transaction.seat_of(object_id))
    transaction.close_orphan(object_id)
    news.forget(object_id)
