"""Where PokerKit 0.7.7 departs from the rule books in the variants. docs/histories.md lists them.

The small bet is 10. Stud has an ante of 1 and a bring-in of 3.
"""

import pokerkit
import pytest
from pokerkit import Automation

from poker_plugin.engine import Refusal, format_cards, parse_cards
from poker_plugin.engine.hand import deal
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.variants import (
    OMAHA_HI_LO,
    SHORT_DECK_HOLDEM,
    STUD,
    STUD_HI_LO,
    TRIPLE_DRAW,
)
from tests.engine import variant_hands
from tests.engine.hands import choices
from tests.oracles.variant_twin import VariantTwin, compare_payoffs, departure, their_game

pytestmark = pytest.mark.filterwarnings("ignore:There is no reason", "ignore:A card being dealt")
LOW_FIRST = ["As Ks 2c 9d", "Ah Kh 5c 6c", "Ad Kd 9c 8c"]


def after(moves="", stacks=(), hands=LOW_FIRST, variant=STUD, board=""):
    setup = variant_hands.start(variant, hands, stacks, board, variant.limit).setup
    twin = VariantTwin(variant, setup)
    for verb, *amount in (move.split() for move in moves.split(",") if move):
        twin.play(Action(verb, *map(int, amount)))
    return twin


def differs(twin, field):
    return departure(twin), getattr(twin.our_choice(), field), getattr(twin.their_choice(), field)


def checked_down(twin, street=None):
    while (choice := twin.our_choice()) and twin.ours.layout.street != street:
        verb, chips = choice.stay
        twin.play(Action("check" if verb == "call" and not chips else verb))
    return twin


def test_an_open_pair_allows_the_big_bet():
    """WSOP Live-Action Rules, 230: with a pair showing on fourth street, either bet may be made."""
    twin = after("bring, call, call", hands=["As Ks 2c 2d", *LOW_FIRST[1:]])
    assert differs(twin, "bets") == ("open pair", ((10, 10), (20, 20)), ((10, 10),))


def test_four_raises_follow_a_completion():
    """WSOP Live-Action Rules, 229: completing the bring-in is not a raise."""
    twin = after("bring, bet 10, raise 20, raise 30, raise 40")
    assert differs(twin, "bets") == ("completion in the cap", ((50, 50),), ())


def test_an_all_in_of_under_half_a_bet_is_completed():
    """WSOP Live-Action Rules, 129: it is brought up to the full bet, not raised by one."""
    twin = after("bring, bet 4", [200, 5, 200])
    assert differs(twin, "bets") == ("fixed-limit all-in", ((10, 10),), ((14, 14),))


def test_callers_of_a_short_bring_in_pay_the_full_one():
    """WSOP Live-Action Rules, 227: whoever enters the pot does so for at least the bring-in."""
    twin = after("bring", [3, 200, 200])
    assert differs(twin, "stay") == ("short bring-in", ("call", 3), ("call", 2))


def test_the_player_after_an_all_in_low_card_may_fold():
    """WSOP Live-Action Rules, 227: the turn passes on, but the duty to bring in does not."""
    assert differs(after("", [1, 200, 200]), "folds") == ("all-in low card", True, False)


@pytest.mark.parametrize(("stacks", "size"), [([3, 200, 200], 2), ([200, 4, 3], 10)])
def test_no_bet_is_offered_that_could_come_to_no_more_than_the_bring_in(stacks, size):
    """WSOP Live-Action Rules, 60 and 226: table stakes leave nothing to complete, or to call it."""
    assert differs(after("", stacks), "bets") == ("needless completion", (), ((size, size),))


def test_the_last_player_with_chips_is_not_asked_to_check():
    """WSOP Tournament Rules, 70: once no more betting is possible, the hands are turned up."""
    twin = after("call, fold", [200, 200, 10], [""] * 3, OMAHA_HI_LO)
    assert (departure(twin), twin.our_choice()) == ("needless check", None)
    assert twin.their_choice()[:2] == (1, ("call", 0))


def test_fixed_limit_omaha_hi_lo_has_fixed_bets():
    """WSOP Tournament Rules, section IX: in a limit game each bet and raise has one size."""
    game = pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter
    theirs = game(tuple(Automation), True, 0, (5, 10), 10, 20)([200] * 3, 3)
    assert choices(variant_hands.start(OMAHA_HI_LO, [""] * 3)) == "2: call 10, raise 20"
    assert theirs.max_completion_betting_or_raising_to_amount == 35


