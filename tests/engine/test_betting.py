import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.layout import Post
from poker_plugin.engine.protocol import Action
from tests.engine.hands import choices, play

LIMPS = "2 call, 0 call, 1 check"
DEEP = [500, 500, 500]

NO_LIMIT = {
    "the seat after the big blind starts": (DEEP, "", "2: call 10, raise 20-500"),
    "the big blind may raise after limps": (DEEP, "2 call, 0 call", "1: check, raise 20-500"),
    "left of the button starts the flop": (DEEP, LIMPS, "0: check, bet 10-490"),
    "heads-up the button starts": ([500, 500], "", "1: call 5, raise 20-500"),
    "heads-up the button is last on the flop": (
        [500, 500],
        "1 call, 0 check",
        "0: check, bet 10-490",
    ),
    "a raise adds the last raise": (DEEP, "2 raise 35", "0: call 30, raise 60-500"),
    "check-raising is allowed": (
        DEEP,
        f"{LIMPS}, 0 check, 1 bet 20, 2 fold",
        "0: call 20, raise 40-490",
    ),
    "a short big blind is called in full": ([500, 4, 500], "", "2: call 10, raise 20-500"),
    "a short stack calls for less": ([25, 500, 500], "2 raise 80", "0: call 20"),
    "a short stack raises for less": ([60, 500, 500], "2 raise 50", "0: call 45, raise 60"),
    "a short all-in keeps the size of a raise": (
        [60, 500, 500],
        "2 raise 50, 0 raise 60",
        "1: call 50, raise 100-500",
    ),
    "a short all-in does not reopen": (
        [60, 500, 500],
        "2 raise 50, 0 raise 60, 1 call",
        "2: call 10",
    ),
    "nor for a limper": ([17, 500, 500], "2 call, 0 raise 17, 1 call", "2: call 7"),
    "nor for a checker": ([500, 14, 500], f"{LIMPS}, 0 check, 1 bet 4, 2 call", "0: call 4"),
    "short all-ins add up": (
        [600, 70, 95, 600],
        "2 call, 3 call, 0 call, 1 check, 0 bet 40, 1 raise 60, 2 raise 85, 3 call",
        "0: call 45, raise 125-590",
    ),
    "but for each player apart": (
        [600, 70, 600, 95, 600],
        "2 call, 3 call, 4 call, 0 call, 1 check, "
        "0 bet 40, 1 raise 60, 2 call, 3 raise 85, 4 call, 0 call",
        "2: call 25",
    ),
    "nobody raises when nobody can answer": ([700, 150], "1 raise 150", "0: call 140"),
    "nor when the others cannot cover the bet": ([700, 40, 150], "2 raise 150", "0: call 145"),
    "the last with chips matches only a short blind": ([7, 500], "", "1: call 2"),
    "a leaver's bet must still be called": (
        DEEP,
        "2 raise 50, 2 leave",
        "0: call 45, raise 90-500",
    ),
}
POT_LIMIT = {
    "the call and the pot after it": (DEEP, "", "2: call 10, raise 20-35"),
    "a reraise": (DEEP, "2 raise 35", "0: call 30, raise 60-115"),
    "an opening bet": (DEEP, LIMPS, "0: check, bet 10-30"),
    "a short blind counts in full": ([500, 4, 500], "", "2: call 10, raise 20-35"),
    "but not after the flop": ([500, 4, 500], "2 call, 0 call", "0: check, bet 10-24"),
}
CAPPED = "2 raise, 0 raise, 1 raise, 2 raise"
FIXED_LIMIT = {
    "a small bet before the flop": (DEEP, "", "2: call 10, raise 20"),
    "a small bet on the flop": (DEEP, LIMPS, "0: check, bet 10"),
    "a big bet on the turn": (DEEP, f"{LIMPS}, 0 check, 1 check, 2 check", "0: check, bet 20"),
    "the blind and four raises": (DEEP, CAPPED, "0: call 20"),
    "a bet and three raises leave one": (
        *(DEEP, f"{LIMPS}, 0 bet, 1 raise, 2 raise, 0 raise"),
        "1: call 20, raise 50",
    ),
    "the cap lifts heads-up": (
        DEEP,
        "2 raise, 0 fold" + ", 1 raise, 2 raise" * 2,
        "1: call 10, raise 70",
    ),
    "but not once it is reached": (DEEP, f"{CAPPED}, 0 fold", "1: call 10"),
    "half a bet reopens": (
        [500, 25, 500],
        f"{LIMPS}, 0 bet, 1 raise, 2 call",
        "0: call 5, raise 25",
    ),
    "less does not": ([500, 24, 500], f"{LIMPS}, 0 bet, 1 raise, 2 call", "0: call 4"),
    "less is completed": ([500, 24, 500], f"{LIMPS}, 0 bet, 1 raise", "2: call 14, raise 20"),
}
CASES = {
    f"{limit}: {name}": (limit, *case)
    for limit, cases in [
        ("no-limit", NO_LIMIT),
        ("pot-limit", POT_LIMIT),
        ("fixed-limit", FIXED_LIMIT),
    ]
    for name, case in cases.items()
}


@pytest.mark.parametrize(("limit", "stacks", "moves", "expected"), CASES.values(), ids=CASES)
def test_who_acts_and_for_how_much(limit, stacks, moves, expected):
    hand, _ = play(stacks, moves, limit)
    assert choices(hand) == expected


def test_the_cap_is_a_house_setting():
    hand, _ = play(DEEP, "2 raise, 0 raise, 1 raise", "fixed-limit", max_raises=3)
    assert choices(hand) == "2: call 20"


def test_pot_limit_counts_a_missing_small_blind_and_antes():
    hand, _ = play(DEEP, "", "pot-limit", ante=1, posts=[Post("big_blind", 0, 10)], missing_blind=5)
    assert choices(hand) == "1: call 10, raise 20-38"


def test_a_posted_blind_is_live_and_does_not_move_the_action():
    posts = [Post("small_blind", 0, 5), Post("big_blind", 1, 10), Post("live_post", 3, 10)]
    hand, _ = play([500] * 4, "2 call", posts=[*posts, Post("dead_blind", 3, 5)])
    assert choices(hand) == "3: check, raise 20-495"


@pytest.mark.parametrize(
    ("seat", "action", "key"),
    [
        (0, Action("fold"), "not_your_turn"),
        (2, Action("check"), "not_an_option"),
        (2, Action("show"), "not_an_option"),
        (2, Action("raise"), "amount_needed"),
        (2, Action("raise", 19), "amount_low"),
        (2, Action("raise", 501), "amount_high"),
        (2, Action("raise", 20.0), "amount_fraction"),
        (2, Action("call", 9), "amount_fixed"),
    ],
)
def test_an_illegal_action_is_refused(seat, action, key):
    hand, _ = play(DEEP)
    with pytest.raises(Refusal) as refusal:
        hand.apply(seat, action)
    assert refusal.value.key == key


def test_out_of_time_is_a_check_if_free_and_otherwise_a_fold():
    assert play(DEEP)[0].default(2) == Action("fold")
    assert play(DEEP, "2 call, 0 call")[0].default(1) == Action("check")
