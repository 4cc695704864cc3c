"""The in-game objects, which rows name by their ids."""

from functools import lru_cache

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi

from poker_plugin.table.state import Player, plain

_LONGEST_NAME = 60


class IsTable:
    """Marks the typeclass of a table, for the layers that cannot import it."""


class IsBank:
    """And that of a bank."""


def find(object_id: int) -> DefaultObject | None:
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def find_table(object_id: int | None) -> DefaultObject | None:
    obj = find(object_id) if object_id else None
    return obj if isinstance(obj, IsTable) else None


def name_of(obj: DefaultObject) -> str:
    """An object's own key. A character's is for staff: players are told `runtime.names`."""
    return plain_name(obj.key) or f"#{obj.id}"


def name_of_id(object_id: int) -> str:
    return name_of(obj) if (obj := find(object_id)) else f"#{object_id}"


def display_name(obj: DefaultObject, looker: DefaultObject) -> str:
    """What the game calls an object for a looker, as plain text."""
    return plain_name(str(obj.get_display_name(looker)))


def as_player(character: DefaultObject) -> Player:
    """Under their key, which is marked as a name that not everyone may know."""
    return Player(character.id, name_of(character), character.db_account_id or 0)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Without its markup. Escaping would not do: a doubled `|` can still link."""
    return plain(strip_ansi(name)).strip()[:_LONGEST_NAME]
