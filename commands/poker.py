"""`poker`: what is here, and the way to every other verb."""

from difflib import get_close_matches

from poker_plugin.commands import (
    admin,
    banking,
    breaks,
    choices,
    gathering,
    hosting,
    looking,
    moves,
    seats,
    short_forms,
    stats,
    study,
    styles,
    web,
)
from poker_plugin.commands.base import PokerCommand
from poker_plugin.commands.finding import nearby
from poker_plugin.commands.overview import CmdTables
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import interception, seating, verbs
from poker_plugin.store.objects import find_table
from poker_plugin.text.catalogue import in_use, listing
from poker_plugin.text.messages import words
from poker_plugin.typeclasses.furniture import PokerFurniture

ROOM_VERBS = (seats.CmdSit, banking.CmdChips)
WATCHER_VERBS = (looking.CmdTable, seats.CmdStand)
LONG_VERBS: tuple[type[PokerCommand], ...] = (
    *(seats.CmdRebuy, seats.CmdAway, seats.CmdBack, seats.CmdWatch, breaks.CmdBreak),
    *(looking.CmdRules, study.CmdHistory, study.CmdOdds, study.CmdHint, admin.CmdAdmin),
    *(*choices.VERBS, styles.CmdStyle, stats.CmdStats, web.CmdClick, web.CmdPicture),
    *(CmdTables, looking.CmdHands, hosting.CmdHost),
    *gathering.VERBS,
)
_ALL: tuple[type[PokerCommand], ...] = (*ROOM_VERBS, *moves.MOVES, *WATCHER_VERBS, *LONG_VERBS)
_BY_NAME = {
    name.removeprefix("poker "): verb for verb in _ALL for name in (verb.key, *verb.aliases)
}
_SUGGESTED = 3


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
      poker hands [table]    what beats what, and what the words mean
      poker style            letters, symbols, large cards or words; brief or full
      poker stats [top]      your results, or who has won the most
      poker break <time>     keep yourself away from the tables

    Getting a game, from any room:
      poker list             the games that are on, and where
      poker news on          be told when somebody wants a game
      poker host             start your own, if you carry a deck of cards
      poker invite <name>    call someone to your table

    In your turn:
      check, call, fold, allin
      bet <amount>, raise <amount>   (your total for the round)
      bring                  pay the bring-in, in stud games
      draw <cards>           throw cards away, in draw games; or: draw none
      poker time             use your time bank

    Against the house:
      deal                   the next hand of one-card poker or Stay or Fold
      flop, turn, river      pay for them in Stay or Fold, and then: show
      split <card> <card>    your low hand in Pai Gow; or: split best

    At the table:
      table                  see seats, stacks and cards
      table cards            or board, pot, stacks, turn: ask just one thing
      poker who              who is playing, and who is watching
      poker say <text>       talk to the table
      poker next <move>      fold, check, check/fold or call, before your turn
      poker auto             automatic mucking, time bank, topping up, straddle
      show, muck             show your cards when the betting is over, or do not
      poker rebuy [chips]    bring more chips
      poker choose <game>    name your game, in dealer's choice
      poker away, poker back miss some hands, and return
      poker history [number] recent hands, or one of them again
      poker odds, poker hint your chances, and advice, if the table allows it
      stand                  leave with your chips

    For short, where this game has no other use for the word:
      c, f, x                call or check, fold, and check
      r 20, b 10, shove      raise, bet, and go all-in
      raise 3x, 4bb or 50%   times the bet, big blinds, or a share of the pot
      sit max, sit 100bb     the most that you can bring, or so many big blinds
      sit out, sit in        miss some hands, and return
      buyin 100, leave       sit down or add chips, and stand

    All of them also work after the word poker, as in 'poker call', in case
    this game has another use for one. 'poker help <verb>' tells more.
    """

    key = "poker"

    def counts_as(self, text: str) -> str:
        """To find the verbs that are nearest to a wrong one costs much."""
        is_known = not text or verbs.split(text)[0] or verbs.split_short(text)[0]
        return "" if is_known else "unknown verbs"

    def perform(self, text: str) -> None:
        verb, rest = verbs.split(text)
        rest = rest if verb else verbs.split_short(text)[1]
        if verb == "help":
            topic = verbs.after_poker(rest.strip())
            topic = rest.strip() if topic is None else topic
            (self._verb(topic) if topic else self).send_help(self.caller)
        else:
            self.pass_to(self._verb(text) if text else CmdTables(), rest)
        maybe_chat = verb not in words.GATHERING_VERBS and self._is_far()
        if maybe_chat and interception.poker_is_a_channel(self.caller):
            self.refuse(Refusal("not_for_the_channel"))

    def _is_far(self) -> bool:
        return not verbs.lent_to(self.caller) and not nearby(self.caller, PokerFurniture)

    def _verb(self, text: str) -> PokerCommand:
        name, own = verbs.split(text)[0], verbs.lent_to(self.caller)
        table = find_table(own and own.table)
        if form := verbs.split_short(text)[0]:
            verb = short_forms.COMMANDS[form]()
        elif name not in _BY_NAME and not (table and name in seating.kind_at(table).voice.verbs):
            typed = text.partition(" ")[0]
            names = listing([f"|wpoker {word}|n" for word in self._nearest(typed.lower())], "or")
            raise Refusal("unknown_verb", typed=typed, verbs=names)
        else:
            verb = command_for(name)()
        if not verb.access(self.caller):
            raise Refusal("not_staff")
        return verb

    def _nearest(self, typed: str) -> list[str]:
        """Of the verbs that the caller may use. With none like it, those to start with."""
        usable, word = verbs.usable_by(self.caller), in_use().word
        own = [
            verb for verb in (*usable, *words.LONG_VERBS) if command_for(verb)().access(self.caller)
        ]
        shown = {spelling: word(verb) for verb in own for spelling in (verb, word(verb))}
        shown |= {alias: word(verb) for alias, verb in verbs.other_words() if verb in own}
        forms = [form for form, verb in words.SHORT_FORMS.items() if verb in own and len(form) > 1]
        shown = {form: form for form in forms} | shown
        begun = [each for each in shown if each.startswith(typed)]
        near = [shown[each] for each in (*begun, *get_close_matches(typed, shown, _SUGGESTED))]
        first = ("table" if "table" in usable else "tables", "rules", "hands")
        if self._is_far():
            first = ("list", "news", "host")
        return [*dict.fromkeys(near or map(word, first))][:_SUGGESTED]


def command_for(verb: str) -> type[PokerCommand]:
    return _BY_NAME.get(verb) or moves.command_for(verb)
