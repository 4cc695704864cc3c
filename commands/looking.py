"""Commands that only tell."""

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.world import name_of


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
