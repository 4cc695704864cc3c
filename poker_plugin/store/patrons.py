"""What is counted for each person and not each character: free chips, winnings, breaks and bans."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import Q, QuerySet

from poker_plugin.store import ledger, sql
from poker_plugin.store.models import Allowance, Exclusion
from poker_plugin.table.pace import DAY
from poker_plugin.table.state import Player


def give_starting_chips(bank: int, player: Player, chips: int) -> int:
    """The chips given: all of them the first time that this patron asks, and none after."""
    query = "SELECT 1 FROM poker_plugin_allowance WHERE patron = %s AND bank_id = %s AND started"
    if sql.rows(query, player.patron, bank):
        return 0
    with ledger.locked(bank):
        Allowance.objects.get_or_create(bank_id=bank, patron=player.patron)
        if not _allowance(bank, player).filter(started=False).update(started=True):
            return 0
        ledger.issue(bank, "start", ledger.wallet(player.id), chips)
    return chips


def top_up(bank: int, player: Player, level: int, need: int, now: float) -> int:
    """The chips given to bring someone who has fewer than they need up to `level`, once a day."""
    if ledger.worth(bank, player.id) >= min(need, level):
        return 0
    due = _allowance(bank, player).filter(Q(topped_up=None) | Q(topped_up__lte=now - DAY))
    if not due.exists():
        return 0
    with ledger.locked(bank):
        chips = level - ledger.worth(bank, player.id)
        if chips <= 0 or not due.update(topped_up=now):
            return 0
        ledger.issue(bank, "top-up", ledger.wallet(player.id), chips)
    return chips


def next_top_up(bank: int, player: Player) -> float:
    """The earliest time for another."""
    last = _allowance(bank, player).values_list("topped_up", flat=True).first()
    return 0 if last is None else float(last + DAY)


def won_today(bank: int, player: Player, now: float) -> int:
    """From the house, less what was lost to it, since midnight UTC."""
    query = (
        "SELECT won FROM poker_plugin_allowance WHERE patron = %s AND bank_id = %s AND won_on = %s"
    )
    return sum(won for (won,) in sql.rows(query, player.patron, bank, int(now // DAY)))


def add_winnings(bank: int, player: Player, chips: int, now: float) -> None:
    with ledger.locked(bank):
        day, won = int(now // DAY), won_today(bank, player, now) + chips
        query = (
            "UPDATE poker_plugin_allowance SET won_on = %s, won = %s "
            "WHERE patron = %s AND bank_id = %s"
        )
        if not sql.change(query, day, won, player.patron, bank):
            Allowance.objects.create(bank_id=bank, patron=player.patron, won_on=day, won=won)


def exclusions(patrons: Collection[str]) -> list[Exclusion]:
    return list(Exclusion.objects.filter(pk__in=patrons))


def take_break(patron: str, until: float) -> None:
    """A break is only ever made longer."""
    with transaction.atomic():
        Exclusion.objects.bulk_create([Exclusion(patron=patron)], ignore_conflicts=True)
        Exclusion.objects.filter(pk=patron, break_until__lt=until).update(break_until=until)


def ban(patrons: Collection[str], name: str, by: str, reason: str) -> None:
    with transaction.atomic():
        Exclusion.objects.bulk_create([Exclusion(patron=p) for p in patrons], ignore_conflicts=True)
        Exclusion.objects.filter(pk__in=patrons).update(banned=name[:200], by=by, reason=reason)


def unban(name: str, patrons: Collection[str] = ()) -> bool:
    """Lift all that was banned under this name, or together with one of these patrons."""
    names = list(Exclusion.objects.filter(pk__in=patrons).values_list("banned", flat=True))
    rows = Exclusion.objects.filter(Q(banned__iexact=name) | Q(banned__in=names))
    return bool(rows.exclude(banned="").update(banned="", by="", reason=""))


def bans() -> QuerySet:
    rows = Exclusion.objects.exclude(banned="").order_by("banned")
    return rows.values_list("banned", "by", "reason", named=True).distinct()


def _allowance(bank: int, player: Player) -> QuerySet:
    return Allowance.objects.filter(bank_id=bank, patron=player.patron)
