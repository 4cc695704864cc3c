"""Checking the books against their own postings, and against what the tables hold."""

from collections import defaultdict
from collections.abc import Iterator

from django.db import connection, transaction
from django.db.models import Sum

from poker_plugin.store import games
from poker_plugin.store.models import Account, Entry, TableRow
from poker_plugin.table import kinds


def audit() -> list[str]:
    """A sentence for each thing that is wrong."""
    outermost = not connection.in_atomic_block
    with transaction.atomic():
        if outermost and connection.vendor == "postgresql":
            # See one moment of a game that may be running.
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        return [*_check_postings(), *_check_accounts(), *_check_tables()]


def _check_postings() -> Iterator[str]:
    totals = Entry.objects.values_list("posting_id").annotate(total=Sum("amount"))
    for posting, total in totals.exclude(total=0):
        yield f"Posting {posting} adds up to {total}, not to zero."


def _check_accounts() -> Iterator[str]:
    banks: dict[int, int] = defaultdict(int)
    for account in Account.objects.annotate(posted=Sum("entries__amount", default=0)).iterator():
        banks[account.bank_id] += account.balance
        name = f"The {account.kind} account {account.id} of bank #{account.bank_id}"
        if account.owner:
            name += f", held by #{account.owner},"
        if account.balance != account.posted:
            yield f"{name} says {account.balance}, but its postings come to {account.posted}."
        if account.balance < 0 and account.kind != "issuer":
            yield f"{name} is overdrawn, at {account.balance}."
    for bank, total in banks.items():
        if total:
            yield f"The accounts of bank #{bank} add up to {total}, not to zero."


def _check_tables() -> Iterator[str]:
    seats = Account.objects.filter(kind="seat").exclude(balance=0)
    booked = {(seat.bank_id, seat.table, seat.owner): seat.balance for seat in seats}
    held: dict[tuple[int, int, int], int] = {}
    for row in TableRow.objects.iterator():
        try:
            holdings = kinds.decode(row.state, games.installed())[1].holdings()
        except Exception as error:
            yield f"Table #{row.pk} cannot be read: {type(error).__name__}: {error}."
        else:
            held |= {(row.bank_id, row.pk, player): chips for player, chips in holdings.items()}
    for key in sorted(booked.keys() | held.keys()):
        if booked.get(key) != held.get(key):
            yield (
                f"Table #{key[1]} holds {held.get(key, 0)} chips for #{key[2]}, "
                f"but that seat's account has {booked.get(key, 0)}."
            )
