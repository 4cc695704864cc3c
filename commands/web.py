"""What buttons and links send."""

from poker_plugin.commands import choices, moves
from poker_plugin.commands.base import MoveCommand, PokerCommand
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import browser, seating
from poker_plugin.text.links import token
from poker_plugin.typeclasses.tables import table_of


class CmdClick(MoveCommand):
    """
    Make a move, unless the moment for it has passed.

    Usage:
      poker click <token> <move>

    Buttons and links send this for you. The token names the decision that they
    were shown for, so a late or double click never acts on the next one.
    """

    key = "poker click"

    def perform(self, text: str) -> None:
        given, _, move = text.lower().partition(" ")
        verb, _, typed = move.partition(" ")
        table = self.own_table()
        offered = {each.key.removeprefix("poker "): each for each in choices.VERBS}
        offered |= {each: moves.command_for(each) for each in seating.kind_at(table).voice.verbs}
        if verb not in offered:
            raise Refusal("click_usage")
        if given != token(seating.sight_of(table, self.caller).view):
            raise Refusal("stale_click")
        self.pass_to(offered[verb](), typed)

    def refuse(self, refusal: Refusal) -> None:
        """With what can be done instead, if there is a decision to make."""
        table = table_of(self.caller)
        deciding = table and seating.sight_of(table, self.caller).view.options
        (MoveCommand if deciding else PokerCommand).refuse(self, refusal)


class CmdPicture(PokerCommand):
    """
    Draw your table again, in the web client.

    Usage:
      poker picture

    The picture comes by itself when you sit or watch, unless HTML is switched
    off in the client's options. Its Hide button folds it away.
    """

    key = "poker picture"

    def perform(self, text: str) -> None:
        self.take_nothing(text)
        sight = self.own_sight()
        if not browser.start_afresh(self.caller):
            raise Refusal("no_picture")
        browser.draw(sight)
