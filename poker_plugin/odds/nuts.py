"""Whether any two cards beat a hand on the board as it lies.

>>> from poker_plugin.engine import parse_cards
>>> [holds_nuts(parse_cards(hole), parse_cards("Ks 7s 2d")) for hole in ("Kh Kd", "7h 7d")]
[True, False]
"""

from itertools import combinations, combinations_with_replacement

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.evaluator import strength


def holds_nuts(hole: Cards, board: Cards) -> bool:
    """Only the holes that differ are tried: every pair of ranks, and the cards of a flush."""
    own, suits = strength(hole + board), [card & 3 for card in board]
    unseen = [card for card in reversed(DECK) if card not in hole and card not in board]
    by_rank = [[card for card in unseen if card >> 2 == rank] for rank in reversed(range(13))]
    ranks = combinations_with_replacement(filter(None, by_rank), 2)
    others = [(first[0], second[-1]) for first, second in ranks if first[0] != second[-1]]
    suited = [card for card in unseen if suits.count(card & 3) >= 3]
    if suited:
        spare = next(card for card in unseen if card not in suited)
        others = [*combinations([*suited, spare], 2), *others]
    return all(strength(other + board) <= own for other in others)
