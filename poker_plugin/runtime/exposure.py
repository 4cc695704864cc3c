"""What staff are told that a table's computer players could cost the game."""

from evennia.objects.objects import DefaultObject

from poker_plugin.bots.poker.players import NOVICE_LOSES
from poker_plugin.runtime import cashier, conf, seating
from poker_plugin.store.banks import CURRENCY
from poker_plugin.table.cash.state import CashRules
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.text.catalogue import say


def of_bots(table: DefaultObject) -> str:
    """Nothing, unless its chips are worth the game's money."""
    rules, bank = seating.next_rules(table), table.bank
    if not (isinstance(rules, PokerRules) and rules.has_bots and bank and cashier.is_open(bank.id)):
        return ""
    if cashier.money(bank.id) != CURRENCY or not (currency := conf.currency()):
        return ""

    def worth(chips: int) -> str:
        return say(
            "chips_worth", chips=chips, price=round(chips / currency.rate), money=currency.name
        )

    limit = cashier.settings(bank.id).win_limit
    lines = [say("exposure", purse=worth(cashier.house_chips(bank.id)))]
    lines.append(say("exposure_limit", limit=worth(limit)) if limit else say("exposure_unbounded"))
    if any(bot.level == "novice" for bot in rules.named_bots.values()):
        cash, hourly = isinstance(rules, CashRules), worth(NOVICE_LOSES * rules.big_blind)
        lines.append(
            say("exposure_novice", hourly=hourly) if cash else say("exposure_novice_entry")
        )
    return " ".join(lines)
