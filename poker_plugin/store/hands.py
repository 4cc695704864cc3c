"""Each table's recent hands."""

from collections.abc import Collection, Sequence

from django.db.models import Max, Min, QuerySet

from poker_plugin.engine.record import Participant, PlayedHand
from poker_plugin.games.kinds import Kind
from poker_plugin.store import sql
from poker_plugin.store.models import HandRow
from poker_plugin.table import codec

_ADD = "INSERT INTO poker_plugin_handrow (table_id, number, part, data) VALUES (%s, %s, %s, %s)"


def keep(table_id: int, part: int, finished: Sequence[PlayedHand], most: int) -> None:
    """Store hands that have ended, or have had a late show added, and prune the oldest."""
    prune = "DELETE FROM poker_plugin_handrow WHERE table_id = %s AND number "
    for played in finished:
        sql.change(f"{prune} <= %s", table_id, played.number - most)
        if most:
            sql.change(f"{prune} = %s", table_id, played.number)
            sql.change(_ADD, table_id, played.number, part, codec.encode_hand(played))


def span(table_id: int) -> tuple[int, int] | None:
    """The numbers of the first and the last hand that are kept."""
    ends = _rows(table_id).aggregate(first=Min("number"), last=Max("number"))
    return None if ends["first"] is None else (ends["first"], ends["last"])


def between(table_id: int, kind: Kind, first: int, last: int) -> list[PlayedHand]:
    """Those of these hands that are kept, and whose rules are still installed."""
    return _decoded(kind, _rows(table_id).filter(number__range=(first, last)).order_by("number"))


def latest(table_id: int, kind: Kind, part: int, count: int) -> list[PlayedHand]:
    """Of one of an object's tables, oldest first."""
    return _decoded(kind, _rows(table_id).filter(part=part).order_by("-number")[:count])[::-1]


def players(table_id: int, numbers: Collection[int]) -> dict[int, list[Participant]]:
    """Of those of these hands that are kept, by number. None is played again."""
    rows = _rows(table_id).filter(number__in=numbers).values_list("number", "data")
    return {number: codec.players_of(data) for number, data in rows}


def _decoded(kind: Kind, rows: QuerySet) -> list[PlayedHand]:
    found = [codec.decode_hand(kind.flow, data) for data in rows.values_list("data", flat=True)]
    return [played for played in found if played]


def _rows(table_id: int) -> QuerySet:
    return HandRow.objects.filter(table_id=table_id)
