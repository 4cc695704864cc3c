"""The game-wide settings, all named POKER_*. A mistake in one never stops the game.

Its default stands in for it, unless that could cost chips or let the wrong people in.
"""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils import timezone
from django.utils.module_loading import import_string

from poker_plugin.currency import AttributeCurrency, Currency
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.runtime import ears
from poker_plugin.table.pace import DAY, Pace

_COUNTS = {
    "STARTING_CHIPS": 1_000,
    "DAILY_TOP_UP": 200,
    "HOUSE_PURSE": 10_000_000,
    "PURSE_REFILL": 0,
    "DAILY_WIN_LIMIT": 0,
    "HISTORY_HANDS": 1_000,
    "HOME_MAX_BLIND": 100,
    "HOME_MAX_ENTRY": 10_000,
    "HOME_PER_ACCOUNT": 1,
    "HOME_PER_ROOM": 2,
    "COMMANDS_A_MINUTE": 30,
}
_SECONDS = {
    "HAND_PAUSE": Pace.hand_pause,
    "BOT_PAUSE": Pace.bot_pause,
    "RUN_OUT_PAUSE": Pace.run_out_pause,
    "SPEECH_WAIT": Pace.speech_wait,
    "ABSENCE_LIMIT": Pace.absence_limit,
}
LOCKS = {"STAFF_LOCK": "perm(Builder)", "BANKER_LOCK": "perm(Admin)"}
_SWITCHES = {"BARE_VERBS": True, "GUESTS": False, "WEB_PICTURE": True}
_DEFAULTS: dict[str, object] = {
    **_COUNTS,
    **_SECONDS,
    **LOCKS,
    **_SWITCHES,
    **dict.fromkeys(("CURRENCY", "CHIP_NAMES", "NEWS_CHANNEL")),
    **{name: {} for name in ("ALIASES", "BOTS", "MESSAGES", "THEMES")},
    "GAMES": (),
    "VARIANTS": (),
}


def given(name: str) -> Any:
    """As the owner wrote it, whether or not it makes sense."""
    return getattr(settings, f"POKER_{name}", _DEFAULTS[name])


def is_given(name: str) -> bool:
    """Or was meant to be."""
    return hasattr(settings, f"POKER_{name}") or not is_sound(name)


def is_sound(name: str) -> bool:
    return not _fault(name) and name not in _misspelt().values()


def count(name: str) -> int:
    """Of chips, so nothing stands in for a mistake."""
    if not is_sound(name):
        raise Refusal("bad_game_setting", name=f"POKER_{name}")
    return int(given(name))


@cache
def hands_to_keep() -> int:
    return count("HISTORY_HANDS") if is_sound("HISTORY_HANDS") else MAX_CHIPS


def commands_a_minute() -> int:
    return int(_or_default("COMMANDS_A_MINUTE"))


def lock(name: str) -> str:
    return str(given(name)) if is_sound(name) else "false()"


@cache
def switch(name: str) -> bool:
    return bool(_or_default(name))


@cache
def pace() -> Pace:
    waits = {name.lower(): _or_default(name) for name in _SECONDS}
    return Pace(**waits, zone=timezone.get_default_timezone(), hearing=ears.hearing)


def has_currency() -> bool:
    """Or was meant to have: a new bank must not turn to free chips because of a typo."""
    return given("CURRENCY") is not None or "CURRENCY" in _misspelt().values()


@cache
def currency() -> Currency | None:
    """Made when first needed, since the owner's class may import all of Evennia."""
    if (value := given("CURRENCY")) is None:
        return None
    if isinstance(value, str) and "." in value and not value.startswith("db."):
        value = {"class": value}
    if not isinstance(value, Mapping):
        raise TypeError(
            'it must be like {"attribute": "gold", "rate": 10}, or the path of a Currency class, '
            f"not {value!r}"
        )
    options = dict(value)
    adapter = import_string(options.pop("class")) if "class" in options else AttributeCurrency
    if not issubclass(adapter, Currency):
        raise TypeError(f"{adapter} is not a subclass of Currency")
    made: Currency = adapter(**options)
    return made


def mistakes() -> Iterator[str]:
    for typed, meant in _misspelt().items():
        yield f"There is no setting POKER_{typed}. Did you mean POKER_{meant}?"
    for name in _DEFAULTS:
        if fault := _fault(name):
            yield f"POKER_{name} must be {fault}, not {given(name)!r}."
    try:
        currency()
    except Exception as error:
        yield f"POKER_CURRENCY: {error}."


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    for kept in (hands_to_keep, pace, switch, currency, _fault, _misspelt):
        kept.cache_clear()


def _or_default(name: str) -> Any:
    return _DEFAULTS[name] if _fault(name) else given(name)


@cache
def _fault(name: str) -> str:
    """What a plain setting must be, if it is not."""
    value = given(name)
    if name in _COUNTS and not (type(value) is int and 0 <= value <= MAX_CHIPS):
        return f"a whole number from 0 to {MAX_CHIPS:,}"
    if name in _SECONDS and not (type(value) in (int, float) and 0 <= value <= DAY):
        return f"a number from 0 to {DAY:,}"
    if name in LOCKS and not (isinstance(value, str) and "(" in value):
        return f"like {LOCKS[name]!r}"
    if name == "NEWS_CHANNEL" and not isinstance(value, str | None):
        return "the name of a channel"
    return "True or False" if name in _SWITCHES and value not in (True, False, None) else ""


@cache
def _misspelt() -> dict[str, str]:
    """With what was meant. A game may have POKER_ settings of its own, so only a near miss is."""
    names = {each.removeprefix("POKER_") for each in dir(settings) if each.startswith("POKER_")}
    unset = sorted(_DEFAULTS.keys() - names)
    near = {name: get_close_matches(name, unset, 1, 0.8) for name in names - _DEFAULTS.keys()}
    return {name: meant[0] for name, meant in sorted(near.items()) if meant}
