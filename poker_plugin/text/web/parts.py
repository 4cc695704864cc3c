"""The pieces of a picture, as the JSON that table.js draws. Every string in one is plain text."""

from typing import Any

from poker_plugin.text.markup import without_markup
from poker_plugin.text.wording import say

Part = dict[str, Any]


def part(**fields: object) -> Part:
    """Empty fields are left out, to keep each update small."""
    return {name: value for name, value in fields.items() if value}


def label(key: str, **facts: Any) -> str:
    return without_markup(say(f"web_{key}", **facts))
