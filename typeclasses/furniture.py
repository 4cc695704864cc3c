"""What tables and banks have in common, and with a deck of cards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import Error, transaction
from evennia.objects.objects import DefaultObject

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import commits, object_parent
from poker_plugin.store.database import check_ready
from poker_plugin.store.objects import attributes_of
from poker_plugin.text.catalogue import explain
from poker_plugin.text.settings import other_names, read_stored


@contextmanager
def explained() -> Iterator[None]:
    """For a public method: its refusal carries its words, so that a traceback gives the cause."""
    try:
        yield
    except Refusal as refusal:
        refusal.words = explain(refusal)
        raise


def check_names(given: Iterable[str], settings: Sequence[str], owner: str) -> None:
    for name in given:
        if name not in settings:
            raise TypeError(f"{owner} has no setting {name!r}; it has {', '.join(settings)}")


class PokerPluginObject(DefaultObject, metaclass=object_parent.Furnishing):
    """Has the hooks of the game's own `ObjectParent`."""

    @classmethod
    def create(cls, *args: Any, **kwargs: Any) -> tuple[Any, Sequence[str]]:
        object_parent.adopt(PokerPluginObject)
        created: tuple[Any, Sequence[str]] = super().create(*args, **kwargs)
        return created

    def at_first_save(self) -> None:
        object_parent.adopt(PokerPluginObject)
        super().at_first_save()

    def at_init(self) -> None:
        object_parent.adopt(PokerPluginObject)
        super().at_init()


class PokerFurniture(PokerPluginObject):
    """Offers `poker`, `sit` and `chips` to the room, and is made only where the plugin can work."""

    @classmethod
    def create(cls, *args: Any, **kwargs: Any) -> tuple[Any, Sequence[str]]:
        if missing := cls._missing_step():
            return None, (missing,)  # `create` would print a list with its brackets
        return super().create(*args, **kwargs)

    def save(self, *args: Any, **kwargs: Any) -> None:
        # `spawn` and `create_object` do not pass through `create`.
        if self.pk is None and (missing := self._missing_step()):
            raise RuntimeError(missing)
        super().save(*args, **kwargs)

    def at_object_creation(self) -> None:
        super().at_object_creation()
        self.locks.remove("get")  # or Evennia logs a warning that it has changed
        self.locks.add("get:false()")
        self.cmdset.add_default("poker_plugin.commands.cmdsets.CardRoomCmdSet", persistent=True)

    def at_pre_poker(self, character: DefaultObject, action: str) -> bool | None:
        """To refuse, tell the character and return False, or raise `Refusal("in your words.")`."""
        own = getattr(character, "at_pre_poker", None)
        return own(self, action) if own else True

    def _keep_settings(self, settings: Mapping[str, Any], kind: type) -> None:
        """Store them all as Attributes, or none. One such as `blinds` gives way to its fields."""
        stored = attributes_of(self)
        typed = {
            k: s.fields for k, s in other_names(kind, stored).items() if s.fields.keys() & settings
        }
        meant = read_stored(kind, stored)[0]
        settings = {
            **{n: meant[n] for fields in typed.values() for n in fields if n in meant},
            **settings,
        }
        held = [each for each in self.attributes.all() if each.key in settings]

        def forget() -> None:
            """A rollback leaves the new values in Evennia's caches."""
            for attribute in held:
                attribute.flush_from_cache(force=True)
            self.attributes.reset_cache()

        try:
            with transaction.atomic():
                self.attributes.batch_add(*settings.items())
                for key in typed:
                    self.attributes.remove(key)
        except Error:
            forget()
            raise
        commits.after_rollback(forget)

    @classmethod
    def _check_ready(cls) -> None:
        check_ready()

    @classmethod
    def _missing_step(cls) -> str:
        try:
            cls._check_ready()
        except Refusal as refusal:
            return explain(refusal)
        return ""
