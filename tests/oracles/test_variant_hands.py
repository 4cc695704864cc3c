"""Real hands of the variants, and edge cases that are model-labelled from the rule books."""

import tomllib
from pathlib import Path

import pytest

from poker_plugin.engine import Refusal
from tests.oracles.reader import play
from tests.outside import shared

EDGE_CASES = Path(__file__).parent / "edge_cases"
GAMES = (
    *("omaha", "razz", "triple-draw", "omaha-hi-lo", "omaha-hi-lo-pot-limit"),
    *("stud", "stud-hi-lo", "single-draw", "five-card-draw", "badugi"),
)
REFUSALS = {
    "bring-in-cannot-fold": "not_an_option",
    "completion-is-not-bring-in-plus-a-bet": "amount_fixed",
    "discard-must-come-from-the-hand": "draw_not_held",
    "limit-omaha-hi-lo-bet-above-the-limit": "amount_fixed",
    "stud-hi-lo-open-pair-keeps-the-small-bet": "amount_fixed",
}


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


def real_hands(game):
    paths = sorted(shared("hands/variants").glob(f"*-{game}.phhs"))
    return {f"{path.stem} {key}": hand for path in paths for key, hand in read(path).items()}


def ending(fields):
    try:
        hand = play(fields)
    except Refusal as refusal:
        return refusal.key
    return f"seat {hand.turn} has yet to act" if hand.turn else list(hand.round.stacks)


@pytest.mark.parametrize("game", GAMES)
def test_every_real_hand_ends_on_its_recorded_stacks(game):
    hands = real_hands(game)
    assert len(hands) >= 10
    endings = {name: ending(fields) for name, fields in hands.items()}
    assert endings == {name: fields["finishing_stacks"] for name, fields in hands.items()}


@pytest.mark.parametrize("path", sorted(EDGE_CASES.glob("legal/*")), ids=lambda path: path.stem)
def test_an_edge_case_ends_on_its_stacks(path):
    assert ending(read(path)) == read(path)["finishing_stacks"]


@pytest.mark.parametrize("path", sorted(EDGE_CASES.glob("illegal/*")), ids=lambda path: path.stem)
def test_an_illegal_last_move_is_refused_and_no_earlier_one(path):
    fields = read(path)
    assert ending(fields) == REFUSALS[path.stem]
    assert ending({**fields, "actions": fields["actions"][:-1]}).endswith("has yet to act")
