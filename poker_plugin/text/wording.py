"""Filling in messages, and keeping people's own text from being read as markup.

>>> say("bet", name="Bob", amount=1200), say("bet", you=True, amount=10)
('Bob bets 1,200', 'You bet 10')
>>> say("rebuys", you=True, amount=1), say("rebuys", name="1 chips", amount=21)
('You add 1 chip.', '1 chips adds 21 chips.')
>>> plain("|lcquit|ltAnn|le")
'lcquitltAnnle'
"""

import re
from collections.abc import Mapping, Sequence

from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.catalogue import COMMON, IN_USE
from poker_plugin.text.rewording import chip_names
from poker_plugin.text.terms import OF_HANDS

_MESSAGES, _REFUSALS, _TERMS = IN_USE[COMMON], IN_USE["refusal"], IN_USE["term"]
_HAND_TERM = re.compile(rf"\b(?:{'|'.join(sorted(OF_HANDS, key=len, reverse=True))})\b")
_LONGEST_ECHO = 30
_UNITS = ((86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second"))


def say(key: str, *, you: bool = False, **facts: object) -> str:
    """A message; with `you`, in the form for the person that it is about, if it has one."""
    return fill(_MESSAGES, key, you, facts)


def fill(messages: Mapping[str, str], key: str, you: bool, facts: Mapping[str, object]) -> str:
    template = messages.get(f"{key}.you") if you else None
    return _filled(messages[key] if template is None else template, facts)


def term(word: str) -> str:
    return _TERMS[word]


def hand_name(described: str) -> str:
    """A hand as the rules describe it, in this game's own terms."""
    return _HAND_TERM.sub(lambda found: _TERMS[found[0]], described)


def explain(refusal: Refusal, own: Mapping[str, str] | None = None) -> str:
    """Why something was refused, in a game's `own` words if it has any for that.

    The fact `typed` is somebody's own text.
    """
    if refusal.words:
        return refusal.words
    facts = dict(refusal.facts)
    if "typed" in facts:
        typed = plain(str(facts["typed"]))
        facts["typed"] = typed if len(typed) <= _LONGEST_ECHO else typed[:_LONGEST_ECHO] + "..."
    keys = (f"{refusal.key}.{facts.get('verb')}", refusal.key)
    templates = (words[key] for key in keys for words in (own or {}, _REFUSALS) if key in words)
    return _filled(next(templates), facts)


def _filled(template: str, facts: Mapping[str, object]) -> str:
    singular, plural = chip_names()
    if plural in template and (ones := [name for name in facts if str(facts[name]) == "1"]):
        counted = rf"(\{{(?:{'|'.join(ones)})(?::,)?\}} (?:match |play )?){re.escape(plural)}\b"
        template = re.sub(counted, lambda found: found[1] + singular, template)
    return template.format_map(facts)


def plain(text: str) -> str:
    """Text with nothing left that could colour, link or break a line."""
    return "".join(letter for letter in text if letter.isprintable() and letter != "|")


def listing(items: Sequence[str], joiner: str) -> str:
    joiner = _TERMS.get(joiner, joiner)
    if len(items) < 3:
        return f" {joiner} ".join(items)
    return f"{', '.join(items[:-1])}, {joiner} {items[-1]}"


def duration(seconds: float) -> str:
    size, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), _UNITS[-1])
    count = round(seconds / size)
    return f"{count} {term(unit if count == 1 else unit + 's')}"
