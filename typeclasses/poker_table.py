"""What a table of any game does as an in-game object."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from evennia.objects.objects import DefaultObject
from evennia.utils import logger

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import commits, mistakes, rivals, seating, table_settings, transaction
from poker_plugin.runtime.delivery import laid_out_for, send
from poker_plugin.store import games, tables
from poker_plugin.store.objects import IsTable, display_name, find, name_of
from poker_plugin.text import catalogue
from poker_plugin.text.catalogue import say
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.markup import without_markup
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.furniture import PokerFurniture, check_names, explained


class PokerTable(PokerFurniture, IsTable):
    """A table of the game that its subclass names.

    Its settings are Attributes. Its cards and chips are not: they are in the plugin's own rows.
    The locks `sit` and `watch` say who may do so. A method that refuses raises `Refusal` and
    changes nothing.
    """

    game = ""
    default_description = "A poker table, covered in green baize."

    @property
    def bank(self) -> ChipBank | None:
        """The bank whose chips are played here. None while it names one that there is not."""
        stored = transaction.load(self)
        try:
            return find(stored.bank if stored.table.holdings() else table_settings.bank(self))
        except Refusal:
            return None

    @property
    def players(self) -> list[DefaultObject]:
        """The characters who are seated, in seat order, with any NPCs that the computer plays."""
        tables_ = transaction.load(self).tables
        seated = [t.object_of(seat.player) for t in tables_ for seat in t.seats if not seat.left]
        return [*filter(None, map(find, filter(None, seated)))]

    def view(self, viewer: DefaultObject | None = None) -> dict[str, Any]:
        """What GMCP's `Poker.Table` would give that character, or else a watcher."""
        sight = seating.sight_of(self, viewer or self)
        return client_message(sight.own_view, sight.viewer())

    def status(self, character: DefaultObject) -> str:
        """One short line for the game's own prompt. It is empty for someone who is not here."""
        sight = seating.sight_of(self, character)
        return sight.kind.voice.status(sight.own_view, sight.words)

    def sit(self, character: DefaultObject, chips: int | None = None) -> None:
        """Seat a character with chips from their wallet: by default, the usual buy-in.

        If the only seats are those of computer players who are in a hand, they wait for one.
        """
        with self._answering(character):
            seating.sit(self, character, chips)

    def watch(self, character: DefaultObject) -> None:
        with self._answering(character):
            seating.watch(self, character)

    def stand(self, character: DefaultObject) -> None:
        """Take a player or watcher from the table."""
        with self._answering(character):
            seating.stand(self, character)

    def act(self, character: DefaultObject, verb: str, amount: int | str = "") -> None:
        """Make a player's move, such as `act(ann, "raise", 40)` or `act(ann, "draw", "Kd 9s")`."""
        try:
            seating.act(self, character, verb, str(amount))
        except Refusal as refusal:
            sight = seating.sight_of(self, character)
            refusal.words = sight.kind.voice.cause(refusal, sight.view, sight.viewer())
            raise

    def get_player_name(self, character: DefaultObject, looker: DefaultObject) -> str:
        """What a viewer calls a player. For a name that is stored, the looker is the table."""
        return display_name(character, looker)

    @explained()
    def configure(self, **settings: Any) -> None:
        """Check and change settings, named as their Attributes are, from the next hand.

        A `variant` brings its usual `limit` and `seats`, unless they are given with it.
        """
        check_names(settings, [*table_settings.defaults(self), *table_settings.EXTRAS], "a table")
        if "theme" in settings:
            settings["theme"] = table_settings.theme(settings["theme"])
        if "listed" in settings:
            settings["listed"] = table_settings.listed(settings["listed"])
        settings |= table_settings.implied(self, settings)
        table = transaction.load(self).table
        bank = settings.get("bank")
        if bank is not None and not isinstance(bank, ChipBank):
            raise Refusal("unknown_bank", typed=bank)
        if "bank" in settings and table.holdings():
            raise Refusal("bank_busy")
        own = {name: value for name, value in settings.items() if name not in table_settings.EXTRAS}
        rules = table_settings.checked(self, **own)
        if rules.seats < (people := sum(not seat.player.bot for seat in table.seats)):
            raise Refusal("seats_in_use", count=people)
        if table.home and getattr(rules, "has_bots", False):
            raise Refusal("home_bots")
        if own.get("starts") and rules.starts:
            table_settings.check_to_come(rules.starts)
        for name in own.keys() & {"variant", "starts", "schedule"}:  # each has many spellings
            settings[name] = getattr(rules, name)
        self._keep_settings(settings, type(rules))
        voice = seating.kind_at(self).voice
        if warning := voice.warning(rules, catalogue.in_use()):
            logger.log_info(f"Poker table {self.dbref}: {without_markup(warning)}")
        transaction.wake(self.id, transaction.part(0))

    def at_object_creation(self) -> None:
        super().at_object_creation()
        for lock in ("sit", "watch"):
            if not self.locks.get(lock):
                self.locks.add(f"{lock}:all()")
        # A prototype's variant is not set yet, and has a limit and a number of seats of its own.
        usual = table_settings.defaults(self)
        later = [
            name for each in usual.items() for name in table_settings.implied(self, dict([each]))
        ]
        table_settings.add_defaults(self, but=later)
        if not tables.exists(self.id) and not self.attributes.has("listed"):
            self.attributes.add("listed", True)
        transaction.load(self)

    def basetype_posthook_setup(self) -> None:
        super().basetype_posthook_setup()
        table_settings.add_defaults(self)
        mistakes.report(self, mistakes.of_table(self))
        if getattr(seating.next_rules(self), "is_timed", False):
            transaction.wake(self.id)  # to plan its first tournament

    def at_object_delete(self) -> bool:
        if not super().at_object_delete():
            return False
        if not commits.in_other_thread():  # or else it is refunded once it is gone
            transaction.discard(self)
        return True

    def swap_typeclass(self, *args: Any, **kwargs: Any) -> None:
        game = self.game
        super().swap_typeclass(*args, **kwargs)
        if not isinstance(self, PokerTable) or self.game != game:
            transaction.close_orphan(self.id)

    def at_pre_get(self, getter: DefaultObject, **kwargs: Any) -> bool:
        # Superusers pass the `get` lock, and would carry the game off by accident.
        if (stored := tables.load(self.id)) and (stored.table.seats or stored.table.booked):
            send(getter, say("table_in_use", table=name_of(self)))
            return False
        return bool(super().at_pre_get(getter, **kwargs))

    def get_display_footer(self, looker: DefaultObject, **kwargs: Any) -> str:
        if missing := self._missing_step():
            return missing
        with catalogue.speaking(rivals.words_for(looker, self)):
            lines = seating.summary(self, looker)
            ours = laid_out_for(looker, f"{lines[:1].upper()}{lines[1:]}\n{say('see_poker')}")
        return "\n".join(filter(None, [super().get_display_footer(looker, **kwargs), ours]))

    def get_numbered_name(self, count: int, looker: DefaultObject, **kwargs: Any) -> Any:
        # A name of one word is there to be typed, and would read as "a holdem" in a room's list.
        name = kwargs.get("key", self.get_display_name(looker))
        if count != 1 or " " in self.key or "table" in self.key.lower() or kwargs.get("no_article"):
            return super().get_numbered_name(count, looker, **kwargs)
        words = say("table_in_a_list", table=name)
        return words if kwargs.get("return_string") else (words, words)

    @contextmanager
    def _answering(self, character: DefaultObject) -> Iterator[None]:
        with catalogue.speaking(rivals.words_for(character, self)), explained():
            yield

    @classmethod
    def _check_ready(cls) -> None:
        super()._check_ready()
        games.named(cls.game)
