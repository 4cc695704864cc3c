"""Changing the game's own money for chips, and back. Both change, or neither does."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from math import ceil
from typing import Any

from django.db import Error
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.currency import Currency, CurrencyError
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.runtime import admission, cashier, commits, conf
from poker_plugin.store import banks, ledger, sql
from poker_plugin.store.objects import find
from poker_plugin.table.state import plain
from poker_plugin.text.amounts import checked_chips, looks_like_amount, parse_chips


def currency_of(bank: int) -> Currency:
    if cashier.money(bank) == banks.PLAY:
        raise Refusal("play_money")
    with _owners_code():
        currency = conf.currency()
    if currency is None:
        raise Refusal("no_currency")
    return currency


def coins_of(bank: int, character: DefaultObject) -> Any:
    currency = currency_of(bank)
    with _owners_code():
        return currency.balance(character)


def affordable(bank: int, character: DefaultObject) -> int:
    """The chips that all of a character's money would buy."""
    lot, price = currency_of(bank).rate.as_integer_ratio()
    return max(0, min(int(coins_of(bank, character) // price), MAX_CHIPS // lot)) * lot


def in_coins(typed: str) -> str:
    """The amount in such as `5 gold`, if that is what was typed."""
    with suppress(Refusal), _owners_code():
        if not looks_like_amount(typed) and (currency := conf.currency()):
            words = "|".join(map(re.escape, (currency.name, *currency.name.split()[:1], "coin")))
            found = re.fullmatch(
                rf"(?i)(?:for |with )?(.+?) ?(?:{words})s?(?: coins?| worth)?", typed
            )
            return found[1] if found and looks_like_amount(found[1]) else ""
    return ""


def read_chips(bank: int, typed: str) -> int:
    """Chips, or so much of the game's money in chips."""
    if not (coins := in_coins(typed)):
        return parse_chips(typed)
    currency = currency_of(bank)
    chips, (lot, price) = parse_chips(coins) * currency.rate, currency.rate.as_integer_ratio()
    if chips.denominator != 1:
        raise Refusal("odd_lot", lot=lot, price=price, money=currency.name)
    return checked_chips(int(chips))


def buy(bank: int, character: DefaultObject, chips: int | None) -> tuple[int, int]:
    """Buy so many chips, or all that can be afforded. Returns the chips and their price."""
    currency = currency_of(bank)
    admission.check_may_hold_chips(character)
    admission.check_welcome(character)
    _ask(bank, character, "buy")
    lot = currency.rate.numerator
    if chips is None:
        chips = affordable(bank, character) or lot
    coins = _price(currency, chips)
    _trade(bank, character, currency, "buy", chips, -coins)
    return chips, coins


def sell(bank: int, character: DefaultObject, chips: int | None) -> tuple[int, int]:
    """Sell so many chips, or all that make whole coins. Returns the chips and their price."""
    currency = currency_of(bank)
    _ask(bank, character, "sell")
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


def _ask(bank: int, character: DefaultObject, action: str) -> None:
    cashier.settings(bank)  # which refuses while it is shut
    if place := find(bank):
        admission.ask(place, character, action)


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
        _forget(currency, character)
        raise
    commits.after_rollback(partial(_forget, currency, character))


def _forget(currency: Currency, character: DefaultObject) -> None:
    with _owners_code():
        if character.pk:
            currency.forget(character)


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
