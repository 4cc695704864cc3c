"""Commands that only tell."""

from evennia.objects.objects import DefaultObject

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, nearby, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import cashier, dealer
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.poker_table import table_of
from poker_plugin.typeclasses.world import find, name_of


class CmdTable(PokerCommand):
    """
    See the poker table: seats, stacks, bets, the board and your cards.

    Usage:
      table
      poker table [table]

    If it is your turn, the prompt is repeated with the time you have left.
    """

    key = "table"

    def perform(self, text: str) -> None:
        choose_table(self.caller, text, "poker table {}")._show(self.caller)


class CmdRules(PokerCommand):
    """
    Read how the game is played, with this table's stakes.

    Usage:
      poker rules [table]
    """

    key = "poker rules"

    def perform(self, text: str) -> None:
        table = choose_table(self.caller, text, "poker rules {}")
        send(self.caller, table._voice.rule_sheet(name_of(table), table._rules()))


class CmdChips(PokerCommand):
    """
    Count your poker chips.

    Usage:
      chips

    The house gives you chips to start with. If you are left with too few to
    sit down, it tops you up, once a day.
    """

    key = "chips"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        if not (lines := chip_counts(self.caller)):
            raise Refusal("no_table_here")
        send(self.caller, "\n".join(lines))


def chip_counts(character: DefaultObject) -> list[str]:
    """A line for each bank that is here, or that a table here plays with."""
    needs: dict[int, list[int]] = {bank.id: [] for bank in nearby(character, ChipBank)}
    for table in tables_near(character):
        needs.setdefault(dealer.load(table).bank, []).append(table._rules().min_buy_in)
    own = table_of(character)
    lines = []
    for bank, buy_ins in needs.items():
        wallet = cashier.wallet(bank, character, min(filter(None, buy_ins), default=1))
        named = find(bank) if len(needs) > 1 else None
        facts = {"wallet": wallet, "bank": say("at_bank", bank=name_of(named)) if named else ""}
        key = "chips"
        stored = dealer.load(own) if own else None
        if stored and stored.bank == bank and stored.table.seat_of(character.id):
            stack, pot = stored.table.chips_of(character.id)
            key = "chips_and_pot" if pot else "chips_and_seat" if stack else key
            facts |= {"stack": stack, "pot": pot, "table": name_of(own)}
        lines.append(say(key, you=False, **facts))
    return lines
