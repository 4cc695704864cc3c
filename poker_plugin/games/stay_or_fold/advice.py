"""Whether to stay, judged by equity: the share of the prize that a hand wins on average.

>>> game = StayOrFold()
>>> [round(limit(game, stage, game.costs[stage]), 3) for stage in range(FLOP, SHOWDOWN + 1)]
[0.37, 0.38, 0.16, 0.167]
>>> should_stay(game, FLOP, due=2, equity=0.4)
True
"""

from poker_plugin.games.stay_or_fold.game import COSTS, PRIZE, StayOrFold
from poker_plugin.games.stay_or_fold.hand import FLOP, SHOWDOWN, TURN

# The best limits at the usual prices. A hand that has passed both is nearly always worth the
# river, so from there on the advice is to fold only when paying must lose on average.
_USUAL_LIMITS = {FLOP: 0.37, TURN: 0.38}


def should_stay(
    game: StayOrFold, stage: int, due: int, equity: float, stack: int | None = None
) -> bool:
    """Whether to pay `due` for a stage. A `stack` that will run out makes later stages cheaper."""
    return not due or equity > limit(game, stage, due, stack)


def limit(game: StayOrFold, stage: int, due: int, stack: int | None = None) -> float:
    """The equity above which to stay. At any prices it lies equally far between two bounds."""
    if not FLOP <= stage <= SHOWDOWN:
        raise ValueError(f"a stage with a decision is from {FLOP} to {SHOWDOWN}, not {stage!r}")
    later = sum(game.costs[stage + 1 :]) if due == game.costs[stage] else 0
    if stack is not None:
        later = min(later, stack - due)
    if due + later >= game.prize:
        return 1.0
    low, high = _bounds(due, later, game.prize)
    if stage not in _USUAL_LIMITS:
        return low
    usual_low, usual_high = _bounds(COSTS[stage], sum(COSTS[stage + 1 :]), PRIZE)
    return low + (high - low) * (_USUAL_LIMITS[stage] - usual_low) / (usual_high - usual_low)


def _bounds(due: int, later: int, prize: int) -> tuple[float, float]:
    """The equity that breaks even if the next cards settle everything, and if they tell nothing."""
    return due / (prize - later), (due + later) / prize
