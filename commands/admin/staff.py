"""Who staff are, what they mean by a name, and the record of what they do."""

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultCharacter, DefaultObject
from evennia.utils import logger
from evennia.utils.utils import dbref

from poker_plugin.commands.finding import banks_near, choose_bank, choose_table
from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.objects import find, name_of
from poker_plugin.table.state import plain
from poker_plugin.text.catalogue import listing
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import PokerTable

_LARGEST_ID = 2**31 - 1


def signature(caller: DefaultObject) -> str:
    account = f", account {plain(caller.account.key)[:60]}" if caller.account else ""
    return f"{name_of(caller)} ({caller.dbref}{account})"


def record(caller: DefaultObject, deed: str) -> None:
    logger.log_sec(f"Poker: {signature(caller)} {deed}.")


def table_named(caller: DefaultObject, typed: str, example: str = "{}") -> PokerTable:
    """One that is here or, by its number, anywhere."""
    if isinstance(table := numbered(typed), PokerTable):
        return table
    return choose_table(caller, typed, f"poker admin {example}")


def bank_named(caller: DefaultObject, typed: str, example: str) -> ChipBank:
    """The one that is here or, by its name or number, any."""
    bank = find(
        choose_bank(caller, banks.open_ids() if typed else banks_near(caller), typed, example)
    )
    if not isinstance(bank, ChipBank):
        raise Refusal("unknown_bank", typed=typed)
    return bank


def characters_named(caller: DefaultObject, typed: str) -> list[DefaultObject]:
    """Anywhere, logged in or not. Whatever has chips or a seat counts as a character."""
    if typed.lower() in ("me", "self"):
        return [caller]
    named = [numbered(typed)] if dbref(typed) else ObjectDB.objects.filter(db_key__iexact=typed)
    return [
        obj
        for obj in filter(None, named)
        if isinstance(obj, DefaultCharacter)
        or tables.table_of(obj.id)
        or ledger.wallet_owners().filter(owner=obj.id).exists()
    ]


def character_named(caller: DefaultObject, typed: str) -> DefaultObject:
    found = characters_named(caller, typed.strip("\"'"))
    if not found:
        raise Refusal("unknown_character", typed=typed)
    if len(found) > 1:
        numbers = listing([each.dbref for each in found[:10]], "or")
        raise Refusal("which_character", typed=typed, numbers=numbers)
    return found[0]


def numbered(typed: str) -> DefaultObject | None:
    number = dbref(typed)
    return find(number) if number and number <= _LARGEST_ID else None
