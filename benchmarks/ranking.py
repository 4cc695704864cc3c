"""Ranking hands, and exact equity."""

from itertools import combinations

import eval7
import numpy as np
from phevaluator import evaluate_7cards

from benchmarks.timing import Comparison, Work, race
from poker_plugin.engine import format_cards, parse_cards, strength
from poker_plugin.engine.cards import DECK
from poker_plugin.odds import equity, strengths


def _random_hands(count: int) -> np.ndarray:
    decks = np.tile(np.arange(52, dtype=np.int8), (count, 1))
    return np.random.default_rng(0).permuted(decks, axis=1)[:, :7].astype(np.int64)


def _phevaluator(hands: list[list[int]]) -> Work:
    def work() -> int:
        for hand in hands:
            evaluate_7cards(*hand)
        return len(hands)

    return work


def one_by_one() -> Comparison:
    hands = _random_hands(300_000).tolist()

    def ours() -> int:
        for hand in hands:
            strength(hand)
        return len(hands)

    ours()
    return Comparison("strength, warm", "phevaluator", 1.2, *race(ours, _phevaluator(hands)))


def in_bulk() -> Comparison:
    hands = _random_hands(1_000_000)
    strengths(hands[:1])
    times = race(lambda: len(strengths(hands)), _phevaluator(hands.tolist()))
    return Comparison("strengths, a million hands", "phevaluator", 30, *times)


def exact_equity() -> Comparison:
    hands = [parse_cards("As Ks"), parse_cards("Qh Qd")]
    cards = [eval7.Card(name) for name in format_cards(DECK).split()]
    first, second = (tuple(cards[card] for card in hand) for hand in hands)
    deck = [card for card in cards if card not in first + second]
    answers = []

    def ours() -> int:
        answers.append(equity(hands)[0])
        return 1

    def theirs() -> int:
        halves = boards = 0
        for board in combinations(deck, 5):
            a, b = eval7.evaluate(first + board), eval7.evaluate(second + board)
            halves += (a > b) + (a >= b)
            boards += 1
        answers.append(halves / boards / 2)
        return 1

    ours()
    times = race(ours, theirs, rounds=3)
    if max(answers) - min(answers) > 1e-12:
        raise AssertionError(f"the answers differ: {answers}")
    return Comparison("exact heads-up equity, no board", "eval7", 50, *times)
