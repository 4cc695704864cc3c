"""The only place where chips move. Every posting is balanced, and none is ever changed."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from django.db import transaction
from django.db.models import F, QuerySet, Sum

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store.models import Account, Entry, Posting


class Key(NamedTuple):
    """Names an account within a bank."""

    kind: str
    owner: int = 0
    table: int = 0


ISSUER = Key("issuer")  # where chips come from: the one account below zero
PURSE = Key("purse")


def wallet(character: int) -> Key:
    return Key("wallet", character)


def balance(bank: int, key: Key) -> int:
    return next(iter(_account(bank, key).values_list("balance", flat=True)), 0)


def worth(bank: int, character: int) -> int:
    """A character's chips in their wallet and on tables."""
    accounts = Account.objects.filter(bank_id=bank, owner=character)
    return int(accounts.aggregate(chips=Sum("balance"))["chips"] or 0)


@transaction.atomic
def post(bank: int, reason: str, legs: Mapping[Key, int]) -> None:
    """Move chips between accounts of one bank, or refuse and move none."""
    if sum(legs.values()) or any(type(amount) is not int for amount in legs.values()):
        raise ValueError(f"a posting takes whole amounts that add up to zero: {dict(legs)}")
    # Write before reading: SQLite fails a reader that turns writer, instead of making it wait.
    posting = Posting.objects.create(bank_id=bank, reason=reason)
    changes: Counter[int] = Counter()
    to_sweep = []
    for key, amount in sorted(legs.items()):
        account, _new = Account.objects.get_or_create(bank_id=bank, **key._asdict())
        changes[account.id] += amount
        if account.closed and amount > 0:
            to_sweep.append(key)
    # Always in the same order, so that two postings cannot deadlock.
    for account_id, amount in sorted(changes.items()):
        rows = Account.objects.filter(id=account_id)
        covered = rows.filter(balance__gte=-amount) | rows.filter(kind=ISSUER.kind)
        if not covered.update(balance=F("balance") + amount):
            raise Refusal("overdraft")
    Entry.objects.bulk_create(
        Entry(posting=posting, account_id=account_id, amount=amount)
        for account_id, amount in changes.items()
    )
    for key in to_sweep:
        _sweep(bank, key)


def close_wallets(character: int) -> None:
    """A deleted character's chips go to the purse, and so does all that reaches them later."""
    wallets = Account.objects.filter(kind="wallet", owner=character, closed=False)
    for bank in list(wallets.values_list("bank_id", flat=True)):
        with transaction.atomic():
            _account(bank, wallet(character)).update(closed=True)
            _sweep(bank, wallet(character))


def wallet_owners() -> QuerySet:
    return Account.objects.filter(kind="wallet", closed=False).values_list("owner", flat=True)


def _sweep(bank: int, key: Key) -> None:
    if chips := balance(bank, key):
        post(bank, f"character #{key.owner} deleted", {key: -chips, PURSE: chips})


def _account(bank: int, key: Key) -> QuerySet:
    return Account.objects.filter(bank_id=bank, **key._asdict())
