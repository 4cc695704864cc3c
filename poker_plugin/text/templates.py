"""A message made ready to be filled in: with its plurals, and with the verbs that it names.

>>> with_verbs("Type |wstand|n or |wpoker away|n.", {"stand": "stand", "away": "absent"})
'Type |w{typed stand}|n or |wpoker absent|n.'
>>> count_in("{name} adds {amount:,} chips."), count_in("{name} folds")
('amount', '')
"""

import re
from collections.abc import Callable, Iterator, Mapping
from string import Formatter
from typing import NamedTuple

from poker_plugin.text.messages.words import AFTER_MOVES, LONG_VERBS

CHIPS_OF = "chips of "  # and a fact's name: the noun that agrees with that amount
TYPED = "typed "  # and a verb: what its reader must type for it
Plural = Callable[[int], int]  # which of a message's forms goes with a count
_COUNTED = re.compile(
    r"\{(\w+)(?::,)?\} (?:(?:match|play|empty|computer|decimal) )?"
    r"(?:chips|seconds|seats|players|cards|places|characters|rounds|raises|watchers)\b"
)


class Template(NamedTuple):
    forms: tuple[str, ...]
    plural: Plural
    counted: str  # the fact that chooses among the forms
    derived: tuple[str, ...]  # the placeholders that need more than a fact as it is
    common: bool  # it is not a game's own
    depth: int  # how many wordings lie over the one that it is from


def english(count: int) -> int:
    return count != 1


def count_in(original: str) -> str:
    """The fact that a message's plural goes by, if it has one."""
    found = re.search(r"\{(count)\b", original) or _COUNTED.search(original)
    return found[1] if found else ""


def as_count(fact: object) -> int:
    """A part of a chip is as plural as two are."""
    digits = str(fact).replace(",", "")
    return int(digits) if digits.isdecimal() else 2


def placeholders(text: str) -> Iterator[str]:
    return (name for _words, name, *_ in Formatter().parse(text) if name)


def with_chips_counted(text: str, plural: str) -> str:
    """Make a placeholder of the chips' name wherever it follows an amount."""
    if plural not in text:
        return text
    pieces, amount = [], None
    for words, name, form, conversion in Formatter().parse(text):
        before, noun, after = words.replace("{", "{{").replace("}", "}}").partition(plural)
        if amount and noun and before in (" ", " match ", " play ") and not after[:1].isalpha():
            noun = f"{{{CHIPS_OF}{amount}}}"
        pieces += [before, noun, after]
        if name is not None:
            pieces.append(f"{{{name}{f'!{conversion}' if conversion else ''}:{form}}}")
        amount = name
    return "".join(pieces)


def with_verbs(text: str, words: Mapping[str, str]) -> str:
    """Put each command that a message shows into this game's words, which it may be in already."""
    if "|w" not in text:
        return text
    verbs = {word: verb for verb, word in words.items()} | {verb: verb for verb in words}
    any_word = "|".join(map(re.escape, sorted(verbs, key=len, reverse=True)))

    def command(found: re.Match[str]) -> str:
        verb, rest = verbs[found["verb"]], found["rest"]
        if verb in AFTER_MOVES or (verb in LONG_VERBS and not found["poker"]):
            return found[0]
        if verb == "next" or verb not in LONG_VERBS:
            rest = re.sub(r"(?<![<{\w])\w+", lambda word: words.get(word[0], word[0]), rest)
        if found["poker"] or "|wpoker next|n" in text:  # whose moves are then never bare
            return f"|w{found['poker'] or ''}{words[verb]}{rest}"
        return f"|w{{{TYPED}{verb}}}{rest}"

    shown = rf"\|w(?P<poker>poker )?(?P<verb>{any_word})(?P<rest>(?:[ /][^|]*)?)(?=\|n)"
    return re.sub(shown, command, text).replace("|wpoker|n", f"|w{{{TYPED}poker}}|n")
