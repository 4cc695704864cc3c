"""Short deck's forced bets and showdowns. The ante is 1 and the button's blind 10."""

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.games.poker.variants import SHORT_DECK_HOLDEM
from tests.engine.hands import choices
from tests.engine.variant_hands import after, start, to_end


def dealt(stacks):
    return start(SHORT_DECK_HOLDEM, [""] * len(stacks), stacks, limit="no-limit")


THREE, TWO = (200, 200, 200), (200, 200)
CHOICES = {
    "the left of the button opens": (THREE, "", "0: call 10, raise 20-199"),
    "the blind is live": (THREE, "0 call, 1 call", "2: check, raise 20-199"),
    "and is the smallest bet": (THREE, "0 call, 1 call, 2 check", "0: check, bet 10-189"),
    "heads-up the button still acts last": (TWO, "", "0: call 10, raise 20-199"),
    "and has its option": (TWO, "0 call", "1: check, raise 20-199"),
    "and is last on the flop too": (TWO, "0 call, 1 check", "0: check, bet 10-189"),
    "a short blind is called in full": ((200, 200, 5), "", "0: call 10, raise 20-199"),
    "as is one that the ante left unpaid": ((200, 200, 1), "", "0: call 10, raise 20-199"),
    "but heads-up only as far as it goes": ((200, 5), "", "0: call 4"),
}


@pytest.mark.parametrize(("stacks", "moves", "offered"), CHOICES.values(), ids=CHOICES)
def test_the_button_posts_the_only_blind(stacks, moves, offered):
    assert choices(after(dealt(stacks), moves)) == offered


def test_a_button_that_nobody_calls_takes_the_antes():
    assert after(dealt(THREE), "0 fold, 1 fold").payoffs() == (-1, -1, 2)


SHOWDOWNS = {
    "a flush beats a full house": (["Kd Kc", "7h 6h"], "Kh Qh 9h 9d Ac"),
    "a straight beats trips": (["Kd Kc", "As 6h"], "Kh 9h 8d 7c Qs"),
    "A-6-7-8-9 is the lowest straight": (["As Kd", "Ts Kc"], "9h 8d 7c 6s 6d"),
    "suited, it beats quads": (["9d 9c", "Ah 6h"], "9h 8h 7h 9s Kd"),
}


@pytest.mark.parametrize(("hands", "board"), SHOWDOWNS.values(), ids=SHOWDOWNS)
def test_the_second_hand_wins(hands, board):
    """The WSOP's live-action rules, 373 and 374."""
    assert to_end(start(SHORT_DECK_HOLDEM, hands, board=board)).awards() == (0, 22)


def test_nine_can_play_and_ten_cannot():
    layout = to_end(dealt((200,) * 9)).layout
    assert len(set(layout.board).union(*layout.hands)) == 23
    with pytest.raises(Refusal, match="bad_seat_count"):
        dealt((200,) * 10)


@pytest.mark.parametrize("deck", [DECK, DECK[15:51]])
def test_a_deck_with_a_five_is_refused(deck):
    with pytest.raises(Refusal, match="bad_deck"):
        deal(SHORT_DECK_HOLDEM, dealt(TWO).setup._replace(deck=deck))
