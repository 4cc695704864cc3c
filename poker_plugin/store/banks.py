"""Opening and closing a bank's books, and the free chips that it gives."""

from django.db import transaction
from django.db.models import Q

from poker_plugin.store import ledger
from poker_plugin.store.models import Account, Allowance, Bank

_DAY = 24 * 60 * 60


def open_bank(bank: int, purse: int) -> None:
    """Start the books with a funded purse, unless they exist."""
    if Bank.objects.filter(pk=bank).update(closed=False):
        return
    with transaction.atomic():
        Bank.objects.create(pk=bank)
        if purse:
            ledger.post(bank, "opening purse", {ledger.ISSUER: -purse, ledger.PURSE: purse})


def open_ids() -> list[int]:
    """The open banks, oldest first. The first is the game's default."""
    banks = Bank.objects.filter(closed=False).order_by("opened", "pk")
    return list(banks.values_list("pk", flat=True))


def close_bank(bank: int) -> bool:
    """Close the books, unless somebody has chips in them."""
    if Account.objects.filter(bank_id=bank, kind__in=("wallet", "seat"), balance__gt=0).exists():
        return False
    Bank.objects.filter(pk=bank).update(closed=True)
    return True


def give_starting_chips(bank: int, character: int, holder: str, chips: int) -> int:
    """The chips given: all of them the first time that this holder asks, and none after."""
    if Allowance.objects.filter(bank_id=bank, holder=holder).exists():
        return 0
    with transaction.atomic():
        Allowance.objects.create(bank_id=bank, holder=holder)
        _issue(bank, character, "starting chips", chips)
    return chips


def top_up(bank: int, character: int, holder: str, level: int, need: int, now: float) -> int:
    """The chips given to bring someone who has fewer than they need up to `level`, once a day."""
    has = ledger.worth(bank, character)
    if has >= min(need, level):
        return 0
    due = Q(topped_up=None) | Q(topped_up__lte=now - _DAY)
    with transaction.atomic():
        if not Allowance.objects.filter(due, bank_id=bank, holder=holder).update(topped_up=now):
            return 0
        _issue(bank, character, "daily top-up", level - has)
    return level - has


def _issue(bank: int, character: int, reason: str, chips: int) -> None:
    if chips:
        ledger.post(bank, reason, {ledger.ISSUER: -chips, ledger.wallet(character): chips})
