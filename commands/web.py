"""What buttons and links send."""

from functools import partial
from typing import Any

from poker_plugin.commands import choices, moves
from poker_plugin.commands.base import MoveCommand, PokerCommand
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import browser, seating, trials
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import hands
from poker_plugin.table.matches import Matches
from poker_plugin.text.links import token
from poker_plugin.text.markup import without_markup
from poker_plugin.text.retelling import retell
from poker_plugin.text.web.parts import Part
from poker_plugin.text.web.picture import Picture
from poker_plugin.typeclasses.tables import table_of

_SEARCHED = 20  # of a table's latest hands, for a player's own among the other matches'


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
    off in the client's options. Its Hide button folds it away, and two others
    send 'poker picture menu' and 'poker picture last'.
    """

    key = "poker picture"
    limited = True

    def perform(self, text: str) -> None:
        sheet = {"menu": _menu, "last": _last_hand}.get(text.lower())
        self.take_nothing("" if sheet else text)
        sight = self.own_sight()
        if sheet:
            drawn = browser.open_sheet(sight, self.session, partial(sheet, sight))
        elif drawn := browser.start_afresh(self.caller):
            browser.draw(sight)
        if not drawn:
            raise Refusal("no_picture")


def _menu(sight: Sight, picture: Picture[Any]) -> Part:
    """It comes only when it is opened, since it needs the player's wallet."""
    return {"menu": picture.menu(trials.may_add(sight)) if sight.view.you else {}}


def _last_hand(sight: Sight, picture: Picture[Any]) -> Part:
    """Where each player has a match of their own, it is the last of theirs."""
    private = sight.view.you and isinstance(sight.kind.flow, Matches)
    found = hands.latest(sight.obj.id, sight.kind, sight.table.part, _SEARCHED if private else 1)
    if private:
        found = [each for each in found if each.position_of(sight.character.id) is not None]
    if not found:
        return {"last": [picture.label("no_last_hand")]}
    told = retell(found[-1], sight.kind.voice, sight.view.name, picture.viewer)
    return {"last": without_markup(told).splitlines()}
