"""Changing the game's own money for chips, and back. Both change, or neither does."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil

from django.db import Error
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.currency import Currency, CurrencyError
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.runtime import cashier, conf
from poker_plugin.store import banks, ledger, sql
from poker_plugin.table.state import plain


def currency_of(bank: int) -> Currency:
    if cashier.money(bank) == banks.PLAY:
        raise Refusal("play_money")
    with _owners_code():
        currency = conf.currency()
    if currency is None:
        raise Refusal("no_currency")
    return currency


def buy(bank: int, character: DefaultObject, chips: int | None) -> tuple[int, int]:
    """Buy so many chips, or all that can be afforded. Returns the chips and their price."""
    currency = currency_of(bank)
    cashier.check_welcome(character)
    lot, price = currency.rate.as_integer_ratio()
    if chips is None:
        with _owners_code():
            chips = max(1, min(int(currency.balance(character) // price), MAX_CHIPS // lot)) * lot
    coins = _price(currency, chips)
    _trade(bank, character, currency, "buy", chips, -coins)
    return chips, coins


def sell(bank: int, character: DefaultObject, chips: int | None) -> tuple[int, int]:
    """Sell so many chips, or all that make whole coins. Returns the chips and their price."""
    currency = currency_of(bank)
    has, lot = ledger.balance(bank, ledger.wallet(character.id)), currency.rate.numerator
    if chips is None:
        chips = max(lot, has - has % lot)
    if chips > has:
        raise Refusal("too_few_to_sell", wallet=has, amount=chips)
    coins = _price(currency, chips)
    _trade(bank, character, currency, "sell", -chips, coins)
    return chips, coins


def pay_off(bank: int, character: DefaultObject, chips: int) -> int:
    """Buy a whole wallet back, with a part of a coin rounded up. Returns the price."""
    currency = currency_of(bank)
    coins = ceil(chips / currency.rate)
    _trade(bank, character, currency, "sell", -chips, coins)
    return coins


def _price(currency: Currency, chips: int) -> int:
    lot, price = currency.rate.as_integer_ratio()
    if chips % lot:
        raise Refusal("odd_lot", lot=lot, price=price, money=currency.name)
    return chips // lot * price


def _trade(
    bank: int, character: DefaultObject, currency: Currency, kind: str, chips: int, coins: int
) -> None:
    """The character gains these chips and these coins, of which one is below zero."""
    cashier.open_books(bank)
    try:
        with _owners_code(), ledger.locked(bank):
            currency.forget(character)
            before = currency.balance(character)
            if coins < 0 and before < -coins:
                raise Refusal("too_poor", price=-coins, has=before, money=currency.name)
            note = f"{abs(coins):,} {currency.name}"
            ledger.issue(bank, kind, ledger.wallet(character.id), chips, note)
            currency.add(character, coins)
            if (after := currency.balance(character)) != before + coins or after == before:
                raise ValueError(f"adding {coins} to {before} {currency.name} made {after}")
    except BaseException:
        sql.recover()
        with _owners_code():
            currency.forget(character)
        raise


@contextmanager
def _owners_code() -> Iterator[None]:
    try:
        yield
    except (Refusal, Error):
        raise
    except CurrencyError as error:
        raise Refusal("currency_refused", reason=plain(str(error))) from error
    except Exception as error:
        logger.log_trace("POKER_CURRENCY failed.")
        raise Refusal("currency_failed") from error
