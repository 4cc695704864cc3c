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


def flows(bank: int, seconds: float | None) -> Generator[None, None, Counter[str]]:
    """The chips by kind of posting, over the last so many seconds. It yields between slices."""
    last = Posting.objects.aggregate(id_=Max("id", default=0))["id_"]
    first = 0
    if seconds is not None:
        recent = Posting.objects.filter(time__gte=timezone.now() - timedelta(seconds=seconds))
        first = recent.order_by("time", "id").values_list("id", flat=True).first() or last + 1
    totals: Counter[str] = Counter()
    for start in range(first, last + 1, _POSTINGS):
        for kind, chips in sql.rows(_FLOWS, start, start + _POSTINGS - 1, bank):
            totals[kind] += int(chips)
        yield
    return totals


def holdings(bank: int) -> Counter[str]:
    """The chips by kind of account."""
    kinds = Account.objects.filter(bank_id=bank).values_list("kind").annotate(chips=Sum("balance"))
    return Counter({kind: int(chips) for kind, chips in kinds})
