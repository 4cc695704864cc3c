"""The levels of computer player that a game has: ours, and those of POKER_BOTS."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.view import Policy
from poker_plugin.runtime import conf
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


def check(level: str) -> None:
    """Raise whatever loading one of the owner's levels would."""
    if (source := _own().get(level)) and (genome := _genome_file(source)):
        HoldemGenome.read(genome)
    elif source:
        named(level)


def mistakes() -> Iterator[str]:
    if not isinstance(given := conf.given("BOTS"), Mapping) or len(_own()) < len(given):
        yield (
            'POKER_BOTS must be like {"miser": "world.bots.miser", "pro": "world/pro.json"}, '
            f"with one word for each name, not {given!r}."
        )
    for level in _own():
        try:
            check(level)
        except Exception as error:
            yield f"POKER_BOTS[{level!r}]: {error}."


@receiver(setting_changed)
def _forget(**_: Any) -> None:
    named.cache_clear()


def _own() -> dict[str, str]:
    given = conf.given("BOTS")
    return {
        level.lower(): str(source)
        for level, source in (given.items() if isinstance(given, Mapping) else ())
        if isinstance(level, str) and re.fullmatch(LEVEL, level) and "." in str(source)
    }


def _genome_file(source: str) -> Path | None:
    return Path(settings.GAME_DIR, source) if source.lower().endswith(".json") else None
