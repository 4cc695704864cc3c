"""Large cards in ASCII.

>>> from poker_plugin.text.catalogue import in_use
>>> from poker_plugin.text.markup import without_markup
>>> print(without_markup(drawing(Style.LARGE, in_use(), (51, 32))))
.-----. .-----.
|A    | |10   |
|  s  | |  c  |
|    A| |   10|
'-----' '-----'
"""

from collections.abc import Sequence

from poker_plugin.engine.cards import HIDDEN, JOKER, Card
from poker_plugin.text.card_styles import Style, rank_face
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.messages.words import SUIT_NAMES

EDGES = (".-", "||", "'-")  # how each line of a drawing starts
WIDEST = 40  # no drawing takes more columns
_SIDE_BY_SIDE = 5  # any more, and they overlap


def drawing(style: Style, words: Catalogue, *groups: Sequence[Card]) -> str:
    """Groups of cards beside each other, or nothing in a style that draws none."""
    if style is not Style.LARGE or not any(groups):
        return ""
    overlap = sum(map(len, groups)) > _SIDE_BY_SIDE
    drawn = [_group(cards, overlap, words) for cards in groups if cards]
    return "\n".join("  ".join(row) for row in zip(*drawn, strict=True))


def with_drawing(line: str, style: Style, words: Catalogue, *groups: Sequence[Card]) -> str:
    return f"{line}\n{art}" if line and (art := drawing(style, words, *groups)) else line


def _group(cards: Sequence[Card], overlap: bool, words: Catalogue) -> list[str]:
    faces = [
        _face(card, not overlap or at == len(cards), words) for at, card in enumerate(cards, 1)
    ]
    return [("" if overlap else " ").join(row) for row in zip(*faces, strict=True)]


def _face(card: Card, whole: bool, words: Catalogue) -> list[str]:
    if card == HIDDEN:
        colour, inside = "|n", ["#####"] * 3
    elif card == JOKER:
        mark = words.letters["joker"]
        colour, inside = "|y", [f"{mark:<5.5}", "  *  ", f"{mark:>5.5}"]
    else:
        rank, suit = rank_face(card // 4, words), card % 4
        colour = Style.LARGE.colours[suit]
        inside = [f"{rank:<5.5}", f"{words.letters[SUIT_NAMES[suit]]:^5.5}", f"{rank:>5.5}"]
    if whole:
        return [".-----.", *(f"||{colour}{row}|n||" for row in inside), "'-----'"]
    return [".---", *(f"||{colour}{row[:3]}|n" for row in inside), "'---"]
