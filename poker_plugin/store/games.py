"""The games that this installation has: ours, and those named in POKER_GAMES."""

import logging
from collections.abc import Mapping
from functools import cache

from django.conf import settings
from django.utils.module_loading import import_string

from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.kinds import BUILT_IN, Kind, kind_of


def installed() -> Mapping[str, Kind]:
    return _load(_paths())[0]


def named(name: str) -> Kind:
    if kind := installed().get(name):
        return kind
    if faults():
        raise Refusal("broken_game", typed=name, faults="; ".join(faults()))
    raise Refusal("unknown_game", typed=name)


def faults() -> list[str]:
    return _load(_paths())[1]


def _paths() -> tuple[str, ...]:
    given = getattr(settings, "POKER_GAMES", ())
    return tuple(map(str, given if isinstance(given, list | tuple) else [given]))


@cache
def _load(paths: tuple[str, ...]) -> tuple[Mapping[str, Kind], list[str]]:
    """A game that cannot be loaded costs no other."""
    kinds, faults = dict(BUILT_IN), []
    for path in paths:
        try:
            kind = kind_of(import_string(path))
            kind.flow.rules()
            if kind.name in kinds:
                raise ValueError(f"there is already a game named {kind.name}")
            kinds[kind.name] = kind
        except Exception as error:
            logging.getLogger(__name__).exception("POKER_GAMES: %s cannot be loaded.", path)
            faults.append(f"{path}: {error}")
    return kinds, faults
