"""Closing the card room for good: pay everyone, and only then remove all our objects."""

from collections.abc import Generator

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import cashier, exchange, transaction
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.jobs import Job
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.objects import deck_ids, find, find_table, name_of
from poker_plugin.text.catalogue import explain, say


def close_down(by: str) -> Job:
    """If it is cut short, it can be run again: whoever has been paid has an empty wallet."""
    for table_id in tables.all_ids():
        if table := find_table(table_id):
            transaction.shut(table)
        else:
            transaction.close_orphan(table_id)
        yield
    paid = 0
    for bank in banks.open_ids():
        paid += yield from _pay_everyone(bank, by)
    for deck in deck_ids():  # first, so that no new table can be made
        _remove(deck)
        yield
    removed = len(table_ids := tables.all_ids())
    for table_id in table_ids:
        _remove(table_id)
        yield
    for bank in banks.open_ids():
        while banks.next_wallet(bank):  # people may have bought more meanwhile
            paid += yield from _pay_everyone(bank, by)
        _remove(bank)
        banks.close_bank(bank)
    return say("closed_down", wallets=paid, tables=removed)


def _pay_everyone(bank: int, by: str) -> Generator[None, None, int]:
    count, last = 0, 0
    faults = []
    while wallet := banks.next_wallet(bank, after=last):
        last, chips = wallet
        try:
            _pay(bank, last, chips, by)
            count += 1
        except Refusal as refusal:
            faults.append(f"#{last}: {explain(refusal)}")
        yield
    if faults:
        raise Refusal("close_unpaid", count=len(faults), first=faults[0])
    return count


def _pay(bank: int, owner: int, chips: int, by: str) -> None:
    if not (character := find(owner)):
        ledger.close_wallets(owner)
    elif cashier.money(bank) == banks.PLAY:
        ledger.issue(bank, "take", ledger.wallet(owner), -chips, say("closed_note"), by)
        send(character, say("closed_play", amount=chips))
    else:
        coins, money = exchange.pay_off(bank, character, chips), exchange.currency_of(bank).name
        send(character, say("closed_paid", amount=chips, price=coins, money=money))


def _remove(object_id: int) -> None:
    if (obj := find(object_id)) and not obj.delete():
        raise Refusal("close_kept", name=name_of(obj))
