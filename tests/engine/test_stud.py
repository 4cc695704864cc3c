"""Games with up cards. L and W are the WSOP's live-action and tournament rules of 2023."""

from dataclasses import replace

import pytest

from poker_plugin.engine import Refusal, format_cards
from poker_plugin.engine.protocol import DEALER, Action
from poker_plugin.engine.variant import Forced
from poker_plugin.games.poker.variants import RAZZ, STUD, STUD_HI_LO
from tests.engine.hands import choices
from tests.engine.variant_hands import (
    after,
    moved,
    seen,
    start,
    to_end,
    to_showdown,
    to_street,
)

KING_FIRST = ["As 2s Kd", "Ah 2h 5c", "Ad 2d 9c"]
DOWN = ["Ts Th", "Js Jh", "6s 6h"]

BRING_INS = {
    "in razz the highest card": (RAZZ, "5c Qd 9s", 1),
    "in razz the ace is low": (RAZZ, "As 2c Ah", 1),
    "in razz the higher suit": (RAZZ, "Kh Kc Ks", 2),
    "in stud the lowest card": (STUD, "5c Qd 4s", 2),
    "in stud the ace is high": (STUD, "Ac Ks Ah", 1),
    "in stud the lower suit": (STUD, "2d 2c 2s", 1),
    "in hi-lo as in stud": (STUD_HI_LO, "Ac 3d Kh", 1),
}


def showing(variant, boards):
    return start(variant, [f"{down} {up}" for down, up in zip(DOWN, boards, strict=True)])


@pytest.mark.parametrize(("variant", "cards", "seat"), BRING_INS.values(), ids=BRING_INS)
def test_the_worst_up_card_brings_in(variant, cards, seat):
    """L146, L225, L245."""
    assert choices(showing(variant, cards.split())) == f"{seat}: bring 3, bet 10"


OPENERS = {
    "in razz the lowest from the top": (RAZZ, ["Ac 9d", "8c 7d", "2c Kd"], 1),
    "in razz a pair is bad": (RAZZ, ["Ac Ad", "2c 2d", "Kc Qd"], 2),
    "in razz aces are the lowest pair": (RAZZ, ["2c 2d", "Ac Ad", "3c 3d"], 1),
    "of equal boards the one dealt first": (RAZZ, ["Kc Qd", "4c 3c", "4s 3s"], 1),
    "in stud a pair beats an ace": (STUD, ["Ac Kd", "Qc 9d", "2c 2d"], 2),
    "trips beat two pair": (STUD, ["Ac Ad Kc Kd", "2c 2d 2h 3c", "Qc Qd 9c 8c"], 1),
    "four to a straight flush are nothing": (
        STUD,
        ["9c 8c 7c 6c", "Kd 2h 3d 4s", "Qd 2d 3h 4h"],
        1,
    ),
}


@pytest.mark.parametrize(("variant", "boards", "seat"), OPENERS.values(), ids=OPENERS)
def test_the_best_board_opens_a_later_street(variant, boards, seat):
    street = len(boards[0].split()) - 1
    assert to_street(showing(variant, boards), street).turn == (seat,)


def test_an_all_in_openers_turn_passes_left():
    """L250."""
    hand = start(RAZZ, ["As 2s Kd Qd", "Ah 2h 3c 4c", "Ad 2d Kc Kh"], [200, 4, 200])
    assert choices(to_street(hand, 1)) == "2: check, bet 10"


FIXED = "fixed-limit"
CAPPED = "0 bring, 1 bet 10, 2 raise 20, 0 raise 30, 1 raise 40"
CHOICES = {
    "completing goes to the small bet": (FIXED, (), "0 bring", "1: call 3, bet 10"),
    "a full opening bet is raised": (FIXED, (), "0 bet 10", "1: call 10, raise 20"),
    "the bring-in may raise a completion": (
        *(FIXED, (), "0 bring, 1 call, 2 bet 10"),
        "0: call 7, raise 20",
    ),
    "four raises follow a completion": (FIXED, (), CAPPED, "2: call 20, raise 50"),
    "and no fifth": (FIXED, (), f"{CAPPED}, 2 raise 50", "0: call 20"),
    "a short stack brings in for what it has": (FIXED, (3, 200, 200), "", "0: bring 2"),
    "callers of a short bring-in pay the full one": (
        *(FIXED, (3, 200, 200), "0 bring"),
        "1: call 3, bet 10",
    ),
    "an all-in bring-in passes left": (FIXED, (1, 200, 200), "", "1: bring 3, bet 10"),
    "an all-in of under half a bet is completed": (
        *(FIXED, (200, 5, 200), "0 bring, 1 bet 4"),
        "2: call 4, bet 10",
    ),
    "and does not reopen the betting": (
        *(FIXED, (200, 5, 200), "0 bring, 1 bet 4, 2 call"),
        "0: call 1",
    ),
    "an all-in of half a bet is raised": (
        *(FIXED, (200, 6, 200), "0 bring, 1 bet 5"),
        "2: call 5, raise 15",
    ),
    "nobody completes against stacks that cannot answer": (FIXED, (200, 4, 3), "", "0: bring 3"),
    "in no-limit the opener may bet anything": ("no-limit", (), "", "0: bring 3, bet 10-199"),
    "in no-limit a completion is at least the small bet": (
        *("no-limit", (), "0 bring"),
        "1: call 3, bet 10-199",
    ),
    "and a raise of it adds a full bet": (
        *("no-limit", (), "0 bring, 1 bet 10, 2 call"),
        "0: call 7, raise 20-199",
    ),
    "in pot-limit the small bet is always allowed": ("pot-limit", (), "", "0: bring 3, bet 10"),
    "pot-limit counts antes, the bring-in and the call": (
        *("pot-limit", (), "0 bring, 1 call"),
        "2: call 3, bet 10-15",
    ),
}


