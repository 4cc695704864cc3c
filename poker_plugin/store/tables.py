"""Loading a table, and storing a step with its chip movements in one transaction."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import games, hands, ledger
from poker_plugin.store.models import Place, TableRow
from poker_plugin.table import kinds
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Table
from poker_plugin.table.step import AnyStep, Holder


class Stored(NamedTuple):
    id: int
    bank: int
    version: int
    kind: Kind
    table: Table


def load(table_id: int) -> Stored | None:
    for bank, version, state in _row(table_id).values_list("bank_id", "version", "state"):
        return Stored(table_id, bank, version, *kinds.decode(state, games.installed()))
    return None


def create(table_id: int, bank: int, kind: Kind) -> Stored:
    table = kind.flow.empty(kind.rules())
    TableRow.objects.create(pk=table_id, bank_id=bank, state=kinds.encode(kind, table))
    return Stored(table_id, bank, 0, kind, table)


def save(stored: Stored, step: AnyStep, hands_to_keep: int) -> None:
    """Store a step that was taken from `stored`, unless another has been stored since."""
    if step.table == stored.table and not step.transfers:
        return
    before, after = ({player.id for player in each.humans} for each in (stored.table, step.table))
    with transaction.atomic():
        current = _row(stored.id).filter(version=stored.version)
        state = kinds.encode(stored.kind, step.table)
        if not current.update(version=stored.version + 1, state=state, bank_id=stored.bank):
            raise Refusal("conflict")
        for reason, legs in step.transfers:
            keys = {_key(stored.id, holder): amount for holder, amount in legs.items()}
            ledger.post(stored.bank, f"table #{stored.id} {reason}", keys)
        hands.keep(stored.id, step.finished, hands_to_keep)
        if before - after:
            Place.objects.filter(pk__in=before - after).delete()
        for character in after - before:
            Place.objects.create(pk=character, table_id=stored.id)


def balance(stored: Stored, holder: Holder) -> int:
    return ledger.balance(stored.bank, _key(stored.id, holder))


def delete(table_id: int) -> None:
    _row(table_id).delete()


def all_ids() -> list[int]:
    return list(TableRow.objects.values_list("pk", flat=True))


def table_of(character: int) -> int | None:
    """The table at which a character sits or watches."""
    return next(iter(Place.objects.filter(pk=character).values_list("table_id", flat=True)), None)


def _row(table_id: int) -> QuerySet:
    return TableRow.objects.filter(pk=table_id)


def _key(table_id: int, holder: Holder) -> ledger.Key:
    return ledger.Key(holder.kind, holder.player_id, table_id if holder.kind == "seat" else 0)
