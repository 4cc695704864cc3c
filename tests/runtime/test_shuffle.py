"""The live shuffle is not seeded, so its bound is one that a fair one passes but once in 10^9."""

from random import Random, SystemRandom

import numpy as np
import pytest
from scipy.stats import chi2

from poker_plugin.engine.cards import DECK
from poker_plugin.engine.layout import reordered
from poker_plugin.engine.poker import Poker
from poker_plugin.games.pai_gow.ranking import PACK
from poker_plugin.games.poker.variants import SINGLE_DRAW

SHUFFLES = 20_000


def chance_of_so_uneven(shuffle, pack):
    """Pearson's test of the table of cards by positions, whose rows and columns are all fixed."""
    size = len(pack)
    counts = np.zeros((size, size))
    for _ in range(SHUFFLES):
        deck = shuffle(pack)
        assert sorted(deck) == sorted(pack)
        counts[list(deck), range(size)] += 1
    expected = SHUFFLES / size
    statistic = ((counts - expected) ** 2).sum() / expected * (size - 1) / size
    return chi2.sf(statistic, (size - 1) ** 2)


@pytest.mark.parametrize("pack", [DECK, PACK], ids=["52 cards", "with the joker"])
def test_the_live_shuffle_puts_every_card_in_every_position_evenly(evennia_ready, pack):
    from poker_plugin.runtime import transaction

    assert isinstance(transaction._RANDOM, SystemRandom)
    assert 1e-9 < chance_of_so_uneven(transaction.shuffle, pack) < 1 - 1e-9


def test_so_does_a_reshuffle_in_a_draw():
    game, rng = Poker(SINGLE_DRAW), Random(0)
    chance = chance_of_so_uneven(lambda deck: reordered(deck, game.reshuffles(rng)[0]), DECK)
    assert 1e-9 < chance < 1 - 1e-9


def test_the_same_test_catches_the_classic_mistake():
    rng = Random(0)

    def swap_each_with_any(pack):
        deck = list(pack)
        for at in range(len(deck)):
            other = rng.randrange(len(deck))
            deck[at], deck[other] = deck[other], deck[at]
        return deck

    assert chance_of_so_uneven(swap_each_with_any, DECK) < 1e-9
