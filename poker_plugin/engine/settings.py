"""The one schema for settings: those of a table, of a game against the house, and of a bank.

Settings are the fields of a frozen dataclass, each with the values that it may take: a whole
number, a switch, one of some words, or a tuple of whole numbers. `text.settings` reads and shows
them as an owner types them.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Literal, NamedTuple, TypeVar, cast

from poker_plugin.engine.protocol import MAX_CHIPS, Refusal

Value = TypeVar("Value", int, bool, str, tuple[int, ...])
Unit = Literal["", "seconds", "percent"]
# The settings that follow from one of this setting's words.
Implies = Callable[[type["Settings"], str], dict[str, object]]


class Schema(NamedTuple):
    """What one setting may be, and how it is typed."""

    default: object
    about: str  # its note in `poker admin`
    least: int
    most: int
    words: tuple[str, ...]
    typed: str  # its name in `poker admin`, if not its own; two with one name are typed together
    example: str
    unit: Unit
    spellings: Mapping[str, object]  # other words for its values
    refusal: str  # the key of a message that says more than the usual one
    implies: Implies | None
    check: Callable[[object], object] | None = None  # gives the value to keep, or refuses


def setting(
    default: Value,
    about: str,
    least: int = 0,
    most: int = MAX_CHIPS,
    words: tuple[str, ...] = (),
    *,
    typed: str = "",
    example: str = "",
    unit: Unit = "",
    spellings: Mapping[str, object] | None = None,
    refusal: str = "",
    implies: Implies | None = None,
    check: Callable[[object], object] | None = None,
) -> Value:
    """A field that an owner can set. `about` is its line in `poker admin`."""
    how = typed, example, unit, spellings or {}, refusal
    schema = Schema(default, about, least, most, words, *how, implies, check)
    return field(default=default, metadata={"schema": schema})


@dataclass(frozen=True)
class Settings:
    """None can be made with a value that is out of range. A stored list becomes a tuple."""

    def __post_init__(self) -> None:
        kind: type = type(self)
        for name, schema in schemas(kind).items():
            value = getattr(self, name)
            if value is schema.default:
                continue
            if (clean := checked(name, schema, value)) is not value:
                object.__setattr__(self, name, clean)


def implied_by(settings: type, given: Mapping[str, object]) -> dict[str, object]:
    """The other settings that these reset, unless they are given too."""
    found: dict[str, object] = {}
    for name, schema in schemas(settings).items():
        if name in given and schema.implies:
            with suppress(Refusal):
                found |= schema.implies(settings, str(checked(name, schema, given[name])))
    return {name: value for name, value in found.items() if name not in given}


@cache
def schemas(settings: type) -> dict[str, Schema]:
    """By each setting's name. A field that is marked `own_check` is left to its class."""
    found = {}
    for each in fields(settings):
        if "schema" in each.metadata:
            found[each.name] = each.metadata["schema"]
            checked(each.name, found[each.name], each.default)
        elif "own_check" not in each.metadata:
            raise TypeError(f"{each.name} must be made with setting(), or have no annotation")
    return found


def values_of(settings: Settings) -> dict[str, object]:
    return {name: getattr(settings, name) for name in _names(cast(type, type(settings)))}


@cache
def _names(settings: type) -> list[str]:
    return [each.name for each in fields(settings)]


def defaults_of(settings: type[Settings]) -> dict[str, object]:
    return {each.name: each.default for each in fields(settings)}


def checked(name: str, schema: Schema, value: object) -> object:
    default, refusal = schema.default, ""
    if schema.check:
        return schema.check(value)
    if isinstance(default, bool):
        refusal = "" if type(value) is bool else "bad_switch"
    elif isinstance(default, str):
        refusal = "" if value in schema.words else "bad_word"
    elif isinstance(default, tuple):
        # One that is empty by default takes any number of numbers.
        numbers = tuple(value) if hasattr(value, "__iter__") else (None,)
        fits = len(default) in (0, len(numbers)) and all(_within(n, schema) for n in numbers)
        refusal, value = ("", numbers) if fits else ("bad_numbers", value)
    elif not _within(value, schema):
        refusal = "bad_range"
    if not refusal:
        return value
    raise Refusal(
        schema.refusal or refusal,
        setting=name.replace("_", " ") if schema.typed else name,
        least=schema.least,
        most=schema.most,
        words=" or ".join(schema.words),
        count=len(default) if isinstance(default, tuple) else 1,
        typed=value,
    )


def _within(value: object, schema: Schema) -> bool:
    return type(value) is int and schema.least <= value <= schema.most
