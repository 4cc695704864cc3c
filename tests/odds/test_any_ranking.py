"""Each quick way to rank cards, against trying every choice of them."""

import subprocess
import sys
from itertools import combinations
from random import Random

import numpy as np
import pytest

from poker_plugin.engine import format_cards
from poker_plugin.engine.cards import DECK, SHORT_DECK
from poker_plugin.engine.evaluator import Category, unpack
from poker_plugin.engine.rankings import AceToFive, Badugi, DeuceToSeven, High, ShortDeck
from poker_plugin.odds import rankings

GAMES = {  # a ranking, and the cards in a hand and on the board
    "omaha": (High(from_hole=2), 4, 5),
    "five-card omaha": (High(from_hole=2), 5, 5),
    "omaha low": (AceToFive(from_hole=2, qualifier=8), 4, 5),
    "omaha 2-7": (DeuceToSeven(from_hole=2), 4, 5),
    "short omaha": (ShortDeck(from_hole=2), 4, 5),
    "omaha with four shared": (High(from_hole=2), 4, 4),
    "one from the hand": (High(from_hole=1), 2, 6),
    "all five from the hand": (High(from_hole=5), 6, 1),
    "stud": (High(), 7, 0),
    "eight cards": (High(), 3, 5),
    "short deck": (ShortDeck(), 2, 5),
    "razz": (AceToFive(), 7, 0),
    "stud low": (AceToFive(qualifier=8), 6, 1),
    "a six-low": (AceToFive(qualifier=6), 7, 0),
    "2-7": (DeuceToSeven(), 5, 0),
    "2-7 of seven": (DeuceToSeven(), 7, 0),
    "badugi": (Badugi(), 4, 0),
    "badugi of six": (Badugi(), 6, 0),
    "badugi with a board": (Badugi(from_hole=2), 3, 3),
}
EACH_GAME = pytest.mark.parametrize(("ranking", "own", "board"), GAMES.values(), ids=GAMES)


def deals(ranking, count, size):
    """Most are from a part of the deck, so that flushes, sets and lows are common."""
    rng, deck = Random(size), SHORT_DECK if isinstance(ranking, ShortDeck) else DECK
    lowest = deck[:20] + deck[-4:]
    parts = [deck, lowest, *([c for c in each if c & 3 < 2] for each in (deck, lowest))]
    parts.append([card for card in deck if card & 3 == 3] + [*deck[:3]])
    return [tuple(rng.sample(rng.choice(parts), size)) for _ in range(count)]


def plain_search(ranking, own, board):
    """The best value and its cards, or None."""
    if (count := ranking.from_hole) is None:
        fives = combinations(own + board, min(ranking.size, len(own + board)))
    else:
        shared = list(combinations(board, min(ranking.size - count, len(board))))
        fives = [a + b for a in combinations(own, min(count, len(own))) for b in shared]
    value, five = max((ranking.value(five), sorted(five, reverse=True)) for five in fives)
    if qualifier := ranking.qualifier:
        category, heights = unpack(-value)
        if category is not Category.HIGH_CARD or len(heights) < 5 or heights[0] >= qualifier:
            return None
    return value, ranking.read_out(tuple(five))


@EACH_GAME
def test_one_hand_is_ranked_as_by_the_plain_search_on_every_street(ranking, own, board):
    rng = Random(0)
    for cards in deals(ranking, 150, own + board):
        whole = cards[:own], cards[own:]
        for hand in whole, (whole[0][: rng.randint(1, own)], whole[1][: rng.randint(0, board)]):
            made = ranking.best(*hand)
            found = made and (made.value, made.cards)
            assert found == plain_search(ranking, *hand), [*map(format_cards, hand)]


@EACH_GAME
def test_many_hands_are_ranked_as_each_one_is(ranking, own, board, monkeypatch):
    monkeypatch.setattr(rankings, "_CHUNK", 700)
    hands = deals(ranking, 1000, own + board)
    made = [ranking.best(cards[:own], cards[own:]) for cards in hands]
    columns = np.array(hands, np.uint8).T
    found = rankings.values(ranking, columns[:own], columns[own:])
    assert found.tolist() == [each.value if each else rankings.NO_HAND for each in made]


def test_a_badugi_is_worth_the_cards_that_are_read_out():
    badugi = Badugi()
    for cards in deals(badugi, 500, 4):
        playing = badugi.read_out(tuple(sorted(cards, reverse=True)))
        assert badugi.unpack(badugi.value(cards))[1] == tuple(card >> 2 for card in playing)


def test_no_table_is_built_until_its_ranking_is_used():
    program = """
from poker_plugin.engine import search
from poker_plugin.games.poker.variants import RAZZ
from poker_plugin.odds import any_variant, lookup, rankings
from poker_plugin.engine.knowledge import Holding, Knowledge
tables = search._known, lookup.lookup, rankings._fives, rankings._with_boards
print(*[table.cache_info().currsize for table in tables])
hands = Holding((0, 4, 8, 12, 16, 20)), Holding((1, 5, 9, 13, 17, 25))
any_variant.chances(Knowledge(RAZZ, hands, (), 7, 0))
print(*[table.cache_info().currsize for table in tables])
"""
    assert subprocess.check_output([sys.executable, "-c", program]) == b"0 0 0 0\n0 0 1 0\n"
