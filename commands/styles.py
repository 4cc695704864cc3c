"""How the tables look and sound."""

from functools import partial

from poker_plugin.commands.base import PokerCommand
from poker_plugin.runtime import displays, seating
from poker_plugin.runtime.delivery import send
from poker_plugin.text.style_menu import chosen, confirmation, menu
from poker_plugin.typeclasses.tables import table_of


class CmdStyle(PokerCommand):
    """
    Choose how cards are shown, and how much the tables say.

    Usage:
      poker style             your present choice, and a sample of each
      poker style letters     the rank, and a letter for the suit
      poker style symbols     with suit symbols, if your client has them
      poker style colours     a colour for each suit
      poker style large       drawn in ASCII
      poker style words       all in sentences, as for a screen reader
      poker style automatic   whatever suits your client
      poker style brief       only bets, cards and results
      poker style full        all that happens

    You can name one of each kind, as in 'poker style words brief'. The choice
    is kept for all the characters of your account. In words, you are told what
    your own hand needs, and the results, unless you ask for 'full'.

    Lines fit the width that your client reports. If it reports none, use
    Evennia's option command to set screenwidth, and also screenreader.
    """

    key = "poker style"
    limited = True

    def perform(self, text: str) -> None:
        choice = displays.choice_of(self.caller)
        if text:
            choice = chosen(text, choice)
            displays.choose(self.caller, choice)
            table = table_of(self.caller)
            seen = seating.sight_of(table, self.caller) if table else None  # redraws a picture
            send(self.caller, partial(confirmation, choice), seen)
        else:
            unicode = bool(self.session and self.session.protocol_flags.get("UTF-8"))
            send(self.caller, partial(menu, choice, unicode))
