"""The house's exact edge on each side bet, under any settings.

`python -m benchmarks.pai_gow_counts` counts every hand, and checks the numbers here.
"""

from collections.abc import Sequence
from fractions import Fraction
from math import comb
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from poker_plugin.games.pai_gow.game import PaiGow

HANDS = comb(53, 7)
DEALS = HANDS * comb(46, 7)
FORTUNE_HANDS = (
    *(32, 72, 196, 1_128, 26_020, 184_644, 307_472),
    *(4_188_528, 6_172_088, 7_672_500, 11_034_204),
)
THREE_PAIR_HANDS = 2_862_000  # of those that make no line
ACE_HIGH_DEALS = (71_700_086_682_780, 71_129_751_630_408, 629_573_043_337_212)


def edges(game: "PaiGow") -> dict[str, Fraction]:
    """What the house keeps of each chip staked on the side bets that are on, in the long run."""
    found = {}
    if game.fortune:
        pushes = THREE_PAIR_HANDS if game.three_pair == "pushes" else 0
        back = _paid(game.fortune_pays, FORTUNE_HANDS) + sum(FORTUNE_HANDS) + pushes
        found["fortune"] = 1 - Fraction(back, HANDS) - _envy(game)
    if game.ace_high:
        back = _paid(game.ace_high_pays, ACE_HIGH_DEALS) + sum(ACE_HIGH_DEALS)
        found["ace_high"] = 1 - Fraction(back, DEALS)
    if game.progressive:
        # All that goes into the meter is paid out in the end.
        prizes = Fraction(_paid(game.progressive_pays, FORTUNE_HANDS), HANDS)
        found["progressive"] = 1 - prizes - Fraction(game.jackpot_growth, 100)
    return found


def _envy(game: "PaiGow") -> Fraction:
    """Envy is a flat sum, so it adds most at a full table to the least stake that earns it."""
    stake = max(game.envy_minimum, game.min_side)
    if stake > game.max_side or not game.earns_envy(stake):
        return Fraction(0)
    return Fraction((game.seats - 1) * _paid(game.envy_pays, FORTUNE_HANDS), HANDS * stake)


def _paid(table: Sequence[int], counts: Sequence[int]) -> int:
    return sum(pays * count for pays, count in zip(table, counts, strict=False))
