"""Checking other words for our messages, and renaming the chips in them.

>>> rename_chips("A chip costs 2. Type |wchips buy <chips>|n for {chips} chips.", ("orb", "orbs"))
'An orb costs 2. Type |wchips buy <orbs>|n for {chips} orbs.'
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from string import Formatter
from typing import NamedTuple

from poker_plugin.table.state import plain
from poker_plugin.text.messages import Sections
from poker_plugin.text.messages.words import AFTER_MOVES, SUIT_NAMES, TIME_UNITS
from poker_plugin.text.templates import Plural, count_in

CHIPS = ("chip", "chips")
HELP = "help."  # before a verb, the key of its help text, which has no placeholders
_LINE_BREAK = re.compile(r"(?<!\|)\|/")  # Evennia's, which the layout must be able to see
# The first alternatives are left alone: placeholders, and `chips` where it is the command.
_NOT_THE_NOUN = r"\{[^{}]*\}|(?:\|w|'|^ +)(?:poker )?chips\b|\bchips(?= (?:buy|sell|log)\b)"
_MARKS = ("typed.", "letter.", "symbol.")  # what players may type back, so no two can be alike
_TIMES = [f"term.{unit}s" for unit in TIME_UNITS]


class Wording(NamedTuple):
    """Other words for some of the messages."""

    messages: Mapping[str, tuple[str, ...]]  # by key: one form, or one for each plural
    chips: tuple[str, ...] = ()  # the forms of the noun that they are written with
    plural: Plural | None = None  # a translation's rule


def by_key(sections: Sections) -> dict[str, str]:
    """Every message, by the key that an owner gives."""
    return {
        full_key(section, key): text
        for section, messages in sections.items()
        for key, text in messages.items()
    }


def full_key(section: str, key: str) -> str:
    return f"{section}.{key}" if section else key


def has_plurals(key: str, original: str) -> bool:
    return key in _TIMES or (bool(count_in(original)) and not key.startswith(HELP))


def is_plain(word: object) -> bool:
    return isinstance(word, str) and word == plain(word).strip() != "" and not {*"{}"} & {*word}


def are_chip_names(names: object) -> bool:
    return isinstance(names, list | tuple) and len(names) == 2 and all(map(is_plain, names))


def rename_chips(text: str, names: tuple[str, str], old: Sequence[str] = CHIPS) -> str:
    def rename(found: re.Match[str]) -> str:
        if not (noun := found["noun"]):
            return found[0]
        name = names[noun.lower() != old[0].lower() or len(old) == 1]
        name = name[0].upper() + name[1:] if noun[0].isupper() else name
        article = found["article"] or ""
        vowel = old == CHIPS and name[0].lower() in "aeiou"
        return (article.replace(" ", "n ") if vowel else article) + name

    if names == (old[0], old[-1]):
        return text
    nouns = "|".join(map(re.escape, old))
    pattern = rf"(?m){_NOT_THE_NOUN}|(?P<article>\b[Aa] )?\b(?P<noun>(?i:{nouns}))\b"
    return re.sub(pattern, rename, text)


def sifted(
    own: Mapping[object, object], known: Mapping[str, str], plurals: int = 2
) -> tuple[dict[str, tuple[str, ...]], list[str]]:
    """The messages that can take the place of the known ones, and why each of the others cannot."""
    good: dict[str, tuple[str, ...]] = {}
    faults = []
    for key, text in own.items():
        forms = tuple(text) if isinstance(text, list | tuple) else (text,)
        if not isinstance(key, str) or not all(isinstance(form, str) for form in forms):
            faults.append(f"{key!r}: {text!r} will not do, since a key and its message are text.")
        elif fault := next(_faults(key, forms, known, good, plurals), ""):
            faults.append(fault)
        else:
            good[key] = tuple(_LINE_BREAK.sub("\n", form) for form in forms)
    return good, faults


def nearest(typed: object, known: Iterable[str]) -> str:
    """A question to end a fault with, if any of these is like what was typed."""
    names = list(known)
    tails = [each for each in names if each.endswith(f".{typed}")]
    near = " or ".join(map(repr, tails[:3] or get_close_matches(str(typed), names, n=2)))
    return f" Did you mean {near}?" if near else ""


def _faults(
    key: str,
    forms: tuple[str, ...],
    known: Mapping[str, str],
    good: Mapping[str, tuple[str, ...]],
    plurals: int,
) -> Iterator[str]:
    if key not in known:
        yield f"There is no message {key!r}.{nearest(key, known)}"
    elif len(forms) not in (1, plurals if has_plurals(key, known[key]) else 1):
        allowed = f"one text, or {plurals} for its plurals" if has_plurals(key, known[key]) else ""
        yield f"{key!r} takes {allowed or 'one text, since it counts nothing'}."
    elif key.startswith(_MARKS):
        yield from _mark_faults(key, forms[0], known, good)
    elif not key.startswith(HELP):
        for form in forms:
            yield from _placeholder_faults(key, form, known[key])


def _mark_faults(
    key: str, mark: str, known: Mapping[str, str], good: Mapping[str, tuple[str, ...]]
) -> Iterator[str]:
    """Ours go on working, and buttons send them, so none may come to mean something else."""
    if not is_plain(mark):
        yield f"{key!r} must be plain text, not {mark!r}."
    for other in [each for each in known if each.startswith(_MARKS) and _are_rivals(key, each)]:
        if mark.lower() in map(str.lower, (known[other], *good.get(other, ()))):
            yield f"{key!r} cannot be {mark!r}, which already stands for {other!r}."


def _are_rivals(key: str, other: str) -> bool:
    """Whether they could be typed in the same place."""
    (section, name), (others, other_name) = key.split(".", 1), other.split(".", 1)
    if name == other_name or (section == "typed") != (others == "typed"):
        return False
    kind = AFTER_MOVES if section == "typed" else SUIT_NAMES
    return (name in kind) == (other_name in kind)


def _placeholder_faults(key: str, text: str, original: str) -> Iterator[str]:
    offered = list(dict.fromkeys(_placeholders(original)))
    # Any other format might not suit the value, and would fail in the middle of a hand.
    allowed = {*offered, *(re.sub(":.*", "}", each) for each in offered)}
    try:
        wrong = [each for each in _placeholders(text) if each not in allowed]
    except ValueError:
        yield f"{key!r} has a brace with no partner. To show one, double it."
        return
    for each in wrong:
        choice = f"only {', '.join(offered)}" if offered else "no placeholder"
        yield f"{key!r} cannot have {each}: it takes {choice}."


def _placeholders(text: str) -> Iterator[str]:
    for _words, name, form, conversion in Formatter().parse(text):
        if name is not None:
            yield f"{{{name}{f'!{conversion}' if conversion else ''}{f':{form}' if form else ''}}}"
