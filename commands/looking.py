"""Commands that only tell."""

from functools import partial

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.questions import QUESTIONS
from poker_plugin.text.wording import listing
from poker_plugin.typeclasses.delivery import send, send_page
from poker_plugin.typeclasses.poker_table import PokerTable
from poker_plugin.typeclasses.world import name_of

_OTHER_WORDS = {"card": "cards", "hand": "cards", "stack": "stacks", "pots": "pot"}


class CmdTable(PokerCommand):
    """
    See the poker table: seats, stacks, bets, the board and your cards.

    Usage:
      table
      poker table [table]

    If it is your turn, the prompt is repeated with the time you have left.

    To ask just one thing:
      table cards    your cards
      table board    the shared cards, or the dealer's
      table pot      what is being played for, and the price of a call
      table stacks   everyone's chips
      table turn     whose turn it is, and the time left

    These work from outside a game too, as in 'poker table oak pot'.
    """

    key = "table"

    def perform(self, text: str) -> None:
        name, _, last = text.rpartition(" ")
        word = last.lower().rstrip("?")
        question = _OTHER_WORDS.get(word, word)
        # A table may be called "high stacks", and "pot" is the question even beside "pot limit".
        if question not in QUESTIONS or (name and matching(self.caller, text)):
            self._table(text)._show(self.caller)
            return
        table = choose_table(self.caller, name, f"poker table {{}} {question}")
        table._check_may_look(self.caller)
        send(self.caller, partial(QUESTIONS[question], table._voice, table._view(self.caller)))

    def _table(self, name: str) -> PokerTable:
        try:
            return choose_table(self.caller, name, "poker table {}")
        except Refusal as refusal:
            if refusal.key != "unknown_table":
                raise
            questions = listing(list(QUESTIONS), "or")
            raise Refusal("unknown_question", questions=questions, **refusal.facts) from None


class CmdRules(PokerCommand):
    """
    Read how the game is played, with this table's stakes.

    Usage:
      poker rules [table]
    """

    key = "poker rules"

    def perform(self, text: str) -> None:
        table = choose_table(self.caller, text, "poker rules {}")
        send_page(self.caller, table._voice.rule_sheet(name_of(table), table._rules()))
