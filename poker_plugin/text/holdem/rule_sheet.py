"""The rules of Hold'em, with one table's own figures."""

from collections.abc import Mapping
from typing import Any

from poker_plugin.text.wording import say


def rule_sheet(table: str, rules: Mapping[str, Any]) -> str:
    """A cash table's."""
    blinds = ["blinds", "ante"] if rules["ante"] else ["blinds"]
    blinds.append("button")
    if rules["straddle"] != "off":
        blinds += [f"straddle_{rules['straddle']}", "straddle"]
    own = ["table", "rake"] if rules["rake"] else ["table"]
    paragraphs = play(table, rules, _paragraph(rules, *blinds), bet=f"{rules['big_blind']:,}")
    return "\n\n".join([*paragraphs, *(_paragraph(rules, key) for key in own)])


def play(table: str, rules: Mapping[str, Any], blinds: str, bet: str) -> list[str]:
    """The paragraphs on playing a hand, with one on the blinds, and the words for the least bet."""
    return [
        say("rules_holdem", table=table),
        _paragraph(rules, "hands"),
        blinds,
        _paragraph({**rules, "bet": bet}, "betting", rules["limit"], "all_in"),
        _paragraph(rules, "showdown"),
        _paragraph(rules, "clock", *(["time_bank"] if rules["time_bank"] else [])),
    ]


def _paragraph(rules: Mapping[str, Any], *keys: str) -> str:
    return " ".join(say(f"rules_holdem_{key}", **rules) for key in keys)
