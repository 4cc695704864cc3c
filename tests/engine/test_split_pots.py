"""Two rankings. L and W are the WSOP's live-action and tournament rules of 2023."""

import pytest

from poker_plugin.engine import format_cards
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.variants import OMAHA_HI_LO, STUD_HI_LO
from tests.engine.variant_hands import after, start, to_end, to_showdown

BOARD = "Kd 7c 5h 3s Qh"
FOLDER = "9c 9d 6s 6h"  # the small blind, whose five chips make the pot odd

CASES = {
    "the odd chip between halves goes high": (["Ac 2d 9h Ts", "Kc Kh Js Jd"], (12, 13)),
    "with no low the high takes all": (["Ac Jh 9h Ts", "Kc Kh Js Jd"], (0, 25)),
    "one hand may take both halves": (["Ac 2d Kc Kh", "As 4d Js Jd"], (25, 0)),
    "equal lows get a quarter each": (["Ac 2d 9h Ts", "As 2h Kc Kh"], (6, 19)),
    "a tied high's odd chip goes left of the button": (["Kc As 9h 9s", "Kh Th Ac 2d"], (7, 18)),
    "those who tie both ways split the whole pot": (["Ac 2d Kc Ts", "As 2h Kh Th"], (13, 12)),
}


@pytest.mark.parametrize(("hands", "won"), CASES.values(), ids=CASES)
def test_a_pot_is_halved(hands, won):
    """L149, L189, L191, W73."""
    hand = after(start(OMAHA_HI_LO, [FOLDER, *hands], board=BOARD), "2 call, 0 fold")
    assert to_end(hand).awards() == (0, *won)


def test_of_two_who_tie_both_ways_neither_gets_two_odd_chips():
    """Halves of 7 and 7 would each leave one."""
    hands = ["As 2h 3h 4d 7d Kc Qc", "Ac 2d 3d 4h 7h Ks Qs"]
    assert to_end(start(STUD_HI_LO, hands, bring_in=6)).awards() == (7, 7)


def test_each_pot_is_halved_by_itself_and_one_without_a_low_goes_whole_to_the_high():
    """L149, L191. Only the all-in has a low."""
    hands = ["Kc Kh Js Jd", "Qc Qd Tc Td", "Ac 2d 9h Ts"]
    hand = start(OMAHA_HI_LO, hands, [200, 200, 10], BOARD)
    awards = to_end(after(hand, "2 call, 0 raise 20, 1 call")).showdown.awards
    assert [(won.pot, won.seat, won.chips, won.half) for won in awards] == [
        (1, 0, 20, False),
        (0, 0, 15, True),
        (0, 2, 15, True),
    ]


def test_high_and_low_choose_their_cards_separately():
    hand = to_end(start(OMAHA_HI_LO, ["Ac 2d Kc Kh", "As 4d Js Jd"], board=BOARD))
    (won,) = hand.showdown.awards
    assert [format_cards(made.cards) for made in won.made] == ["Kh Kd Kc Qh 7c", "7c 5h 3s 2d Ac"]


@pytest.mark.parametrize(("sevens", "won"), [("ch", (3, 4, 8)), ("hc", (4, 3, 8))])
def test_in_stud_a_tied_lows_odd_chip_goes_to_its_highest_card_with_the_ace_low(sevens, won):
    """W73. The pot is 15."""
    lows = [f"As 2h 3h 4d 7{sevens[0]} Qc Jc", f"Ac 2d 3d 4h 7{sevens[1]} Qs Js"]
    hand = start(STUD_HI_LO, [*lows, "Kc Kd Kh 9c 9d Tc Td"], bring_in=4)
    assert to_end(hand).awards() == won


def test_an_award_says_whether_it_is_a_half_and_what_won_it():
    hand = to_end(start(OMAHA_HI_LO, ["Ac 2d 9h Ts", "Kc Kh Js Jd"], board=BOARD))
    awards = hand.showdown.awards
    assert [(won.seat, won.half, won.made[0].name(False).spelt()) for won in awards] == [
        (1, True, "three of a kind, kings"),
        (0, True, "seven-five low"),
    ]


def test_by_default_a_hand_is_shown_if_it_can_win_either_half():
    hands = ["Kc Kh Js Jd", "Ac 2d 9h Ts", "Qc Qd Tc Td"]
    hand = after(to_showdown(start(OMAHA_HI_LO, hands, board=BOARD)), "0 show")
    assert (hand.default(1), hand.default(2)) == (Action("show"), Action("muck"))


def test_a_low_that_is_mucked_leaves_the_whole_pot_to_the_high():
    hands = ["Kc Kh Js Jd", "Ac 2d 9h Ts", "Qc Qd Tc Td"]
    hand = to_showdown(start(OMAHA_HI_LO, hands, board=BOARD))
    assert after(hand, "0 show, 1 muck, 2 show").awards() == (30, 0, 0)
