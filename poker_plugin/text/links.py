"""Words that can be clicked, in a client with MXP."""

import re

from poker_plugin.text.clicks import click
from poker_plugin.text.markup import LINK
from poker_plugin.text.table_view import TableView

# An old link to one of these cannot lose a hand. `stand` could, so it has to be typed.
_HARMLESS = re.compile(
    r"\|w(table|sit|help poker|poker(?: (?:sit|watch|rules|hint|back|rebuy|style[a-z ]*))?)\|n"
)


def move(view: TableView, typed: str, words: str = "") -> str:
    """A link that does nothing once the viewer's decision has passed."""
    return f"|lc{click(view, typed)}|lt{words or typed}|le"


def to_moves(text: str, view: TableView, *moves: str) -> str:
    """Link these moves wherever a message shows them as commands."""
    for typed in moves:
        text = text.replace(shown := f"|w{typed}|n", move(view, typed, shown))
    return text


def added(text: str) -> str:
    return _HARMLESS.sub(r"|lc\1|lt\g<0>|le", text)


def removed(text: str) -> str:
    return LINK.sub(r"\1", text) if "|lc" in text else text
