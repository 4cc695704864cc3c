"""Checking the books against their own postings, and against what the tables hold.

The work comes in slices, each a query or two, so a game can go on between them: a long reader would
hold up the reactor and, on SQLite, every writer. That is sound because the ledger is only added to.
"""

from collections import Counter
from collections.abc import Iterator

from django.db.models import Max, Sum
from evennia.objects.models import ObjectDB

from poker_plugin.games import kinds
from poker_plugin.store import games, sql
from poker_plugin.store.models import Account, Entry, Posting, TableRow

_POSTINGS, _ACCOUNTS = 500, 200  # in a slice
Slices = Iterator[list[str]]


def audit() -> list[str]:
    """A sentence for each thing that is wrong."""
    return [fault for faults in slices() for fault in faults]


def slices() -> Slices:
    posted: Counter[int] = Counter()
    yield from _check_postings(posted)
    yield from _check_accounts(posted)
    yield from _check_banks()
    seats = Account.objects.filter(kind="seat").exclude(balance=0).values_list("table", flat=True)
    for table in sorted({*TableRow.objects.values_list("pk", flat=True), *seats}):
        yield list(_check_table(table))


def _check_postings(posted: Counter[int]) -> Slices:
    query = "SELECT posting_id, account_id, amount FROM poker_plugin_entry WHERE posting_id "
    start = 0
    while start <= Posting.objects.aggregate(last=Max("id", default=0))["last"]:
        totals: Counter[int] = Counter()
        entries = sql.rows(f"{query} BETWEEN %s AND %s", start, start + _POSTINGS - 1)
        for posting, account, amount in entries:
            totals[posting] += amount
            posted[account] += amount
        start += _POSTINGS
        yield [f"Posting {each} adds up to {n}, not to zero." for each, n in totals.items() if n]


def _check_accounts(posted: Counter[int]) -> Slices:
    last = 0
    while accounts := list(Account.objects.filter(id__gt=last).order_by("id")[:_ACCOUNTS]):
        last = accounts[-1].id
        yield []
        for account in accounts:
            if account.balance != posted[account.id] or account.balance < 0:
                yield list(_check_account(account, posted[account.id]))


def _check_account(account: Account, posted: int) -> Iterator[str]:
    if account.balance != posted:
        # It may only have moved since its postings were read, so look at both in one statement.
        total = Entry.objects.filter(account_id=account.id).values("account_id")
        account = Account.objects.annotate(
            posted=total.annotate(chips=Sum("amount")).values("chips")
        ).get(id=account.id)
        posted = int(account.posted or 0)
    name = f"The {account.kind} account {account.id} of bank #{account.bank_id}"
    if account.owner:
        name += f", held by #{account.owner},"
    if account.balance != posted:
        yield f"{name} says {account.balance}, but its postings come to {posted}."
    if account.balance < 0 and account.kind != "issuer":
        yield f"{name} is overdrawn, at {account.balance}."


def _check_banks() -> Slices:
    totals = Account.objects.values_list("bank_id").annotate(total=Sum("balance"))
    yield [f"The accounts of bank #{bank} add up to {n}, not to zero." for bank, n in totals if n]
    wallets = Account.objects.filter(kind="wallet", balance__gt=0)
    lost = wallets.exclude(bank_id__in=ObjectDB.objects.values("id")).values_list("bank_id")
    yield [
        f"Bank #{bank} holds {chips} of players' chips, but its object is gone."
        for bank, chips in lost.annotate(chips=Sum("balance"))
    ]


def _check_table(table: int) -> Iterator[str]:
    seats = Account.objects.filter(kind="seat", table=table).exclude(balance=0)
    stored = TableRow.objects.filter(pk=table).values_list("version", "bank_id", "state")
    row = None
    while True:  # until no move has come between the two readings
        before, booked = row, {(seat.bank_id, seat.owner): seat.balance for seat in seats.all()}
        if (row := stored.first()) == before:
            break
    held = {}
    try:
        if row:
            holdings = kinds.decode(row[2], games.installed())[1].holdings()
            held = {(row[1], player): chips for player, chips in holdings.items()}
    except Exception as error:
        yield f"Table #{table} cannot be read: {type(error).__name__}: {error}."
        return
    for key in sorted(booked.keys() | held.keys()):
        if booked.get(key) != held.get(key):
            yield (
                f"Table #{table} holds {held.get(key, 0)} chips for #{key[1]}, "
                f"but that seat's account has {booked.get(key, 0)}."
            )
