"""One short line for each thing that happens in a hand.

>>> narrate(Event("raise", 0, 40, "all_in"), "Bob", you=False, style=Style.LETTERS)
'Bob raises to 40, and is all-in.'
"""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from poker_plugin.engine import best_five, describe
from poker_plugin.engine.protocol import Event
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.table_view import TableView
from poker_plugin.text.wording import hand_name, say, term

_NEW_CARDS = {"flop": 3, "turn": 1, "river": 1}


def narrate(
    event: Event, name: str, *, you: bool, style: Style, amount: Decimal | int | None = None
) -> str:
    """Word an event for someone that it reaches. `you` says that it is about them.

    `amount` replaces the event's own, where chips stand for cents.
    """
    kind, _seat, chips, note, cards, _audience = event
    amount = chips if amount is None else amount
    if kind in _NEW_CARDS:
        return street(event, style, partial(say, amount=amount))
    if kind in ("win", "split"):
        pot = say("pot_numbered", number=note) if note.isdigit() else say(f"pot_{note}")
        line = say(kind, you=you, name=name, amount=amount, pot=pot)
        if cards:
            line += say(
                "with_hand",
                hand=hand_name(describe(cards)),
                cards=show_cards(best_five(cards), style),
            )
        return f"{line}."
    hand = hand_name(describe(cards, kicker=len(cards) >= 5)) if kind == "show" else ""
    line = say(
        kind, you=you, name=name, amount=amount, hand=hand, cards=show_cards(cards[:2], style)
    )
    return f"{line}{say(note, you=you) if note else ''}." if line else ""


def street(event: Event, style: Style, say: Callable[..., str]) -> str:
    """The board; to a screen reader, only what is new of it."""
    if style.spoken:
        new = show_cards(event.cards[-_NEW_CARDS[event.kind] :], style)
        return say("street_in_words", street=term(event.kind), cards=new)
    return say(event.kind, cards=show_cards(event.cards, style))


def holding(view: TableView, style: Style, with_board: bool = True) -> str:
    """The viewer's own cards, and what they make."""
    cards = view.row(view.you).cards if view.you else ()
    if not cards:
        return say("no_cards")
    return say(
        "holding_with_board" if view.board and with_board else "holding",
        cards=show_cards(cards, style),
        hand=hand_name(describe(cards + view.board, kicker=False)),
        board=show_cards(view.board, style),
    )
