"""The game-wide settings, all named POKER_*, with their defaults."""

from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from poker_plugin.engine.protocol import MAX_CHIPS
from poker_plugin.table.pace import Pace

_COUNTS = {
    "STARTING_CHIPS": 1_000,
    "DAILY_TOP_UP": 200,
    "HOUSE_PURSE": 10_000_000,
    "HISTORY_HANDS": 1_000,
}
_SECONDS = {
    "HAND_PAUSE": Pace.hand_pause,
    "BOT_PAUSE": Pace.bot_pause,
    "RUN_OUT_PAUSE": Pace.run_out_pause,
    "ABSENCE_LIMIT": Pace.absence_limit,
}
_DAY = 24 * 60 * 60


def count(name: str) -> int:
    return int(_setting(name, _COUNTS[name]))


def pace() -> Pace:
    return Pace(**{name.lower(): _setting(name, default) for name, default in _SECONDS.items()})


def check() -> None:
    """Stop at start-up, and not in the middle of a hand, if a setting makes no sense."""
    for name, default in _COUNTS.items():
        _check(name, default, "whole number", (int,), MAX_CHIPS)
    for name, seconds in _SECONDS.items():
        _check(name, seconds, "number", (int, float), _DAY)
    games = getattr(settings, "POKER_GAMES", ())
    if not isinstance(games, list | tuple) or not all(isinstance(path, str) for path in games):
        raise ImproperlyConfigured(f"POKER_GAMES must be a list of Python paths, not {games!r}.")


def _check(name: str, default: float, noun: str, types: tuple[type, ...], most: int) -> None:
    value = _setting(name, default)
    if type(value) not in types or not 0 <= value <= most:
        raise ImproperlyConfigured(
            f"POKER_{name} must be a {noun} from 0 to {most:,}, not {value!r}."
        )


def _setting(name: str, default: float) -> Any:
    return getattr(settings, f"POKER_{name}", default)
