"""All that it takes to describe a poker variant. These names are public.

docs/variants.md shows how.
"""

from poker_plugin.engine.cards import SHORT_DECK
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.engine.variant import Forced, Opener, Street, Variant

__all__ = [
    "SHORT_DECK",
    "AceToFive",
    "Badugi",
    "DeuceToSeven",
    "Forced",
    "High",
    "Opener",
    "ShortDeck",
    "Street",
    "Variant",
]
