"""What a table of any game does as an in-game object."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from django.db import Error
from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store import banks, games, tables
from poker_plugin.table import absence, chairs, running, waiting
from poker_plugin.table.kind import Kind
from poker_plugin.table.state import Guest
from poker_plugin.table.step import AnyStep, Operation
from poker_plugin.text.amounts import checked_chips
from poker_plugin.text.card_styles import Style
from poker_plugin.text.footnotes import footnotes
from poker_plugin.text.markup import without_markup
from poker_plugin.text.table_view import TableView
from poker_plugin.text.voice import Voice
from poker_plugin.text.wording import say
from poker_plugin.typeclasses import (
    audience,
    calling_off,
    cashier,
    dealer,
    preferences,
    table_settings,
)
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.delivery import laid_out_for, send
from poker_plugin.typeclasses.furniture import PokerFurniture, check_names, explained
from poker_plugin.typeclasses.summary import summary
from poker_plugin.typeclasses.world import as_player, find, name_of


class PokerTable(PokerFurniture):
    """A table of the game that its subclass names.

    Its settings are Attributes. Its cards and chips are not: they are in the plugin's own rows.
    The locks `sit` and `watch` say who may do so. A method that refuses raises `Refusal` and
    changes nothing.
    """

    game = ""
    default_description = "A poker table, covered in green baize."

    @property
    def bank(self) -> ChipBank | None:
        """The bank whose chips are played here."""
        return find(dealer.load(self).bank)

    @explained()
    def sit(self, character: DefaultObject, chips: int | None = None) -> None:
        """Seat a character with chips from their wallet: by default, the usual buy-in.

        If the only seats are those of computer players who are in a hand, they wait for one.
        """
        self._sit(character, chips)

    @explained()
    def watch(self, character: DefaultObject) -> None:
        self._admit(character, "watch")
        self._join(character, lambda step: chairs.watch(step, as_player(character)))
        self._show(character)

    @explained()
    def stand(self, character: DefaultObject) -> None:
        """Take a player or watcher from the table."""
        self._run_for(character, lambda step: running.leave(step, self._kind, character.id))

    def act(self, character: DefaultObject, verb: str, amount: int | str = "") -> None:
        """Make a player's move, such as `act(ann, "raise", 40)` or `act(ann, "bet", "pot")`."""
        move = partial(
            running.act, kind=self._kind, player_id=character.id, verb=verb, typed=str(amount)
        )
        try:
            self._run_for(character, move)
        except Refusal as refusal:
            refusal.words = self._voice.cause(refusal, self._view(character), Style.LETTERS)
            raise

    @explained()
    def configure(self, **settings: Any) -> None:
        """Check and change settings, named as their Attributes are, from the next hand."""
        check_names(settings, [*table_settings.defaults(self), "bank"], "a table")
        table = dealer.load(self).table
        bank = settings.get("bank")
        if bank is not None and not isinstance(bank, ChipBank):
            raise Refusal("unknown_bank", typed=bank)
        if "bank" in settings and table.holdings():
            raise Refusal("bank_busy")
        rules = table_settings.checked(self, **{k: v for k, v in settings.items() if k != "bank"})
        if rules.seats < (people := sum(not seat.player.bot for seat in table.seats)):
            raise Refusal("seats_in_use", count=people)
        self._keep_settings(settings)
        if warning := table_settings.warning(rules):
            logger.log_info(f"Poker table {self.dbref}: {without_markup(warning)}")
        dealer.wake(self.id)

    def at_object_creation(self) -> None:
        super().at_object_creation()
        for lock in ("sit", "watch"):
            if not self.locks.get(lock):
                self.locks.add(f"{lock}:all()")
        table_settings.add_defaults(self)
        dealer.load(self)

    def at_object_delete(self) -> bool:
        if not super().at_object_delete():
            return False
        calling_off.close(self)
        return True

    def swap_typeclass(self, *args: Any, **kwargs: Any) -> None:
        game = self.game
        super().swap_typeclass(*args, **kwargs)
        if not isinstance(self, PokerTable) or self.game != game:
            dealer.close_orphan(self.id)

    def at_pre_get(self, getter: DefaultObject, **kwargs: Any) -> bool:
        # Superusers pass the `get` lock, and would carry the game off by accident.
        if (stored := tables.load(self.id)) and stored.table.seats:
            send(getter, say("table_in_use", table=name_of(self)))
            return False
        return bool(super().at_pre_get(getter, **kwargs))

    def get_display_footer(self, looker: DefaultObject, **kwargs: Any) -> str:
        if missing := self._missing_step():
            return missing
        lines = self._summary(looker)
        return laid_out_for(looker, f"{lines[:1].upper()}{lines[1:]}\n{say('see_poker')}")

    def get_numbered_name(self, count: int, looker: DefaultObject, **kwargs: Any) -> Any:
        # A name of one word is there to be typed, and would read as "a holdem" in a room's list.
        name = kwargs.get("key", self.get_display_name(looker))
        if count != 1 or " " in self.key or "table" in self.key.lower() or kwargs.get("no_article"):
            return super().get_numbered_name(count, looker, **kwargs)
        words = say("table_in_a_list", table=name)
        return words if kwargs.get("return_string") else (words, words)

    @classmethod
    def _check_ready(cls) -> None:
        super()._check_ready()
        games.named(cls.game)

    @property
    def _kind(self) -> Kind:
        return games.named(self.game)

    @property
    def _voice(self) -> Voice:
        return self._kind.voice

    def _rules(self) -> Any:
        """The rules of the next hand."""
        return table_settings.rules(self, dealer.load(self).table.rules)

    def _view(self, character: DefaultObject) -> TableView:
        return audience.view(self, self._kind, dealer.load(self).table, character.id)

    def _check_may_look(self, character: DefaultObject) -> None:
        if table_of(character) != self and not self.access(character, "watch", default=True):
            raise Refusal("watch_locked", table=name_of(self))

    def _show(self, character: DefaultObject) -> None:
        """Send the character the whole table, as far as they may see it."""
        self._check_may_look(character)
        view = audience.view(self, self._kind, dealer.run(self), character.id)
        note = "".join(f"\n{line}" for line in footnotes(view))
        send(character, lambda style: self._voice.screen(view, style) + note, lambda: view)

    def _summary(self, looker: DefaultObject) -> str:
        with self._contained():
            return summary(self, looker)
        return say("out_of_order")

    @contextmanager
    def _contained(self) -> Iterator[None]:
        """Log a fault of this table, so that what is being done for the others can go on."""
        try:
            yield
        except (Error, Refusal):
            raise
        except Exception:
            logger.log_trace(f"Poker table {self.dbref} has a fault.")

    def _sit(self, character: DefaultObject, chips: int | None, patient: bool = False) -> None:
        """Someone who is `patient` joins the waiting list if they must, and watches meanwhile."""
        chips = None if chips is None else checked_chips(chips)
        self._admit(character, "sit")
        guest = Guest(as_player(character), chips, preferences.choices(character))
        may_watch = self.access(character, "watch", default=True)

        def operation(step: AnyStep) -> None:
            waiting.sit(step, self._kind, guest, wallet, patient)
            if guest.player in step.table.watchers and not may_watch:
                raise Refusal("wait_locked")

        with self._buying_in(character) as wallet:
            self._join(character, operation)

    def _rebuy(self, character: DefaultObject, chips: int | None) -> None:
        with self._buying_in(character) as wallet:
            self._run_for(
                character, lambda step: self._kind.flow.rebuy(step, character.id, chips, wallet)
            )

    @contextmanager
    def _buying_in(self, character: DefaultObject) -> Iterator[int]:
        """The chips that a character can bring to the table."""
        cashier.check_welcome(character)
        bank = dealer.load(self).bank
        try:
            yield cashier.wallet(bank, character, self._rules().min_buy_in)
        except Refusal as refusal:
            if refusal.key == "cannot_afford" and cashier.money(bank) == banks.CURRENCY:
                raise Refusal("cannot_afford_buy", **refusal.facts) from None
            raise

    def _remove(self, character_id: int, reason: str) -> None:
        dealer.run_as_is(self, lambda step: running.leave(step, self._kind, character_id, reason))

    def _run_for(self, character: DefaultObject, operation: Operation) -> None:
        """Whoever gives a command is connected, whatever the table last heard."""
        dealer.run(self, lambda step: absence.reconnect(step, character.id), operation)

    def _admit(self, character: DefaultObject, lock: str) -> None:
        if not self.location or character.location != self.location:
            raise Refusal("table_not_placed", table=name_of(self))
        if not self.access(character, lock, default=True):
            raise Refusal(f"{lock}_locked", table=name_of(self))
        other = table_of(character)
        if other and dealer.load(other).table.seat_of(character.id):
            key = "already_seated" if other == self else "seated_elsewhere"
            raise Refusal(key, table=name_of(other))

    def _join(self, character: DefaultObject, operation: Operation) -> None:
        if (watched := table_of(character)) and watched != self:
            dealer.draft(self, dealer.load(self), operation)  # a refusal leaves them watching
            watched.stand(character)
        dealer.run(self, operation)


def table_of(character: DefaultObject) -> PokerTable | None:
    """The table at which a character sits or watches, if there is one."""
    table_id = tables.table_of(character.id)
    table = find(table_id) if table_id else None
    return table if isinstance(table, PokerTable) else None


def remove_patron(patron: str, reason: str) -> None:
    """Take each of a patron's characters from their table."""
    for character_id, table_id in tables.places_of(patron):
        if isinstance(table := find(table_id), PokerTable):
            with table._contained():
                table._remove(character_id, reason)
