"""Ranking many hands at once, and a hand's chances, in NumPy.

    >>> from poker_plugin.engine import parse_cards
    >>> [round(share, 4) for share in equity([parse_cards("As Ks"), parse_cards("Qh Qd")])]
    [0.4621, 0.5379]

The names in `__all__` are public. The submodules are private.
"""

from poker_plugin.odds.batch import strengths
from poker_plugin.odds.shares import equity

__all__ = ["equity", "strengths"]
