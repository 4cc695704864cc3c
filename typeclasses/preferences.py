"""The choices that a character takes from table to table: those that cost no chips."""

from evennia.objects.objects import DefaultObject

from poker_plugin.table.state import Choices

_CATEGORY = "poker_auto"


def choices(character: DefaultObject) -> Choices:
    # The tag handler would keep a cache on every character who ever sits down.
    chosen = set(character.db_tags.filter(db_category=_CATEGORY).values_list("db_key", flat=True))
    return Choices(muck="muck" in chosen, time="time" in chosen)


def remember(character: DefaultObject, name: str, on: bool) -> None:
    (character.tags.add if on else character.tags.remove)(name, category=_CATEGORY)
