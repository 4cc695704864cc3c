"""What all poker commands do: take their text, find their table and word a refusal."""

from functools import partial
from inspect import cleandoc
from typing import Any, cast

from django.conf import settings
from django.db import Error
from evennia.utils import logger
from evennia.utils.utils import class_from_module

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import (
    admission,
    displays,
    limits,
    outbox,
    rivals,
    seating,
    verbs,
    wording,
)
from poker_plugin.runtime.commits import after_commit
from poker_plugin.runtime.delivery import send, send_page, tell
from poker_plugin.runtime.sight import Sight
from poker_plugin.store import sql
from poker_plugin.store.objects import find_table
from poker_plugin.table.step import Seconds
from poker_plugin.text import catalogue
from poker_plugin.text.catalogue import explain
from poker_plugin.text.layout import unwrapped
from poker_plugin.typeclasses.tables import PokerTable, table_of

_LONGEST_TEXT = 200
CHANGES = "changes"  # to seats and chips, which share one limit


# Its hooks, such as a check that nobody acts while stunned, or a prompt, are ours too.
_GamesCommand: Any = class_from_module(settings.COMMAND_DEFAULT_CLASS)


class PokerCommand(_GamesCommand):
    help_category = catalogue.usual().term("card room")  # `help poker` would find "poker" first
    limited = False  # to so many a minute, since it can cost the game more than two `look`s
    _typed: str | None = None
    _passed_on = False

    def match(self, *args: Any, **kwargs: Any) -> tuple[None, None]:
        """It is listed only for `help`: `routing` decides which lines are ours."""
        return None, None

    def access(self, srcobj: Any, access_type: str = "cmd", *args: Any, **kwargs: Any) -> bool:
        """A bare verb that is not lent is not listed by `help`, or suggested."""
        listed = hasattr(self, "cmdset_source") and not self.key.startswith("poker")
        if listed and not verbs.is_offered(self.key, srcobj):
            return False
        return bool(super().access(srcobj, access_type, *args, **kwargs))

    def fits(self, text: str, table: PokerTable) -> bool:
        """Whether this text is meant for it, where the game has a command of the same name."""
        return not text

    @classmethod
    def is_not_chat(cls, text: str, caller: Any) -> bool:
        """Whether `poker`, this verb and this text are meant for it, and not for such a channel."""
        return True

    def parse(self) -> None:
        self._typed = self.args  # the game's own way of parsing may lose some of it
        super().parse()

    def func(self) -> None:
        text = self.args if self._typed is None else self._typed
        lent = verbs.lent_to(self.caller)
        with catalogue.speaking(rivals.words_for(self.caller, find_table(lent and lent.table))):
            try:
                self.answer(text)
            except Exception as error:
                # Evennia would show the player a traceback, which could hold a card.
                logger.log_trace()
                sql.recover()
                key = "database" if isinstance(error, Error) else "fault"
                send(self.caller, explain(Refusal(key)))
        if not type(self).at_post_cmd.__module__.startswith("evennia."):
            # The game may send its prompt next, and in a busy moment ours would come after that.
            after_commit(partial(outbox.flush_for, {self.caller.id}))

    def pass_to(self, command: "PokerCommand", text: str) -> None:
        """Run another command, as if the same session had typed it with this text."""
        command.caller, command.session = self.caller, self.session
        self._passed_on = True
        command.answer(text)

    def counts_as(self, text: str) -> str:
        """The kind of command whose limit this uses up, if any."""
        return self.key if self.limited else ""

    def is_leaving(self, text: str) -> bool:
        """Which counts, but is never refused."""
        return False

    def answer(self, text: str) -> None:
        try:
            if len(text) > _LONGEST_TEXT:
                raise Refusal("too_long", most=_LONGEST_TEXT)
            self._within_limit(" ".join(text.split()))
        except admission.Told:
            pass
        except Refusal as refusal:
            self.refuse(refusal)

    def _within_limit(self, text: str) -> None:
        """Changes that are refused have a count of their own. An NPC's commands have none."""
        kind, account = self.counts_as(text), self.caller.db_account_id
        if not (limit := limits.on_typing(kind) if kind and account else None):
            self.perform(text)
            return
        failed = limit._replace(name="refused changes") if kind == CHANGES else limit
        wait = 0 if self.is_leaving(text) else max(limit.wait(account), failed.wait(account))
        if wait and (kind == CHANGES or not admission.is_staff(self.caller)):
            raise Refusal("too_fast", most=limit.times, wait=Seconds(max(1, wait)))
        try:
            self.perform(text)
        except Refusal:
            failed.note(account)
            raise
        if not self._passed_on:
            after_commit(partial(limit.note, account))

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
        lent = verbs.lent_to(self.caller)  # which spares a query
        if table := find_table(lent.table) if lent else table_of(self.caller):
            return cast(PokerTable, table)
        raise Refusal("not_seated")

    def take_nothing(self, text: str) -> None:
        if text:
            raise Refusal("no_arguments", verb=self.key, typed=text)


class SeatCommand(PokerCommand):
    """One that changes a seat."""

    def counts_as(self, text: str) -> str:
        return CHANGES


class MoveCommand(PokerCommand):
    """A move in a hand. Its key is the verb."""

    def fits(self, text: str, table: PokerTable) -> bool:
        if not text or (text.isdecimal() and self.key in ("bet", "raise", "call")):
            return True  # as most are, and they need not be read twice
        voice = seating.kind_at(table).voice
        words = voice.words(rivals.theme_of(table))
        return len(text) <= _LONGEST_TEXT and voice.is_move(self.key, text, words)

    def perform(self, text: str) -> None:
        self.own_table().act(self.caller, self.key, text)

    def refuse(self, refusal: Refusal) -> None:
        table = table_of(self.caller)
        if table and (sight := seating.sight_of(table, self.caller)).view.you:
            tell(sight, partial(sight.kind.voice.refused, refusal, sight.view))
        else:
            super().refuse(refusal)
