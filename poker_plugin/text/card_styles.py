"""Cards as each kind of client can show them.

>>> show_cards((51, 32), Style.SYMBOLS), show_cards((51, 32), Style.WORDS)
('|wA♠|n |w10♣|n', 'ace of spades and ten of clubs')
"""

from collections.abc import Sequence
from enum import Enum, auto

from poker_plugin.engine.cards import HIDDEN, JOKER, RANKS, SUIT_SYMBOLS, SUITS, Card
from poker_plugin.engine.hand_names import RANK_NAMES
from poker_plugin.text.wording import listing

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_COLOURS = ("|w", "|r", "|r", "|w")


class Style(Enum):
    LETTERS = auto()
    SYMBOLS = auto()
    WORDS = auto()  # for screen readers


def show_cards(cards: Sequence[Card], style: Style) -> str:
    shown = [_show(card, style) for card in cards]
    return listing(shown, "and") if style is Style.WORDS else " ".join(shown)


def _show(card: Card, style: Style) -> str:
    if card == HIDDEN:
        return "a hidden card" if style is Style.WORDS else "??"
    if card == JOKER:
        return "the joker" if style is Style.WORDS else "|yJK|n"
    rank, suit = divmod(card, 4)
    if style is Style.WORDS:
        return f"{RANK_NAMES[rank]} of {_SUIT_NAMES[suit]}"
    if style is Style.SYMBOLS:
        return f"{_COLOURS[suit]}{RANKS[rank].replace('T', '10')}{SUIT_SYMBOLS[suit]}|n"
    return f"{_COLOURS[suit]}{RANKS[rank]}{SUITS[suit]}|n"
