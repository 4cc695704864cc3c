from itertools import combinations
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_7cards

from poker_plugin.engine import parse_cards
from poker_plugin.odds import equity


def hands(text):
    return [parse_cards(hand) for hand in text.split()]


def board_by_board(known, board):
    deck = set(range(52)).difference(board, *known)
    won = []
    for rest in combinations(deck, 5 - len(board)):
        values = [evaluate_7cards(*hand, *board, *rest) for hand in known]
        won.append([(value == min(values)) / values.count(min(values)) for value in values])
    return np.mean(won, axis=0).tolist()


@pytest.mark.parametrize("seed", range(40))
def test_exact_shares_are_those_of_going_through_every_board(seed):
    rng = Random(seed)
    players = rng.choice([2, 2, 3, 6, 10])
    deck = rng.sample(rng.choice([range(52), range(0, 52, 2), range(26)]), 26)
    known = [deck[2 * at : 2 * at + 2] for at in range(players)]
    board = deck[20 : 20 + rng.choice([3, 3, 4, 5])]
    assert equity(known, board) == pytest.approx(board_by_board(known, board), abs=1e-12)


def test_so_are_they_before_the_flop():
    deck = Random(1).sample(range(52), 20)
    known = [deck[at : at + 2] for at in range(0, 20, 2)]
    assert equity(known) == pytest.approx(board_by_board(known, ()), abs=1e-12)


def test_one_unknown_hand_is_exact_from_the_turn():
    (mine,), board = hands("AhKh"), parse_cards("Qh 7h 2c 9s")
    others = combinations(set(range(52)).difference(mine, board), 2)
    expected = np.mean([board_by_board([mine, other], board)[0] for other in others])
    assert equity([mine], board, unknown=1) == pytest.approx([expected], abs=1e-12)


@pytest.mark.parametrize(
    ("hand", "unknown", "known"), [("AsAh", 1, 0.8520), ("7c2d", 1, 0.3458), ("AsAh", 9, 0.311)]
)
def test_sampled_shares_are_within_four_standard_errors(hand, unknown, known):
    assert equity(hands(hand), unknown=unknown) == pytest.approx([known], abs=0.006)


@pytest.mark.parametrize("source", [int, Random, np.random.default_rng])
def test_a_seed_repeats_a_sample_and_another_changes_it(source):
    a, again, b = (equity(hands("AsKs"), unknown=2, rng=source(n), samples=999) for n in (1, 1, 2))
    assert a == again != b


REFUSED = {
    "As appears twice": (hands("AsKs AsQd"), (), 0),
    "Ks appears twice": (hands("AsKs QhQd"), parse_cards("Ks 2c 3c"), 0),
    "JK is not a card of": (hands("AsJK QhQd"), (), 0),
    "99 is not a card": ([(99, 1), (2, 3)], (), 0),
    "'A' is not a card": (["AsKs", "QhQd"], (), 0),
    "two cards, not 3": (hands("AsKsQs QhQd"), (), 0),
    "a list of two-card hands": (parse_cards("AsKs"), (), 1),
    "at most five cards, not 6": (hands("AsKs"), range(6), 1),
    "at most 10 in all": (hands("AsKs"), (), 10),
    "one known hand": ([], (), 2),
    "not -1": (hands("AsKs"), (), -1),
}


@pytest.mark.parametrize(("cause", "question"), REFUSED.items(), ids=REFUSED)
def test_a_bad_question_is_refused_with_its_cause(cause, question):
    known, board, unknown = question
    with pytest.raises(ValueError, match=cause):
        equity(known, board, unknown=unknown)


@pytest.mark.parametrize("rng", ["x", 1.5, -1])
def test_what_is_neither_a_generator_nor_a_seed_is_refused(rng):
    with pytest.raises(ValueError, match="rng must be"):
        equity(hands("AsKs"), unknown=2, rng=rng)
