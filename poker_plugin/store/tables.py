"""Loading a table, and storing a step with its chip movements in one transaction."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from typing import NamedTuple

from django.db import IntegrityError, transaction

from poker_plugin.engine.protocol import Refusal
from poker_plugin.games import kinds
from poker_plugin.games.kinds import Kind
from poker_plugin.store import games, hands, ledger, patrons, results, sql
from poker_plugin.store.models import Account, Place, TableRow
from poker_plugin.table import codec
from poker_plugin.table.state import Table
from poker_plugin.table.step import Holder, TableStep

Write = Callable[[], object]


class Stored(NamedTuple):
    id: int
    bank: int
    version: int
    kind: Kind
    table: Table


class _Decoded(NamedTuple):
    state: str
    games: Mapping[str, Kind]
    kind: Kind
    table: Table


# Decoding plays a hand again, so the last result is kept. It is used only for the very same text,
# which is always read from the database: no rollback or other process can make it stale.
_decoded: dict[int, _Decoded] = {}


def load(table_id: int) -> Stored | None:
    query = "SELECT bank_id, version, state FROM poker_plugin_tablerow WHERE object_id = %s"
    for bank, version, state in sql.rows(query, table_id):
        known, installed = _decoded.get(table_id), games.installed()
        if not known or known.state != state or known.games is not installed:
            known = _decoded[table_id] = _Decoded(state, installed, *kinds.decode(state, installed))
        return Stored(table_id, bank, version, known.kind, known.table)
    return None


def create(table_id: int, bank: int, kind: Kind) -> Stored:
    table = kind.flow.empty()
    TableRow.objects.create(pk=table_id, bank_id=bank, state=codec.encode_table(kind.flow, table))
    return Stored(table_id, bank, 0, kind, table)


def save(
    stored: Stored,
    step: TableStep,
    hands_to_keep: int,
    before: Sequence[Write] = (),
    after: Sequence[Write] = (),
) -> None:
    """Store a step that was taken from `stored`, unless another has been stored since.

    Any writes `before` and `after` its chip movements are part of the same transaction.
    """
    if step.table == stored.table and not step.transfers:
        return
    state = codec.encode_table(stored.kind.flow, step.table)
    writes = [*before, *_other_writes(stored, step, hands_to_keep), *after]
    # Most moves are this one statement, which is a transaction by itself.
    with transaction.atomic() if writes else nullcontext():
        update = (
            "UPDATE poker_plugin_tablerow SET version = version + 1, state = %s, bank_id = %s "
            "WHERE object_id = %s AND version = %s"
        )
        if not sql.change(update, state, stored.bank, stored.id, stored.version):
            raise Refusal("conflict")
        for write in writes:
            write()
    _decoded[stored.id] = _Decoded(state, games.installed(), stored.kind, step.table)


def balance(stored: Stored, holder: Holder) -> int:
    return ledger.balance(stored.bank, _key(stored.id, holder))


def discard(table_id: int) -> list[int]:
    """Forget a table, and give back what its seats' accounts hold. Returns who was at it.

    This needs only the ledger, so it works even if the table's state cannot be read.
    """
    with transaction.atomic():
        row = TableRow.objects.filter(pk=table_id)
        if not row.update(version=-1):
            return []
        for seat in Account.objects.filter(kind="seat", table=table_id, balance__gt=0):
            pocket = ledger.wallet(seat.owner) if seat.owner > 0 else ledger.PURSE
            legs = {ledger.Key("seat", seat.owner, table_id): -seat.balance, pocket: seat.balance}
            ledger.post(seat.bank_id, "cash-out", legs, table=table_id)
        present = list(Place.objects.filter(table_id=table_id).values_list("pk", flat=True))
        row.delete()
    _decoded.pop(table_id, None)
    return present


def exists(table_id: int) -> bool:
    return bool(sql.rows("SELECT 1 FROM poker_plugin_tablerow WHERE object_id = %s", table_id))


def all_ids() -> list[int]:
    return list(TableRow.objects.order_by("pk").values_list("pk", flat=True))


def ids_with(bank: int) -> list[int]:
    return list(TableRow.objects.filter(bank_id=bank).order_by("pk").values_list("pk", flat=True))


def table_of(character: int) -> int | None:
    """The table at which a character sits or watches."""
    query = "SELECT table_id FROM poker_plugin_place WHERE character_id = %s"
    return next((int(table) for (table,) in sql.rows(query, character)), None)


def place_npcs(stored: Stored) -> None:
    """Those that the computer plays here. One that has a place elsewhere leaves after the hand."""
    places = [Place(pk=npc, table_id=stored.id) for npc in sorted(_npcs(stored.table))]
    Place.objects.bulk_create(places, ignore_conflicts=True)


def places_of(patron: str) -> list[tuple[int, int]]:
    """Each of a patron's characters who is at a table, with that table."""
    return list(Place.objects.filter(patron=patron).values_list("pk", "table_id"))


def _other_writes(stored: Stored, step: TableStep, hands_to_keep: int) -> Iterator[Write]:
    for kind, legs, note in step.transfers:
        keys = {_key(stored.id, holder): amount for holder, amount in legs.items()}
        yield partial(ledger.post, stored.bank, kind, keys, note, stored.id)
    for player, chips in step.from_house:
        if chips:
            yield partial(patrons.add_winnings, stored.bank, player, chips, step.context.now)
    if step.tallies:
        yield partial(results.keep, stored.bank, step.tallies)
    if step.finished:
        yield partial(hands.keep, stored.id, step.finished, hands_to_keep)
    was, now = stored.table, step.table
    if now.seats is not was.seats or now.watchers is not was.watchers or now.rules is not was.rules:
        yield partial(_keep_places, stored, now)


def _keep_places(stored: Stored, table: Table) -> None:
    before, after = ({each.id: each for each in state.humans} for state in (stored.table, table))
    npcs_before, npcs = _npcs(stored.table), _npcs(table)
    if gone := (before.keys() - after.keys()) | (npcs_before - npcs):
        Place.objects.filter(pk__in=gone, table_id=stored.id).delete()
    if npcs - npcs_before:
        place_npcs(stored._replace(table=table))
    for player in sorted(after[each] for each in after.keys() - before.keys()):
        try:
            Place.objects.create(pk=player.id, patron=player.patron, table_id=stored.id)
        except IntegrityError:  # another process has just put them at another table
            raise Refusal("conflict") from None


def _npcs(table: Table) -> set[int]:
    return {table.npc_of(seat.player) for seat in table.seats if seat.player.bot} - {0}


def _key(table_id: int, holder: Holder) -> ledger.Key:
    return ledger.Key(holder.kind, holder.player_id, table_id if holder.kind == "seat" else 0)
