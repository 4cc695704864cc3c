"""Loading a table, and storing a step with its chip movements in one transaction."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from django.db import IntegrityError, connection, transaction

from poker_plugin.engine.protocol import Refusal
from poker_plugin.games import kinds
from poker_plugin.games.kinds import Kind
from poker_plugin.store import games, hands, ledger, patrons, results, sql
from poker_plugin.store.models import Account, Place, SideRow, TableRow
from poker_plugin.table import codec
from poker_plugin.table.state import Table
from poker_plugin.table.step import Holder, TableStep

Write = Callable[[], object]


class Row(NamedTuple):
    version: int
    table: Table


class Stored(NamedTuple):
    """An object's tables, with one of them in hand: the first, unless another is asked for."""

    id: int
    bank: int
    version: int
    kind: Kind
    table: Table
    rows: Mapping[int, Row] = MappingProxyType({})  # by part, if there are several

    @property
    def first(self) -> Table:
        return self.rows[0].table if self.table.part else self.table

    @property
    def tables(self) -> list[Table]:
        return [row.table for row in self.rows.values()] or [self.table]

    def at(self, part: int) -> "Stored":
        """The first stands in for a table that has been broken."""
        if not self.rows:
            return self
        version, table = self.rows.get(part) or self.rows[0]
        return self._replace(version=version, table=table)

    def of(self, object_id: int) -> "Stored":
        """At the table where a character has a seat, or else watches."""
        if not self.rows:
            return self
        tables = self.tables
        found = next((each for each in tables if each.seat_of_object(object_id)), None)
        found = found or next((each for each in tables if each.is_watching(object_id)), None)
        return self.at(found.part if found else 0)


class _Decoded(NamedTuple):
    state: str
    games: Mapping[str, Kind]
    kind: Kind
    table: Table
    bank: int = 0
    version: int | None = None  # if this process has committed it
    head: int = 0  # the length of the state's, if this process has encoded it


# Decoding plays a hand again, so the last result is kept. `load` uses it only for the very same
# text, which it reads from the database: no rollback or other process can make that stale.
_decoded: dict[tuple[int, int], _Decoded] = {}  # by object and part
_SIDES = "SELECT part, version, state FROM poker_plugin_siderow WHERE table_id = %s ORDER BY part"


def load(table_id: int) -> Stored | None:
    query = "SELECT bank_id, version, state FROM poker_plugin_tablerow WHERE object_id = %s"
    for bank, version, state in sql.rows(query, table_id):
        _state, _games, kind, table, *_ = _decode(table_id, 0, state)
        if not table.sides:
            return Stored(table_id, bank, version, kind, table)
        rows = {0: Row(version, table)}
        for part, side_version, side in sql.rows(_SIDES, table_id):
            rows[part] = Row(side_version, _decode(table_id, part, side).table)
        if (*rows,)[1:] == table.sides:
            return Stored(table_id, bank, version, kind, table, rows)
        if [row[1] for row in sql.rows(query, table_id)] == [version]:
            raise LookupError("its side tables are not those that it names")
        return load(table_id)  # another process has opened or broken one between the queries
    return None


def recall(table_id: int) -> Stored | None:
    """A lone table as this process last committed it. If it has changed since, `save` refuses."""
    known = _decoded.get((table_id, 0))
    if not known or known.version is None or known.table.sides:
        return None
    if known.games is not games.installed():
        return None
    return Stored(table_id, known.bank, known.version, known.kind, known.table)


def warm_up(table_id: int) -> Iterator[None]:
    """Decode an object's side tables one at a time, so that no `load` has them all to do."""
    for part, _version, state in sql.rows(_SIDES, table_id):
        _decode(table_id, part, state)
        yield


def create(table_id: int, bank: int, kind: Kind) -> Stored:
    table = kind.flow.empty()
    TableRow.objects.create(pk=table_id, bank_id=bank, state=codec.encode_table(kind.flow, table))
    return Stored(table_id, bank, 0, kind, table)


def changes(stored: Stored, step: TableStep) -> list[tuple[Table, TableStep]]:
    """Each table that a step has touched as it was before, with its own step."""
    if not step.group:
        return [(stored.table, step)]
    before = {table.part: table for table in stored.tables}
    return [
        (before.get(part) or stored.kind.flow.state(each.table.rules, part=part), each)
        for part, each in sorted(step.group.items())
    ]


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
    changed = [
        (was, each)
        for was, each in changes(stored, step)
        if each.removed or each.table != was or (each is step and step.transfers)
    ]
    if not changed and not after:
        return
    flow, heads = stored.kind.flow, [_head(stored, each.table) for _was, each in changed]
    states = [
        codec.encode_table(flow, each.table, head)
        for (_was, each), head in zip(changed, heads, strict=True)
    ]
    writes = [*before, *_other_writes(stored, step, changed, hands_to_keep), *after]
    # Most moves are one statement, which is a transaction by itself.
    with transaction.atomic() if writes or changed[1:] else nullcontext():
        for (_was, each), state in zip(changed, states, strict=True):
            if not _write(stored, each, state):
                raise Refusal("conflict")
        for write in writes:
            write()
    version = None if stored.rows or connection.in_atomic_block else stored.version + 1
    for (_was, each), state, head in zip(changed, states, heads, strict=True):
        _decoded[stored.id, each.table.part] = _Decoded(
            state, games.installed(), stored.kind, each.table, stored.bank, version, len(head)
        )
        if each.removed:
            del _decoded[stored.id, each.table.part]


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
    for key in [key for key in _decoded if key[0] == table_id]:
        del _decoded[key]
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


