"""Looking back at hands, and weighing the present one."""

import re
from functools import partial

from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import choose_table, matching
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks, seating, transaction
from poker_plugin.runtime.advice import Adviser
from poker_plugin.runtime.delivery import tell
from poker_plugin.store import hands
from poker_plugin.store.objects import name_of
from poker_plugin.text.retelling import retell, summary
from poker_plugin.text.viewer import Viewer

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
    limited = True

    def perform(self, text: str) -> None:
        which = _WHICH_HAND.fullmatch(text)
        if which and which["table"] and matching(self.caller, text):
            which = None  # a table such as "table 2"
        table = choose_table(self.caller, which["table"] if which else text, "poker history {}")
        seating.check_may_look(table, self.caller)
        name, sight = name_of(table), seating.sight_of(table, self.caller)
        if not (span := hands.span(table.id)):
            raise Refusal("no_history", table=name)
        first, last = span
        recent = partial(hands.latest, table.id, sight.kind, sight.table.part)
        if which:
            typed = which["hand"].lower().replace(",", "")
            number = int(typed) if typed != "last" else next((h.number for h in recent(1)), last)
            if not (found := hands.between(table.id, sight.kind, number, number)):
                raise Refusal("unknown_hand", number=number, table=name, first=first, last=last)
            tell(sight, partial(retell, found[0], sight.kind.voice, name))
            return
        found = recent(_LISTED)

        def listing(viewer: Viewer) -> str:
            lines = [summary(played, sight.kind.voice, clocks.now(), viewer) for played in found]
            return "\n".join([viewer.say("history", table=name), *lines])

        tell(sight, listing)


class CmdOdds(PokerCommand):
    """
    See your hand's chances, and the price of a call.

    Usage:
      poker odds

    Your chances are against random hands, one for each opponent who is still
    in; someone who bets usually holds better than that. In stud the up
    cards count, folded ones too. In a draw game everyone is supposed to keep a
    made hand, or else the cards that are nearest to one. Not every table
    allows this.
    """

    key = "poker odds"
    limited = True

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        if not (sight := self.own_sight()).view.you:
            raise Refusal("not_seated")
        sight.kind.voice.odds(sight.view, Adviser(sight, transaction.wake))


class CmdHint(PokerCommand):
    """
    Get advice on the decision in front of you.

    Usage:
      poker hint

    At a poker table that allows hints, you get what the shark, the best
    computer player, would do with your cards, and why.

    In Stay or Fold you get your hand's chances, and whether they are worth the
    next payment. In Pai Gow you get the best split.
    """

    key = "poker hint"
    limited = True

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        sight = self.own_sight()
        sight.kind.voice.hint(sight.view, Adviser(sight, transaction.wake))
