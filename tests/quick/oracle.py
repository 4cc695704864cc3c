"""PokerKit ranks the same seven cards dozens of times in one showdown. Once will do."""

from functools import lru_cache

from pokerkit import Card
from pokerkit.hands import CombinationHand

_best = lru_cache(4096)(CombinationHand.from_game.__func__)


def install(patch):
    patch.setattr(CombinationHand, "from_game", classmethod(_best_once))


def _best_once(kind, hole_cards, board_cards=()):
    return _best(kind, Card.clean(hole_cards), Card.clean(board_cards))
