"""Checking an owner's POKER_MESSAGES and POKER_CHIP_NAMES, and taking them into use."""

from collections.abc import Mapping

from django.core.exceptions import ImproperlyConfigured

from poker_plugin.text import rewording
from poker_plugin.text.wording import plain
from poker_plugin.typeclasses import help_texts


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
    known = rewording.originals() | help_texts.originals() if own else {}
    if faults := " ".join(rewording.faults(own, known)):
        raise ImproperlyConfigured(
            f"POKER_MESSAGES: {faults} Once that is mended, evennia poker_messages lists them all."
        )
    rewording.reword(own, (chips[0], chips[1]))


def _is_name(name: object) -> bool:
    return isinstance(name, str) and name == plain(name).strip() != "" and not {*"{}"} & {*name}
