"""The equilibrium of one-card poker, by linear programming, and the shark's table from it.

A replier does best to call against the lowest ranks first, so all that they choose is how many
ranks to call a bet against, from 0 to 13. The opener chooses a chance for each bet and each rank
seen, to win the most when every bet meets the best of those fourteen replies.

The shark's leak is how much a best response can win from him, above what the hand is worth.
What one seat is worth, the other loses. So the best opening and the best reply add up to the sum
of the two seats' leaks, which bounds each of them exactly, with no need to solve the hand.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.games.one_card.best_response import best_reply, bet_winnings, per_hand
from poker_plugin.games.one_card.dealer import RANKS, Spot
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.one_card.shark import BLUFFED, USUAL_ANTE, Row, Shark
from poker_plugin.lab.extra import need

_DEEP = 6  # antes; the largest bet that the equilibrium ever makes is about five
_SMALL_ANTES = range(1, 8)
# The play changes fastest when the stacks are shortest.
_USUAL_CAPS = (*range(1, 10), *range(10, 80, 2), *range(80, 200, 20), *range(200, 500, 40))
SPOTS = [(ante, cap) for ante in _SMALL_ANTES for cap in range(1, _DEEP * ante + 1)]
SPOTS += [(USUAL_ANTE, cap) for cap in (*_USUAL_CAPS, _DEEP * USUAL_ANTE)]
_PLACES = 9
_TOLERANCE = 1e-10


class Equilibrium(NamedTuple):
    chances: NDArray[np.float64]  # of each bet (the first axis) for each rank seen
    worth: NDArray[np.float64]  # in antes, of opening against each rank

    @property
    def value(self) -> float:
        """What the opener wins, in antes."""
        return float(self.worth.mean())


def solve(ante: int, cap: int) -> Equilibrium:
    """Solve the hand in which every whole bet from 0 to `cap` is legal."""
    optimize, sparse = need("scipy.optimize"), need("scipy.sparse")
    ranks, bets = len(RANKS), cap + 1
    # The variables are the chances, bet by bet, and then what each bet wins.
    wins = sparse.block_diag([sparse.coo_array(_winnings(bet / ante)) for bet in range(bets)])
    each_reply = sparse.kron(sparse.identity(bets), np.ones((ranks + 1, 1)))
    each_rank = sparse.kron(np.ones((1, bets)), sparse.identity(ranks))
    result = optimize.linprog(
        np.concatenate([np.zeros(bets * ranks), -np.ones(bets)]),
        A_ub=sparse.hstack([-wins, each_reply]),
        b_ub=np.zeros(bets * (ranks + 1)),
        A_eq=sparse.hstack([each_rank, np.zeros((ranks, bets))]),
        b_eq=np.ones(ranks),
        bounds=[(0, None)] * (bets * ranks) + [(None, None)] * bets,
        method="highs-ds",
        options={
            "primal_feasibility_tolerance": _TOLERANCE,
            "dual_feasibility_tolerance": _TOLERANCE,
        },
    )
    assert result.success, result.message
    return Equilibrium(result.x[: bets * ranks].reshape(bets, ranks), -result.eqlin.marginals)


def table_row(ante: int, cap: int) -> Row:
    chances, worth = solve(ante, cap)
    bluffs = chances[:, BLUFFED].sum(axis=1).round(_PLACES)
    for_value = chances[:, : min(BLUFFED)].round(_PLACES).T
    return Row(
        ante,
        cap,
        [round(float(worth[rank]), _PLACES) for rank in BLUFFED],
        [
            (seen, bet, float(for_value[seen, bet]))
            for seen, bet in np.argwhere(for_value > 0).tolist()
            if bet
        ],
        [(bet, float(bluffs[bet])) for bet in range(1, cap + 1) if bluffs[bet] > 0],
    )


def table_rows() -> list[Row]:
    return [table_row(ante, cap) for ante, cap in SPOTS]


def _winnings(bet: float) -> NDArray[np.float64]:
    """What a bet wins, in antes, by the number of ranks that it is called on and the rank seen."""
    own, seen = np.ogrid[: len(RANKS), : len(RANKS)]
    change_if_called = (1 + bet) * np.sign(own - seen) - 1
    called = np.vstack([np.zeros(len(RANKS)), change_if_called.cumsum(axis=0)])
    winnings: NDArray[np.float64] = 1 + called / len(RANKS)
    return winnings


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
