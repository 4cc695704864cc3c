"""One hand of each kind, and how many there are of it, so that a whole deck is counted quickly."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, perm, prod


@cache
def five_card_hands(lowest=0):
    """Of the ranks from this one up. Suits matter only in a flush."""
    hands = []
    for ranks in combinations_with_replacement(range(lowest, 13), 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        flushes = 4 * (len(set(ranks)) == 5)
        hands.append((tuple(4 * rank + at % 4 for at, rank in enumerate(ranks)), ways - flushes))
        hands.append((tuple(4 * rank for rank in ranks), flushes))
    return [(cards, count) for cards, count in hands if count]


@cache
def four_card_hands():
    """It matters which cards share a suit, but not which suit that is."""
    patterns = [
        suits
        for suits in product(range(4), repeat=4)
        if all(suit <= max(suits[:at], default=-1) + 1 for at, suit in enumerate(suits))
    ]
    hands = []
    for ranks in combinations_with_replacement(range(13), 4):
        orders = prod(perm(count) for count in Counter(ranks).values())  # of the same cards
        for suits in patterns:
            cards = tuple(4 * rank + suit for rank, suit in zip(ranks, suits, strict=True))
            if len(set(cards)) == 4:
                hands.append((cards, Fraction(perm(4, len(set(suits))), orders)))
    return hands
