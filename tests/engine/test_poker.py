"""From what a player asked for to the move that they meant."""

from fractions import Fraction

import pytest

from poker_plugin.engine import Refusal, parse_cards
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.requests import Request
from poker_plugin.games.poker.variants import OMAHA, RAZZ, TRIPLE_DRAW
from poker_plugin.text.typed_cards import read_cards
from tests.engine.variant_hands import after, start, to_showdown, to_street

UP = ["As 2s Kd", "Ah 2h 5c", "Ad 2d 9c"]
BRING_IN = start(RAZZ, UP)
BROUGHT = after(BRING_IN, "0 bring")
CAPPED = after(BROUGHT, "1 bet, 2 raise, 0 raise, 1 raise, 2 raise")
SHORT = start(RAZZ, UP, [3, 200, 200])
PASSED = start(RAZZ, UP, [1, 200, 200])
NO_LIMIT = start(RAZZ, UP, limit="no-limit")
POT_LIMIT = start(OMAHA, [""] * 3, limit="pot-limit")
DRAW = to_street(start(TRIPLE_DRAW, ["Ks Kh Js 7d 2c", ""]), 1)
SHOWDOWN = to_showdown(BRING_IN)


def draw(typed):
    return Request("draw", typed, cards=read_cards(typed))


def throwing(cards):
    return Action("draw", cards=parse_cards(cards))


def meant(hand, request):
    """The move, which the hand accepts."""
    action = Poker(hand.layout.variant).action_requested(hand, hand.turn[0], request)
    hand.apply(hand.turn[0], action)
    return action


MEANT = {
    "bring": (BRING_IN, Request("bring"), Action("bring")),
    "bring with its price": (BRING_IN, Request("bring", "3", 3), Action("bring", 3)),
    "raise completes": (BROUGHT, Request("raise", "10", 10), Action("bet", 10)),
    "a bare bet completes": (BROUGHT, Request("bet"), Action("bet")),
    "all in is a short bring-in": (SHORT, Request("allin"), Action("bring")),
    "all in opens in no-limit": (NO_LIMIT, Request("allin"), Action("bet", 199)),
    "a bring-in that was passed on may fold": (PASSED, Request("fold"), Action("fold")),
    "the pot": (POT_LIMIT, Request("bet", "pot", share=Fraction(1)), Action("raise", 35)),
    "half the pot": (POT_LIMIT, Request("bet", "half", share=Fraction(1, 2)), Action("raise", 22)),
    "a raise by so much": (POT_LIMIT, Request("raise", "by 15", 15, True), Action("raise", 25)),
    "the least": (POT_LIMIT, Request("raise", "min", word="min"), Action("raise", 20)),
    "cards": (DRAW, draw("kh js"), throwing("Kh Js")),
    "a rank that is held once": (DRAW, draw("j"), throwing("Js")),
    "a rank for each that is held": (DRAW, draw("kings"), throwing("Ks Kh")),
    "a card and the other of its rank": (DRAW, draw("k kh"), throwing("Kh Ks")),
    "none": (DRAW, Request("draw", "none", word="none"), throwing("")),
    "all": (DRAW, Request("draw", "all", word="all"), throwing("Ks Kh Js 7d 2c")),
    "fold mucks at the showdown": (SHOWDOWN, Request("fold"), Action("muck")),
}


@pytest.mark.parametrize(("hand", "asked", "action"), MEANT.values(), ids=MEANT)
def test_a_request_becomes_the_move_that_was_meant(hand, asked, action):
    assert meant(hand, asked) == action


REFUSED = {
    "folding the bring-in": (BRING_IN, Request("fold"), "bring_first"),
    "checking the bring-in": (BRING_IN, Request("check"), "bring_first"),
    "calling before the bring-in": (PASSED, Request("call"), "bring_first"),
    "a bring-in of another size": (BRING_IN, Request("bring", "5", 5), "amount_fixed"),
    "a second bring-in": (BROUGHT, Request("bring"), "not_an_option"),
    "a bet with too few chips": (SHORT, Request("bet"), "not_an_option"),
    "all in over a fixed limit": (BRING_IN, Request("allin"), "all_in_over_limit"),
    "all in over the pot": (POT_LIMIT, Request("allin"), "all_in_over_limit"),
    "a raise past the cap": (CAPPED, Request("raise"), "raise_capped"),
    "words after fold": (BROUGHT, Request("fold", "now"), "no_arguments"),
    "a draw in a round of betting": (BROUGHT, draw("kd"), "not_an_option"),
    "a bet in a draw": (DRAW, Request("bet"), "draw_first"),
    "a rank that is held twice": (DRAW, draw("k"), "draw_which"),
    "a rank that is not held": (DRAW, draw("q"), "draw_no_rank"),
    "more of a rank than are held": (DRAW, draw("j j"), "draw_too_few"),
    "a card that is not held": (DRAW, draw("kd"), "draw_not_held"),
    "a card twice": (DRAW, draw("ks ks"), "draw_twice"),
    "six cards": (DRAW, draw("ks kh js 7d 2c 3c"), "draw_too_many"),
    "words that made no sense": (DRAW, Request("draw", fault=Refusal("not_a_card")), "not_a_card"),
    "a bet at the showdown": (SHOWDOWN, Request("bet"), "betting_over"),
}


@pytest.mark.parametrize(("hand", "asked", "key"), REFUSED.values(), ids=REFUSED)
def test_a_request_that_cannot_be_met_is_refused_with_its_cause(hand, asked, key):
    with pytest.raises(Refusal, match=f"^{key}$"):
        meant(hand, asked)


def test_a_request_out_of_turn_is_refused_before_it_is_read():
    with pytest.raises(Refusal, match="not_your_turn"):
        Poker(TRIPLE_DRAW).action_requested(DRAW, 1, draw("q"))
