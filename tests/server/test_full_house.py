"""A database with every kind of stored state reads as it did, and plays on. See `full_house`."""

import json

import pytest

from tests.server import full_house

pytestmark = pytest.mark.server
BOBS_PROMPT = (
    "Your turn. You can call 2, raise 4 to 193, or fold. You hold ace of hearts and ace of "
    "diamonds, a pair of aces. Pot 7, your stack 193. 11 minutes left."
)
STANDING = (
    "3 players are left, and the average stack is 2,000. You are first in chips. "
    "The next prize is 140, for second."
)
LOST = "Lately lost to other players, net:"
ADVICE = (
    "The shark would |wfold|n. This hand is too weak to play from this seat: about 94% of "
    "starting hands are better."
)


def cut_to(kept, now):
    """Without the keys that have been added since."""
    if isinstance(kept, dict) and isinstance(now, dict):
        return {key: cut_to(kept[key], now[key]) for key in kept if key in now}
    if isinstance(kept, list) and isinstance(now, list) and len(kept) == len(now):
        return [cut_to(*pair) for pair in zip(kept, now, strict=True)]
    return now


def test_a_full_house_of_the_first_release_opens_and_plays_on_with_no_hand_voided(tmp_path):
    kept = json.loads(full_house.KEPT.read_text("utf-8"))
    now = full_house.report_of_a_visit(tmp_path / "game", full_house.DUMP.read_bytes())
    assert now["faults"] == []
    assert now["voided"] == []
    for name, state in kept["tables"].items():
        assert cut_to(state, now["tables"].get(name)) == state, name
    assert cut_to(kept["settings"], now["settings"]) == kept["settings"]
    bank = "Ada: poker admin bank chip bank"
    was, listed = ([line.split() for line in each["found"].pop(bank)] for each in (kept, now))
    assert [words for words in listed if words[:2] != ["auto_exchange", "off"]] == was
    # A listener's prompt is one line and comes first. The record has it as lines 7 and 8.
    was, heard = (each["found"].pop("Bob: table") for each in (kept, now))
    assert heard == [BOBS_PROMPT, *was[:6], *was[8:]]
    assert now["found"]["Pam: poker table pine"].pop(2) == STANDING
    # The record has the advice of that release's shark.
    del kept["found"]["Max: poker hint"]
    assert now["found"]["Max: poker hint"] == [ADVICE]
    for loser, winner in (("Jon", "Lee"), ("Ned", "Oda")):
        assert now["found"][f"{loser}: chips log at chip bank"].pop() == f"{LOST} 2 to {winner}."
    for question, answer in kept["found"].items():
        assert now["found"].get(question) == answer, question
    assert now["exports"] == kept["exports"]
    assert "You call 6." in now["in advance"]
    for question, history in kept["finished"].items():
        assert now["finished"].get(question) == history, question
    assert now["gold"] == 70
