"""What takes no skill does not win. `python -m benchmarks.bots` measures it at length."""

from itertools import permutations
from random import Random
from statistics import mean

import numpy as np
import pytest

from benchmarks.bots import styles, tournaments
from poker_plugin.bots.poker import players
from poker_plugin.bots.poker.evolved import strategy_for
from poker_plugin.bots.poker.prizes import worth
from poker_plugin.engine import parse_cards
from poker_plugin.engine.cards import DECK
from poker_plugin.lab.poker import arena, triggers
from poker_plugin.lab.poker.expectation import mean_wins
from poker_plugin.lab.poker.triggers import TRIGGERS, Hand, Trigger
from poker_plugin.odds.holes import number_of
from poker_plugin.table.step import Contest
from tests.bots.spots import moved, notes_on
from tests.outside import shared

FOLDER = Trigger(calls=0, shoves=0, bets=Hand.NEVER, stays=Hand.NEVER, raises=Hand.NEVER)


def by_every_order(stacks, prizes):
    """What the first stack is worth, by the model's definition."""
    total = 0
    for order in permutations(range(len(stacks))):
        chance = np.prod(
            [stacks[p] / sum(stacks[q] for q in order[at:]) for at, p in enumerate(order)]
        )
        total += chance * [*prizes, *[0] * len(stacks)][order.index(0)]
    return total


@pytest.mark.parametrize("seed", range(12))
def test_a_stack_is_worth_what_the_independent_chip_model_says(seed):
    rng = Random(seed)
    stacks = [rng.choice([40, 700, 1500, 6000]) for _ in range(rng.randint(2, 4))]
    others, prizes = [rng.choice([300, 2000])] * (seed % 3), (50, 30, 20)[: len(stacks)]
    contest = Contest(prizes, len(others), sum(others))
    expected = by_every_order(stacks + others, prizes)
    assert worth(np.array([stacks], float), 0, contest)[0] == pytest.approx(expected, abs=0.1)


def test_in_a_large_field_equal_stacks_have_equal_shares():
    prizes = tuple(1000 // place for place in range(1, 34))
    share = worth(np.full((1, 9), 1500.0), 0, Contest(prizes, 191, 191 * 1500))[0]
    assert share == pytest.approx(sum(prizes) / 200, rel=0.01)


def share_played(level, moves, contest, notes):
    story = moved(arena.deal(DECK, notes, arena.Stakes(10))._replace(contest=contest), moves)
    strategy = strategy_for(players.genome_of(level), *story.asked())
    return strategy.held @ (strategy.aggressive + strategy.passive)


@pytest.mark.parametrize("level", players.LEVELS)
def test_on_the_bubble_they_call_less_and_still_less_while_someone_is_blinded_off(level):
    def calls(contest, button=()):
        return share_played(level, "fold, raise 100", contest, [(), (), button])

    bubble = Contest((65, 35))
    assert calls(Contest()) > 1.4 * calls(bubble) > 2 * calls(bubble, notes_on(FOLDER))


@pytest.mark.parametrize("level", players.LEVELS)
def test_they_take_the_blinds_of_someone_who_always_folds(level):
    notes = [(), notes_on(FOLDER), ()]
    assert share_played(level, "fold", Contest((65, 35)), notes) > 0.95


@pytest.mark.parametrize("level", players.LEVELS)
def test_folding_every_hand_of_a_tournament_loses(level):
    assert mean(tournaments.play("folds", level, 4, 120, seed) for seed in range(5)) < -1 / 3


@pytest.mark.parametrize("way", ["sits-out", "all-in"])
def test_the_other_ways_are_played_to_a_prize_or_to_none(way):
    assert {tournaments.play(way, "shark", 2, 120, seed) for seed in range(6)} <= {-1, 1}


@pytest.mark.parametrize("family", ["top_pair_all_in", "blind_stealer", "barreller", "stabber"])
def test_a_trigger_loses_to_the_regular(family):
    table, stakes = [TRIGGERS[family][0], players.named("regular")], arena.Stakes()
    assert mean_wins([table], 200, "deals", stakes)[0] < 0


HANDS = {
    "Ah 2c": Hand.TOP_PAIR,
    "9c 9d": Hand.PAIR,
    "Ad 8c": Hand.TWO_PAIR,
    "7c 7d": Hand.TWO_PAIR,
    "Ks 2s": Hand.DRAW,
    "Tc 9c": Hand.DRAW,
    "Jc Tc": Hand.ANY,
}


@pytest.mark.parametrize(("hole", "hand"), HANDS.items())
def test_a_trigger_knows_its_hand(hole, hand):
    assert triggers._hands(parse_cards("As 8s 7h"))[0][number_of(parse_cards(hole))] == hand


def test_real_hands_are_summed_up_as_a_tracker_would():
    """Of this file's first hand: a raise, a call on the button, and a flop that is checked down."""
    showdown, did = next(styles._real(shared("hands") / "pluribus.phhs"))
    assert showdown
    assert did["Eddie"] == {"enters": 1, "raises": 1, "open": 2, "bets flop": 0, "showdown": 1}
    assert did["MrWhite"] == {"enters": 1, "raises": 0, "reraises": 0, "showdown": 1}
    assert "Pluribus" not in did
