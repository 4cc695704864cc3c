"""What chips are worth in a tournament, by the independent chip model.

Each place goes to one of the players who are left, with chances in proportion to their stacks.

>>> worth(np.array([[5000, 3000, 2000]]), 2, Contest((50, 30, 20))).round(1)
array([28.9])

Someone who never plays a hand will be blinded off, so most of their stack is not counted. That
makes the others wait for them to go, rather than knock each other out and leave them a prize.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.protocol import Position
from poker_plugin.table.step import Contest

_Numbers = NDArray[np.float64]
_TIMES = np.exp(np.arange(-9, 10, 0.25))
_SWINGS = np.array([-1, -0.97, -0.85, -0.6, -0.3, 0, 0.3, 0.6, 0.85, 0.97, 1])
_IDLE = 0.05  # what an idle player's chips count for
_MOST_RISK = 12


def worth(stacks: _Numbers, seat: Position, contest: Contest) -> _Numbers:
    """The prize that a seat can expect, for each row of stacks.

    The model is a race, in which each player comes home at a random time, and the sooner the more
    chips they have. So it is one integral, over the seat's own time.
    """
    prizes, elsewhere, chips = contest
    average = (stacks[0].sum() + chips) / (stacks.shape[1] + elsewhere)
    speeds = (stacks / average)[:, :, None] * _TIMES
    # Whoever has nothing comes home last, and a seat with none after all who have any.
    speeds[:, seat] = np.maximum(speeds[:, seat], 1e-3 * _TIMES)
    home = -np.expm1(-speeds)
    ahead = np.zeros((len(prizes), len(stacks), len(_TIMES)))  # the chance that so many are
    ahead[:] = _binomial(elsewhere, chips / max(1, elsewhere) / average, len(prizes))[:, None]
    for other in range(stacks.shape[1]):
        if other != seat:
            moved = ahead * home[:, other]
            ahead -= moved
            ahead[1:] += moved[:-1]
    now = speeds[:, seat] * (1 - home[:, seat])
    expected: _Numbers = np.einsum("p,pst,st->s", np.array(prizes, float), ahead, now) / now.sum(1)
    return expected


class Risk:
    """Between a seat and one rival. `lively` is by seat, from 0 to 1."""

    def __init__(
        self,
        contest: Contest,
        stacks: tuple[int, ...],
        lively: tuple[float, ...],
        seat: Position,
        rival: Position,
    ) -> None:
        self._swings = _SWINGS * min(stacks[seat], stacks[rival])
        after = np.tile(np.array(stacks, float), (len(_SWINGS), 1))
        after[:, seat] += self._swings
        after[:, rival] -= self._swings
        counted = np.maximum(np.square(lively), _IDLE)
        counted[seat] = 1
        self._worth = worth(after * counted, seat, contest)

    def premium(self, put_in: int, more: int) -> float:
        """How much more each further chip hurts if it is lost than it helps if it is won."""
        stake = min(put_in + more, self._swings[-1])
        if stake <= put_in:
            return 1
        lost, folded, won = np.interp([-stake, -put_in, stake], self._swings, self._worth).tolist()
        hurt, help = (folded - lost) / (stake - put_in), (won - folded) / (stake + put_in)
        return float(min(_MOST_RISK, max(1, hurt / max(help, 1e-12))))


risk = lru_cache(maxsize=64)(Risk)


def _binomial(players: int, speed: float, most: int) -> _Numbers:
    """The chance that so many of those at other tables are home. They have equal stacks."""
    home, counts = -np.expm1(-speed * _TIMES), np.arange(most)[:, None]
    ways = np.cumprod(np.append(1, np.maximum(players - counts[:-1], 0) / counts[1:]))[:, None]
    away = np.maximum(1 - home, 1e-30) ** np.maximum(players - counts, 0).astype(float)
    chances: _Numbers = ways * home**counts * away
    return chances
