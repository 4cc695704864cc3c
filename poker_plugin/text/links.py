"""Commands for buttons and for MXP links, which act only on the decision they were made for."""

import re
from hashlib import blake2s

from poker_plugin.table.view import HOUSE_SEAT, AnyView
from poker_plugin.text.markup import LINK

# An old link to one of these cannot lose a hand. `stand` could, so it has to be typed.
_HARMLESS = re.compile(
    r"\|w(table|sit|help poker|poker(?: (?:sit|watch|rules|hint|back|rebuy|style[a-z ]*))?)\|n"
)


def click(view: AnyView, move: str) -> str:
    """The command that makes a move, such as `call 10`, if the viewer's decision is still this."""
    return f"poker click {token(view)} {move}"


def token(view: AnyView) -> str:
    """Names the viewer's present decision. It is made from their view, so it gives nothing away.

    It leaves out what can change while they think: the clock, the other seats, and the pot
    while it is not their turn in a hand.
    """
    rows = [(r.stack, r.bet, r.cards) for r in view.seats if r.seat in (view.you, HOUSE_SEAT)]
    pot = view.pot if view.running and view.options else None
    decision = view.name, view.hand, view.you, view.stage, view.board, pot, view.options, rows
    return blake2s(repr(decision).encode(), digest_size=4).hexdigest()


def move(view: AnyView, typed: str, words: str = "") -> str:
    """A link that does nothing once the viewer's decision has passed."""
    return f"|lc{click(view, typed)}|lt{words or typed}|le"


def to_moves(text: str, view: AnyView, *moves: str) -> str:
    """Link these moves wherever a message shows them as commands."""
    for typed in moves:
        text = text.replace(shown := f"|w{typed}|n", move(view, typed, shown))
    return text


def added(text: str) -> str:
    return _HARMLESS.sub(r"|lc\1|lt\g<0>|le", text)


def removed(text: str) -> str:
    return LINK.sub(r"\1", text) if "|lc" in text else text
