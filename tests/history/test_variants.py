"""What a history of each kind of game may say, and what it may not. Results are model-labelled."""

import tomllib
from pathlib import Path

import pytest

from poker_plugin.history.narration import narrate_replay
from poker_plugin.history.results import replay_hand

EDGE_CASES = Path(__file__).parents[1] / "oracles" / "edge_cases" / "legal"
STUD = {"variant": "F7S", "antes": [1, 1, 1], "bring_in": 3, "small_bet": 10, "big_bet": 20}
DRAW = {"variant": "N2L1D", "antes": [0, 0], "blinds_or_straddles": [5, 10], "min_bet": 10}
OMAHA, SHORT_DECK = DRAW | {"variant": "PO"}, DRAW | {"variant": "NS", "antes": [10, 10]}
SHORT_STUD = STUD | {"antes": [1, 1], "starting_stacks": [4, 200]}
THIRD = "d dh p1 ????Ac, d dh p2 ????5d, d dh p3 ????2c"
UNSEEN = "d dh p1 ??????, d dh p2 ????5d, d dh p3 ????9c"
FOURTH = f"{THIRD}, p3 pb, p1 cc, p2 cc, d dh p1 3h, d dh p2 ??, d dh p3 9s"
ALL_IN = "d dh p1 ????2c, d dh p2 ????Kd, p1 pb, p2 cc"
RUN_OUT = "d dh p1 3d, d dh p2 9c, d dh p1 7h, d dh p2 Jc, d dh p1 8s, d dh p2 4h"
SEVENTH = f"{ALL_IN}, p1 sm 5h6d2c, p2 sm KsQsKd, {RUN_OUT}, d dh p1 ??, d dh p2 ??"
LIMPED = "d dh p1 Kc7d5h4s2c, d dh p2 ??????????, p2 cc, p1 cc"
DRAWN = f"{LIMPED}, p1 sd Kc, p2 sd Qd??, d dh p1 3d, d dh p2 9h??, p1 cc, p2 cc"
RIVER = (
    "d dh p1 AsQh7d3c, d dh p2 ????????, p2 cc, p1 cc, d db Ks9s5s, p1 cc, p2 cc, d db 2s, "
    "p1 cc, p2 cc, d db Jd, p1 cc, p2 cc"
)


def replayed(fields, actions):
    stacks = {"starting_stacks": [200] * len(fields["antes"])}
    return replay_hand(stacks | fields | {"actions": actions.split(", ")})


LEGAL = {
    "an unknown up card is passed over": (STUD, f"{UNSEEN}, p2 pb, p3 f, p1 f", [199, 202, 199]),
    "an unknown up card may bring in": (STUD, f"{UNSEEN}, p1 pb, p2 f, p3 f", [202, 199, 199]),
    "or open, and make a pair": (STUD, f"{FOURTH}, p2 cbr 20, p3 f, p1 f", [196, 208, 196]),
    "stud dealt a card at a time": (
        SHORT_STUD,
        "d dh p1 ??, d dh p2 ??, d dh p1 ??, d dh p2 ??, d dh p1 2c, d dh p2 Kd, p1 pb, p2 f",
        [5, 199],
    ),
    "a seventh card named after the hand was shown": (
        SHORT_STUD,
        f"{SEVENTH}, p1 sm 4c5h6d2c3d7h8s, p2 sm KsQsKd9cJc4h2d",
        [8, 196],
    ),
    "a hand shown early, and mucked at the end": (SHORT_STUD, f"{SEVENTH}, p1 sm", [0, 204]),
    "an all-in run out before any show": (
        SHORT_STUD,
        f"{ALL_IN}, {RUN_OUT}, d dh p1 ??, d dh p2 ??, p2 sm KsQsKd9cJc4h2d, p1 sm",
        [0, 204],
    ),
    "a needless check on each street": (
        SHORT_STUD,
        f"{ALL_IN}, d dh p1 3d, d dh p2 9c, p2 cc, d dh p1 7h, d dh p2 Jc, p2 cc, p1 sm",
        [0, 204],
    ),
    "a needless check before a draw": (
        DRAW | {"starting_stacks": [200, 5]},
        "d dh p1 Kc7d5h4s2c, d dh p2 8c7h5d4c2d, p1 cc, p1 sd, p2 sd, p1 sm -, p2 sm -",
        [195, 10],
    ),
    "cards known by discard, draw and show": (
        DRAW,
        f"{DRAWN}, p1 sm -, p2 sm 2d9h8c6c4d",
        [210, 190],
    ),
    "five-card draw": (
        DRAW | {"_ranking": "High"},
        f"{DRAWN}, p1 sm -, p2 sm 2d9h8c6c4d",
        [190, 210],
    ),
    "half a card is unknown": (OMAHA, "d dh p1 A?K??s??, d dh p2 10?10h????, p2 f", [205, 195]),
    "a winner shows one card": (
        OMAHA,
        "d dh p1 ????????, d dh p2 ????????, p2 f, p1 sm As",
        [205, 195],
    ),
    "heads-up, the button's blind is first": (
        SHORT_DECK | {"blinds_or_straddles": [10, 0]},
        "d dh p1 ????, d dh p2 ????, p1 f",
        [190, 210],
    ),
    "more players than we would seat": (
        DRAW | {"antes": [0] * 8, "blinds_or_straddles": [5, 10, 0, 0, 0, 0, 0, 0]},
        ", ".join([f"d dh p{n} ??????????" for n in range(1, 9)] + [f"p{n} f" for n in "3456781"]),
        [195, 205, *[200] * 6],
    ),
}


