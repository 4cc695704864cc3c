"""Real hands of the variants, and edge cases that are model-labelled from the rule books."""

import tomllib
from pathlib import Path

import pytest

from poker_plugin.history.results import replay_file, replay_hand
from tests.outside import shared

EDGE_CASES = Path(__file__).parent / "edge_cases"
GAMES = {  # with the fewest hands that each has
    **dict.fromkeys(("omaha", "razz", "triple-draw", "omaha-hi-lo", "omaha-hi-lo-pot-limit"), 10),
    **dict.fromkeys(("stud", "stud-hi-lo", "single-draw", "five-card-draw", "badugi"), 10),
    "short-deck": 2,
}
REFUSALS = {
    "bring-in-cannot-fold": "p3 may only bring in for 3 or complete to 10",
    "completion-is-not-bring-in-plus-a-bet": "p1 may only fold or call 3 or complete to 10",
    "discard-must-come-from-the-hand": "p1 holds Kc 7d 5h 4s 2c, and cannot have Qd",
    "limit-omaha-hi-lo-bet-above-the-limit": "p1 may only fold or check or bet 10",
    "short-deck-has-no-five": "5s is not in the deck of Short Deck",
    "stud-hi-lo-open-pair-keeps-the-small-bet": "p1 may only fold or check or bet 10",
}


def read(path):
    return tomllib.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(("game", "fewest"), GAMES.items())
def test_every_real_hand_ends_on_its_recorded_stacks(game, fewest):
    paths = sorted(shared("hands/variants").glob(f"*-{game}.phhs"))
    recorded = [(key, hand["finishing_stacks"]) for p in paths for key, hand in read(p).items()]
    results = [result for path in paths for result in replay_file(path)]
    assert len(recorded) >= fewest
    assert [(result.hand, result.stacks) for result in results] == recorded
    # So none was matched by calling the difference a rake, or by leaving it unfinished.
    assert {(sum(result.payoffs), result.unfinished) for result in results} == {(0, "")}


@pytest.mark.parametrize("path", sorted(EDGE_CASES.glob("legal/*")), ids=lambda path: path.stem)
def test_an_edge_case_ends_on_its_stacks(path):
    fields = read(path)
    recorded, result = fields.pop("finishing_stacks"), replay_hand(fields)
    assert (result.stacks, result.unfinished) == (recorded, "")


@pytest.mark.parametrize(("name", "cause"), REFUSALS.items(), ids=REFUSALS)
def test_an_illegal_last_move_is_refused_and_no_earlier_one(name, cause):
    assert {path.stem for path in EDGE_CASES.glob("illegal/*")} == {*REFUSALS}
    fields = read(EDGE_CASES / "illegal" / f"{name}.phh")
    refusal = replay_hand(fields).stacks
    assert (str(refusal), refusal.action) == (cause, len(fields["actions"]) - 1)
    assert replay_hand({**fields, "actions": fields["actions"][:-1]}).unfinished
