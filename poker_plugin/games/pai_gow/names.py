"""What a high hand or a low hand is called.

>>> from poker_plugin.engine import parse_cards
>>> name_of(parse_cards("JK As Ah Ad Ac")).spelt(), name_of(parse_cards("Kd 9c")).spelt()
('five aces', 'king-nine')
>>> name_of(parse_cards("JK 2c 3d 4h 5s")).spelt()
'a straight, ace to five'
>>> name_of(parse_cards("JK 2c 3d 4h 5s"), wheel_lowest=True).spelt()
'a straight, six high'
"""

from poker_plugin.engine.cards import DECK, JOKER, Cards
from poker_plugin.engine.evaluator import FIVE, Category
from poker_plugin.engine.hand_names import HandName
from poker_plugin.engine.rankings import High
from poker_plugin.games.pai_gow.ranking import FIVE_ACES, unpack, value

_WHEELS: dict[int, str] = {Category.STRAIGHT: "wheel", Category.STRAIGHT_FLUSH: "steel_wheel"}


def name_of(cards: Cards, wheel_lowest: bool = False, *, kicker: bool = False) -> HandName:
    """Of five cards or two."""
    worth = value(cards, wheel_lowest)
    category, ranks = unpack(worth)
    if category == FIVE_ACES:
        return HandName("five_aces")
    if category == Category.HIGH_CARD and len(cards) == 2:
        return HandName("odd_cards", tuple(ranks))
    if category in _WHEELS and ranks[-1] == FIVE:
        return HandName(_WHEELS[category])
    if JOKER in cards:
        rest = tuple(card for card in cards if card != JOKER)
        natural = ((*rest, card) for card in DECK if card not in rest)
        cards = next(hand for hand in natural if value(hand, wheel_lowest) == worth)
    return High().best(cards, ()).name(kicker)
