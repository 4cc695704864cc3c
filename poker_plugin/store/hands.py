"""Each table's recent hands."""

from django.db.models import Max, Min, Q, QuerySet

from poker_plugin.history.played import Participant, PlayedHand
from poker_plugin.store.models import HandRow
from poker_plugin.table.step import Step


def keep(table_id: int, step: Step, most: int) -> None:
    """Store the hands that a step finished, or added a late show to, and prune the oldest."""
    for number, deal in step.finished:
        _rows(table_id).filter(Q(number__lte=number - most) | Q(number=number)).delete()
        if most:
            players = tuple(Participant(*each.player, each.seat) for each in deal.entrants)
            played = PlayedHand(number, step.context.now, players, deal.record)
            HandRow.objects.create(table_id=table_id, number=number, data=played.encode())


def span(table_id: int) -> tuple[int, int] | None:
    """The numbers of the first and the last hand that are kept."""
    ends = _rows(table_id).aggregate(first=Min("number"), last=Max("number"))
    return None if ends["first"] is None else (ends["first"], ends["last"])


def between(table_id: int, first: int, last: int) -> list[PlayedHand]:
    rows = _rows(table_id).filter(number__range=(first, last)).order_by("number")
    return [PlayedHand.decode(data) for data in rows.values_list("data", flat=True)]


def _rows(table_id: int) -> QuerySet:
    return HandRow.objects.filter(table_id=table_id)
