"""A character's dealings with a bank, which is named by its object's id."""

from evennia.objects.objects import DefaultObject

from poker_plugin.store import banks, ledger
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import clocks, conf
from poker_plugin.typeclasses.delivery import send


def wallet(bank: int, character: DefaultObject, need: int = 1) -> int:
    """The character's chips, after any free ones that they are due.

    They count as broke when all their chips, on tables too, are fewer than they `need`.
    """
    # Free chips are counted by account, or every new character would be worth another thousand.
    holder = f"account {character.account.id}" if character.account else f"object {character.id}"
    start, level = conf.count("STARTING_CHIPS"), conf.count("DAILY_TOP_UP")
    if given := banks.give_starting_chips(bank, character.id, holder, start):
        send(character, say("welcome_chips", amount=given))
    elif given := banks.top_up(bank, character.id, holder, level, need, clocks.now()):
        send(character, say("top_up", amount=given))
    return ledger.balance(bank, ledger.wallet(character.id))
