"""The computer players that come with the plugin."""

from poker_plugin.bots.holdem.view import Policy
from poker_plugin.bots.plain import choose

LEVELS = ("novice", "regular", "shark")


def named(level: str) -> Policy:
    if level not in LEVELS:
        raise LookupError(f"there is no computer player {level!r}")
    return choose  # type: ignore[return-value]
