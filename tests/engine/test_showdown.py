import pytest

from poker_plugin.engine import Refusal, format_cards
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, first_street, run_out
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.games.poker.variants import HOLDEM
from tests.engine.hands import check_down, choices, play

CHECKS = "0 check, 1 check, 2 check"
TO_RIVER = f"2 call, 0 call, 1 check, {CHECKS}, {CHECKS}"


def test_mucks_worked_example():
    """From Muck's forum post "Dissertation Excerpts" (2005), section 4.2.4."""
    hand, _ = play(
        [200, 500, 500, 500],
        "2 raise 200, 3 call, 0 call, 1 call, 1 bet 300, 2 call, 3 call",
        holes=["As Ah", "Ks Kh", "Kc Kd", "Qs Qh"],
    )
    assert check_down(hand) == [800, 450, 450, 0]


STACKS = {
    "each all-in has its own pot": (
        [60, 150, 400, 700],
        "2 raise 400, 3 call, 0 call, 1 call",
        [240, 270, 500, 300],
    ),
    "an uncalled bet goes back to a loser": (
        [130, 250, 900],
        "2 raise 900, 0 fold, 1 call",
        [125, 505, 650],
    ),
    "a walk": ([100, 100, 100], "2 fold, 0 fold", [95, 105, 100]),
    "a short blind wins only what it matched": ([3, 500], "", [6, 497]),
    "the best hand, folded, wins nothing": (
        [100, 100, 100],
        "2 call, 0 fold, 1 check",
        [95, 115, 90],
    ),
    "a leaver forfeits a blind": ([100, 100], "0 leave", [90, 110]),
    "but not what nobody could have matched": ([30, 500], "1 raise 200, 1 leave", [60, 470]),
    "an all-in leaver stays in": (
        [50, 500, 500],
        "2 call, 0 raise 50, 0 leave, 1 call, 2 fold",
        [110, 450, 490],
    ),
    "a leaver's side pot goes to who is left in it": (
        *([30, 500, 500], "2 raise 100, 0 call, 2 leave, 1 call"),
        [90, 540, 400],
    ),
}


@pytest.mark.parametrize(("stacks", "moves", "expected"), STACKS.values(), ids=STACKS)
def test_final_stacks(stacks, moves, expected):
    assert check_down(play(stacks, moves)[0]) == expected


def test_a_short_stack_pays_the_ante_first_and_wins_only_matching_antes():
    assert check_down(play([2, 100, 100], "2 call, 1 check", ante=3)[0]) == [6, 109, 87]


def test_the_odd_chip_goes_left_of_the_button():
    hand, _ = play([100] * 3, "2 call, 0 fold, 1 check", holes=["5h 6h", "As Kh", "Ah Ks"])
    assert check_down(hand) == [95, 103, 102]


def test_odd_chips_go_one_each_clockwise_from_the_button_whoever_shows_first():
    moves = "2 call, 3 call, 0 fold, 1 check" + ", 1 check, 2 check, 3 check" * 3
    holes = ["5h 6h", "As Kh", "Ah Ks", "Ad Kd"]
    hand, _ = play([100] * 4, f"{moves}, 3 show, 1 show, 2 show", holes=holes)
    assert hand.awards() == (0, 12, 12, 11)


def test_the_last_side_pot_is_settled_first():
    moves = "2 raise 400, 3 call, 0 call, 1 call, 2 show, 3 show, 0 show, 1 show"
    _, events = play([60, 150, 400, 400], moves + f", {DEALER} deal" * 3)
    wins = [(won.note, won.number, won.seat, won.amount) for won in events if won.kind == "win"]
    assert wins == [("numbered", 2, 2, 500), ("numbered", 1, 1, 270), ("main", 0, 0, 240)]


def test_a_card_is_burnt_before_each_street():
    layout = run_out(first_street(HOLDEM, PokerSetup((10, 10), (), 2, DECK)))
    assert (*layout.hands, layout.board) == ((0, 2), (1, 3), (5, 6, 7, 9, 11))


def test_the_last_bettor_on_the_river_shows_first():
    hand, _ = play([100] * 3, f"{TO_RIVER}, 0 bet 10, 1 raise 20, 2 call, 0 call")
    assert hand.showdown.undecided == (1, 2, 0)


def test_with_no_bet_on_the_river_the_left_of_the_button_shows_first():
    hand, _ = play(
        [100] * 3, f"2 call, 0 call, 1 check, {CHECKS}, 0 check, 1 bet 10, 2 call, 0 call, {CHECKS}"
    )
    assert choices(hand) == "0: show, muck"


def test_a_mucked_hand_wins_nothing_and_the_last_hand_wins_unshown():
    hand, events = play([100] * 3, f"{TO_RIVER}, {CHECKS}, 0 muck, 1 muck")
    assert hand.payoffs() == (-10, -10, 20)
    assert [event.kind for event in events if event.public and event.cards] == [
        "flop",
        "turn",
        "river",
    ]


def test_the_last_hand_in_a_side_pot_keeps_it_when_mucked():
    moves = "2 raise 40, 0 call, 1 call, 0 bet 50, 1 call" + ", 0 check, 1 check" * 2
    hand, _ = play([200, 200, 40], f"{moves}, 0 muck, 1 muck")
    assert hand.payoffs() == (-90, 10, 80)


def test_by_default_only_a_beaten_hand_is_mucked():
    hand, _ = play([100] * 3, f"{TO_RIVER}, {CHECKS}, 1 show")
    assert (hand.default(0), hand.default(2)) == (Action("show"), Action("muck"))


def test_with_someone_all_in_every_hand_is_shown_before_the_board():
    hand, _ = play([100, 100], "1 raise 100, 0 call, 0 show")
    assert (hand.board, hand.default(1)) == ((), Action("show"))


def test_a_winner_who_was_not_called_may_show_but_sees_no_more_cards():
    hand, events = play([100] * 3, "2 fold, 0 fold, 1 show")
    assert format_cards(hand.view(None).seats[1].cards) == "Ks Kh"
    assert (hand.board, hand.payoffs(), events[-1].kind) == ((), (-5, 5, 0), "show")


@pytest.mark.parametrize(
    ("setup", "key"),
    [
        (PokerSetup((10,), (), 2, DECK), "bad_seat_count"),
        (PokerSetup((10,) * 11, (), 2, DECK), "bad_seat_count"),
        (PokerSetup((10, 0), (), 2, DECK), "bad_stacks"),
        (PokerSetup((10, 10), (), 2, (1, *DECK[1:])), "bad_deck"),
        (PokerSetup((10, 10), (), 2, (52, *DECK[1:])), "bad_deck"),
    ],
)
def test_no_hand_is_dealt_from_a_bad_set_up(setup, key):
    with pytest.raises(Refusal, match=key):
        deal(HOLDEM, setup)
