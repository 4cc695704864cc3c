from itertools import chain, combinations
from math import comb

import numpy as np
from phevaluator import evaluate_5cards, evaluate_7cards

from poker_plugin.engine import strength
from poker_plugin.odds import strengths

# From high card up to the straight flush, royals included.
SEVEN_CARD_HANDS = [
    *(23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020),
    *(4_047_644, 3_473_184, 224_848, 41_584),
]


def test_all_five_card_hands_are_ordered_as_phevaluator_orders_them():
    pairs = {(strength(hand), evaluate_5cards(*hand)) for hand in combinations(range(52), 5)}
    best_first = sorted(pairs, reverse=True)
    assert [theirs for _ours, theirs in best_first] == list(range(1, 7463))
    assert len({ours for ours, _theirs in pairs}) == 7462


def test_all_seven_card_hands_fall_into_the_known_categories():
    fives = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8).reshape(-1, 5)
    hands = np.empty((len(fives), 7), np.uint8)
    hands[:, 2:] = fives
    counts = np.zeros(9, np.int64)
    for first, second in combinations(range(47), 2):
        higher = hands[-comb(51 - second, 5) :]  # every five cards above these two
        higher[:, :2] = first, second
        counts += np.bincount(strengths(higher) >> 20, minlength=9)
    assert counts.tolist() == SEVEN_CARD_HANDS
    assert counts.sum() == 133_784_560


def test_random_seven_card_hands_are_ordered_as_phevaluator_orders_them():
    decks = np.random.default_rng(0).permuted(np.tile(np.arange(52), (70_000, 1)), axis=1)
    hands = decks[:, :7].tolist()
    values = [strength(hand) for hand in hands]
    assert values == strengths(decks[:, :7]).tolist()
    pairs = sorted({*zip(values, (-evaluate_7cards(*hand) for hand in hands), strict=True)})
    for column in zip(*pairs, strict=True):
        assert list(column) == sorted(set(column))
