"""Settings as an owner types and reads them, by their schema. Their ranges are not checked here.

>>> from poker_plugin.engine.house import RoundGame
>>> settings = typed_settings(RoundGame)
>>> settings["bets"].parse("10 to 2k"), settings["clock"].parse("2m")
({'min_bet': 10, 'max_bet': 2000}, {'clock': 120})
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import Schema, checked, schemas
from poker_plugin.text.amounts import parse_chips

_SWITCHES = {
    **dict.fromkeys(("on", "yes", "true", "1"), True),
    **dict.fromkeys(("off", "no", "false", "0"), False),
}
# In any game these pairs of fields are typed together, as a range.
_RANGES = {
    "buyin": ("min_buy_in", "max_buy_in"),
    "bets": ("min_bet", "max_bet"),
    "side_bets": ("min_side", "max_side"),
}
_JOINTS = re.compile(r"(?<=\w)[ _'\u2019-]+(?=\w)")


class TypedSetting(NamedTuple):
    name: str
    fields: Mapping[str, Schema]  # one, or two that are typed together
    example: str
    about: str = ""

    def parse(self, typed: str) -> dict[str, object]:
        parts = [typed.lower()]
        if len(self.fields) > 1:
            parts = re.split(r"\s*/\s*|\s+to\s+|(?<=\w)\s*-\s*|,?\s+", typed.lower())
        if not typed or len(parts) != len(self.fields):
            raise Refusal("setting_usage", setting=self.name, example=self.example)
        pairs = zip(self.fields.items(), parts, strict=True)
        return {name: read_value(schema, part) for (name, schema), part in pairs}

    def show(self, values: Mapping[str, object]) -> str:
        joiner = "/" if "/" in self.example else "-"
        return joiner.join(_shown(values[name], schema) for name, schema in self.fields.items())


def typed_settings(settings: type, order: Sequence[str] = ()) -> dict[str, TypedSetting]:
    """By the names that are typed for them: first any in `order`, and then as they are declared."""
    own, groups = schemas(settings), dict[str, dict[str, Schema]]()
    ranges = {
        name: joint for joint, pair in _RANGES.items() if own.keys() >= {*pair} for name in pair
    }
    for name, schema in own.items():
        schema = schema._replace(unit="seconds") if name == "clock" else schema
        groups.setdefault(schema.typed or ranges.get(name, name), {})[name] = schema
    found = {}
    for name in [*filter(groups.__contains__, order), *groups]:
        fields = {each: groups[name][each] for each in _RANGES.get(name, ()) if each in ranges}
        first, *second = (fields := fields or groups[name]).values()
        usual = "-".join(_shown(each.default, each) for each in (first, *second))
        about = ": ".join(filter(None, (first.about, " or ".join(first.words))))
        found[name] = TypedSetting(
            name, fields, first.example or usual, about if first.about and not second else ""
        )
    return found


def read_stored(
    settings: type, stored: Mapping[str, object]
) -> tuple[dict[str, object], dict[str, Refusal]]:
    """Attributes, which may be as staff would type them: the good values, and the others' faults.

    One under a typed name, as `blinds` is, stands for the fields that it covers.
    """
    values: dict[str, object] = {}
    faults: dict[str, Refusal] = {}
    for name, schema in schemas(settings).items():
        if name in stored:
            try:
                values[name] = checked(name, schema, _as_if_typed(name, schema, stored[name]))
            except Refusal as fault:
                faults[name] = fault
    for key, setting in other_names(settings, stored).items():
        value = stored[key]
        typed = " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        faults = {name: fault for name, fault in faults.items() if name not in setting.fields}
        try:
            with _naming(key, typed):
                read = setting.parse(" ".join(typed.split()))
            values |= {name: checked(name, setting.fields[name], read[name]) for name in read}
        except Refusal as fault:
            faults |= dict.fromkeys(setting.fields, fault)
    return {name: value for name, value in values.items() if name not in faults}, faults


def other_names(settings: type, keys: Iterable[str]) -> dict[str, TypedSetting]:
    """Those of these keys that are no field's, but are how a setting is typed."""
    return {key: found for key in keys if (found := _other_name(settings, key))}


@lru_cache(maxsize=1024)
def _other_name(settings: type, key: str) -> TypedSetting | None:
    """Not in the singular, as a command takes them, since a game may have its own `level`."""
    named = {_JOINTS.sub("", name): each for name, each in typed_settings(settings).items()}
    return None if key in schemas(settings) else named.get(_JOINTS.sub("", key.lower()))


def _as_if_typed(name: str, schema: Schema, value: object) -> object:
    fits = value in schema.words if isinstance(value, str) else type(value) is type(schema.default)
    if fits or not isinstance(value, str | int | float):
        return value
    with _naming(name, value):
        return read_value(schema, " ".join(str(value).lower().split()))


@contextmanager
def _naming(setting: str, typed: object) -> Iterator[None]:
    try:
        yield
    except Refusal as reason:
        raise Refusal("unreadable", setting=setting, typed=typed, reason=reason) from None


def read_value(schema: Schema, typed: str) -> object:
    """Text that is no word of the setting's is left for its schema to refuse."""
    words = {**{word: word for word in schema.words}, **schema.spellings}
    for word, value in words.items():
        if _JOINTS.sub("", word.lower()) == _JOINTS.sub("", typed):
            return value
    if isinstance(schema.default, bool):
        return read_switch(typed)
    if isinstance(schema.default, str):
        return typed
    if schema.unit == "percent":
        typed = typed.replace("%", "").strip()
    if isinstance(schema.default, tuple):
        # Where spaces or slashes part the numbers, a comma inside one marks its thousands.
        between = r",?\s*/\s*|,?\s+" if re.search(r"[\s/]", typed) else ","
        return tuple(map(_read_count, re.split(between, typed.strip("()[], "))))
    return _read_seconds(typed) if schema.unit == "seconds" else _read_count(typed)


def read_switch(typed: str) -> bool | str:
    return _SWITCHES.get(typed, typed)


def setting_named(typed: str, settings: Iterable[str]) -> str | None:
    """In any case, in the singular or the plural, and however its words are joined."""
    return next((name for name in settings if _bare(name) == _bare(typed)), None)


def _bare(name: str) -> str:
    return re.sub(r"[ _-]|s$", "", name.lower())


def _read_count(typed: str) -> int:
    return 0 if typed in ("off", "none", "no") else parse_chips(typed, allow_zero=True)


def _read_seconds(typed: str) -> int:
    if minutes := re.fullmatch(r"([0-9]{1,3})\s*m(in(ute)?s?)?", typed):
        return 60 * int(minutes[1])
    return _read_count(re.sub(r"\s*s(ec(ond)?s?)?$", "", typed))


def _shown(value: object, schema: Schema) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(map(str, value)) or next(iter(schema.spellings), "")
    return str(value) or "none"
