"""A table's settings as an owner types and reads them.

>>> parse_setting("blinds", "5/10")
{'small_blind': 5, 'big_blind': 10}
>>> parse_setting("limit", "Pot Limit")
{'limit': 'pot-limit'}
"""

import re
from collections.abc import Mapping
from typing import NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.amounts import parse_chips


class Setting(NamedTuple):
    fields: tuple[str, ...]
    example: str
    joiner: str = ""


SETTINGS = {
    "limit": Setting(("limit",), "pot-limit"),
    "blinds": Setting(("small_blind", "big_blind"), "5/10", "/"),
    "ante": Setting(("ante",), "1"),
    "buyin": Setting(("min_buy_in", "max_buy_in"), "200-2000", "-"),
    "seats": Setting(("seats",), "6"),
    "clock": Setting(("clock",), "45"),
    "raises": Setting(("max_raises",), "3"),
    "bots": Setting(("bots",), "2"),
    "odds": Setting(("odds",), "on"),
    "bank": Setting(("bank",), "<a chip bank's name>"),
}
_OTHER_NAMES = {"buy-in": "buyin", "buy_in": "buyin", "blind": "blinds", "antes": "ante"}
_LIMITS = {
    **dict.fromkeys(("no", "nl", "none"), Limit.NO_LIMIT),
    **dict.fromkeys(("pot", "pl"), Limit.POT_LIMIT),
    **dict.fromkeys(("fixed", "fl", ""), Limit.FIXED_LIMIT),
}
_SWITCHES = {
    **dict.fromkeys(("on", "yes", "true", "1"), True),
    **dict.fromkeys(("off", "no", "false", "0"), False),
}
_COUNTS = {"off": "0", "none": "0", "no": "0"}


def setting_named(word: str) -> str | None:
    name = _OTHER_NAMES.get(word.lower(), word.lower())
    return name if name in SETTINGS else None


def parse_setting(name: str, typed: str) -> dict[str, object]:
    """The fields that a setting's typed value stands for. Their ranges are not checked here."""
    fields, example, _joiner = SETTINGS[name]
    usage = Refusal("setting_usage", setting=name, example=example)
    if not typed:
        raise usage
    if name == "bank":
        return {"bank": typed}
    typed = typed.lower()
    if name == "limit":
        limit = _LIMITS.get(re.sub(r"[ _-]*limit$", "", typed))
        return {"limit": limit.value if limit else typed}
    if name == "odds":
        return {"odds": _SWITCHES.get(typed, typed)}
    if name == "clock":
        typed = re.sub(r"\s*s(ec(ond)?s?)?$", "", typed)
        if minutes := re.fullmatch(r"([0-9]{1,3})\s*m(in(ute)?s?)?", typed):
            return {"clock": 60 * int(minutes[1])}
    parts = re.split(r"\s*/\s*|\s+to\s+|(?<=\w)\s*-\s*|,?\s+", typed) if fields[1:] else [typed]
    if len(parts) != len(fields):
        raise usage
    values = [parse_chips(_COUNTS.get(part, part), allow_zero=True) for part in parts]
    return dict(zip(fields, values, strict=True))


def format_setting(name: str, values: Mapping[str, object]) -> str:
    fields, _example, joiner = SETTINGS[name]
    if isinstance(values[fields[0]], bool):
        return "on" if values[fields[0]] else "off"
    return joiner.join(str(values[field]) for field in fields)
