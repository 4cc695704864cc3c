"""Checking the books against their own postings, and against what the tables hold.

The work comes in slices, each a query or two, so a game can go on between them: a long reader would
hold up the reactor and, on SQLite, every writer. That is sound because the ledger is only added to.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from django.db import Error
from django.db.models import Sum
from evennia.objects.models import ObjectDB

from poker_plugin.store import sql, statements, tables
from poker_plugin.store.models import Account, Entry, TableRow
from poker_plugin.table.state import Table
from poker_plugin.table.tournament.state import TournamentState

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
    while start <= statements.last_posting():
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
    version = TableRow.objects.filter(pk=table).values_list("version", flat=True)
    while True:  # until no move has come between the readings
        before, booked = version.first(), {(s.bank_id, s.owner): s.balance for s in seats.all()}
        stored, fault = None, None
        try:
            stored = tables.load(table)
        except Error:
            raise
        except Exception as error:
            fault = error
        if version.first() == before:
            break
    if fault:
        yield f"Table #{table} cannot be read: {type(fault).__name__}: {fault}."
        return
    held = {(stored.bank, p): n for p, n in stored.table.holdings().items()} if stored else {}
    if stored and isinstance(stored.table, TournamentState) and stored.table.field:
        yield from _check_tournament(table, stored.table, stored.tables)
    for key in sorted(booked.keys() | held.keys()):
        if booked.get(key) != held.get(key):
            yield (
                f"Table #{table} holds {held.get(key, 0)} chips for #{key[1]}, "
                f"but that seat's account has {booked.get(key, 0)}."
            )


def _check_tournament(table: int, first: TournamentState, every: Sequence[Table]) -> Iterator[str]:
    """Its stacks are in no account, so they are checked against its entries."""
    seats = [seat for each in every for seat in each.seats]
    chips = sum(seat.stack for seat in seats) + sum(e.stake for t in every for e in t.entrants)
    if chips != first.chips_in_play:
        yield f"Table #{table} has {chips} tournament chips in play, not {first.chips_in_play}."
    found = Counter(each.player.id for each in seats)
    found.update([each.player.id for each in first.fallen] + [p.player.id for p in first.placings])
    for player in first.field:
        if found[player.id] != 1:
            yield f"Table #{table} has {found[player.id]} seats or places for #{player.id}, not 1."
