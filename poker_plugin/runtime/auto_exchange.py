"""A bank's `auto_exchange`: a step buys the chips that it needs, and sells those that it pays.

The step itself knows only wallets. It is told that each also holds what its owner could buy.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import cast

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import cashier, conf, exchange
from poker_plugin.runtime.admission import Told
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.objects import find
from poker_plugin.store.tables import Stored, Write
from poker_plugin.table.step import Notice, Report, TableStep


class Unpaid(Exception):
    """A step counted on chips that a character could not buy after all. Nothing is stored."""

    def __init__(self, character_id: int, cause: Refusal) -> None:
        self.character_id, self.cause = character_id, cause


def is_on(bank: int) -> bool:
    values, faults = cashier.read_settings(bank)
    return values["auto_exchange"] and not faults and cashier.money(bank) == banks.CURRENCY


def credit(bank: int, character: DefaultObject) -> int:
    """The chips that a character has here, beyond those in their wallet."""
    return exchange.affordable(bank, character) if is_on(bank) else 0


def credit_or_none(bank: int, character_id: int) -> int:
    with suppress(Refusal):
        return credit(bank, character) if (character := find(character_id)) else 0
    return 0


def save(
    stored: Stored, step: TableStep, unpaid: Mapping[int, Refusal], after: Sequence[Write]
) -> None:
    """Store a step, with any exchanges in the same transaction, and add them to its reports."""
    if not step.transfers:
        tables.save(stored, step, conf.hands_to_keep(), (), after)
        return
    change: Counter[int] = Counter()
    lowest: Counter[int] = Counter()
    for holder, chips in (leg for transfer in step.transfers for leg in transfer.legs.items()):
        if holder.kind == "wallet":
            change[holder.player_id] += chips
            lowest[holder.player_id] = min(lowest[holder.player_id], change[holder.player_id])
    found = [*filter(None, map(find, change))] if change and is_on(stored.bank) else []
    for each in found:
        if each.id in unpaid and _shortfall(stored.bank, each, -lowest[each.id]):
            raise unpaid[each.id]
    buys = [partial(_buy, stored.bank, step, each, -lowest[each.id]) for each in found]
    sells = [partial(_sell, stored.bank, step, each) for each in found if change[each.id] > 0]
    tables.save(stored, step, conf.hands_to_keep(), buys, [*sells, *after])


def in_money(refusal: Refusal, bank: int, character: DefaultObject) -> Refusal:
    """If it is for want of chips, one that says how they are come by at this bank."""
    if refusal.key == "cannot_afford" and is_on(bank):
        currency, least = exchange.currency_of(bank), refusal.facts["least"]
        assert isinstance(least, int)
        price = int(_shortfall(bank, character, least) / currency.rate)
        has = exchange.coins_of(bank, character)
        return Refusal("too_poor_to_sit", price=price, has=has, money=currency.name)
    if refusal.key == "not_enough_chips" and is_on(bank):
        return Refusal("too_poor_for_those", money=exchange.currency_of(bank).name, **refusal.facts)
    if refusal.key == "cannot_afford" and cashier.money(bank) == banks.CURRENCY:
        return Refusal("cannot_afford_buy", **refusal.facts)
    if refusal.key == "cannot_afford" and (
        free := cashier.next_top_up(bank, character, cast(int, refusal.facts["least"]))
    ):
        return Refusal("cannot_afford_yet", **free, **refusal.facts)
    return refusal


def _shortfall(bank: int, character: DefaultObject, needed: int) -> int:
    """Rounded up to whole coins."""
    lacking = max(0, needed - ledger.balance(bank, ledger.wallet(character.id)))
    lot = exchange.currency_of(bank).rate.numerator if lacking else 1
    return -(-lacking // lot) * lot


def _buy(bank: int, step: TableStep, character: DefaultObject, needed: int) -> None:
    try:
        if chips := _shortfall(bank, character, needed):
            price = exchange.buy(bank, character, chips)[1]
            step.reports.insert(0, _traded(bank, character, "buy", chips, price))
    except Refusal as refusal:
        raise Unpaid(character.id, refusal) from None


def _sell(bank: int, step: TableStep, character: DefaultObject) -> None:
    """Nobody is kept from leaving, so chips that cannot be sold stay in the wallet."""
    try:
        has = ledger.balance(bank, ledger.wallet(character.id))
        if has >= exchange.currency_of(bank).rate.numerator:
            step.reports.append(
                _traded(bank, character, "sell", *exchange.sell(bank, character, None))
            )
    except Refusal as refusal:
        key = "not_sold" if isinstance(refusal, Told) else "not_sold_because"
        step.reports.append(Report(Notice(key, {"reason": refusal}), to=(character.id,)))


def _traded(bank: int, character: DefaultObject, key: str, chips: int, price: int) -> Report:
    facts = {"amount": chips, "price": price, "money": exchange.currency_of(bank).name}
    return Report(Notice(key, facts), to=(character.id,))
