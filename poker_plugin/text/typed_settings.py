"""A table's settings as an owner types and reads them. Their ranges are not checked here."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any, NamedTuple

from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.amounts import parse_chips

_SWITCHES = {
    **dict.fromkeys(("on", "yes", "true", "1"), True),
    **dict.fromkeys(("off", "no", "false", "0"), False),
}
# Fields that are typed together, as a range.
_RANGES = {
    "buyin": ("min_buy_in", "max_buy_in"),
    "bets": ("min_bet", "max_bet"),
    "side_bets": ("min_side", "max_side"),
}


def read_count(typed: str) -> int:
    return 0 if typed in ("off", "none", "no") else parse_chips(typed, allow_zero=True)


def read_switch(typed: str) -> bool | str:
    return _SWITCHES.get(typed, typed)


def read_seconds(typed: str) -> int:
    if minutes := re.fullmatch(r"([0-9]{1,3})\s*m(in(ute)?s?)?", typed):
        return 60 * int(minutes[1])
    return read_count(re.sub(r"\s*s(ec(ond)?s?)?$", "", typed))


def read_counts(typed: str) -> tuple[int, ...]:
    """Where spaces or slashes part the numbers, a comma inside one marks its thousands."""
    between = r",?\s*/\s*|,?\s+" if re.search(r"[\s/]", typed) else ","
    return tuple(map(read_count, re.split(between, typed.strip("()[], "))))


class Setting(NamedTuple):
    name: str
    fields: tuple[str, ...]
    example: str
    read: Callable[[str], object] = read_count
    joiner: str = ""
    about: str = ""

    def parse(self, typed: str) -> dict[str, object]:
        parts = [typed.lower()]
        if self.joiner:
            parts = re.split(r"\s*/\s*|\s+to\s+|(?<=\w)\s*-\s*|,?\s+", typed.lower())
        if not typed or len(parts) != len(self.fields):
            raise Refusal("setting_usage", setting=self.name, example=self.example)
        return dict(zip(self.fields, map(self.read, parts), strict=True))

    def show(self, values: Mapping[str, object]) -> str:
        return self.joiner.join(_shown(values[field]) for field in self.fields)


BANK = Setting("bank", ("bank",), "<a chip bank's name>", str)


def settings_of(game: Any) -> dict[str, Setting]:
    """Those of a game whose fields were made with `games.settings.setting`."""
    own = {field.name: field for field in fields(game)}
    settings = {}
    for name, field in own.items():
        readers = {bool: read_switch, str: str, tuple: read_counts}
        read: Any = (
            read_seconds if name == "clock" else readers.get(type(field.default), read_count)
        )
        about = " or ".join(field.metadata["words"])
        about = field.metadata["about"] + (f": {about}" if about else "")
        setting = Setting(name, (name,), _shown(field.default), read, "", about)
        for joint, pair in _RANGES.items():
            if name in pair and own.keys() >= set(pair):
                example = "-".join(str(own[each].default) for each in pair)
                setting = Setting(joint, pair, example, joiner="-")
        settings[setting.name] = setting
    return settings | {BANK.name: BANK}


def setting_named(typed: str, settings: Iterable[str]) -> str | None:
    """In any case, in the singular or the plural, and however its words are joined."""
    return next((name for name in settings if _bare(name) == _bare(typed)), None)


def _bare(name: str) -> str:
    return re.sub(r"[ _-]|s$", "", name.lower())


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return " ".join(map(str, value))
    return str(value)
