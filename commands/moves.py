"""The moves of a hand."""

from functools import cache, partial
from typing import cast

from poker_plugin.commands.base import CHANGES, MoveCommand
from poker_plugin.runtime import seating
from poker_plugin.runtime.delivery import tell
from poker_plugin.table.rounds import Rounds, RoundState
from poker_plugin.text.catalogue import say


class CmdBet(MoveCommand):
    """
    Bet chips.

    Usage:
      bet <amount>
      bet pot, bet half, bet min, bet max, bet all
      bet 50%, bet 2.5bb
      b <amount>

    The amount is your total for this round, written as you like: 20, 1,000,
    $20 or 2k. 'half' and '50%' are half the pot, and '2.5bb' is two and a half
    big blinds. If someone has bet already, this raises.
    In fixed-limit there is only one size, and 'bet' alone is enough. After a
    bring-in, this completes it to a full bet.

    In one-card poker, amounts go down to hundredths, as in 'bet 2.50'.

    In Pai Gow, this places your bets for the next round, and 'bet' alone repeats
    your last:
      bet 25
      bet 25 fortune 5 acehigh 5 progressive
    """

    key = "bet"

    def counts_as(self, text: str) -> str:
        """To change a bet against the house is no move in turn."""
        if not isinstance(seating.kind_at(table := self.own_table()).flow, Rounds):
            return ""
        state = cast(RoundState, seating.state_for(table, self.caller))
        return CHANGES if self.caller.id in state.placed else ""


class CmdRaise(MoveCommand):
    """
    Raise someone's bet.

    Usage:
      raise [to] <amount>
      raise by <amount>
      raise pot, raise half, raise min, raise max, raise all
      raise 3x, raise 4bb, raise 50%
      r <amount>

    'raise 40' makes your bet for this round 40 in all. 'raise by 40' makes it
    40 more than the bet you face. Your prompt shows the range that is allowed.

    '3x' is three times the bet that you face, and '4bb' is four big blinds.
    '50%' is the call, and half of the pot after it. All are rounded down.
    """

    key = "raise"


class CmdCall(MoveCommand):
    """
    Match the bet, and stay in the hand.

    Usage:
      call [amount]
      c

    If you have too few chips you call with all of them. With an amount, you
    call only if that is exactly what it costs. The short form 'c' also checks,
    when there is nothing to call.

    In Stay or Fold, this makes the next payment.
    """

    key = "call"


class CmdCheck(MoveCommand):
    """
    Stay in the hand without betting.

    Usage:
      check
      x

    You can check only when there is no bet to call.
    """

    key = "check"


class CmdFold(MoveCommand):
    """
    Throw your cards away, and sit out the rest of the hand.

    Usage:
      fold
      f

    What you have bet stays in the pot. You keep your seat for the next hand.
    """

    key = "fold"


class CmdAllIn(MoveCommand):
    """
    Put in all your chips.

    Usage:
      allin
      all in
      shove, jam

    You then stay in the hand to the end, and can win from each opponent as
    much as you put in. If nobody could match more, this is just a call.
    """

    key = "allin"
    aliases = ("all in", "all-in")


class CmdShow(MoveCommand):
    """
    Show your cards, or look at them.

    Usage:
      show

    Once the betting is over, this turns your cards face up for the table: at
    the showdown, or after you have won because everyone folded. In Stay or Fold
    it makes the last payment, after the river, to see the opponents' cards.

    At any other time it repeats, to you alone, the cards that you may see.
    """

    key = "show"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        sight = self.own_sight()
        if sight.kind.voice.show_is_a_move(sight.view):
            sight.obj.act(self.caller, "show")
        else:
            tell(sight, partial(sight.kind.voice.holding, sight.view))


class CmdMuck(MoveCommand):
    """
    Give up your cards at the showdown, unseen.

    Usage:
      muck

    A hand that can win is shown for you. With a beaten one you choose, and it
    is mucked if you say nothing.
    """

    key = "muck"


class CmdBring(MoveCommand):
    """
    Pay the bring-in, in a game with cards face up, such as razz.

    Usage:
      bring

    The worst card that is face up must open the betting: with this small bet,
    or with a full 'bet'. The others may then call it, or 'bet' to complete it.
    """

    key = "bring"


class CmdDraw(MoveCommand):
    """
    Throw cards away for new ones, in a game with draws.

    Usage:
      draw <cards>
      draw none

    Examples:
      draw Kd 9s
      draw K Q

    Name the cards that you do not want. A rank alone will do, if it can mean
    only one of them. 'draw none' stands pat, and keeps them all. The new cards
    come when everyone has chosen.
    """

    key = "draw"


class CmdDeal(MoveCommand):
    """
    Have the next hand of your match dealt.

    Usage:
      deal

    In Stay or Fold this makes the first payment. In one-card poker hands come by
    themselves, and this only saves the wait. After a match, it starts another.
    """

    key = "deal"


class CmdFlop(MoveCommand):
    """
    Pay to see the flop, in Stay or Fold.

    Usage:
      flop

    The flop is the first three of the five cards that everyone shares.
    """

    key = "flop"


class CmdTurn(MoveCommand):
    """
    Pay to see the turn, in Stay or Fold.

    Usage:
      turn

    The turn is the fourth of the five cards that everyone shares.
    """

    key = "turn"


class CmdRiver(MoveCommand):
    """
    Pay to see the river, in Stay or Fold.

    Usage:
      river

    The river is the last card. After it, 'show' pays to see who has won.
    """

    key = "river"


class CmdSplit(MoveCommand):
    """
    Split your seven cards, in Pai Gow.

    Usage:
      split <card> <card>
      split best
      split house

    Name the two cards of your low hand. The other five are your high hand, which
    must outrank it. Write a card as Kd, 10h, 13d or joker, or by its rank alone.

    'best' finds the best split against this dealer's cards, and is made for you
    if your time runs out. 'house' splits by the dealer's fixed rules.
    """

    key = "split"


MOVES = (
    *(CmdBet, CmdRaise, CmdCall, CmdCheck, CmdFold, CmdAllIn, CmdShow, CmdMuck),
    *(CmdBring, CmdDraw, CmdDeal, CmdFlop, CmdTurn, CmdRiver, CmdSplit),
)


@cache
def command_for(verb: str) -> type[MoveCommand]:
    """Ours, or else one made for a verb of somebody else's game."""
    help_text = say("help_any_move", verb=verb)
    known = (command for command in MOVES if command.key == verb)
    return next(known, None) or type("CmdMove", (MoveCommand,), {"key": verb, "__doc__": help_text})
