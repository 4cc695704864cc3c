"""Finding and naming in-game objects."""

from functools import lru_cache

from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils.ansi import strip_ansi

from poker_plugin.table.state import Player
from poker_plugin.text.wording import plain

_LONGEST_NAME = 60


def find(object_id: int) -> DefaultObject | None:
    return ObjectDB.get_cached_instance(object_id) or ObjectDB.objects.filter(id=object_id).first()


def name_of(obj: DefaultObject) -> str:
    """An object's name as plain text. Escaping would not do: a doubled `|` can still link."""
    return _plain_name(obj.key) or f"#{obj.id}"


def name_of_id(object_id: int) -> str:
    return name_of(obj) if (obj := find(object_id)) else f"#{object_id}"


def as_player(character: DefaultObject) -> Player:
    return Player(character.id, name_of(character), character.db_account_id or 0)


@lru_cache(maxsize=4096)
def _plain_name(key: str) -> str:
    return plain(strip_ansi(key)).strip()[:_LONGEST_NAME]
