"""What a hand is called.

>>> from poker_plugin.engine import parse_cards
>>> describe(parse_cards("5s 4d 3c 2h Ah Kd"))
'a straight, five high'
>>> describe(parse_cards("Kd Kh As 7d 2c"), kicker=False)
'a pair of kings'
"""

from collections.abc import Iterable

from poker_plugin.engine.cards import Card
from poker_plugin.engine.ranking import ACE, Category, checked_hand, strength, unpack

RANK_NAMES = (
    *("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("jack", "queen", "king", "ace"),
)
RANK_PLURALS = tuple("sixes" if name == "six" else f"{name}s" for name in RANK_NAMES)

# Each category's name, and the place of its first kicker among the tie-breakers.
_NAMES = {
    Category.HIGH_CARD: ("{one[0]} high", 1),
    Category.PAIR: ("a pair of {many[0]}", 1),
    Category.TWO_PAIR: ("two pair, {many[0]} and {many[1]}", 2),
    Category.THREE_OF_A_KIND: ("three of a kind, {many[0]}", 1),
    Category.STRAIGHT: ("a straight, {one[0]} high", 5),
    Category.FLUSH: ("a flush, {one[0]} high", 5),
    Category.FULL_HOUSE: ("a full house, {many[0]} full of {many[1]}", 5),
    Category.FOUR_OF_A_KIND: ("four of a kind, {many[0]}", 1),
    Category.STRAIGHT_FLUSH: ("a straight flush, {one[0]} high", 5),
}


def describe(cards: Iterable[Card], *, kicker: bool = True) -> str:
    """Words for the best five of up to seven cards, with their highest kicker if it plays."""
    category, ranks = unpack(strength(checked_hand(cards)))
    if category is Category.STRAIGHT_FLUSH and ranks[0] == ACE:
        return "a royal flush"
    template, first_kicker = _NAMES[category]
    one = [RANK_NAMES[rank] for rank in ranks]
    name = template.format(one=one, many=[RANK_PLURALS[rank] for rank in ranks])
    return f"{name}, {one[first_kicker]} kicker" if kicker and first_kicker < len(one) else name
