"""Commands that only tell."""

from collections.abc import Callable
from functools import partial

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_part, choose_table, labels, matching, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.poker.lessons import usual_lesson
from poker_plugin.runtime import seating
from poker_plugin.runtime.delivery import send, send_page, tell
from poker_plugin.store import games
from poker_plugin.store.objects import name_of
from poker_plugin.text.card_styles import Style, legend
from poker_plugin.text.catalogue import in_use, listing, usual
from poker_plugin.text.lessons import Page
from poker_plugin.text.questions import QUESTIONS
from poker_plugin.typeclasses.tables import CashTable, PokerTable, table_of

_OTHER_WORDS = {"card": "cards", "hand": "cards", "stack": "stacks", "pots": "pot"}


class CmdTable(PokerCommand):
    """
    See the poker table: seats, stacks, bets, the board and your cards.

    Usage:
      table
      poker table [table] [number]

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

    def fits(self, text: str, table: PokerTable) -> bool:
        return not text or _question(text) in QUESTIONS

    def perform(self, text: str) -> None:
        name, _, last = text.rpartition(" ")
        question = _question(last)
        # A table may be called "high stacks", and "pot" is the question even beside "pot limit".
        if question not in QUESTIONS or (name and matching(self.caller, text)):
            table, part = self._table(text)
            seating.show(table, self.caller, part)
            return
        table = choose_table(self.caller, name, f"poker table {{}} {question}")
        seating.check_may_look(table, self.caller)
        sight = seating.sight_of(table, self.caller)
        tell(sight, partial(QUESTIONS[question], sight.kind.voice, sight.view))

    def _table(self, name: str) -> tuple[PokerTable, int | None]:
        try:
            return choose_part(self.caller, name, "poker table {}")
        except Refusal as refusal:
            if refusal.key != "unknown_table":
                raise
            questions = listing(list(QUESTIONS), "or")
            raise Refusal("unknown_question", questions=questions, **refusal.facts) from None


def _question(typed: str) -> str:
    word = typed.lower().rstrip("?")
    return _OTHER_WORDS.get(word, word)


class CmdRules(PokerCommand):
    """
    Read how the game is played, with this table's stakes.

    Usage:
      poker rules [table]
    """

    key = "poker rules"

    def perform(self, text: str) -> None:
        table = choose_table(self.caller, text, "poker rules {}")
        sight, rules = seating.sight_of(table, self.caller), seating.next_rules(table)
        sheet = sight.kind.voice.rule_sheet(name_of(table), rules, sight.words)
        send_page(self.caller, f"{sheet}\n\n{legend(sight.words, usual())}".rstrip())


class CmdHands(PokerCommand):
    """
    Learn what beats what, and the words that the game uses.

    Usage:
      poker hands [table or game]

    You get the hands of that game, best first, with an example of each.
    With no table to go by, or among several games, you get Texas Hold'em.
    """

    key = "poker hands"
    limited = True

    def perform(self, text: str) -> None:
        if text and not matching(self.caller, text) and (lesson := _of_a_game(text)):
            send(self.caller, lesson)
            return
        if text or table_of(self.caller):
            send(self.caller, self._lesson(choose_table(self.caller, text, "poker hands {}")))
            return
        here = labels(tables_near(self.caller))
        lessons = map(self._lesson, here.values())
        first = next(lessons, None)
        if first and all(each(Style.LETTERS) == first(Style.LETTERS) for each in lessons):
            send(self.caller, first)
        else:
            send(self.caller, partial(_without_a_table, next(iter(here), "")))

    def _lesson(self, table: PokerTable) -> Callable[[Style], str]:
        """New settings wait for the hand that is being played."""
        sight = seating.sight_of(table, self.caller)
        rules = sight.view.rules if sight.view.running else seating.next_rules(table)
        return lambda style: sight.kind.lesson(rules, Page(sight.words, style))


def _of_a_game(typed: str) -> Callable[[Style], str] | None:
    kind = games.named(CashTable.game)
    if not (leg := kind.flow.rules.menu.leg(typed)):
        return None
    rules = kind.flow.rules(variant=leg.variant.name, limit=leg.limit.value, seats=2)
    return lambda style: kind.lesson(rules, Page(in_use(), style))


def _without_a_table(one_here: str, style: Style) -> str:
    page = Page(in_use(), style)
    example = f"{page.words.word('poker hands')} {one_here}"
    which = page.say("which", example=example) if one_here else ""
    return f"{usual_lesson(page)}\n\n{which}".rstrip()
