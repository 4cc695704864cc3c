"""Random hands of every variant, beside PokerKit at every decision and in the payoffs."""

from dataclasses import replace

import pytest

from poker_plugin.engine.rankings import AceToFive, High
from poker_plugin.games.poker.variants import OMAHA, RAZZ, STUD, STUD_HI_LO, TRIPLE_DRAW
from tests.oracles.twin import Disagreement
from tests.oracles.variant_twin import GAMES, tally


@pytest.mark.parametrize("game", GAMES)
def test_random_hands_agree_with_pokerkit(game):
    met = tally(GAMES[game], range(40))
    assert met["shown down"] >= 25
    assert met["payoffs agree"] >= 34


def with_street(variant, at, **changes):
    streets = list(variant.streets)
    streets[at] = replace(streets[at], **changes)
    return replace(variant, streets=streets)


FAULTS = {
    "Omaha that is ranked as Hold'em": (replace(OMAHA, rankings=High()), "we pay"),
    "a low of nine": (replace(STUD_HI_LO, rankings=[High(), AceToFive(qualifier=9)]), "we pay"),
    "razz that is opened as stud": (replace(RAZZ, rankings=High()), "ours"),
    "an open pair in hi-lo": (with_street(STUD_HI_LO, 1, open_pair=True), "ours"),
    "a small bet on fifth street": (with_street(STUD, 2, big_bet=False), "ours"),
    "a big bet after the first draw": (with_street(TRIPLE_DRAW, 1, big_bet=True), "ours"),
}


@pytest.mark.parametrize(("variant", "words"), FAULTS.values(), ids=FAULTS)
def test_a_wrong_rule_is_noticed(variant, words):
    with pytest.raises(Disagreement, match=words):
        tally(variant, range(40))