@pytest.mark.parametrize(("limit", "stacks", "moves", "offered"), CHOICES.values(), ids=CHOICES)
def test_third_street_offers_what_the_rules_allow(limit, stacks, moves, offered):
    """L226, L227, L229."""
    assert choices(after(start(RAZZ, KING_FIRST, stacks, limit=limit), moves)) == offered


def test_the_bring_in_cannot_fold_and_is_posted_by_default():
    hand = start(RAZZ, KING_FIRST)
    with pytest.raises(Refusal, match="not_an_option"):
        after(hand, "0 fold")
    assert hand.default(0) == Action("bring")


@pytest.mark.parametrize(("stacks", "moves"), [((1, 200, 200), ""), ((), "0 leave")])
def test_whoever_the_bring_in_passes_to_may_fold(stacks, moves):
    hand = after(start(RAZZ, KING_FIRST, stacks), moves)
    assert (hand.turn, hand.default(1)) == ((1,), Action("fold"))


def test_a_bring_in_that_is_only_called_gets_no_option():
    hand = after(start(RAZZ, KING_FIRST), "0 bring, 1 call, 2 call")
    assert (hand.layout.street, hand.view(None).pot) == (1, 12)


def test_a_bring_in_that_nobody_calls_takes_the_antes():
    assert after(start(RAZZ, KING_FIRST), "0 bring, 1 fold, 2 fold").payoffs() == (2, -1, -1)


def test_a_completion_is_told_as_one_and_an_opening_bet_as_a_bet():
    hand = start(RAZZ, KING_FIRST)
    assert [event.kind for event in moved(hand, "0 bring, 1 bet 10")[1]] == ["bring", "complete"]
    assert [event.kind for event in moved(hand, "0 bet 10")[1]] == ["bet"]


def test_a_bring_in_of_a_whole_bet_is_raised():
    hand = after(start(RAZZ, KING_FIRST, bring_in=10), "0 bring")
    assert choices(hand) == "1: call 10, raise 20"


def test_the_bet_doubles_on_fifth_street():
    hands = [to_street(start(RAZZ, KING_FIRST), street) for street in (1, 2, 3, 4)]
    assert [hand.choices[-1].max for hand in hands] == [10, 20, 20, 20]


SEVEN = ["As 2s Kd Qd Jd Td 3s", "Ah 2h 9c 8c 7c 6c 3h", "Ad 2d 8s 7s 6s 5s Kh"]


def test_others_see_four_up_cards_of_seven_and_nothing_of_a_folded_hand():
    hand = after(to_street(start(RAZZ, SEVEN), 4), "2 fold")
    assert seen(hand, 0) == [SEVEN[0], "?? ?? 9c 8c 7c 6c ??", ""]


@pytest.mark.parametrize(
    ("moves", "order"),
    [
        ("2 check, 0 check, 1 check", (2, 0, 1)),
        ("2 check, 0 check, 1 bet, 2 call, 0 call", (1, 2, 0)),
    ],
)
def test_the_last_bettor_shows_first_or_else_the_best_board(moves, order):
    """W72."""
    assert after(to_street(start(RAZZ, SEVEN), 4), moves).showdown.undecided == order


@pytest.mark.parametrize(
    ("stacks", "order"),
    [((200, 200, 4), (0, 1, 2)), ((4, 200, 200), (2, 1, 0)), ((200, 4, 200), (2, 0, 1))],
)
def test_the_players_of_a_side_pot_show_before_a_shorter_all_in(stacks, order):
    """L145. Seat 2 has the best board."""
    hand = to_street(start(RAZZ, SEVEN, stacks), 1)
    hand = after(hand, f"{hand.turn[0]} bet 10")
    assert to_showdown(hand).showdown.undecided == order


