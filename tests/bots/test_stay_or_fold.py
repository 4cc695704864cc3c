from random import Random
from statistics import fmean, stdev

import pytest

from poker_plugin.bots.stay_or_fold.strategies import STRATEGIES
from poker_plugin.engine.house import PLAYER
from poker_plugin.games.stay_or_fold.game import StayOrFold
from tests.matches import play_out

GAME = StayOrFold()


@pytest.mark.parametrize(("name", "mean"), [("always", -5), ("fold", -1), ("best", -0.6724)])
def test_each_strategy_loses_what_it_should(name, mean):
    rng = Random(4)
    won = [play_out(GAME, STRATEGIES[name], (100, 115), {}, rng)[PLAYER] for _ in range(12_000)]
    assert abs(fmean(won) - mean) <= 4 * stdev(won) / len(won) ** 0.5