@pytest.mark.parametrize(("fields", "actions", "stacks"), LEGAL.values(), ids=LEGAL)
def test_a_legal_hand_ends_on_its_stacks(fields, actions, stacks):
    result = replayed(fields, actions)
    assert (result.stacks, result.unfinished) == (stacks, "")


ILLEGAL = {
    "p1 cannot act: p3 is to act": (STUD, f"{THIRD}, p1 pb"),
    "p3 cannot act: p2 is to act": (STUD, f"{UNSEEN}, p3 pb"),
    "p3 cannot act: p1 is to act": (STUD, f"{FOURTH}, p3 cc"),
    "p1 cannot act: p2 is to act": (STUD | {"variant": "FR"}, f"{THIRD}, p1 pb"),
    "p3 cannot act: p1 has yet to be dealt 1 card": (STUD, f"{THIRD}, p3 pb, p1 cc, p2 cc, p3 cc"),
    "p1 is due 3 cards, not 4": (STUD, "d dh p1 ????AcAd"),
    "no card for p2 is due: p1 has yet to be dealt 1 card": (
        STUD,
        f"{THIRD}, p3 pb, p1 cc, p2 f, d dh p2 3h",
    ),
    "5d appears twice": (STUD, f"{THIRD}, p3 pb, p1 cc, p2 f, d dh p1 5d"),
    "no board card is due: p1 has yet to be dealt 1 card": (
        STUD,
        f"{THIRD}, p3 pb, p1 cc, p2 f, d db 3h",
    ),
    "p1 cannot act: the betting is over, and there are cards to come": (
        SHORT_STUD,
        f"{ALL_IN}, p1 cc",
    ),
    "p2 cannot act: the betting is over, and there are cards to come": (
        SHORT_STUD,
        f"{ALL_IN}, p2 cbr 10",
    ),
    "p1 may only draw or stand pat": (DRAW, f"{LIMPED}, p1 cc"),
    "p2 cannot act: p1 is to draw": (DRAW, f"{LIMPED}, p2 sd"),
    "no card for p1 is due: p2 is to draw": (DRAW, f"{LIMPED}, p1 sd Kc, d dh p1 3d"),
    "p1 is due 1 card, not 2": (DRAW, f"{LIMPED}, p1 sd Kc, p2 sd, d dh p1 3d3h"),
    "Kc was thrown away in this same draw": (DRAW, f"{LIMPED}, p1 sd Kc, p2 sd ??, d dh p2 Kc"),
    "p1 holds Kc 7d 5h 4s 2c, and cannot have ??": (DRAW, f"{LIMPED}, p1 sd ??"),
    "p2 holds ?? ?? ?? ?? ??, and cannot have 7d": (DRAW, f"{LIMPED}, p1 sd, p2 sd 7d"),
    "p1 holds Kc 7d 5h 4s 2c, and cannot have Kc ?? Kc": (DRAW, f"{LIMPED}, p1 sd Kc??Kc"),
    "p1 holds 7d 5h 4s 3d 2c, and cannot have Kc 7d 5h 4s 2c": (DRAW, f"{DRAWN}, p1 sm Kc7d5h4s2c"),
    "it takes 5 known cards to show a hand": (DRAW, f"{DRAWN}, p2 sm -"),
    "p1 has 4 cards to show, not 2": (OMAHA, f"{RIVER}, p1 sm AsQh"),
    "p1 has already shown": (OMAHA, f"{RIVER}, p1 sm -, p1 sm"),
    "2c is not in the deck of Short Deck": (SHORT_DECK, "d dh p1 As2c"),
}


