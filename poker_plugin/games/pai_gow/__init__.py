"""Face-up Pai Gow. The names in `__all__` are public, and follow the default rules.

>>> from poker_plugin.engine import format_cards, parse_cards
>>> cards = parse_cards("9s 9d 8c 8d 7h 6d 5c")
>>> [format_cards(hand) for hand in house_way(cards)]
['9s 9d 7h 6d 5c', '8d 8c']
>>> [format_cards(hand) for hand in best_split(cards, parse_cards("Ks Kd Kc 8h 7s 4d 2c"))]
['9s 8d 7h 6d 5c', '9d 8c']
>>> fortune(cards)
'straight'
>>> outcome(["06c", "06s"])["rank"]
'Pair'
"""

from poker_plugin.games.pai_gow.outcomes import outcome
from poker_plugin.games.pai_gow.questions import best_split, fortune, house_way

__all__ = ["best_split", "fortune", "house_way", "outcome"]
