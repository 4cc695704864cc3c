"""What all poker commands do: take their text, find their table and word a refusal."""

from functools import partial
from inspect import cleandoc
from typing import Any, cast

from django.db import Error
from evennia.commands.command import Command
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import displays, seating, wording
from poker_plugin.runtime.delivery import send, send_page, tell
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import sql
from poker_plugin.text import catalogue
from poker_plugin.text.catalogue import explain
from poker_plugin.text.layout import unwrapped
from poker_plugin.typeclasses.tables import PokerTable, table_of

_LONGEST_TEXT = 200


class PokerCommand(Command):
    help_category = "Card room"  # not "Poker", which `help poker` would find before the command
    arg_regex = r"[^a-z]|$"  # so that bet20 and bet$20 are bets

    def match(self, cmdname: str, include_prefixes: bool = True) -> tuple[str | None, str | None]:
        # `poker rebuy` and its like are in a command set only for `help`. If they matched beside
        # `poker`, Evennia would take the -1 of `poker admin set buyin 40-1000` to pick one.
        if self.key.startswith("poker "):
            return None, None
        matched: tuple[str | None, str | None] = super().match(cmdname, include_prefixes)
        return matched

    def __hash__(self) -> int:
        # Evennia gives all commands one hash, so its cache for merging command sets is searched
        # from end to end for each, on every line typed near a table. Those that never match can
        # stay out of that: it does no harm if one is not seen to equal a command of the game's.
        return hash(self.key) if self.key.startswith("poker ") else int(super().__hash__())

    def func(self) -> None:
        try:
            try:
                if len(self.args) > _LONGEST_TEXT:
                    raise Refusal("too_long", most=_LONGEST_TEXT)
                self.perform(" ".join(self.args.split()))
            except Refusal as refusal:
                self.refuse(refusal)
        except Exception as error:
            # Evennia would show the player a traceback, which could hold a card.
            logger.log_trace()
            sql.recover()
            send(self.caller, explain(Refusal("database" if isinstance(error, Error) else "fault")))

    def pass_to(self, command: "PokerCommand", text: str) -> None:
        """Run another command, as if the same session had typed it with this text."""
        command.caller, command.session, command.args = self.caller, self.session, text
        command.func()

    def get_help(self, caller: Any, cmdset: Any) -> str:
        return displays.latest(caller).render_page(self._help(), commands=True)

    def send_help(self, caller: Any) -> None:
        send_page(caller, self._help(), commands=True)

    def _help(self) -> str:
        return unwrapped(
            catalogue.in_use().translated(wording.help_key(self.key), cleandoc(self.__doc__ or ""))
        )

    def perform(self, text: str) -> None:
        raise NotImplementedError

    def refuse(self, refusal: Refusal) -> None:
        send(self.caller, explain(refusal))

    def own_sight(self) -> Sight:
        return seating.sight_of(self.own_table(), self.caller)

    def own_table(self) -> PokerTable:
        if table := table_of(self.caller):
            return cast(PokerTable, table)
        raise Refusal("not_seated")

    def take_nothing(self, text: str) -> None:
        if text:
            raise Refusal("no_arguments", verb=self.key, typed=text)


class MoveCommand(PokerCommand):
    """A move in a hand. Its key is the verb."""

    def perform(self, text: str) -> None:
        self.own_table().act(self.caller, self.key, text)

    def refuse(self, refusal: Refusal) -> None:
        table = table_of(self.caller)
        if table and (sight := seating.sight_of(table, self.caller)).view.you:
            tell(sight, partial(sight.kind.voice.refused, refusal, sight.view))
        else:
            super().refuse(refusal)
