"""Ranking hands, and exact equity."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

import eval7
import numpy as np
from phevaluator import evaluate_7cards, evaluate_omaha_cards
from phevaluator._pheval import evaluate_omaha_cards as bare_omaha_cards
from pokerkit import Card, OmahaHoldemHand

from benchmarks import timing
from benchmarks.timing import Comparison, Work, race
from poker_plugin.engine import format_cards, parse_cards, strength
from poker_plugin.engine.cards import DECK
from poker_plugin.games.poker.variants import OMAHA
from poker_plugin.odds import equity, strengths
from poker_plugin.odds.rankings import values


def _random_hands(count: int, size: int = 7) -> np.ndarray:
    decks = np.tile(np.arange(52, dtype=np.int8), (count, 1))
    return np.random.default_rng(0).permuted(decks, axis=1)[:, :size].astype(np.int64)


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


def one_omaha_hand() -> Comparison:
    """Each round has new hands, and PokerKit ranks the first few of them."""
    (ranking,), rounds = OMAHA.rankings, timing.rounds_of(15)
    warm_up, *batches = _random_hands((rounds + 1) * 5000, 9).reshape(-1, 5000, 9).tolist()
    cards = list(Card.parse(format_cards(DECK)))
    for_us = [[(tuple(hand[:4]), tuple(hand[4:])) for hand in batch] for batch in batches]
    for_them = [
        [[tuple(cards[card] for card in part) for part in hand] for hand in batch[:100]]
        for batch in for_us
    ]
    our_answers, their_answers = [], []

    def ours() -> int:
        found = [ranking.best(own, board).value for own, board in for_us.pop()]
        our_answers.extend(found[:100])
        return len(found)

    def theirs() -> int:
        found = [OmahaHoldemHand.from_game(own, board) for own, board in for_them.pop()]
        their_answers.extend(hand.entry.index for hand in found)
        return len(found)

    for hand in warm_up:
        ranking.best(tuple(hand[:4]), tuple(hand[4:]))
    times = race(ours, theirs, rounds)
    _check_same_order(our_answers, their_answers)
    return Comparison("one Omaha hand", "PokerKit", 50, *times)


def omaha_in_bulk() -> Comparison:
    return Comparison(
        "Omaha, 200,000 hands", "phevaluator", 2, *_omaha_beside(evaluate_omaha_cards)
    )


def omaha_beside_bare_c() -> Comparison:
    times = _omaha_beside(bare_omaha_cards)
    return Comparison("  (its C function, unwrapped)", "phevaluator", None, *times)


def _omaha_beside(peer: Callable[..., int]) -> tuple[float, float]:
    """Both start from rows of 64-bit integers, the board first. Neither keeps any answer."""
    (ranking,), hands = OMAHA.rankings, _random_hands(200_000, 9)
    listed, answers = hands.tolist(), {}

    def ours() -> int:
        columns = np.ascontiguousarray(hands.astype(np.uint8).T)
        answers["ours"] = values(ranking, columns[5:], columns[:5])
        return len(hands)

    def theirs() -> int:
        answers["theirs"] = [peer(*hand) for hand in listed]
        return len(hands)

    ours()
    times = race(ours, theirs)
    _check_same_order(answers["ours"], np.negative(answers["theirs"]))
    return times


def _check_same_order(ours: Sequence[Any], theirs: Sequence[Any]) -> None:
    places = [np.unique(each, return_inverse=True)[1] for each in (ours, theirs)]
    if not np.array_equal(*places):
        raise AssertionError("the two sides put the hands in different orders")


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