@pytest.mark.parametrize(("cause", "hand"), ILLEGAL.items(), ids=ILLEGAL)
def test_an_illegal_action_is_refused_with_its_cause(cause, hand):
    refusal = replayed(*hand).stacks
    assert (str(refusal), refusal.action) == (cause, hand[1].count(", "))


def test_a_showdown_waits_for_a_seventh_card_that_is_never_named():
    result = replayed(SHORT_STUD, SEVENTH)
    assert (result.stacks, result.unfinished) == ([0, 196], "the showdown turns on unknown cards")


def edge_case(name, old, new):
    """Up to the action that is changed."""
    fields = tomllib.loads((EDGE_CASES / f"{name}.phh").read_text())
    actions = [*fields["actions"][: fields["actions"].index(old)], *new.split(", ")]
    return replay_hand(fields | {"actions": actions}), len(actions) - 1


RESHUFFLE, COMMON = (
    "triple-draw-reshuffles-earlier-discards",
    "eight-players-share-a-common-seventh-card",
)
RUNNING_OUT = {
    "Qs was thrown away in this same draw": (RESHUFFLE, "d dh p2 5c4c3d2h", "d dh p2 5c4c3dQs"),
    "8c appears twice": (RESHUFFLE, "d dh p2 5c4c3d2h", "d dh p2 5c4c3d8c"),
    "Kc was thrown away in this same draw": (RESHUFFLE, "d dh p3 8d8h7d7h", "d dh p3 8d8h7dKc"),
    "no card for p1 is due: the next board cards have not been dealt": (
        COMMON,
        "d db 6h",
        "d dh p1 6h",
    ),
}


@pytest.mark.parametrize(("cause", "change"), RUNNING_OUT.items(), ids=RUNNING_OUT)
def test_a_deck_that_runs_out_is_held_to_the_rules(cause, change):
    result, last = edge_case(*change)
    assert (str(result.stacks), result.stacks.action) == (cause, last)


def test_a_discard_comes_back_only_in_a_card_that_was_dealt_after_a_reshuffle():
    checks = ", ".join(f"p{n} cc" for n in range(1, 7))
    pat = ", ".join(f"p{n} sd" for n in range(1, 7))
    actions = f"d dh p2 ????????, {checks}, {pat}, {checks}, p2 sm 7c5c4c3d2h"
    assert edge_case(RESHUFFLE, "d dh p2 5c4c3d2h", actions)[0].matches
    twice = f"{LIMPED}, p1 sd Kc, p2 sd, d dh p1 3d, p1 cc, p2 cc, p1 sd, p2 sd ??, d dh p2 Kc"
    triple = DRAW | {"variant": "F2L3D", "small_bet": 10, "big_bet": 20}
    assert str(replayed(triple, twice).stacks) == "Kc appears twice"


def test_a_common_card_may_be_shown_with_a_stud_hand():
    result, _ = edge_case(COMMON, "p1 sm 3c4dAcAd9h7s", "p1 sm 3c4dAcAd9h7s6h")
    assert result.matches


def test_a_draw_is_told_with_the_cards_that_are_known_at_each_point():
    result = replayed(
        DRAW | {"players": ["Ann", ""]}, f"{LIMPED}, p1 sd Kc, p2 sd ????, d dh p1 3d, d dh p2 9h??"
    )
    assert list(narrate_replay(result)) == [
        "No-limit 2-7 Single Draw.",
        "p2 posts the small blind, 5.",
        "Ann posts the big blind, 10.",
        "Ann is dealt Kc 7d 5h 4s 2c.",
        "p2 calls 5.",
        "Ann checks.",
        "First draw. Pot 20.",
        "Ann throws away Kc.",
        "p2 draws 2.",
        "Ann is dealt 3d.",
        "p2 is dealt 9h ??.",
    ]


def test_stud_is_told_as_far_as_its_cards_were_dealt():
    fourth = "d dh p2 5s, d dh p3 Jh, p2 cbr 20, p3 cc"
    result = replayed(STUD, f"{UNSEEN}, p2 pb, p3 cbr 10, p1 f, p2 cc, {fourth}")
    assert list(narrate_replay(result))[4:] == [
        "p2 is dealt 5d face up.",
        "p3 is dealt 9c face up.",
        "p2 brings in for 3.",
        "p3 completes to 10.",
        "p1 folds.",
        "p2 calls 7.",
        "Fourth street. Pot 23.",
        "p2 is dealt 5s, and has 5d 5s up.",
        "p3 is dealt Jh, and has 9c Jh up.",
        "p2 bets 20.",
        "p3 calls 20.",
    ]
