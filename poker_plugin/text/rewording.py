"""Checking an owner's own words for messages, and renaming the chips in ours.

>>> rename_chips("A chip costs 2. Type |wchips buy <chips>|n for {chips} chips.", ("orb", "orbs"))
'An orb costs 2. Type |wchips buy <orbs>|n for {chips} orbs.'
"""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from string import Formatter

from poker_plugin.text.messages import Sections

CHIPS = ("chip", "chips")
HELP = "help."  # before a verb, the key of its help text, which has no placeholders
_LINE_BREAK = re.compile(r"(?<!\|)\|/")  # Evennia's, which the layout must be able to see
# The first alternatives are left alone: placeholders, and `chips` where it is the command.
_CHIP = re.compile(
    r"""\{[^{}]*\} | (?:\|w|'|^\ +)(?:poker\ )?chips\b | \bchips(?=\ (?:buy|sell|log)\b)
    | (?P<article>\b[Aa]\ )? \b(?P<noun>[Cc]hips?)\b""",
    re.VERBOSE | re.MULTILINE,
)


def with_line_breaks(own: Mapping[str, str]) -> dict[str, str]:
    return {key: _LINE_BREAK.sub("\n", text) for key, text in own.items()}


def by_key(sections: Sections) -> dict[str, str]:
    """Every message, by the key that an owner gives."""
    return {
        full_key(section, key): text
        for section, messages in sections.items()
        for key, text in messages.items()
    }


def rename_chips(text: str, names: tuple[str, str]) -> str:
    def rename(found: re.Match[str]) -> str:
        if not (noun := found["noun"]):
            return found[0]
        name = names[noun.endswith("s")]
        name = name[0].upper() + name[1:] if noun[0] == "C" else name
        article = found["article"] or ""
        return (article.replace(" ", "n ") if name[0].lower() in "aeiou" else article) + name

    return text if names == CHIPS else _CHIP.sub(rename, text)


def faults(own: Mapping[str, str], known: Mapping[str, str]) -> Iterator[str]:
    """Why these messages could not take the place of the known ones."""
    for key, text in own.items():
        if key not in known:
            tails = [each for each in known if each.endswith(f".{key}")]
            near = " or ".join(map(repr, tails[:3] or get_close_matches(key, known, n=2)))
            yield f"There is no message {key!r}." + (f" Did you mean {near}?" if near else "")
        elif not key.startswith(HELP):
            yield from _placeholder_faults(key, text, known[key])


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


def full_key(section: str, key: str) -> str:
    return f"{section}.{key}" if section else key
