import pytest

from poker_plugin.engine.pots import share, side_pots

# What each paid, who is live, who is all-in, dead chips, and the pots.
CASES = {
    "one pot without an all-in": ([30, 30, 30], (0, 1, 2), (), 0, [(90, (0, 1, 2))]),
    "folded chips open no pot": ([5, 30, 30], (1, 2), (), 0, [(65, (1, 2))]),
    "equal all-ins close one pot": (
        *([20, 20, 50, 50], (0, 1, 2, 3), (0, 1), 0),
        [(80, (0, 1, 2, 3)), (60, (2, 3))],
    ),
    "folded chips fill each pot that they reach": (
        *([20, 35, 50, 50], (0, 2, 3), (0,), 0),
        [(80, (0, 2, 3)), (75, (2, 3))],
    ),
    "dead chips join the main pot": (
        [10, 40, 40],
        (0, 1, 2),
        (0,),
        3,
        [(33, (0, 1, 2)), (60, (1, 2))],
    ),
    "all-in for a dead ante wins only that": (
        [0, 9, 9],
        (0, 1, 2),
        (0,),
        6,
        [(6, (0, 1, 2)), (18, (1, 2))],
    ),
    "chips that no live hand reached are not lost": (
        [3, 5, 9],
        (0, 1),
        (0, 1),
        0,
        [(9, (0, 1)), (8, (1,))],
    ),
}


@pytest.mark.parametrize(("paid", "live", "all_in", "dead", "pots"), CASES.values(), ids=CASES)
def test_pots(paid, live, all_in, dead, pots):
    assert side_pots(paid, live, all_in, dead) == pots


def test_odd_chips_go_one_each_to_the_first_of_the_winners():
    assert share(35, [1, 2, 3]) == {1: 12, 2: 12, 3: 11}
    assert share(35, [3, 1, 2]) == {3: 12, 1: 12, 2: 11}
