"""Looking back at hands, and weighing the present one."""

import re
from functools import partial

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.history.retelling import retell, summary
from poker_plugin.store import hands
from poker_plugin.table.holdem import bot_play
from poker_plugin.table.holdem.rules import HoldemRules
from poker_plugin.text.card_styles import Style
from poker_plugin.text.holdem.advice import advice
from poker_plugin.text.house.pai_gow import PaiGowVoice
from poker_plugin.text.house.stay_or_fold import StayOrFoldVoice
from poker_plugin.text.table_view import TableView
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import chances, clocks, dealer, warm_up
from poker_plugin.typeclasses.delivery import send
from poker_plugin.typeclasses.poker_table import PokerTable
from poker_plugin.typeclasses.world import name_of

_LISTED = 10
_WHICH_HAND = re.compile(
    r"(?i)(?P<table>.*?) ?(?:\bhand )?#?(?<![^ #])(?P<hand>last|[0-9][0-9,]{0,14})"
)


class CmdHistory(PokerCommand):
    """
    List a table's recent hands, or hear one again.

    Usage:
      poker history [table]
      poker history [table] <number>
      poker history [table] last

    You get your own cards and those that were turned up, and no others.
    """

    key = "poker history"

    def perform(self, text: str) -> None:
        which = _WHICH_HAND.fullmatch(text)
        if which and which["table"] and matching(self.caller, text):
            which = None  # a table such as "table 2"
        table = choose_table(self.caller, which["table"] if which else text, "poker history {}")
        table._check_may_look(self.caller)
        name, viewer = name_of(table), self.caller.id
        if not (span := hands.span(table.id)):
            raise Refusal("no_history", table=name)
        first, last = span
        if which:
            typed = which["hand"].lower().replace(",", "")
            number = last if typed == "last" else int(typed)
            if not (found := hands.between(table.id, table._kind, number, number)):
                raise Refusal("unknown_hand", number=number, table=name, first=first, last=last)
            send(self.caller, partial(retell, found[0], table._voice, viewer, name))
            return
        recent = hands.between(table.id, table._kind, last - _LISTED + 1, last)

        def listing(style: Style) -> str:
            lines = [
                summary(played, table._voice, viewer, clocks.now(), style) for played in recent
            ]
            return "\n".join([say("history", table=name), *lines])

        send(self.caller, listing)


class CmdOdds(PokerCommand):
    """
    See your hand's chances, and the price of a call.

    Usage:
      poker odds

    Your chances are against random hands, one for each opponent who is still
    in; someone who bets usually holds better than that. Not every table
    allows this.
    """

    key = "poker odds"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        table = self.own_table()
        stored = dealer.load(table).table
        if not stored.seat_of(self.caller.id):
            raise Refusal("not_seated")
        if not (isinstance(stored.rules, HoldemRules) and stored.rules.odds):
            raise Refusal("odds_off")
        chances.advise(self.caller, table._view(self.caller))


class CmdHint(PokerCommand):
    """
    Get advice on the decision in front of you.

    Usage:
      poker hint

    At a Hold'em table that allows hints, you get what the shark, the best
    computer player, would do with your cards, and why.

    In Stay or Fold you get your hand's chances, and whether they are worth the
    next payment. In Pai Gow you get the best split.
    """

    key = "poker hint"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        table = self.own_table()
        voice, view = table._voice, table._view(self.caller)
        if isinstance(view.rules, HoldemRules):
            send(self.caller, _sharks_advice(table, view))
            return
        if not isinstance(voice, StayOrFoldVoice | PaiGowVoice):
            raise Refusal("no_hints")
        if not view.running or not view.options:
            raise Refusal("hint_no_turn")
        if isinstance(voice, PaiGowVoice):
            send(self.caller, partial(voice.hint, view))
        else:
            chances.weigh(self.caller, view, 2, partial(voice.hint, view))


def _sharks_advice(table: PokerTable, view: TableView) -> str:
    if not view.rules.hints:
        raise Refusal("hints_off")
    if not view.option("fold"):
        raise Refusal("hint_no_turn")
    if not warm_up.ready(table.id, dealer.wake):
        raise Refusal("hint_not_ready")
    return advice(*bot_play.advice(dealer.load(table).table))
