"""What a high hand or a low hand is called.

>>> from poker_plugin.engine import parse_cards
>>> describe(parse_cards("JK As Ah Ad Ac")), describe(parse_cards("Kd 9c"))
('five aces', 'king-nine')
>>> describe(parse_cards("JK 2c 3d 4h 5s"))
'a straight, ace to five'
>>> describe(parse_cards("JK 2c 3d 4h 5s"), wheel_lowest=True)
'a straight, six high'
"""

from poker_plugin.engine import hand_names
from poker_plugin.engine.cards import DECK, JOKER, Cards
from poker_plugin.engine.ranking import FIVE, Category
from poker_plugin.games.pai_gow.ranking import FIVE_ACES, unpack, value

_STRAIGHTS: dict[int, str] = {
    Category.STRAIGHT: "a straight",
    Category.STRAIGHT_FLUSH: "a straight flush",
}


def describe(cards: Cards, wheel_lowest: bool = False, *, kicker: bool = False) -> str:
    """Words for five cards or two."""
    worth = value(cards, wheel_lowest)
    category, ranks = unpack(worth)
    if category == FIVE_ACES:
        return "five aces"
    if category == Category.HIGH_CARD and len(cards) == 2:
        return "-".join(hand_names.RANK_NAMES[rank] for rank in ranks)
    if category in _STRAIGHTS and ranks[-1] == FIVE:
        return f"{_STRAIGHTS[category]}, ace to five"
    if JOKER in cards:
        rest = tuple(card for card in cards if card != JOKER)
        natural = ((*rest, card) for card in DECK if card not in rest)
        cards = next(hand for hand in natural if value(hand, wheel_lowest) == worth)
    return hand_names.describe(cards, kicker=kicker)