def test_of_several_all_ins_the_shortest_shows_last():
    """L145."""
    hand = start(RAZZ, [*SEVEN, "Ac 2c 3c"], [50, 20, 30, 50], limit="no-limit")
    assert after(hand, "0 bet 49, 1 call, 2 call, 3 call").showdown.undecided == (0, 3, 2, 1)


def test_the_best_board_shows_first_in_a_game_with_a_button_too():
    """W72: whoever opened the last round."""
    with_blinds = replace(RAZZ, forced=Forced.BLINDS)
    assert to_showdown(start(with_blinds, SEVEN)).showdown.undecided == (2, 0, 1)


def test_hands_that_are_turned_up_early_get_their_last_card_face_up():
    hand = after(start(RAZZ, SEVEN, [4] * 3), "0 bring, 1 call, 2 call, 0 show, 1 show, 2 show")
    hand, events = moved(hand, f"{DEALER} deal," * 4)
    assert seen(hand, None) == SEVEN
    assert all(event.public for event in events)
    assert hand.awards() == (0, 12, 0)


def full_table(folds):
    """Eight players and the deck in order. The first few to answer the bring-in fold."""
    hand = after(start(RAZZ, [""] * 8), "7 bring")
    return after(hand, ",".join(f"{seat} fold" for seat in range(folds)))


def test_a_card_is_burnt_before_each_street_and_folded_seats_get_none():
    hand = to_showdown(full_table(6))
    assert hand.layout.hands[5:] == (
        (5, 13, 21),
        (6, 14, 22, 25, 28, 31, 34),
        (7, 15, 23, 26, 29, 32, 35),
    )


def test_the_burnt_cards_go_back_when_seventh_street_is_short():
    layout = to_showdown(full_table(1)).layout
    assert {hand[-1] for hand in layout.hands[1:]} == {24, 32, 40, 48, 49, 50, 51}
    assert layout.board == ()


def test_a_common_card_stands_in_for_too_few_and_folded_hands_are_not_dealt():
    sixth = to_street(full_table(0), 3)
    opener = sixth.turn[0]
    order = [(opener + step) % 8 for step in range(8)]
    hand, events = moved(
        sixth, ",".join(f"{n} {'fold' if n == order[-1] else 'check'}" for n in order)
    )
    (common,) = [event for event in events if event.cards]
    assert (common.kind, common.public, common.cards) == ("common", True, hand.view(None).board)
    assert common.cards in [(24,), (33,), (42,), (51,)]
    assert {len(cards) for cards in hand.layout.hands} == {6}
    assert hand.turn == (opener,)


def test_the_common_card_plays_in_every_hand_and_its_pair_does_not_open():
    """L238, and the TDA's procedure 10. The common card is the first that was burnt, a five."""
    hands = [
        *("5h 5s 5c 6c 7c 9d", "Ad Ah Ac Kc Qc 9h", "2c 2d 2h 3h 4h 7h", "3c 3d 2s 3s 4s 7s"),
        *("4c 4d 6d 8d Td Jd", "Kd Kh 6h 8h Th Jh", "Qh Qs 6s 8s Ts Js", "9c 9s 8c Tc Jc Qd"),
    ]
    seventh = to_street(start(STUD, hands), 4)
    assert (format_cards(seventh.board), seventh.turn) == ("5d", (1,))
    (won,) = to_end(seventh).showdown.awards
    assert (won.seat, won.made[0].name(False).spelt()) == (0, "four of a kind, fives")


TIES = {
    "the highest card of the five, by suit": (
        *(STUD, ["Ac Kd Qd 9h 7h 3s 2s", "As Kc Qc 9d 7d 3c 2c"]),
        (4, 5, 0),
    ),
    "a card that does not play is passed over": (
        *(RAZZ, ["Ks 7c 5d 4d 3d 2d Qs", "Kc 7h 5c 4c 3c 2c Qc"]),
        (4, 5, 0),
    ),
    "in a low the ace is low": (
        *(RAZZ, ["As 7c 5d 4d 3d Kd Qs", "Ac 7h 5c 4c 3c Kc Qc"]),
        (4, 5, 0),
    ),
    "whichever seat holds it": (
        *(RAZZ, ["Ac 7h 5c 4c 3c Kc Qc", "As 7c 5d 4d 3d Kd Qs"]),
        (5, 4, 0),
    ),
}


@pytest.mark.parametrize(("variant", "tied", "won"), TIES.values(), ids=TIES)
def test_the_odd_chip_goes_to_the_highest_card_that_plays(variant, tied, won):
    """W73. A third player makes the pot odd, and leaves."""
    hand = to_street(start(variant, [*tied, "Jh Js Th Ts 8h 8s 6h"], bring_in=2), 4)
    hand = to_end(after(hand, "2 leave"))
    assert [format_cards(cards) for cards in hand.layout.hands[:2]] == tied
    assert hand.awards() == won
