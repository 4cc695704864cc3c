"""The game-wide settings, all named POKER_*, with their defaults."""

from collections.abc import Mapping
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from poker_plugin.currency import AttributeCurrency, Currency
from poker_plugin.engine.protocol import MAX_CHIPS
from poker_plugin.runtime import wording
from poker_plugin.table.pace import DAY, Pace
from poker_plugin.text.rewording import CHIPS

_COUNTS = {
    "STARTING_CHIPS": 1_000,
    "DAILY_TOP_UP": 200,
    "HOUSE_PURSE": 10_000_000,
    "PURSE_REFILL": 0,
    "DAILY_WIN_LIMIT": 0,
    "HISTORY_HANDS": 1_000,
}
_SECONDS = {
    "HAND_PAUSE": Pace.hand_pause,
    "BOT_PAUSE": Pace.bot_pause,
    "RUN_OUT_PAUSE": Pace.run_out_pause,
    "ABSENCE_LIMIT": Pace.absence_limit,
}
_LOCKS = {"STAFF_LOCK": "perm(Builder)", "BANKER_LOCK": "perm(Admin)"}
_OTHERS = ("BOTS", "CHIP_NAMES", "CURRENCY", "GAMES", "MESSAGES", "WEB_PICTURE")


def count(name: str) -> int:
    return int(_setting(name, _COUNTS[name]))


def lock(name: str) -> str:
    return str(_setting(name, _LOCKS[name]))


@cache
def pace() -> Pace:
    return Pace(**{name.lower(): _setting(name, default) for name, default in _SECONDS.items()})


def has_currency() -> bool:
    return _setting("CURRENCY", None) is not None


@cache
def currency() -> Currency | None:
    """Made when first needed, since the owner's class may import all of Evennia."""
    if not has_currency():
        return None
    options = _currency_options()
    adapter = import_string(options.pop("class")) if "class" in options else AttributeCurrency
    if not issubclass(adapter, Currency):
        raise ImproperlyConfigured(f"POKER_CURRENCY: {adapter} is not a subclass of Currency.")
    made: Currency = adapter(**options)
    return made


def check() -> None:
    """Stop at start-up, and not in the middle of a hand, if a setting makes no sense."""
    _check_spelling()
    for name, default in _COUNTS.items():
        _check(name, default, "whole number", (int,), MAX_CHIPS)
    for name, seconds in _SECONDS.items():
        _check(name, seconds, "number", (int, float), DAY)
    for name, usual in _LOCKS.items():
        if not isinstance(value := _setting(name, usual), str) or "(" not in value:
            raise ImproperlyConfigured(f"POKER_{name} must be like {usual!r}, not {value!r}.")
    games = _setting("GAMES", ())
    if not isinstance(games, list | tuple) or not all(isinstance(path, str) for path in games):
        raise ImproperlyConfigured(f"POKER_GAMES must be a list of Python paths, not {games!r}.")
    if has_currency() and "class" not in _currency_options():
        try:
            currency()
        except (TypeError, ValueError, ZeroDivisionError) as error:
            raise ImproperlyConfigured(f"POKER_CURRENCY: {error}.") from None
    _reword()


@receiver(setting_changed)
def _forget(setting: str, **_: Any) -> None:
    pace.cache_clear()
    currency.cache_clear()
    if setting in ("POKER_MESSAGES", "POKER_CHIP_NAMES"):
        with suppress(ImproperlyConfigured):  # reporting that is for `check`
            _reword()


def _reword() -> None:
    wording.adopt(_setting("MESSAGES", {}), _setting("CHIP_NAMES", CHIPS))


def _check_spelling() -> None:
    """A game may have POKER_ settings of its own, so only a near miss of ours is refused."""
    ours = [*_COUNTS, *_SECONDS, *_LOCKS, *_OTHERS]
    for name in (each.removeprefix("POKER_") for each in dir(settings) if each[:6] == "POKER_"):
        if name not in ours and (near := get_close_matches(name, ours, n=1, cutoff=0.8)):
            raise ImproperlyConfigured(
                f"There is no setting POKER_{name}. Did you mean POKER_{near[0]}?"
            )


def _currency_options() -> dict[str, Any]:
    value = _setting("CURRENCY", None)
    if isinstance(value, str) and "." in value and not value.startswith("db."):
        return {"class": value}
    if not isinstance(value, Mapping):
        raise ImproperlyConfigured(
            'POKER_CURRENCY must be like {"attribute": "gold", "rate": 10}, or the path of a '
            f"Currency class, not {value!r}."
        )
    return dict(value)


def _check(name: str, default: float, noun: str, types: tuple[type, ...], most: int) -> None:
    value = _setting(name, default)
    if type(value) not in types or not 0 <= value <= most:
        raise ImproperlyConfigured(
            f"POKER_{name} must be a {noun} from 0 to {most:,}, not {value!r}."
        )


def _setting(name: str, default: object) -> Any:
    return getattr(settings, f"POKER_{name}", default)
