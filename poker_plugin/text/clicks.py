"""Commands for buttons and links, which act only on the decision that they were drawn for."""

from hashlib import blake2s

from poker_plugin.text.table_view import HOUSE_SEAT, TableView


def click(view: TableView, move: str) -> str:
    """The command that makes a move, such as `call 10`, if the viewer's decision is still this."""
    return f"poker click {token(view)} {move}"


def token(view: TableView) -> str:
    """Names the viewer's present decision. It is made from their view, so it gives nothing away.

    It leaves out what can change while they think: the clock, the other seats, and the pot
    while it is not their turn in a hand.
    """
    rows = [(r.stack, r.bet, r.cards) for r in view.seats if r.seat in (view.you, HOUSE_SEAT)]
    pot = view.pot if view.running and view.options else None
    decision = view.name, view.hand, view.you, view.moves, view.board, pot, view.options, rows
    return blake2s(repr(decision).encode(), digest_size=4).hexdigest()
