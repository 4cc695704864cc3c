"""Reading the ledger: one wallet's last entries, and where a bank's chips came from and went."""

from collections import Counter
from collections.abc import Generator
from datetime import timedelta
from typing import NamedTuple

from django.db.models import Max, Sum
from django.utils import timezone

from poker_plugin.store import sql
from poker_plugin.store.models import Account, Entry, Posting

_POSTINGS = 500  # in a slice
# Kinds of posting.
HOUSE_GAINS = ("rake", "jackpot", "hand", "prizes", "added", "match", "round", "deleted")
# What the issuer gave out, and what the house's own accounts gained from players.
_FLOWS = f"""
SELECT p.kind, SUM(CASE WHEN a.kind = 'issuer' THEN -e.amount ELSE e.amount END)
FROM poker_plugin_posting p
JOIN poker_plugin_entry e ON e.posting_id = p.id
JOIN poker_plugin_account a ON a.id = e.account_id
WHERE p.id BETWEEN %s AND %s AND p.bank_id + 0 = %s AND a.owner <= 0 AND (
    a.kind = 'issuer' OR p.kind IN {HOUSE_GAINS!r}
) GROUP BY p.kind
"""


class StatementLine(NamedTuple):
    age: float  # in seconds
    amount: int
    balance: int  # after it
    kind: str
    table: int
    note: str
    by: str


def last_lines(bank: int, character: int, count: int) -> list[StatementLine]:
    """Oldest first."""
    account = Account.objects.filter(bank_id=bank, kind="wallet", owner=character).first()
    if account is None:
        return []
    lines, balance, now = [], account.balance, timezone.now()
    entries = Entry.objects.filter(account=account).select_related("posting")
    for entry in entries.order_by("-id")[:count]:
        posting = entry.posting
        facts = posting.kind, posting.table, posting.note, posting.by
        lines.append(
            StatementLine((now - posting.time).total_seconds(), entry.amount, balance, *facts)
        )
        balance -= entry.amount
    return lines[::-1]


def put_aside(bank: int, table: int, character: int) -> int:
    """Chips that are on other tables, or have been sold since the character last left this one."""
    own = Account.objects.filter(bank_id=bank, owner=character)
    elsewhere = sum(own.filter(kind="seat").exclude(table=table).values_list("balance", flat=True))
    entries = Entry.objects.filter(account=own.filter(kind="wallet").first()).order_by("-id")
    leavings = entries.filter(posting__kind="cash-out", posting__table=table)
    since = entries.filter(id__gt=leavings.values_list("id", flat=True).first() or 0)
    trades = since.filter(posting__kind__in=("buy", "sell")).values_list("amount", flat=True)
    return int(elsewhere + max(0, -sum(trades)))


def flows(bank: int, seconds: float | None) -> Generator[None, None, Counter[str]]:
    """The chips by kind of posting, over the last so many seconds. It yields between slices."""
    totals: Counter[str] = Counter()
    for first, last in slices(seconds, _POSTINGS):
        for kind, chips in sql.rows(_FLOWS, first, last, bank):
            totals[kind] += int(chips)
        yield
    return totals


def slices(seconds: float | None, size: int) -> list[tuple[int, int]]:
    """The first and the last id of each run of postings, over the last so many seconds."""
    first, last = 0, last_posting()
    if seconds is not None:
        recent = Posting.objects.filter(time__gte=timezone.now() - timedelta(seconds=seconds))
        first = recent.order_by("time", "id").values_list("id", flat=True).first() or last + 1
    return [(start, start + size - 1) for start in range(first, last + 1, size)]


def last_posting() -> int:
    return int(Posting.objects.aggregate(last=Max("id"))["last"] or 0)


def holdings(bank: int) -> Counter[str]:
    """The chips by kind of account."""
    kinds = Account.objects.filter(bank_id=bank).values_list("kind").annotate(chips=Sum("balance"))
    return Counter({kind: int(chips) for kind, chips in kinds})
