"""What a `Variant` refuses, and what it works out for itself."""

import re
from dataclasses import replace

import pytest

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK, JOKER, SHORT_DECK
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.engine.variant import Forced, Opener, Street, Variant
from poker_plugin.games.poker.variants import HOLDEM, STUD, VARIANTS

FIVE, DRAW, BOARD = Street(down=5), Street(draw=True), Street(board=5)
BEST = Opener.BEST_BOARD


def variant(**changes):
    return Variant(**{"name": "ours", "title": "Ours", "streets": HOLDEM.streets, **changes})


def low(qualifier):
    return {"rankings": [High(), AceToFive(qualifier=qualifier)]}


FAULTS = {
    "its name is up to 40": [{"name": name} for name in ("", "Big O", "-o", "o\n", "o" * 41, 5)],
    "its title is one line": [
        *({"title": title} for title in ("", " ", "a\nb", "a\u2028b", "|rO", "{o}", "O" * 61, 5)),
        *({"full_title": title} for title in ("a\nb", None)),
    ],
    "its streets are a list": [{"streets": each} for each in ([], [5], None, [FIVE, *[DRAW] * 10])],
    "its rankings are a list": [{"rankings": each} for each in ([], [High], "high", [High()] * 3)],
    "forced is": [{"forced": "blinds"}],
    "its limit is": [{"limit": "limit"}, {"limit": []}],
    "its deck is made of": [{"deck": each} for each in ((*DECK, JOKER), "As Ks", [-1], [[0]])],
    "its deck has a card twice": [{"deck": DECK * 2}],
    "its first street must deal": [
        {"streets": [BOARD, FIVE]},
        {"streets": [Street(down=5, draw=True)]},
    ],
    "the forced bets size its first street": [
        {"streets": [Street(down=5, big_bet=True)]},
        {"streets": [Street(down=3, up=2, open_pair=True)]},
    ],
    "come to more than 12": [{"streets": [Street(down=8), BOARD]}],
    "with a draw, each player gets": [
        {"streets": [Street(down=4, up=1), DRAW]},
        {"streets": [FIVE, DRAW, Street(down=1)]},
    ],
    "a bring-in needs an up card": [{"forced": Forced.BRING_IN}],
    "street 2 is opened by the best up cards": [{"streets": [FIVE, Street(board=1, opener=BEST)]}],
    "give street 2 opener=Opener.BEST_BOARD": [
        {"streets": [Street(down=3, up=1), Street(up=1)], "forced": Forced.BRING_IN}
    ],
    "street 2 has a rule for an open pair": [{"streets": [FIVE, Street(up=1, open_pair=True)]}],
    "more up cards than make a hand": [
        {"streets": [Street(up=6)]},
        {"streets": [Street(up=5)], "rankings": Badugi()},
    ],
    "a hand has 5 cards, and a player gets only 4": [
        {"streets": Street(down=4)},
        {"streets": Street(down=4), "rankings": DeuceToSeven()},
    ],
    "from_hole is from 1 to 2": [{"rankings": High(from_hole=n)} for n in (0, 3, True, "2")],
    "a hand needs 3 shared ones": [{"streets": FIVE, "rankings": High(from_hole=2)}],
    "deck=SHORT_DECK": [{"rankings": ShortDeck()}],
    "a qualifier is from 5 to 10": [low(top) for top in (0, 4, 11, 8.0, "8")],
    "too few ranks of 8 or under": [{**low(8), "deck": SHORT_DECK}],
    "the first is a high one and the second a low one": [
        {"rankings": [AceToFive(), High()]},
        {"rankings": [High(), High()]},
        {"rankings": [DeuceToSeven(), Badugi()]},
    ],
    "or nobody might win": [{"rankings": AceToFive(qualifier=8)}],
    "too few cards for two players": [
        {"deck": DECK[:8]},
        {"deck": []},
        {"streets": [FIVE, DRAW], "deck": DECK[:14]},
    ],
    "max_seats is from 2 to 10": [{"max_seats": n} for n in (1, 11, -2, 6.0, "6", None)],
    "max_seats is from 2 to 8": [{"streets": STUD.streets, "max_seats": 9}],
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_variant_that_makes_no_sense_is_refused_with_the_cause(cause):
    for changes in FAULTS[cause]:
        with pytest.raises(ValueError, match=f"the variant .* cannot be dealt.*{re.escape(cause)}"):
            variant(**changes)


STREETS = {
    "whole numbers of cards": [{"down": -1}, {"up": 1.0}, {"board": "3"}, {"down": True}],
    "True or False": [{"draw": 3}, {"up": 1, "big_bet": 20}, {"up": 1, "open_pair": "no"}],
    "its street has the small one": [{"up": 1, "big_bet": True, "open_pair": True}],
    "needs some cards, or a draw": [{}, {"big_bet": True}],
    "opener is": [{"up": 1, "opener": "best"}],
}


@pytest.mark.parametrize("cause", STREETS)
def test_a_street_that_makes_no_sense_is_refused_with_the_cause(cause):
    for fields in STREETS[cause]:
        with pytest.raises(ValueError, match=cause):
            Street(**fields)


SEATS = {
    "five-card Omaha": ({"streets": [FIVE, BOARD], "rankings": High(from_hole=2)}, 9),
    "stud, with a common card": ({"streets": STUD.streets}, 8),
    "one player can change every card": ({"streets": [FIVE, DRAW], "deck": SHORT_DECK}, 6),
    "no common card for one that must be a player's own": (
        {"streets": [Street(down=6), Street(down=1)], "rankings": High(from_hole=5)},
        7,
    ),
    "nor for one that says who opens": (
        {"streets": [Street(down=6), Street(up=1, opener=BEST)]},
        7,
    ),
}


@pytest.mark.parametrize(("changes", "seats"), SEATS.values(), ids=SEATS)
def test_by_default_it_seats_as_many_as_the_deck_can_serve(changes, seats):
    assert variant(**changes).max_seats == seats


def test_lists_a_lone_ranking_and_a_limits_name_make_the_same_value():
    loose = {"streets": [*HOLDEM.streets], "rankings": High(), "deck": [*DECK], "limit": "no-limit"}
    assert {replace(HOLDEM, **loose)} == {HOLDEM}
    assert replace(HOLDEM, **loose).limit is Limit.NO_LIMIT


def test_each_game_has_the_deck_seats_and_limit_of_the_rule_books():
    found = {name: (len(it.deck), it.max_seats, it.limit.value) for name, it in VARIANTS.items()}
    assert found == {
        "holdem": (52, 10, "no-limit"),
        "short-deck": (36, 9, "no-limit"),
        "omaha": (52, 10, "pot-limit"),
        "omaha-hi-lo": (52, 10, "fixed-limit"),
        "stud": (52, 8, "fixed-limit"),
        "stud-hi-lo": (52, 8, "fixed-limit"),
        "razz": (52, 8, "fixed-limit"),
        "five-card-draw": (52, 7, "no-limit"),
        "single-draw": (52, 7, "no-limit"),
        "triple-draw": (52, 6, "fixed-limit"),
        "badugi": (52, 8, "fixed-limit"),
    }
