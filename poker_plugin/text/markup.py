"""Evennia's markup: which parts of a message take up no room, and how much the rest takes.

>>> columns("|rKd|n |lcfold|ltfold|le ||"), columns("王")
(9, 2)
"""

import re
from unicodedata import combining, east_asian_width

# A doubled bar shows as one. The rest are links and colours, of any kind that an owner may use.
CODE = re.compile(
    r"\|(\|)|\|l[cu].*?\|lt|\|le|\|\[?(?:[0-5]{3}|=[a-z]|#[0-9a-fA-F]{6}|!?[a-zA-Z*^])"
)
LINK = re.compile(r"\|lc[^|]*\|lt(.*?)\|le")


def without_markup(message: str) -> str:
    """One of our own messages, for somewhere that is not an Evennia client."""
    return CODE.sub(r"\1", message) if "|" in message else message


def columns(line: str) -> int:
    shown = without_markup(line)
    if shown.isascii():
        return len(shown)
    return sum(2 if east_asian_width(c) in "WF" else not combining(c) for c in shown)
