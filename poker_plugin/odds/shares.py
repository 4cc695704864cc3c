"""Equity: the share of the pot that each hand wins on average, if all go to the showdown."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from math import comb
from random import Random

import numpy as np

from poker_plugin.engine.cards import Card, Cards, checked
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.exact import WHOLE_POT, exact_shares, winnings
from poker_plugin.odds.lookup import Ints

SAMPLES = 100_000
_MOST_PLAYERS = 10
_MOST_TO_LIST = 50_000  # deals that are quick to go through one by one
_CHUNK = 4096


def equity(
    hands: Iterable[Iterable[Card]],
    board: Iterable[Card] = (),
    *,
    unknown: int = 0,
    rng: np.random.Generator | Random | int | None = None,
    samples: int = SAMPLES,
) -> list[float]:
    """A share for each known hand, against each other and `unknown` unseen opponents.

    It is exact if `is_exact` says so. Otherwise `samples` deals are drawn from `rng`, a generator
    or a seed; without one, the same question always gets the same answer.
    """
    known, shared = _checked(hands, board, unknown)
    if type(samples) is not int or samples < 1:
        raise ValueError(f"samples must be a whole number above zero, not {samples!r}")
    if not (rng is None or isinstance(rng, Random | np.random.Generator) or _is_seed(rng)):
        raise ValueError(f"rng must be a generator or a whole number from zero up, not {rng!r}")
    if not unknown:
        return [float(share) for share in exact_shares(known, shared)]
    deck = np.delete(CARD_BITS, [*shared, *(card for hand in known for card in hand)])
    to_come = 5 - len(shared)
    if is_exact(len(known), len(shared), unknown):
        deals = _every_deal(deck, to_come)
    else:
        seed = rng.getrandbits(64) if isinstance(rng, Random) else rng or 0
        deals = _random_deals(deck, to_come, unknown, samples, np.random.default_rng(seed))
    holes = np.array([[CARD_BITS[list(hand)].sum()] for hand in known])
    won, count = np.zeros(len(known), np.int64), 0
    for new_cards, unseen in deals:
        boards = new_cards + CARD_BITS[list(shared)].sum()
        sevens = np.vstack([holes + boards, unseen + boards])
        won += winnings(strengths_of_sets(sevens))[: len(known)]
        count += len(boards)
    return [float(share) for share in won / (WHOLE_POT * count)]


def is_exact(known: int, board: int, unknown: int) -> bool:
    """Always when every hand is known; with one that is not, from the turn on."""
    left = 52 - 2 * known - board
    return not unknown or (unknown == 1 and comb(left, 5 - board) * comb(left, 2) <= _MOST_TO_LIST)


def _checked(
    hands: Iterable[Iterable[Card]], board: Iterable[Card], unknown: int
) -> tuple[Sequence[Cards], Cards]:
    try:
        known, shared = [checked(hand) for hand in hands], checked(board)
    except TypeError:
        raise ValueError("hands are a list of two-card hands, and the board is cards") from None
    checked([*shared, *(card for hand in known for card in hand)])
    if wrong := [len(hand) for hand in known if len(hand) != 2]:
        raise ValueError(f"a Hold'em hand has two cards, not {wrong[0]}")
    if len(shared) > 5:
        raise ValueError(f"a board has at most five cards, not {len(shared)}")
    if type(unknown) is not int or unknown < 0:
        raise ValueError(f"unknown must be a number of opponents, not {unknown!r}")
    if not known or len(known) + unknown > _MOST_PLAYERS:
        raise ValueError(f"it takes one known hand or more, and at most {_MOST_PLAYERS} in all")
    return known, shared


def _every_deal(deck: Ints, to_come: int) -> Iterator[tuple[Ints, Ints]]:
    """The rest of the board and one opponent's cards, in every way."""
    first, second = np.triu_indices(len(deck), 1)
    holes = deck[first] + deck[second]
    for cards in combinations(deck.tolist(), to_come):
        unseen = holes[holes & sum(cards) == 0]
        yield np.full(len(unseen), sum(cards)), unseen[None, :]


def _random_deals(
    deck: Ints, to_come: int, unknown: int, samples: int, rng: np.random.Generator
) -> Iterator[tuple[Ints, Ints]]:
    for start in range(0, samples, _CHUNK):
        decks = rng.permuted(np.tile(deck, (min(_CHUNK, samples - start), 1)), axis=1)
        holes = decks[:, to_come : to_come + 2 * unknown]
        yield decks[:, :to_come].sum(axis=1), (holes[:, ::2] + holes[:, 1::2]).T


def _is_seed(value: object) -> bool:
    return isinstance(value, int | np.integer) and bool(value >= 0)
