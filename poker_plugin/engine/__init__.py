"""Cards and the rules that all poker games share.

    >>> cards = parse_cards("Kd Kh 7s 7c As 2d 3h")
    >>> describe(cards)
    'two pair, kings and sevens, ace kicker'
    >>> format_cards(best_five(cards))
    'Kh Kd 7s 7c As'

The names in `__all__` are public. The submodules are private.
"""

from poker_plugin.engine.cards import format_cards, parse_cards
from poker_plugin.engine.evaluator import best_five, strength
from poker_plugin.engine.hand_names import describe
from poker_plugin.engine.protocol import Refusal

__all__ = ["Refusal", "best_five", "describe", "format_cards", "parse_cards", "strength"]