def place_npcs(table_id: int, tables: Sequence[Table]) -> None:
    """Those that the computer plays here. One that has a place elsewhere leaves after the hand."""
    places = [Place(pk=npc, table_id=table_id) for npc in sorted(_npcs(tables))]
    Place.objects.bulk_create(places, ignore_conflicts=True)


def places_of(patron: str) -> list[tuple[int, int]]:
    """Each of a patron's characters who is at a table, with that table."""
    return list(Place.objects.filter(patron=patron).values_list("pk", "table_id"))


def liveliest() -> list[int]:
    """Every table: those in play by their people, then those with a game planned, soonest first."""
    query = (
        "SELECT object_id FROM poker_plugin_tablerow "
        "ORDER BY people DESC, planned IS NULL, planned, object_id"
    )
    return [table for (table,) in sql.rows(query)]


def planned_ids() -> list[int]:
    """The tables that may hold bookings."""
    query = "SELECT object_id FROM poker_plugin_tablerow WHERE planned IS NOT NULL ORDER BY planned"
    return [table for (table,) in sql.rows(query)]


def planned_naming(character: int) -> list[int]:
    """Those of them whose state may name this character."""
    query = (
        "SELECT object_id FROM poker_plugin_tablerow "
        "WHERE planned IS NOT NULL AND state LIKE %s ORDER BY planned"
    )
    return [table for (table,) in sql.rows(query, f"%[{character},%")]


def ids_with_sides() -> set[int]:
    return set(SideRow.objects.values_list("table_id", flat=True))


def _decode(table_id: int, part: int, state: str) -> _Decoded:
    known, installed = _decoded.get((table_id, part)), games.installed()
    if not known or known.state != state or known.games is not installed:
        known = _Decoded(state, installed, *kinds.decode(state, installed))
        _decoded[table_id, part] = known
    return known


def _head(stored: Stored, table: Table) -> str:
    known = _decoded.get((stored.id, table.part))
    if known and known.head and codec.has_same_head(known.table, table):
        return known.state[: known.head]
    return codec.encode_head(stored.kind.flow, table)


def _write(stored: Stored, step: TableStep, state: str) -> int:
    """Nothing is written over a version other than the one that was read."""
    table, version = step.table, stored.at(step.table.part).version
    if not table.part:
        was, now = stored.first, (table.people, table.planned)
        order = () if now == (was.people, was.planned) else now  # which spares its index
        update = (
            "UPDATE poker_plugin_tablerow SET version = version + 1, state = %s, bank_id = %s"
            f"{', people = %s, planned = %s' * bool(order)} WHERE object_id = %s AND version = %s"
        )
        return sql.change(update, state, stored.bank, *order, stored.id, version)
    if table.part not in stored.rows:
        add = "INSERT INTO poker_plugin_siderow (table_id, part, version, state) VALUES "
        return step.removed or sql.change(f"{add} (%s, %s, 0, %s)", stored.id, table.part, state)
    where, row = (
        "WHERE table_id = %s AND part = %s AND version = %s",
        (stored.id, table.part, version),
    )
    if step.removed:
        return sql.change(f"DELETE FROM poker_plugin_siderow {where}", *row)
    update = f"UPDATE poker_plugin_siderow SET version = version + 1, state = %s {where}"
    return sql.change(update, state, *row)


def _other_writes(
    stored: Stored, step: TableStep, changed: Sequence[tuple[Table, TableStep]], hands_to_keep: int
) -> Iterator[Write]:
    for kind, legs, note in step.transfers:
        keys = {_key(stored.id, holder): amount for holder, amount in legs.items()}
        yield partial(ledger.post, stored.bank, kind, keys, note, stored.id)
    for player, chips in step.from_house:
        if chips:
            yield partial(patrons.add_winnings, stored.bank, player, chips, step.context.now)
    if step.tallies:
        yield partial(results.keep, stored.bank, step.tallies)
    if step.finished:
        yield partial(hands.keep, stored.id, step.table.part, step.finished, hands_to_keep)
    moved = [
        (was, now)
        for was, now in ((was, each.table) for was, each in changed)
        if now.seats is not was.seats
        or now.watchers is not was.watchers
        or now.rules is not was.rules
    ]
    if moved:
        yield partial(_keep_places, stored.id, *zip(*moved, strict=True))


def _keep_places(table_id: int, were: Sequence[Table], are: Sequence[Table]) -> None:
    """A place is at an object, so a move between its tables changes none."""
    before, after = ({p.id: p for t in tables for p in t.humans} for tables in (were, are))
    npcs_before, npcs = _npcs(were), _npcs(are)
    if gone := (before.keys() - after.keys()) | (npcs_before - npcs):
        Place.objects.filter(pk__in=gone, table_id=table_id).delete()
    if npcs - npcs_before:
        place_npcs(table_id, are)
    for player in sorted(after[each] for each in after.keys() - before.keys()):
        try:
            Place.objects.create(pk=player.id, patron=player.patron, table_id=table_id)
        except IntegrityError:  # another process has just put them at another table
            raise Refusal("conflict") from None


def _npcs(tables: Sequence[Table]) -> set[int]:
    return {t.npc_of(seat.player) for t in tables for seat in t.seats if seat.player.bot} - {0}


def _key(table_id: int, holder: Holder) -> ledger.Key:
    return ledger.Key(holder.kind, holder.player_id, table_id if holder.kind == "seat" else 0)