def test_a_folded_hand_is_never_dealt_again_on_seventh_street():
    """WSOP Live-Action Rules, 238: only the stub and the burns are used, or else a common card."""
    twin = checked_down(after(hands=[""] * 8), street=3)
    for move in [Action("bet", 20), Action("fold"), *[Action("call")] * 6]:
        twin.play(move)
    assert (departure(twin), len(twin.ours.board)) == ("folded hands dealt again", 1)
    assert sum(map(len, twin.theirs.hole_dealing_statuses)) == 7


def test_eight_players_share_a_card_though_a_history_does_not_name_theirs():
    """WSOP Live-Action Rules, 238: a card has left the stub whether or not anyone saw it."""
    twin, theirs = checked_down(after(hands=[""] * 8)), their_game(STUD, 8)([200] * 8, 8)
    ups = [iter(up) for up in twin.ours.layout.up]
    while theirs.street_index < 4:
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
        elif (seat := theirs.hole_dealee_index) is not None:
            face_up = theirs.hole_dealing_statuses[seat][0]
            theirs.deal_hole(format_cards([next(ups[seat])]) if face_up else "??")
        elif theirs.can_post_bring_in():
            theirs.post_bring_in()
        else:
            theirs.check_or_call()
    assert (len(twin.ours.board), theirs.board_dealing_counts) == (1, [0])


def test_a_side_pot_with_no_low_goes_whole_to_the_high():
    """WSOP Live-Action Rules, 149 and 191: each pot is settled among its own players."""
    hands = ["Qc Qd Tc Td", "9c 9d Jc Jh", "Ac 2d 9h Ts", "Kc Kh Js Jd"]
    moves, stacks = "call, raise 20, raise 30, call", [200, 200, 10, 20]
    twin = checked_down(after(moves, stacks, hands, OMAHA_HI_LO, "Kd 7c 5h 3s Qh"))
    assert compare_payoffs(twin) == "low half without a low"
    assert twin.payoffs() == ([-10, -30, 10, 30], [-2, -30, 10, 22])


def test_a_side_pots_players_show_before_a_shorter_all_in():
    """WSOP Live-Action Rules, 145."""
    twin = checked_down(after("call, call, raise 20, call", [10, 200, 200], [""] * 3, OMAHA_HI_LO))
    shows = [o for o in twin.theirs.operations if isinstance(o, pokerkit.HoleCardsShowingOrMucking)]
    assert (twin.ours.showdown.shown, [show.player_index for show in shows]) == (
        (1, 2, 0),
        [0, 1, 2],
    )


def test_in_stud_the_odd_chip_goes_to_the_highest_card():
    """WSOP Tournament Rules, 73: by rank and then suit, in the five cards that play."""
    hands = ["Ac Kd Qd 9h 7h 3s 2s", "As Kc Qc 9d 7d 3c 2c", "Jh Ts 8h 6s 5d 3d 2d"]
    twin = checked_down(after("bet 10, call, call", hands=hands))
    assert twin.payoffs() == ([5, 6, -11], [6, 5, -11])


def test_of_two_who_tie_both_ways_neither_gets_two_odd_chips():
    """WSOP Tournament Rules, 73: they divide the whole pot, here of 22, as evenly as they can."""
    hands = ["As 2h 3h 4d 7d Kc Qc", "Ac 2d 3d 4h 7h Ks Qs"]
    twin = checked_down(after("bet 10, call", hands=hands, variant=STUD_HI_LO))
    assert twin.payoffs() == ([0, 0], [1, -1])


def test_short_deck_has_no_five():
    """WSOP Live-Action Rules, 373: the twos to fives are taken out."""
    setup = variant_hands.start(SHORT_DECK_HOLDEM, ["", ""]).setup
    with pytest.raises(Refusal, match="bad_deck"):
        deal(SHORT_DECK_HOLDEM, setup._replace(deck=(*parse_cards("5s"), *setup.deck[1:])))
    theirs = their_game(SHORT_DECK_HOLDEM, 2)([200, 200], 2)
    with pytest.warns(UserWarning, match="not recommended"):
        assert repr(theirs.deal_hole("5s").cards) == "(5s,)"


def test_a_card_that_was_just_thrown_away_is_not_dealt_back():
    """WSOP Live-Action Rules, section X: a draw's own discards stay out of its reshuffle."""
    twin = after("call, check", hands=["Ks Qs 7d 5d 4d", ""], variant=TRIPLE_DRAW)
    theirs = twin.theirs
    theirs.stand_pat_or_discard("Ks")
    theirs.stand_pat_or_discard()
    theirs.burn_card("??")
    with pytest.warns(UserWarning, match="not recommended"):
        assert repr(theirs.deal_hole("Ks").cards) == "(Ks,)"
    ours = variant_hands.after(twin.ours, "0 draw Ks, 1 draw").layout
    assert parse_cards("Ks")[0] not in (*ours.hands[0], *ours.stub)
