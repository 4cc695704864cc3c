"""Stud's open pair on fourth street, by rules 230, 243 and 247 of the WSOP's live-action rules.

Seat 0 shows the pair, and so opens. Each seat has paid 4 by then.
"""

from fractions import Fraction

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.requests import Request
from poker_plugin.games.poker.variants import RAZZ, STUD, STUD_HI_LO
from tests.engine.hands import choices
from tests.engine.variant_hands import after, start, to_street

PAIRED = ["As 2s Kd Kh", "Ah 2h 5c 6c", "Ad 2d 9c 8c"]
DEEP = 200, 200, 200


def fourth_street(left=DEEP, variant=STUD, hands=PAIRED, **setup):
    return to_street(start(variant, hands, [chips + 4 for chips in left], **setup), 1)


SMALL_RAISES = "0 bet 10, 1 raise 20, 2 raise 30, 0 raise 40"
CHOICES = {
    "the pair may bet either size": (DEEP, "", "0: check, bet 10, bet 20"),
    "so may anyone else": (DEEP, "0 check", "1: check, bet 10, bet 20"),
    "a small bet is raised by either": (DEEP, "0 bet 10", "1: call 10, raise 20, raise 30"),
    "and so is a small raise": (DEEP, "0 bet 10, 1 raise 20", "2: call 20, raise 30, raise 40"),
    "after a big bet raises are big": (DEEP, "0 bet 20", "1: call 20, raise 40"),
    "and after a big raise": (DEEP, "0 bet 10, 1 raise 30", "2: call 30, raise 50"),
    "for the first bettor too": (DEEP, "0 bet 10, 1 raise 30, 2 call", "0: call 20, raise 50"),
    "the last raise may be the big one": (DEEP, SMALL_RAISES, "1: call 20, raise 50, raise 60"),
    "the cap counts raises of both sizes": (DEEP, f"{SMALL_RAISES}, 1 raise 60", "2: call 30"),
    "a stack between the sizes may go all in": ((15, 200, 200), "", "0: check, bet 10, bet 15"),
    "a stack of one small bet has one size": ((10, 200, 200), "", "0: check, bet 10"),
    "so has a smaller one": ((4, 200, 200), "", "0: check, bet 4"),
    "an all-in over a small bet is big": ((15, 200, 200), "0 bet 15", "1: call 15, raise 35"),
    "one of a small bet is not": ((10, 200, 200), "0 bet 10", "1: call 10, raise 20, raise 30"),
    "a tiny one is completed to either": (
        (4, 200, 200),
        "0 bet 4",
        "1: call 4, raise 10, raise 20",
    ),
    "half a small raise reopens the betting": (
        *((200, 15, 200), "0 bet 10, 1 raise 15, 2 call"),
        "0: call 5, raise 25, raise 35",
    ),
    "but not after a big bet": ((200, 25, 200), "0 bet 20, 1 raise 25, 2 call", "0: call 5"),
    "where it is completed to a big raise": (
        *((200, 25, 200), "0 bet 20, 1 raise 25"),
        "2: call 25, raise 40",
    ),
    "the choice outlasts the pair": (DEEP, "0 fold", "1: check, bet 10, bet 20"),
}


@pytest.mark.parametrize(("left", "moves", "offered"), CHOICES.values(), ids=CHOICES)
def test_an_open_pair_allows_the_big_bet(left, moves, offered):
    assert choices(after(fourth_street(left), moves)) == offered


@pytest.mark.parametrize(("all_in", "raises"), [(14, "raise 24, raise 44"), (15, "raise 45")])
def test_an_all_in_is_a_big_bet_only_from_half_of_one(all_in, raises):
    hand = after(fourth_street((all_in, 200, 200), big_bet=30), f"0 bet {all_in}")
    assert choices(hand) == f"1: call {all_in}, {raises}"


ONE_SIZE = {
    "in hi-lo": ({"variant": STUD_HI_LO}, "0: check, bet 10"),
    "in razz": ({"variant": RAZZ}, "1: check, bet 10"),
    "in a tournament": ({"open_pairs": False}, "0: check, bet 10"),
    "for a pair that is half hidden": ({"hands": ["As Kh Kd Qh", *PAIRED[1:]]}, "0: check, bet 10"),
    "in pot-limit": ({"limit": "pot-limit"}, "0: check, bet 10-12"),
}


@pytest.mark.parametrize(("game", "offered"), ONE_SIZE.values(), ids=ONE_SIZE)
def test_there_is_no_second_size(game, offered):
    assert choices(fourth_street(**game)) == offered


def test_fifth_street_has_only_the_big_bet():
    assert [bet.max for bet in to_street(fourth_street(), 2).choices[2:]] == [20]


def meant(hand, request):
    """The total that the request bets."""
    action = Poker(STUD).action_requested(hand, seat := hand.turn[0], request)
    return hand.apply(seat, action)[0].round.bets[seat]


OPEN, SHORT = fourth_street(), fourth_street((15, 200, 200))
BET = after(OPEN, "0 bet 10")
MEANT = {
    "a bare bet is small": (OPEN, Request("bet"), 10),
    "so is a bare raise": (BET, Request("raise"), 20),
    "but not after a big bet": (after(OPEN, "0 bet 20"), Request("raise"), 40),
    "bet 20": (OPEN, Request("bet", "20", 20), 20),
    "bet min": (OPEN, Request("bet", "min", word="min"), 10),
    "bet max": (OPEN, Request("bet", "max", word="max"), 20),
    "raise by 20": (BET, Request("raise", "by 20", 20, True), 30),
    "raise 3x": (BET, Request("raise", "3x", times=Fraction(3)), 30),
    "a pot between the sizes": (OPEN, Request("bet", "pot", share=Fraction(1)), 10),
    "a pot above both": (BET, Request("raise", "pot", share=Fraction(1)), 30),
    "allin": (SHORT, Request("allin"), 15),
    "bet all": (SHORT, Request("bet", "all", word="all"), 15),
}


@pytest.mark.parametrize(("hand", "asked", "chips"), MEANT.values(), ids=MEANT)
def test_a_request_picks_a_size(hand, asked, chips):
    assert meant(hand, asked) == chips


@pytest.mark.parametrize(
    "asked",
    [
        *(Request("bet", str(chips), chips) for chips in (5, 15, 25)),
        *(Request("bet", blinds=Fraction(halves, 2)) for halves in (1, 3, 5)),
    ],
)
def test_any_other_amount_is_told_both_sizes(asked):
    with pytest.raises(Refusal, match="amount_either") as refusal:
        meant(OPEN, asked)
    assert refusal.value.facts == {"verb": "bet", "small": 10, "big": 20}


def test_a_deep_stack_cannot_go_all_in_and_checks_when_its_time_runs_out():
    with pytest.raises(Refusal, match="all_in_over_limit"):
        meant(OPEN, Request("allin"))
    assert OPEN.default(0) == Action("check")
