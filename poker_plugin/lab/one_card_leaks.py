"""How much a best response can win from the shark, above what the hand is worth.

What one seat is worth, the other loses. So the best opening and the best reply add up to the sum
of the two seats' leaks, which bounds each of them exactly, with no need to solve the hand.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from poker_plugin.games.one_card.best_response import best_reply, bet_winnings, per_hand
from poker_plugin.games.one_card.dealer import Spot
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.one_card.shark import Shark


class Leak(NamedTuple):
    antes: Fraction  # of both seats together
    ante: int
    cap: int


def leaks(shark: Shark, ante: int) -> Iterator[Leak]:
    """The leak at this ante for every cap on the bet that a match can reach."""
    # The shark's calls depend only on his row's worths. While those stay the same, a higher cap
    # only adds bets to the ones that have been tried.
    tried: dict[tuple[float, ...], tuple[int, list[int]]] = {}
    for cap in range(1, OneCard.start - ante + 1):
        spot = Spot(ante, cap, cap)
        worth = tuple(shark.row(spot).worth)
        last, best = tried.get(worth) or (0, bet_winnings(shark, spot, 0))
        for bet in range(last + 1, cap + 1):
            best = list(map(max, best, bet_winnings(shark, spot, bet)))
        tried[worth] = cap, best
        yield Leak((per_hand(sum(best)) + best_reply(shark, spot).value) / ante, ante, cap)
