"""Cards as each kind of client can show them. Every style names the suit, so none needs colour.

>>> from poker_plugin.text.catalogue import in_use
>>> words = in_use()
>>> show_cards((51, 32), Style.SYMBOLS, words), show_cards((51, 32), Style.WORDS, words)
('|wA♠|n |w10♣|n', 'ace of spades and ten of clubs')
"""

from collections.abc import Sequence
from enum import Enum

from poker_plugin.engine.cards import HIDDEN, JOKER, SUIT_SYMBOLS, SUITS, Card
from poker_plugin.engine.hand_names import RANK_NAMES
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.messages.words import SUIT_NAMES

_TWO_COLOURS = ("|w", "|r", "|r", "|w")
_FOUR_COLOURS = ("|g", "|c", "|r", "|w")  # cyan, since a terminal's blue is hard to read on black


class Style(Enum):
    LETTERS = "letters", SUITS, _TWO_COLOURS
    SYMBOLS = "symbols", SUIT_SYMBOLS, _TWO_COLOURS
    FOUR_COLOUR_LETTERS = "colours", SUITS, _FOUR_COLOURS
    FOUR_COLOUR_SYMBOLS = "colours", SUIT_SYMBOLS, _FOUR_COLOURS
    LARGE = "large", SUITS, _TWO_COLOURS  # letters within a line, and a drawing below it
    WORDS = "words", SUITS, _TWO_COLOURS, True
    SPOKEN_LETTERS = "letters", SUITS, _TWO_COLOURS, True  # as for a braille display

    def __init__(
        self, label: str, suits: Sequence[str], colours: Sequence[str], spoken: bool = False
    ) -> None:
        self.label = label  # as a player types it
        self.suits = suits
        self.colours = colours
        self.spoken = spoken  # whether all is said in sentences, with no columns or art


def show_cards(cards: Sequence[Card], style: Style, words: Catalogue) -> str:
    shown = [_show(card, style, words) for card in cards]
    return words.listing(shown, "and") if style is Style.WORDS else " ".join(shown)


def _show(card: Card, style: Style, words: Catalogue) -> str:
    if card == HIDDEN:
        return words.say("card_hidden") if style.spoken else "??"
    if card == JOKER:
        return words.say("card_joker") if style is Style.WORDS else f"|y{words.letters['joker']}|n"
    rank, suit = divmod(card, 4)
    if style is Style.WORDS:
        return words.say(
            "card_in_words", rank=words.term(RANK_NAMES[rank]), suit=words.term(SUIT_NAMES[suit])
        )
    if style.suits is SUITS:
        face = words.letters[RANK_NAMES[rank]] + words.letters[SUIT_NAMES[suit]]
    else:
        face = rank_face(rank, words) + words.symbols[SUIT_NAMES[suit]]
    return f"{style.colours[suit]}{face}|n"


def legend(words: Catalogue, usual: Catalogue) -> str:
    """For a table with cards of its own, since nobody can guess that a mermaid beats a bosun."""

    def listed(names: Sequence[str], of: Catalogue) -> str:
        return ", ".join(f"{of.term(name)} ({of.letters[name]})" for name in reversed(names))

    parts = {"ranks": RANK_NAMES, "suits": SUIT_NAMES}
    own = [part for part, names in parts.items() if listed(names, words) != listed(names, usual)]
    return " ".join(words.say(f"legend_{part}", cards=listed(parts[part], words)) for part in own)


def rank_face(rank: int, words: Catalogue) -> str:
    """As on a real card."""
    letter = words.letters[RANK_NAMES[rank]]
    return "10" if letter == "T" else letter
