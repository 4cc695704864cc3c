"""The game's words: its translation, POKER_MESSAGES, POKER_CHIP_NAMES and POKER_THEMES.

This is imported before Evennia is ready.
"""

import ast
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from django.core.signals import setting_changed
from django.dispatch import receiver

import poker_plugin
from poker_plugin.games.kinds import MESSAGES
from poker_plugin.runtime import conf, translation
from poker_plugin.text import catalogue, rewording, themes
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.rewording import Wording

_FROM = ("POKER_MESSAGES", "POKER_CHIP_NAMES", "POKER_THEMES", "LANGUAGE_CODE", "LOCALE_PATHS")


def adopt() -> None:
    """Speak as the settings say, but for their mistakes."""
    for kept in (_translation, _own, _theme, themed):
        kept.cache_clear()
    wordings = [each for each, _ in (_own(), _translation()) if each.messages or each.chips]
    catalogue.use(Catalogue(MESSAGES, wordings))


def theme_names() -> list[str]:
    return list(_themes())


@cache
def themed(name: str) -> Catalogue:
    """With no such theme, the game's usual words."""
    return catalogue.usual().under(_theme(name)[0]) if name in _themes() else catalogue.usual()


def mistakes() -> list[str]:
    found = [*_own()[1], *_translation()[1]]
    if not isinstance(given := conf.given("THEMES"), Mapping):
        return [*found, f'POKER_THEMES must be like {{"den": {{"messages": ...}}}}, not {given!r}.']
    for name in given:
        found += [f"POKER_THEMES[{name!r}]: {fault}" for fault in _theme(str(name).lower())[1]]
    return found


@cache
def originals() -> dict[str, str]:
    """Every message and help text, by the key that an owner gives."""
    return rewording.by_key(MESSAGES) | _help_texts()


def help_key(command: str) -> str:
    return rewording.HELP + command.removeprefix("poker ")


@receiver(setting_changed)
def _forget(setting: str, **_: Any) -> None:
    if setting in _FROM:
        adopt()


@cache
def _translation() -> tuple[Wording, list[str]]:
    if not (path := translation.find()):
        return Wording({}), []
    try:
        wording, faults = translation.read(path, originals())
    except Exception as error:
        wording, faults = Wording({}), [f"It cannot be read: {error}."]
    return wording, [f"{path}: {fault}" for fault in faults]


@cache
def _own() -> tuple[Wording, list[str]]:
    own, chips, faults = conf.given("MESSAGES"), conf.given("CHIP_NAMES"), []
    if chips is not None and not rewording.are_chip_names(chips):
        faults.append(
            "POKER_CHIP_NAMES must be a singular and a plural with no markup, like "
            f'("credit", "credits"), not {chips!r}.'
        )
        chips = None
    if not isinstance(own, Mapping):
        faults.append(f'POKER_MESSAGES must be like {{"fold.you": "You give up"}}, not {own!r}.')
        own = {}
    messages, more = rewording.sifted(own, originals() if own else {})
    return Wording(messages, tuple(chips or ())), faults + [f"POKER_MESSAGES: {f}" for f in more]


@cache
def _theme(name: str) -> tuple[Wording, list[str]]:
    return themes.read(_themes()[name], originals())


def _themes() -> dict[str, object]:
    given = conf.given("THEMES")
    own = given.items() if isinstance(given, Mapping) else ()
    return {**themes.SHIPPED, **{str(name).lower(): theme for name, theme in own}}


def _help_texts() -> dict[str, str]:
    """From the source, because settings are checked before Evennia can import a command."""
    texts = {}
    folders = [Path(folder, "commands") for folder in poker_plugin.__path__]
    for path in sorted(path for folder in folders for path in folder.rglob("*.py")):
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.ClassDef) and (key := _key(node)):
                texts[help_key(key)] = ast.get_docstring(node) or ""
    return texts


def _key(command: ast.ClassDef) -> str:
    for statement in command.body if command.name.startswith("Cmd") else ():
        match statement:
            case ast.Assign([ast.Name("key")], ast.Constant(str(key))):
                return key
    return ""
