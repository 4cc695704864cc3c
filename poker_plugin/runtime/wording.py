"""Checking an owner's POKER_MESSAGES and POKER_CHIP_NAMES, and taking them into use."""

import ast
from collections.abc import Mapping
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

import poker_plugin
from poker_plugin.games.kinds import MESSAGES
from poker_plugin.table.state import plain
from poker_plugin.text import catalogue, rewording


def adopt(own: object, chips: object) -> None:
    if not isinstance(chips, list | tuple) or len(chips) != 2 or not all(map(_is_name, chips)):
        raise ImproperlyConfigured(
            "POKER_CHIP_NAMES must be a singular and a plural with no markup, like "
            f'("credit", "credits"), not {chips!r}.'
        )
    if not isinstance(own, Mapping):
        raise ImproperlyConfigured(
            f'POKER_MESSAGES must be like {{"fold.you": "You give up"}}, not {own!r}.'
        )
    for key, text in own.items():
        if not isinstance(key, str) or not isinstance(text, str):
            raise ImproperlyConfigured(f"POKER_MESSAGES: {key!r}: {text!r} must be two strings.")
    known = originals() if own else {}
    if faults := " ".join(rewording.faults(own, known)):
        raise ImproperlyConfigured(
            f"POKER_MESSAGES: {faults} Once that is mended, evennia poker_messages lists them all."
        )
    words = catalogue.OwnWords(rewording.with_line_breaks(own))
    catalogue.use(catalogue.Catalogue(MESSAGES, words, (chips[0], chips[1])))


def originals() -> dict[str, str]:
    """Every message and help text, by the key that an owner gives."""
    return rewording.by_key(MESSAGES) | _help_texts()


def help_key(command: str) -> str:
    return rewording.HELP + command.removeprefix("poker ")


def _is_name(name: object) -> bool:
    return isinstance(name, str) and name == plain(name).strip() != "" and not {*"{}"} & {*name}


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
