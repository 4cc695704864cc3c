"""Where PokerKit 0.7.7 departs from the rule books, and we do not. docs/histories.md lists them.

A choice is who acts, what a call costs, and the range of a raise. The blinds are 5 and 10.
"""

import pytest
from pokerkit import Automation, NoLimitTexasHoldem

from poker_plugin.engine import parse_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.layout import Post, stacked_deck
from tests.engine.hands import play
from tests.oracles.twin import Twin, departure


def after(stacks, moves="", limit="no-limit", holes=None, board=""):
    more = {"deck": stacked_deck([*map(parse_cards, holes)], parse_cards(board))} if holes else {}
    twin = Twin(stacks, Limit(limit), **more)
    for verb, *amount in (move.split() for move in moves.split(",") if move):
        twin.play(verb, *map(int, amount))
    return twin


def differs(twin):
    return departure(twin), twin.our_choice(), twin.their_choice()


def test_the_full_big_blind_is_called_though_its_poster_is_short():
    """WSOP Live-Action Rules, 150: others call the full blind, or raise to at least twice it."""
    twin = after([200, 6, 200])
    assert differs(twin) == ("short big blind", (2, 10, (20, 200)), (2, 6, (16, 200)))


def test_a_raise_is_measured_from_the_full_big_blind():
    """WSOP Live-Action Rules, 150 and 128: a raise to 30 is one of 20, so the next is to 50."""
    twin = after([200, 6, 200], "raise 30")
    assert differs(twin) == ("short big blind", (0, 25, (50, 200)), (0, 25, (54, 200)))


def test_a_short_all_in_does_not_reopen_the_betting_for_a_limper():
    """WSOP Live-Action Rules, 173: who has acted raises again only when facing a full raise."""
    twin = after([200, 17, 200], "call, call, raise 17")
    assert differs(twin) == ("short all-in reopens", (2, 7, None), (2, 7, (27, 200)))


def test_short_all_ins_add_up_for_each_player():
    """WSOP Live-Action Rules, 173: since raising to 30, this player has been raised by 35."""
    twin = after([65, 200, 200, 200, 45, 55], "raise 30, call, raise 45, raise 55, raise 65, fold")
    assert differs(twin) == ("short all-ins add up", (2, 35, (85, 200)), (2, 35, None))


def test_half_a_bet_reopens_fixed_limit_betting():
    """Robert's Rules of Poker, Betting and Raising: half a bet or more counts as a full one."""
    twin = after([200, 26, 200], "raise 20, call, raise 26", "fixed-limit")
    assert differs(twin) == ("fixed-limit all-in", (2, 6, (36, 36)), (2, 6, None))


def test_less_than_half_a_bet_is_completed_in_fixed_limit():
    """Robert's Rules of Poker, Betting and Raising: it may be called or completed, not raised."""
    twin = after([200, 200, 13], "raise 13", "fixed-limit")
    assert differs(twin) == ("fixed-limit all-in", (0, 8, (20, 20)), (0, 8, (23, 23)))


def test_the_cap_lifts_when_two_are_left():
    """WSOP Live-Action Rules, 127: heads-up in a cash game, raises are unlimited."""
    twin = after([200, 200], "raise 20, raise 30, raise 40, raise 50", "fixed-limit")
    assert differs(twin) == ("heads-up cap", (1, 10, (60, 60)), (1, 10, None))


def test_pot_limit_counts_a_short_blind_in_full():
    """Poker TDA rules, on the size of the pot: before the flop, short blinds count as full."""
    twin = after([2, 200, 200], limit="pot-limit")
    assert differs(twin) == ("short blinds in the pot", (2, 10, (20, 35)), (2, 10, (20, 32)))


def test_the_last_player_with_chips_is_not_asked_to_check():
    """WSOP Tournament Rules, 70: once no more betting is possible, the hands are turned up."""
    twin = after([200, 200, 10], "call, fold")
    assert differs(twin) == ("needless check", None, (1, 0, None))


def test_two_odd_chips_go_to_two_winners():
    """WSOP Tournament Rules, 73, and Robert's Rules of Poker, Ties: at most one odd chip each."""
    holes = ["2c 3d", "2d 3h", "2h 3s", "2s 3c"]
    moves = "call, call, fold, check" + ", check" * 9
    ours, theirs = after([200] * 4, moves, holes=holes, board="As Ks Qs Js Ts").payoffs()
    assert (ours, theirs) == ([-5, 2, 2, 1], [-5, 3, 1, 1])


def test_each_pot_is_split_by_itself():
    """WSOP Live-Action Rules, 149: pots are settled one by one, so each has its own odd chip."""
    holes = ["Ac Kd", "Ad Kc", "7c 2d", "7d 2c", "8c 2h"]
    moves = "raise 11, call, raise 22, call, call" + ", check" * 6
    twin = after([200, 200, 11, 11, 22], moves, holes=holes, board="As Ks 9h 5h 4d")
    ours, theirs = twin.payoffs()  # of pots of 55 and 33
    assert (ours[:2], theirs[:2]) == ([23, 21], [22, 22])


def test_a_folded_player_forfeits_a_side_pot_and_the_main_pot_is_still_shown_down():
    """WSOP Tournament Rules, 84 and 70: a fold with no bet to face binds; all-ins are shown."""
    holes = ["Ad Kd", "6c 6h", "9s 9h"]
    with pytest.warns(UserWarning, match="no reason"):
        twin = after([300, 300, 40], "raise 40, raise 100, call, fold", holes=holes, board="2c3dJh")
    assert twin.payoffs() == ([-100, 20, 80], [-100, -100, -40])  # PokerKit pays nobody


def test_heads_up_the_button_acts_first_when_the_blinds_are_equal_too():
    """WSOP Tournament Rules, 87: heads-up, the button acts first before the flop."""
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (10, 10), 10)
    hand, _ = play([200, 200], posts=[Post("small_blind", 1, 10), Post("big_blind", 0, 10)])
    assert (hand.turn[0], game([200, 200], 2).actor_index) == (1, 0)
