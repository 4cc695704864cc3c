"""Large cards in ASCII.

>>> from poker_plugin.text.markup import without_markup
>>> print(without_markup(drawing(Style.LARGE, (51, 32))))
.-----. .-----.
|A    | |10   |
|  s  | |  c  |
|    A| |   10|
'-----' '-----'
"""

from collections.abc import Sequence

from poker_plugin.engine.cards import HIDDEN, JOKER, RANKS, Card
from poker_plugin.text.card_styles import Style

EDGES = (".-", "||", "'-")  # how each line of a drawing starts
WIDEST = 40  # no drawing takes more columns
_SIDE_BY_SIDE = 5  # any more, and they overlap


def drawing(style: Style, *groups: Sequence[Card]) -> str:
    """Groups of cards beside each other, or nothing in a style that draws none."""
    if style is not Style.LARGE or not any(groups):
        return ""
    overlap = sum(map(len, groups)) > _SIDE_BY_SIDE
    drawn = [_group(cards, overlap) for cards in groups if cards]
    return "\n".join("  ".join(row) for row in zip(*drawn, strict=True))


def with_drawing(line: str, style: Style, *groups: Sequence[Card]) -> str:
    return f"{line}\n{art}" if line and (art := drawing(style, *groups)) else line


def _group(cards: Sequence[Card], overlap: bool) -> list[str]:
    faces = [_face(card, whole=not overlap or at == len(cards)) for at, card in enumerate(cards, 1)]
    return [("" if overlap else " ").join(row) for row in zip(*faces, strict=True)]


def _face(card: Card, whole: bool) -> list[str]:
    if card == HIDDEN:
        colour, inside = "|n", ["#####"] * 3
    elif card == JOKER:
        colour, inside = "|y", ["JK   ", "  *  ", "   JK"]
    else:
        rank, suit = RANKS[card // 4].replace("T", "10"), card % 4
        colour = Style.LARGE.colours[suit]
        inside = [f"{rank:<5}", f"{Style.LARGE.suits[suit]:^5}", f"{rank:>5}"]
    if whole:
        return [".-----.", *(f"||{colour}{row}|n||" for row in inside), "'-----'"]
    return [".---", *(f"||{colour}{row[:3]}|n" for row in inside), "'---"]
