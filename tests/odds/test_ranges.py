from itertools import combinations
from random import Random

import numpy as np
import pytest

from poker_plugin.engine import parse_cards, strength
from poker_plugin.engine.cards import DECK
from poker_plugin.odds import equity, holes
from poker_plugin.odds.every_hole import outlook
from poker_plugin.odds.nuts import holds_nuts
from poker_plugin.odds.three_way import sampled_equity, three_way_shares
from tests.odds.kinds import KIND


def test_every_hole_has_its_number_and_kind():
    assert [holes.number_of(hole[::-1]) for hole in combinations(DECK, 2)] == [*range(1326)]
    assert [holes.WAYS[KIND[name]] for name in ("AA", "AKs", "AKo")] == [6, 4, 12]


@pytest.mark.parametrize(("own", "other"), [("As Ah", "KK"), ("7s 6s", "AKs"), ("Ks 2h", "K3s")])
def test_the_shipped_matchups_are_exact(own, other):
    hole = parse_cards(own)
    theirs = holes.HOLES[(KIND[other] == holes.KINDS) & holes.possible(hole)].tolist()
    shipped = holes.matchups()[holes.KINDS[holes.number_of(hole)], KIND[other]]
    assert shipped == pytest.approx(np.mean([equity([hole, each])[0] for each in theirs]), abs=1e-5)


@pytest.mark.parametrize("cards", [3, 4, 5])
def test_the_outlook_is_near_the_true_equity(cards):
    rng, errors = Random(cards), []
    for _ in range(25):
        first, second, *board = rng.sample(DECK, cards + 2)
        sampled = equity(
            [(first, second)], board, unknown=2, samples=10_000, rng=np.random.default_rng(1)
        )
        errors.append(
            outlook(tuple(board)).equities[1, holes.number_of((first, second))] - sampled[0]
        )
    assert np.abs(errors).mean() < 0.02


@pytest.mark.parametrize("board", ["As 9d 7c 4h 2s", "Qd Qc 4d 4c 4h", "9h 8h 7h 6h 2c"])
def test_three_way_shares_are_exact(board):
    board, hole = parse_cards(board), parse_cards("Ts 6s")
    others = np.flatnonzero(holes.possible(board + hole))
    theirs, own = holes.showdown_strengths(board)[others], strength(hole + board)
    apart = holes.BITS[others, None] & holes.BITS[others] == 0
    ties = 1 + np.add.outer(1 * (theirs == own), 1 * (theirs == own))
    counted = ((np.maximum.outer(theirs, theirs) <= own) / ties)[apart].mean()
    assert three_way_shares(board, np.array([holes.number_of(hole)])) == pytest.approx(counted)


def test_the_nuts_are_what_no_two_cards_beat():
    rng, found = Random(1), []
    for _ in range(60):
        pack = rng.choice([DECK, DECK[32:], DECK[::2], DECK[::4]])
        board = tuple(rng.sample(pack, rng.randint(3, 5)))
        every = [hole for hole in combinations(DECK, 2) if not {*hole} & {*board}]
        ranked = sorted(((strength(hole + board), hole) for hole in every), reverse=True)
        for own, hole in ranked[:60:6]:
            nuts = all(theirs <= own for theirs, other in ranked if not {*other} & {*hole})
            assert holds_nuts(hole, board) == nuts
            found.append(nuts)
    assert 60 < sum(found) < 400


@pytest.mark.parametrize("board", ["", "Qs 7s 2d", "Qs 7s 2d Kh", "Ad Kd Qd Jc Th"])
def test_the_quick_equity_agrees_with_the_careful_one(board):
    hole, shared = parse_cards("As 9s"), parse_cards(board)
    (careful,) = equity([hole], shared, unknown=2, samples=20_000)
    assert sampled_equity(hole, shared, 20_000, Random(1)) == pytest.approx(careful, abs=0.02)
