"""A game's settings are the fields of a frozen dataclass, each with the values that it may take.

A value is a whole number, a switch, one of some words, or a tuple of so many whole numbers.
"""

from dataclasses import field, fields
from typing import Any, TypeVar

from poker_plugin.engine.protocol import MAX_CHIPS, Refusal

Value = TypeVar("Value", int, bool, str, tuple[int, ...])


def setting(
    default: Value, about: str, least: int = 0, most: int = MAX_CHIPS, words: tuple[str, ...] = ()
) -> Value:
    """A field that an owner can set. `about` is its line in `poker admin`."""
    limits = {"about": about, "least": least, "most": most, "words": words}
    return field(default=default, metadata=limits)


def check_settings(rules: Any) -> None:
    """Refuse a value that is out of range, and make a tuple of a list that was stored."""
    for each in fields(rules):
        value, default, limits = getattr(rules, each.name), each.default, each.metadata
        if "least" not in limits:
            raise TypeError(f"{each.name} must be made with setting(), or have no annotation")
        facts = {"setting": each.name, "least": limits["least"], "most": limits["most"]}
        if isinstance(default, bool):
            if type(value) is not bool:
                raise Refusal("bad_switch", **facts)
        elif isinstance(default, str):
            if value not in limits["words"]:
                raise Refusal("bad_word", words=" or ".join(limits["words"]), **facts)
        elif isinstance(default, tuple):
            numbers = tuple(value) if hasattr(value, "__iter__") else ()
            if len(numbers) != len(default) or not all(_within(n, limits) for n in numbers):
                raise Refusal("bad_numbers", count=len(default), **facts)
            object.__setattr__(rules, each.name, numbers)
        elif not _within(value, limits):
            raise Refusal("bad_range", **facts)


def _within(value: object, limits: Any) -> bool:
    return type(value) is int and bool(limits["least"] <= value <= limits["most"])
