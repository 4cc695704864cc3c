import pytest

from poker_plugin.games.stay_or_fold.advice import limit, should_stay
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import FLOP, HOLE, RIVER, SHOWDOWN, TURN

GAME = StayOrFold()
STAGES = FLOP, TURN, RIVER, SHOWDOWN


def limits(game):
    return [limit(game, stage, game.costs[stage]) for stage in STAGES]


def test_the_limits_do_not_depend_on_the_size_of_a_chip():
    assert limits(GAME) == pytest.approx([0.37, 0.38, 4 / 25, 1 / 6])
    assert limits(StayOrFold(costs=(3, 6, 9, 12, 15), prize=90)) == pytest.approx(limits(GAME))


def test_a_larger_prize_lowers_every_limit():
    pairs = zip(limits(StayOrFold(prize=40)), limits(GAME), strict=True)
    assert all(0 < richer < usual for richer, usual in pairs)


def test_not_even_a_sure_win_is_worth_more_than_the_prize():
    assert not should_stay(StayOrFold(prize=13), FLOP, 2, 1.0)
    assert should_stay(StayOrFold(prize=15), FLOP, 2, 1.0)


def test_the_last_chips_buy_the_whole_hand():
    assert limit(GAME, FLOP, 1) == pytest.approx(1 / 30)
    assert limit(GAME, FLOP, 2, stack=2) == pytest.approx(2 / 30)
    assert should_stay(GAME, TURN, 0, 0.0)


def test_there_is_no_advice_on_the_first_payment():
    with pytest.raises(ValueError, match="a stage with a decision"):
        limit(GAME, HOLE, 1)
