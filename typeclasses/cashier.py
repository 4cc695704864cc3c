"""A bank's dealings with characters and with its purse. A bank is named by its object's id."""

from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import banks, ledger, patrons
from poker_plugin.table.state import Player
from poker_plugin.text.wording import duration, say
from poker_plugin.typeclasses import bank_settings, clocks, conf
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.world import as_player, find


def money(bank: int) -> str:
    """What the bank's chips are, or will be."""
    return banks.money(bank) or bank_settings.rules(bank).money


def open_books(bank: int) -> None:
    """Call this before a bank's first posting."""
    if not banks.money(bank):
        rules = bank_settings.rules(bank)
        banks.establish(bank, rules.money, rules.purse, clocks.now())


def wallet(bank: int, character: DefaultObject, need: int = 1) -> int:
    """The character's chips, after any free ones that they are due.

    They count as broke when all their chips, on tables too, are fewer than they `need`.
    """
    if money(bank) == banks.PLAY:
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
    rules = bank_settings.rules(bank)
    banks.refill(bank, rules.refill, rules.purse, clocks.now())
    return ledger.balance(bank, ledger.PURSE)


def may_bet(bank: int, player: Player) -> bool:
    limit = bank_settings.rules(bank).win_limit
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
