"""A bank's dealings with characters and with its purse. A bank is named by its object's id."""

from contextlib import suppress
from dataclasses import dataclass, replace

from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import Settings, schemas, setting
from poker_plugin.runtime import clocks, conf
from poker_plugin.runtime.delivery import send
from poker_plugin.store import banks, ledger, patrons
from poker_plugin.store.banks import CURRENCY, PLAY
from poker_plugin.store.objects import as_player, find
from poker_plugin.table.state import Player
from poker_plugin.text.catalogue import duration, say

_BANK_TYPECLASS = "poker_plugin.typeclasses.bank.ChipBank"


@dataclass(frozen=True)
class BankSettings(Settings):
    money: str = setting(PLAY, "fixed once a chip has moved", words=(PLAY, CURRENCY))
    purse: int = setting(0, "what the purse starts with, and is refilled up to")
    refill: int = setting(0, "the most that is added to the purse in a day")
    win_limit: int = setting(0, "what an account may win from the house in a day; 0 for no limit")


def settings(bank_id: int) -> BankSettings:
    """Its own Attributes, unless `set` has made nonsense of one, and else the game-wide ones."""
    counts = map(conf.count, ("HOUSE_PURSE", "PURSE_REFILL", "DAILY_WIN_LIMIT"))
    found, bank = BankSettings(CURRENCY if conf.has_currency() else PLAY, *counts), find(bank_id)
    for name in schemas(BankSettings):
        if bank and (value := bank.attributes.get(name)) is not None:
            with suppress(Refusal):
                found = replace(found, **{name: value})
    return found


def default_bank() -> int:
    """The id of the game's default bank, which is made if there is none."""
    ids = banks.open_ids() or [create_object(_BANK_TYPECLASS, key="chip bank", nohome=True).id]
    return ids[0]


def issue(bank: int, kind: str, key: ledger.Key, chips: int, reason: str, by: str) -> None:
    """Bring new chips into the game, or below zero take them out of it, on record."""
    open_books(bank)
    ledger.issue(bank, kind, key, chips, reason[:200], by[:200])


def money(bank: int) -> str:
    """What the bank's chips are, or will be."""
    return banks.money(bank) or settings(bank).money


def open_books(bank: int) -> None:
    """Call this before a bank's first posting."""
    if not banks.money(bank):
        rules = settings(bank)
        banks.establish(bank, rules.money, rules.purse, clocks.now())


def wallet(bank: int, character: DefaultObject, need: int = 1) -> int:
    """The character's chips, after any free ones that they are due.

    They count as broke when all their chips, on tables too, are fewer than they `need`.
    """
    if money(bank) == PLAY:
        open_books(bank)
        player, level = as_player(character), conf.count("DAILY_TOP_UP")
        if given := patrons.give_starting_chips(bank, player, conf.count("STARTING_CHIPS")):
            send(character, say("welcome_chips", amount=given))
        elif given := patrons.top_up(bank, player, level, need, clocks.now()):
            send(character, say("top_up", amount=given))
    return ledger.balance(bank, ledger.wallet(character.id))


def purse(bank: int) -> int:
    """After any refill that is due. It has no timer, so an idle bank costs nothing."""
    open_books(bank)
    rules = settings(bank)
    banks.refill(bank, rules.refill, rules.purse, clocks.now())
    return ledger.balance(bank, ledger.PURSE)


def may_bet(bank: int, player: Player) -> bool:
    limit = settings(bank).win_limit
    return not limit or patrons.won_today(bank, player, clocks.now()) < limit


def may_buy(table_id: int, player: Player) -> bool:
    """Whether a table may take chips from this player's wallet now, as they asked it to before."""
    table, character = find(table_id), find(player.id)
    if not table or not character or not table.access(character, "sit", default=True):
        return False
    try:
        check_welcome(character)
    except Refusal:
        return False
    return True


def check_welcome(character: DefaultObject) -> None:
    """Refuse someone who is banned, or on a break."""
    player = as_player(character)
    for exclusion in patrons.exclusions({player.patron, player._replace(account=0).patron}):
        if exclusion.banned:
            raise Refusal("banned")
        if (left := exclusion.break_until - clocks.now()) > 0:
            raise Refusal("on_break", wait=duration(left))
