"""What the cards of a replayed hand turn out to be.

The engine deals from a deck in order, and so counts the cards, burns and reshuffles as it does at a
table. Its cards are stand-ins. A history gives one a face when it is dealt, thrown away or shown,
or else never.
"""

from collections.abc import Collection, Iterable

from poker_plugin.engine.cards import HIDDEN, Card, Cards, format_cards
from poker_plugin.engine.variant import Variant
from poker_plugin.history.files import BadHistory


class Faces:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self._faces: dict[Card, Card] = {}  # by stand-in
        self._seen: set[Card] = set()  # the faces
        self._reshuffled: set[Card] = set()  # stand-ins that went back into the deck

    def of(self, stand_ins: Iterable[Card]) -> Cards:
        return tuple([self._faces.get(card, HIDDEN) for card in stand_ins])

    def give(self, stand_in: Card, face: Card) -> None:
        if face == HIDDEN:
            return
        if face not in self._variant.cards:
            raise BadHistory(f"{format_cards([face])} is not in the deck of {self._variant.title}")
        if face in self._seen and (
            stand_in not in self._reshuffled or face in self._faces.values()
        ):
            raise BadHistory(f"{format_cards([face])} appears twice")
        self._faces[stand_in] = face
        self._seen.add(face)

    def find(self, faces: Cards, held: Cards) -> Cards | None:
        """The held cards that these are, giving faces to unknown ones. None if they cannot be."""
        known = {self._faces[card]: card for card in held if card in self._faces}
        # A card that was dealt after a reshuffle could be more things, so it is taken last.
        unknown = [card for card in held if card not in self._faces]
        unknown.sort(key=self._reshuffled.__contains__)
        new = [face for face in faces if face not in known]
        found = [known[face] for face in faces if face in known]
        elsewhere = not set(new).isdisjoint(self._faces.values())
        if elsewhere or len(new) > len(unknown) or len(set(found)) < len(found):
            return None
        for face in new:
            found.append(unknown.pop(-1 if face in self._seen else 0))
            self.give(found[-1], face)
        return tuple(found)

    def reshuffle(self, kept: Collection[Card]) -> None:
        """All other cards are face down in the deck again."""
        self._faces = {card: face for card, face in self._faces.items() if card in kept}
        self._reshuffled.update(self._variant.cards.difference(kept))
