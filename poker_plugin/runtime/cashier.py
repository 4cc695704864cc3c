"""A bank's dealings with characters and with its purse. A bank is named by its object's id."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import Settings, setting
from poker_plugin.runtime import clocks, conf
from poker_plugin.runtime.admission import may_hold_chips
from poker_plugin.runtime.delivery import send
from poker_plugin.store import banks, ledger, patrons
from poker_plugin.store.banks import CURRENCY, PLAY
from poker_plugin.store.objects import as_player, attributes_of, find, name_of_id, owners_of
from poker_plugin.table.state import Player
from poker_plugin.table.step import Seconds
from poker_plugin.text.catalogue import say
from poker_plugin.text.settings import read_stored

BANK_TYPECLASS, BANK_NAME = "poker_plugin.typeclasses.bank.ChipBank", "chip bank"
_GAME_WIDE = {"purse": "HOUSE_PURSE", "refill": "PURSE_REFILL", "win_limit": "DAILY_WIN_LIMIT"}
_USUAL_WIN_LIMIT = 1_000  # where chips are worth money: five usual stacks at the usual blinds
_GUARDED = {"key": "usual_win_limit", "category": "poker_bank"}


@dataclass(frozen=True)
class BankSettings(Settings):
    money: str = setting(PLAY, "fixed once a chip has moved", words=(PLAY, CURRENCY))
    purse: int = setting(0, "what the purse starts with, and is refilled up to")
    refill: int = setting(0, "the most that is added to the purse in a day")
    win_limit: int = setting(0, "what an account may win from the house in a day; 0 for no limit")
    auto_exchange: bool = setting(False, "whether sitting buys the chips, and standing sells them")


def settings(bank_id: int) -> BankSettings:
    """Its own Attributes, and else the game-wide ones. While any makes no sense, it is shut."""
    values, faults = read_settings(bank_id)
    if faults:
        raise Refusal("bank_shut", bank=name_of_id(bank_id), reason=next(iter(faults.values())))
    return BankSettings(**values)


def read_settings(bank_id: int) -> tuple[dict[str, Any], dict[str, Refusal]]:
    bank = find(bank_id)
    own = {k: v for k, v in attributes_of(bank).items() if v is not None} if bank else {}
    values, faults = read_stored(BankSettings, own)
    values = {"money": CURRENCY if conf.has_currency() else PLAY, "auto_exchange": False, **values}
    for name in sorted(_GAME_WIDE.keys() - values.keys() - faults.keys()):
        try:
            values[name] = conf.count(_GAME_WIDE[name])
        except Refusal as fault:
            faults[name] = fault
    if bank and "win_limit" not in own and _has_usual_limit(bank, values["money"]):
        values["win_limit"] = _USUAL_WIN_LIMIT
    return values, faults


def is_open(bank_id: int) -> bool:
    return not read_settings(bank_id)[1]


def default_bank() -> int:
    """The id of the game's default bank, which is made if there is none."""
    ids = banks.open_ids() or [create_object(BANK_TYPECLASS, key=BANK_NAME, nohome=True).id]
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
        if rules.money == CURRENCY and (obj := find(bank)):
            obj.tags.add(**_GUARDED)


def wallet(bank: int, character: DefaultObject, need: int = 1) -> int:
    """The character's chips, after any free ones that they are due. An NPC is due none.

    They count as broke when all their chips, on tables too, are fewer than they `need`.
    """
    if _gets_free_chips(bank, character):
        with suppress(Refusal):  # a mistake in the settings gives nothing, and uses nothing up
            _give_free_chips(bank, character, need)
    return ledger.balance(bank, ledger.wallet(character.id))


def next_top_up(bank: int, character: DefaultObject, need: int) -> dict[str, object]:
    """Its `wait` and its `top_up` level, for someone who is broke and has had today's."""
    if not _gets_free_chips(bank, character) or not conf.is_sound("DAILY_TOP_UP"):
        return {}
    level = conf.count("DAILY_TOP_UP")
    if ledger.worth(bank, character.id) >= min(need, level):
        return {}
    wait = patrons.next_top_up(bank, as_player(character)) - clocks.now()
    return {"wait": Seconds(wait), "top_up": level} if wait > 0 else {}


def purse(bank: int) -> int:
    """What the house can play with, after any refill that is due. An idle bank has no timer."""
    if not is_open(bank):
        return 0
    open_books(bank)
    rules = settings(bank)
    banks.refill(bank, rules.refill, rules.purse, clocks.now())
    return ledger.balance(bank, ledger.PURSE)


def house_chips(bank: int) -> int:
    """What the purse has, or will start with. It does not open the books."""
    return ledger.balance(bank, ledger.PURSE) if banks.money(bank) else settings(bank).purse


def may_bet(bank: int, player: Player) -> bool:
    limit = read_settings(bank)[0].get("win_limit")
    return not limit or patrons.won_today(bank, player, clocks.now()) < limit


def _has_usual_limit(bank: DefaultObject, money: object) -> bool:
    """A bank whose books were opened with no such limit does not gain one."""
    if money != CURRENCY or conf.is_given("DAILY_WIN_LIMIT"):
        return False
    return bool(bank.tags.has(**_GUARDED)) or not banks.money(bank.id)


def _gets_free_chips(bank: int, character: DefaultObject) -> bool:
    playing = is_open(bank) and money(bank) == PLAY
    return playing and bool(owners_of(character)) and may_hold_chips(character)


def _give_free_chips(bank: int, character: DefaultObject, need: int) -> None:
    open_books(bank)
    player = as_player(character)
    if given := patrons.give_starting_chips(bank, player, conf.count("STARTING_CHIPS")):
        send(character, say("welcome_chips", amount=given))
    elif given := patrons.top_up(bank, player, conf.count("DAILY_TOP_UP"), need, clocks.now()):
        send(character, say("top_up", amount=given))
