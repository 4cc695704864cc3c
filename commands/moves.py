"""The moves of a hand."""

from functools import partial

from poker_plugin.commands.base import MoveCommand
from poker_plugin.text.prompts import holding
from poker_plugin.typeclasses.delivery import send


class CmdBet(MoveCommand):
    """
    Bet chips.

    Usage:
      bet <amount>
      bet pot, bet half, bet min, bet max, bet all

    The amount is your total for this round, written as you like: 20, 1,000,
    $20 or 2k. 'half' is half the pot. If someone has bet already, this raises.
    In fixed-limit there is only one size, and 'bet' alone is enough.
    """

    key = "bet"


class CmdRaise(MoveCommand):
    """
    Raise someone's bet.

    Usage:
      raise [to] <amount>
      raise by <amount>
      raise pot, raise half, raise min, raise max, raise all

    'raise 40' makes your bet for this round 40 in all. 'raise by 40' makes it
    40 more than the bet you face. Your prompt shows the range that is allowed.
    """

    key = "raise"


class CmdCall(MoveCommand):
    """
    Match the bet, and stay in the hand.

    Usage:
      call [amount]

    If you have too few chips you call with all of them. With an amount, you
    call only if that is exactly what it costs.
    """

    key = "call"


class CmdCheck(MoveCommand):
    """
    Stay in the hand without betting.

    Usage:
      check

    You can check only when there is no bet to call.
    """

    key = "check"


class CmdFold(MoveCommand):
    """
    Throw your cards away, and sit out the rest of the hand.

    Usage:
      fold

    What you have bet stays in the pot. You keep your seat for the next hand.
    """

    key = "fold"


class CmdAllIn(MoveCommand):
    """
    Put in all your chips.

    Usage:
      allin
      all in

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
    the showdown, or after you have won because everyone folded. At any other
    time it repeats your cards to you alone.
    """

    key = "show"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        table = self.own_table()
        view = table._view(self.caller)
        if view.option("show"):
            table.act(self.caller, "show")
        else:
            send(self.caller, partial(holding, view))


class CmdMuck(MoveCommand):
    """
    Give up your cards at the showdown, unseen.

    Usage:
      muck

    A hand that can win is shown for you. With a beaten one you choose, and it
    is mucked if you say nothing.
    """

    key = "muck"
