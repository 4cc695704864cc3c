"""Filling in messages, and keeping people's own text from being read as markup.

>>> say("bet", name="Bob", amount=1200), say("bet", you=True, amount=10)
('Bob bets 1,200', 'You bet 10')
>>> plain("|lcquit|ltAnn|le")
'lcquitltAnnle'
"""

import re
from collections.abc import Mapping, Sequence

from poker_plugin.engine.protocol import Refusal
from poker_plugin.text.bank_messages import BANK_MESSAGES, BANK_REFUSALS
from poker_plugin.text.bot_messages import BOT_MESSAGES, BOT_REFUSALS
from poker_plugin.text.messages import MESSAGES
from poker_plugin.text.refusals import REFUSALS
from poker_plugin.text.seat_messages import SEAT_REFUSALS
from poker_plugin.text.staff_messages import STAFF_MESSAGES, STAFF_REFUSALS
from poker_plugin.text.web_messages import WEB_MESSAGES, WEB_REFUSALS

_MESSAGES = MESSAGES | BANK_MESSAGES | STAFF_MESSAGES | BOT_MESSAGES | WEB_MESSAGES
_REFUSALS = REFUSALS | BANK_REFUSALS | STAFF_REFUSALS | BOT_REFUSALS | SEAT_REFUSALS | WEB_REFUSALS
_LONGEST_ECHO = 30
_UNITS = ((86_400, "day"), (3_600, "hour"), (60, "minute"), (1, "second"))


def say(key: str, *, you: bool = False, **facts: object) -> str:
    """A message; with `you`, in the form for the person that it is about, if it has one."""
    template = _MESSAGES.get(f"{key}.you") if you else None
    return (template or _MESSAGES[key]).format(**facts)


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
    return next(templates).format(**facts)


def plain(text: str) -> str:
    """Text with nothing left that could colour, link or break a line."""
    return "".join(letter for letter in text if letter.isprintable() and letter != "|")


def without_markup(message: str) -> str:
    """One of our own messages, for somewhere that is not an Evennia client."""
    return re.sub(r"\|[a-z]", "", message)


def listing(items: Sequence[str], joiner: str) -> str:
    if len(items) < 3:
        return f" {joiner} ".join(items)
    return f"{', '.join(items[:-1])}, {joiner} {items[-1]}"


def duration(seconds: float) -> str:
    size, unit = next((each for each in _UNITS if seconds >= 2 * each[0]), _UNITS[-1])
    count = round(seconds / size)
    return f"{count} {unit}{'' if count == 1 else 's'}"
