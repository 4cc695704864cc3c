"""`chips`: counting them, buying and selling them, and reading where they went."""

import re

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import CHANGES, PokerCommand
from poker_plugin.commands.chip_log import chip_log
from poker_plugin.commands.finding import banks_near, choose_bank, split_bank, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import admission, auto_exchange, cashier, exchange, seating
from poker_plugin.runtime.delivery import send
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.objects import display_name, name_of, name_of_id
from poker_plugin.text.amounts import ALL_IN
from poker_plugin.text.catalogue import explain, in_use, say


class CmdChips(PokerCommand):
    """
    Count your poker chips, buy and sell them, or see where they went.

    Usage:
      chips
      chips buy <chips>, chips buy all
      chips sell <chips>, chips sell all
      chips log

    Where chips are play money, the house gives you some to start with, and tops
    you up once a day if you have too few to sit down. Where they stand for the
    game's own money you buy them, and can sell them at the same rate. You may
    name the money instead, as in 'chips buy 5 gold'.

    Away from the tables you can count them, by typing poker before this command.

    If there are several banks here, add one's name: chips buy 100 at guild
    """

    key = "chips"

    def counts_as(self, text: str) -> str:
        return CHANGES if _split(text)[0] in ("buy", "sell") else "chips log" if text else ""

    def perform(self, text: str) -> None:
        verb, rest = _split(text)
        if verb in ("buy", "sell"):
            self._trade(verb, rest)
        elif verb in ("log", "history"):
            bank = choose_bank(
                self.caller,
                banks_near(self.caller) or ledger.banks_of(self.caller.id),
                re.sub("^at ", "", rest),
                "chips log {}",
            )
            send(self.caller, chip_log(bank, self.caller))
        elif text:
            raise Refusal("chips_usage")
        elif (lines := chip_counts(self.caller)) or not tables_near(self.caller):
            send(self.caller, "\n".join(lines) or say("chips_none"))
        else:
            raise Refusal("no_table_here")

    def _trade(self, verb: str, text: str) -> None:
        amount, name = split_bank(text)
        near = banks_near(self.caller)
        backed = [b for b in near if not cashier.is_open(b) or cashier.money(b) == banks.CURRENCY]
        choices = near if name else backed or list(near)[:1]
        bank = choose_bank(self.caller, choices, name, f"chips {verb} 100 at {{}}")
        currency = exchange.currency_of(bank)
        if not amount:
            raise Refusal("trade_amount", trade=verb, rate=_rate(bank))
        chips = (
            None
            if ALL_IN.fullmatch(amount) or amount == "max"
            else exchange.read_chips(bank, amount)
        )
        trade = exchange.buy if verb == "buy" else exchange.sell
        chips, coins = trade(bank, self.caller, chips)
        done = say(verb, amount=chips, price=coins, money=currency.name)
        send(
            self.caller, f"{done} {say('chips', wallet=cashier.wallet(bank, self.caller), bank='')}"
        )


def _split(text: str) -> tuple[str, str]:
    verb, rest = re.findall(r"^([a-z]*) ?(.*)", text.lower())[0]
    return verb, rest


def chip_counts(character: DefaultObject) -> list[str]:
    """A line for each bank that is here or serves a table here, or else for each of theirs."""
    near = banks_near(character)
    lines = [] if near or tables_near(character) else _from_afar(character)
    if near and not admission.may_hold_chips(character):
        return [explain(Refusal("guest"))]
    own = tables.table_of(character.id)
    stored = tables.load(own) if own else None
    for bank, need in near.items():
        named = say("at_bank", bank=name_of_id(bank)) if len(near) > 1 else ""
        key, facts = "chips", {"wallet": cashier.wallet(bank, character, need), "bank": named}
        if stored and stored.bank == bank and stored.table.seat_of(character.id):
            stack, pot = stored.table.chips_of(character.id)
            key = "chips_and_pot" if pot else "chips_and_seat" if stack else key
            facts |= {"stack": stack, "pot": pot, "table": name_of_id(stored.id)}
        if facts["wallet"] or key != "chips" or not auto_exchange.is_on(bank):
            lines.append(say(key, you=False, **facts))
        if free := cashier.next_top_up(bank, character, need):
            lines.append(say("top_up_due", you=False, **in_use().worded(free, str)))
        lines.append(_how_to_buy(bank, character))
    for table in seating.bookings_of(character):
        room = display_name(table.location, character) if table.location else say("nowhere")
        lines.append(say("chips_entered", table=name_of(table), room=room))
    return [*filter(None, lines)]


def _from_afar(character: DefaultObject) -> list[str]:
    """No free chips are given there."""
    own, wallet = ledger.banks_of(character.id), ledger.wallet(character.id)
    named = {bank: say("at_bank", bank=name_of_id(bank)) if own[1:] else "" for bank in own}
    return [say("chips", wallet=ledger.balance(bank, wallet), bank=named[bank]) for bank in own]


def _how_to_buy(bank: int, character: DefaultObject) -> str:
    try:
        if not cashier.settings(bank).auto_exchange or cashier.money(bank) == banks.PLAY:
            return (rate := _rate(bank)) and say("how_to_buy", rate=rate)
        has, money = exchange.coins_of(bank, character), exchange.currency_of(bank).name
        return say("money", has=has, money=money, rate=_rate(bank))
    except Refusal as refusal:
        return explain(refusal)


def _rate(bank: int) -> str:
    try:
        currency = exchange.currency_of(bank)
    except Refusal:
        return ""
    lot, price = currency.rate.as_integer_ratio()
    return say("rate_one" if lot == 1 else "rate", lot=lot, price=price, money=currency.name)
