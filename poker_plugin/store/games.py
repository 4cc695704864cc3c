"""The games that this installation has: ours, and those named in POKER_GAMES and POKER_VARIANTS."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache

from django.conf import settings
from django.core.signals import setting_changed
from django.dispatch import receiver
from django.utils.module_loading import import_string

from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.variant import Variant
from poker_plugin.games.kinds import BUILT_IN, Kind, kind_of, poker_kinds
from poker_plugin.games.poker.variants import MENU, menu_with, rules_with


def installed() -> Mapping[str, Kind]:
    return _as_set()[0]


def named(name: str) -> Kind:
    if kind := installed().get(name):
        return kind
    if broken := faults("POKER_GAMES"):
        raise Refusal("broken_game", typed=name, faults="; ".join(broken))
    raise Refusal("unknown_game", typed=name)


def faults(setting: str) -> list[str]:
    return _as_set()[1][setting]


@cache
def _as_set() -> tuple[Mapping[str, Kind], dict[str, list[str]]]:
    return _load(_given("POKER_GAMES"), _given("POKER_VARIANTS"))


@receiver(setting_changed)
def _forget(**_: object) -> None:
    _as_set.cache_clear()


def _given(setting: str) -> tuple[str | Variant, ...]:
    given = getattr(settings, setting, ())
    listed = given if isinstance(given, list | tuple) else [given]
    return tuple([each if isinstance(each, Variant) else str(each) for each in listed])


@cache
def _load(
    games: tuple[str | Variant, ...], variants: tuple[str | Variant, ...]
) -> tuple[Mapping[str, Kind], dict[str, list[str]]]:
    """One that cannot be loaded costs no other."""
    kinds, own = dict(BUILT_IN), dict[str, Variant]()
    faults: dict[str, list[str]] = {"POKER_GAMES": [], "POKER_VARIANTS": []}

    @contextmanager
    def loading(setting: str, path: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            logging.getLogger(__name__).exception("%s: %s cannot be loaded.", setting, path)
            faults[setting].append(f"{path}: {error}")

    for path in map(str, games):
        with loading("POKER_GAMES", path):
            kind = kind_of(import_string(path))
            kind.flow.rules()
            if kind.name in kinds:
                raise ValueError(f"there is already a game named {kind.name}")
            kinds[kind.name] = kind
    for each in variants:
        with loading("POKER_VARIANTS", each if isinstance(each, str) else each.name):
            variant = import_string(each) if isinstance(each, str) else each
            if not isinstance(variant, Variant):
                raise TypeError("it is not a Variant")
            if variant.name in (*kinds, *MENU.names, *own):
                raise ValueError(f"there is already a game named {variant.name}")
            own[variant.name] = variant
    if own:
        kinds |= {kind.name: kind for kind in poker_kinds(*rules_with(menu_with([*own.values()])))}
    return kinds, faults
