"""The only place where chips move. Every posting is balanced, and none is ever changed."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import sql
from poker_plugin.store.models import Account, Posting

MAX_ISSUED = 10**15  # by one bank, so that no balance can come near a database's 64 bits


class Key(NamedTuple):
    """Names an account within a bank."""

    kind: str
    owner: int = 0
    table: int = 0


class _Account(NamedTuple):
    id: int
    balance: int
    closed: bool


ISSUER = Key("issuer")  # where chips come from: the one account below zero
PURSE = Key("purse")


def wallet(character: int) -> Key:
    return Key("wallet", character)


def balance(bank: int, key: Key) -> int:
    account = _find(bank, key)
    return account.balance if account else 0


def worth(bank: int, owner: int) -> int:
    """A character's chips in their wallet and on tables."""
    query = "SELECT SUM(balance) FROM poker_plugin_account WHERE owner = %s AND bank_id = %s"
    return int(sql.rows(query, owner, bank)[0][0] or 0)


def banks_of(owner: int) -> list[int]:
    """The open ones at which a character has a wallet."""
    wallets = Account.objects.filter(owner=owner, kind="wallet", bank__closed=False)
    return list(wallets.order_by("bank_id").values_list("bank_id", flat=True))


@contextmanager
def locked(bank: int) -> Iterator[None]:
    """A transaction that has the bank's books to itself.

    One lock for a whole bank cannot deadlock, as long as a table's row is taken before it. And it
    is a write: SQLite fails a reader that turns writer, instead of making it wait.
    """
    with transaction.atomic():
        sql.change("UPDATE poker_plugin_bank SET closed = closed WHERE object_id = %s", bank)
        yield


def post(
    bank: int, kind: str, legs: Mapping[Key, int], note: str = "", table: int = 0, by: str = ""
) -> None:
    """Move chips between accounts of one bank, or refuse and move none."""
    if sum(legs.values()) or any(type(amount) is not int for amount in legs.values()):
        raise ValueError(f"a posting takes whole amounts that add up to zero: {dict(legs)}")
    with locked(bank):
        accounts = _find_all(bank, legs)
        for key, amount in legs.items():
            if accounts[key].balance + amount < (-MAX_ISSUED if key == ISSUER else 0):
                raise Refusal("bank_full" if key == ISSUER else "overdraft", most=MAX_ISSUED)
        posting = Posting.objects.create(bank_id=bank, kind=kind, note=note, table=table, by=by)
        changes = [(amount, accounts[key].id) for key, amount in legs.items()]
        sql.change_each(
            "UPDATE poker_plugin_account SET balance = balance + %s WHERE id = %s", changes
        )
        sql.change_each(
            "INSERT INTO poker_plugin_entry (amount, account_id, posting_id) VALUES (%s, %s, %s)",
            [(*change, posting.id) for change in changes],
        )
        for key, amount in legs.items():
            if accounts[key].closed and amount > 0:
                _sweep(bank, key)


def issue(bank: int, kind: str, key: Key, chips: int, note: str = "", by: str = "") -> None:
    """Bring chips into being in an account or, below zero, take them out of it."""
    if chips:
        post(bank, kind, {ISSUER: -chips, key: chips}, note, by=by)


def close_wallets(character: int) -> None:
    """A deleted character's chips go to the purse, and so does all that reaches them later."""
    wallets = Account.objects.filter(kind="wallet", owner=character, closed=False)
    for bank in list(wallets.values_list("bank_id", flat=True)):
        with locked(bank):
            wallets.filter(bank_id=bank).update(closed=True)
            _sweep(bank, wallet(character))


def wallet_owners() -> QuerySet:
    return Account.objects.filter(kind="wallet", closed=False).values_list("owner", flat=True)


def _sweep(bank: int, key: Key) -> None:
    if chips := balance(bank, key):
        post(bank, "deleted", {key: -chips, PURSE: chips}, f"character #{key.owner}")


def _find(bank: int, key: Key) -> _Account | None:
    query = (
        "SELECT id, balance, closed FROM poker_plugin_account "
        "WHERE bank_id = %s AND kind = %s AND owner = %s AND table_id = %s"
    )
    return next((_Account(*row) for row in sql.rows(query, bank, *key)), None)


def _find_all(bank: int, keys: Collection[Key]) -> dict[Key, _Account]:
    """In one query, even for a tournament's field. Any that is not there is opened."""
    owners, tables = {key.owner for key in keys}, {key.table for key in keys}
    query = (
        "SELECT kind, owner, table_id, id, balance, closed FROM poker_plugin_account "
        f"WHERE owner IN {sql.slots(owners)} AND bank_id = %s "
        f"AND table_id + 0 IN {sql.slots(tables)}"  # the sum keeps it off the tables' index
    )
    found = {row[:3]: row[3:] for row in sql.rows(query, *owners, bank, *tables)}
    return {key: _Account(*found[key]) if key in found else _open(bank, key) for key in keys}


def _open(bank: int, key: Key) -> _Account:
    return _Account(Account.objects.create(bank_id=bank, **key._asdict()).id, 0, False)
