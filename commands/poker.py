"""`poker`: what is here, and the way to every other verb."""

import re

from poker_plugin.commands import (
    admin,
    banking,
    breaks,
    choices,
    looking,
    moves,
    seats,
    stats,
    study,
    styles,
    web,
)
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import labels, tables_near
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import seating
from poker_plugin.runtime.delivery import send
from poker_plugin.store.objects import name_of
from poker_plugin.text.catalogue import say
from poker_plugin.typeclasses.tables import table_of

ROOM_VERBS = (seats.CmdSit, banking.CmdChips)
WATCHER_VERBS = (looking.CmdTable, seats.CmdStand)
LONG_VERBS: tuple[type[PokerCommand], ...] = (
    *(seats.CmdRebuy, seats.CmdAway, seats.CmdBack, seats.CmdWatch, breaks.CmdBreak),
    *(looking.CmdRules, study.CmdHistory, study.CmdOdds, study.CmdHint, admin.CmdAdmin),
    *(*choices.VERBS, styles.CmdStyle, stats.CmdStats, web.CmdClick, web.CmdPicture),
)
_ALL: tuple[type[PokerCommand], ...] = (*ROOM_VERBS, *moves.MOVES, *WATCHER_VERBS, *LONG_VERBS)
_BY_NAME = {
    name.removeprefix("poker "): verb for verb in _ALL for name in (verb.key, *verb.aliases)
}
_FIRST_WORD = re.compile(r"(?i)(all[ -]in\b|[a-z]+|\S+) ?(.*)")


class CmdPoker(PokerCommand):
    """
    See the poker tables here, and play at them.

    Usage:
      poker                  the tables here, and your chips
      sit [table] [chips]    take a seat
      chips                  count your chips; also: chips buy, sell, log
      poker watch [table]    look on
      poker wait [table]     join a full table's waiting list
      poker rules [table]    how the game is played
      poker style            letters, symbols, large cards or words; brief or full
      poker stats [top]      your results, or who has won the most
      poker break <time>     keep yourself away from the tables

    In your turn:
      check, call, fold, allin
      bet <amount>, raise <amount>   (your total for the round)
      bring                  pay the bring-in, in razz
      draw <cards>           throw cards away, in triple draw; or: draw none
      poker time             use your time bank

    Against the house:
      deal                   the next hand of one-card poker or Stay or Fold
      flop, turn, river      pay for them in Stay or Fold, and then: show
      split <card> <card>    your low hand in Pai Gow; or: split best

    At the table:
      table                  see seats, stacks and cards
      table cards            or board, pot, stacks, turn: ask just one thing
      poker next <move>      fold, check, check/fold or call, before your turn
      poker auto             automatic mucking, time bank, topping up, straddle
      show, muck             show your cards when the betting is over, or do not
      poker rebuy [chips]    bring more chips
      poker away, poker back miss some hands, and return
      poker history [number] recent hands, or one of them again
      poker odds, poker hint your chances, and advice, if the table allows it
      stand                  leave with your chips

    All of them also work after the word poker, as in 'poker call', in case
    this game has another use for one. 'poker help <verb>' tells more.
    """

    key = "poker"

    def perform(self, text: str) -> None:
        if not (match := _FIRST_WORD.match(text)):
            self._overview()
        elif match[1].lower() == "help":
            verb = self if match[2].lower() in ("", "poker") else self._verb(match[2])
            verb.send_help(self.caller)
        else:
            self.pass_to(self._verb(match[1]), match[2])

    def _verb(self, typed: str) -> PokerCommand:
        name = typed.lower().removeprefix("poker ")
        if (
            name not in _BY_NAME
            and (own := table_of(self.caller))
            and name in seating.kind_at(own).voice.verbs
        ):
            return moves.command_for(name)()
        if name not in _BY_NAME:
            # The moves that few variants have are left to their own tables' prompts.
            usual = [verb for verb in _ALL if verb not in (moves.CmdBring, moves.CmdDraw)]
            allowed = [verb.key for verb in usual if verb().access(self.caller)]
            verbs = ", ".join(key.removeprefix("poker ") for key in allowed)
            raise Refusal("unknown_verb", typed=typed, verbs=verbs)
        verb = _BY_NAME[name]()
        if not verb.access(self.caller):
            raise Refusal("not_staff")
        return verb

    def _overview(self) -> None:
        tables = labels(tables_near(self.caller))
        lines = [say("tables_here" if tables else "no_tables")]
        for label, table in tables.items():
            lines.append(
                say("table_line", table=label, summary=seating.summary(table, self.caller))
            )
        lines += banking.chip_counts(self.caller)
        if own := table_of(self.caller):
            lines.append(say("how_to_go_on", table=name_of(own)))
        elif tables:
            which = " <table>" if len(tables) > 1 else ""
            lines.append(say("how_to_start", sit=self._sit() + which, watch=f"poker watch{which}"))
        send(self.caller, "\n".join(lines))

    def _sit(self) -> str:
        """What to type to sit down, in a game that may have its own `sit`."""
        command = self.cmdset.get("sit") if self.cmdset else None
        return "sit" if command is None or isinstance(command, seats.CmdSit) else "poker sit"
