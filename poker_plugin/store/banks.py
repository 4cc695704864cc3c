"""Opening and closing a bank's books, and its purse."""

from django.db.models import Sum

from poker_plugin.store import ledger, sql
from poker_plugin.store.models import Account, Bank
from poker_plugin.table.pace import DAY

PLAY, CURRENCY = "play", "currency"


def open_bank(bank: int) -> None:
    if not Bank.objects.filter(pk=bank).update(closed=False):
        Bank.objects.create(pk=bank)


def money(bank: int) -> str:
    """PLAY or CURRENCY; empty until the bank's first posting."""
    return str(sql.rows("SELECT money FROM poker_plugin_bank WHERE object_id = %s", bank)[0][0])


def establish(bank: int, kind: str, purse: int, now: float) -> None:
    """Fix what the bank's chips are and fund its purse, unless that is done."""
    with ledger.locked(bank):
        if Bank.objects.filter(pk=bank, money="").update(money=kind, refilled=now):
            ledger.issue(bank, "opening", ledger.PURSE, purse)


def refill(bank: int, chips: int, cap: int, now: float) -> None:
    """Add up to so many chips to the purse, once a day, without taking the house past the cap."""
    due = Bank.objects.filter(pk=bank, refilled__lte=now - DAY)
    if chips and due.exists() and _house_chips(bank) < cap:
        with ledger.locked(bank):
            if due.update(refilled=now):
                room = max(0, cap - _house_chips(bank))
                ledger.issue(bank, "refill", ledger.PURSE, min(chips, room))


def open_ids() -> list[int]:
    """The open banks, oldest first. The first is the game's default."""
    query = "SELECT object_id FROM poker_plugin_bank WHERE NOT closed ORDER BY opened, object_id"
    return [bank for (bank,) in sql.rows(query)]


def next_wallet(bank: int, after: int = 0) -> tuple[int, int] | None:
    """The owner and the chips of the next wallet that has any."""
    wallets = Account.objects.filter(bank_id=bank, kind="wallet", owner__gt=after, balance__gt=0)
    found: tuple[int, int] | None = (
        wallets.order_by("owner").values_list("owner", "balance").first()
    )
    return found


def close_bank(bank: int) -> bool:
    """Close the books, unless somebody has chips in them."""
    with ledger.locked(bank):
        held = Account.objects.filter(bank_id=bank, kind__in=("wallet", "seat"), balance__gt=0)
        if held.exists():
            return False
        Bank.objects.filter(pk=bank).update(closed=True)
    return True


def _house_chips(bank: int) -> int:
    """In the purse, and set aside at tables or in front of computer players."""
    own = Account.objects.filter(kind__in=("purse", "seat"), bank_id=bank, owner__lte=0)
    return int(own.aggregate(chips=Sum("balance"))["chips"] or 0)
