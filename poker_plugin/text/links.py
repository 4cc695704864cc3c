"""Commands for buttons and for MXP links, which act only on the decision they were made for."""

import re
from hashlib import blake2s
from operator import itemgetter

from poker_plugin.table.view import HOUSE_SEAT, AnyView
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.markup import LINK

# An old link to one of these cannot lose a hand. `stand` could, so it has to be typed.
_HARMLESS = re.compile(
    r"\|w(table|sit|help poker"
    r"|poker(?: (?:tables?|sit|watch|rules|hands|hint|back|rebuy"
    r"|list(?: [0-9]+)?|style[a-z ]*))?)\|n"
)
_latest: tuple[AnyView | None, str] = None, ""  # each link of a prompt has the same token


def click(view: AnyView, move: str) -> str:
    """The command that makes a move, such as `call 10`, if the viewer's decision is still this."""
    return f"poker click {token(view)} {move}"


def token(view: AnyView) -> str:
    """Names the viewer's present decision. It is made from their view, so it gives nothing away.

    It leaves out what can change while they think: the clock, the other seats, and the pot
    while it is not their turn in a hand.
    """
    global _latest
    if _latest[0] is view:
        return _latest[1]
    rows = [(r.stack, r.bet, r.cards) for r in view.seats if r.seat in (view.you, HOUSE_SEAT)]
    pot = view.pot if view.running and view.options else None
    decision = view.name, view.hand, view.you, view.stage, view.board, pot, view.options, rows
    _latest = view, blake2s(repr(decision).encode(), digest_size=4).hexdigest()
    return _latest[1]


def link(view: AnyView, move: str, shown: str) -> str:
    """It does nothing once the viewer's decision has passed."""
    return f"|lc{click(view, move)}|lt{shown}|le"


def move(view: AnyView, move: str, words: Catalogue) -> str:
    """A link that shows what to type for a move."""
    return link(view, move, words.typed(move))


def to_move(text: str, view: AnyView, move: str, words: Catalogue) -> str:
    """Link a move wherever a message shows it as a command."""
    return text.replace(shown := f"|w{words.typed(move)}|n", link(view, move, shown))


def added(text: str) -> str:
    return _HARMLESS.sub(r"|lc\1|lt\g<0>|le", text)


def removed(text: str) -> str:
    return LINK.sub(itemgetter(1), text) if "|lc" in text else text
