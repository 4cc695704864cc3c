"""The levels of computer player that a game has: ours, and those of POKER_BOTS.

This is imported before Evennia is ready.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from poker_plugin.bots.genes import BadGenome
from poker_plugin.bots.holdem import players
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.view import Policy
from poker_plugin.table.poker.roster import LEVEL


def levels() -> list[str]:
    return [*dict.fromkeys([*players.LEVELS, *_own()])]


@cache
def named(level: str) -> Policy:
    """The owner's code is imported only now, since it may import all of Evennia."""
    if (source := _own().get(level)) is None:
        return players.named(level)
    if genome := _genome_file(source):
        return players.from_file(genome)
    policy: Callable[..., Any] = import_string(source)
    if not callable(policy):
        raise TypeError(f"{source} is not a function")
    return policy


def check_code(level: str) -> None:
    """Raise whatever importing a level's function would. A genome was checked at start-up."""
    if level in _own() and not _genome_file(_own()[level]):
        named(level)


def check() -> None:
    value = getattr(settings, "POKER_BOTS", {})
    if not isinstance(value, Mapping) or not all(
        isinstance(level, str) and re.fullmatch(LEVEL, level) and "." in str(source)
        for level, source in value.items()
    ):
        raise ImproperlyConfigured(
            'POKER_BOTS must be like {"miser": "world.bots.miser", "pro": "world/pro.json"}, '
            f"with one word for each name, not {value!r}."
        )
    for level, source in _own().items():
        try:
            if genome := _genome_file(source):
                HoldemGenome.read(genome)
        except BadGenome as error:
            raise ImproperlyConfigured(f"POKER_BOTS[{level!r}]: {error}.") from None


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    named.cache_clear()


def _own() -> dict[str, str]:
    given = getattr(settings, "POKER_BOTS", {})
    return {level.lower(): str(source) for level, source in given.items()}


def _genome_file(source: str) -> Path | None:
    return Path(settings.GAME_DIR, source) if source.lower().endswith(".json") else None
