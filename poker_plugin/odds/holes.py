"""The 1,326 pairs of hole cards in one fixed order. A range is an array with a weight for each.

Suits aside there are 169 kinds, numbered as on the usual chart: suited ones above the diagonal.

>>> [divmod(int(KINDS[number_of(hole)]), 13) for hole in [(51, 47), (0, 21)]]  # AKs and 72o
[(0, 1), (12, 7)]
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import DECK, Card, Cards
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.lookup import Ints, Strengths

Floats = NDArray[np.float32]

HOLES = np.array(list(combinations(DECK, 2)))  # the lower card first
BITS: Ints = CARD_BITS[HOLES].sum(axis=1)
LOW, HIGH = (HOLES >> 2).T
SUITED = HOLES[:, 0] & 3 == HOLES[:, 1] & 3
KINDS: Ints = np.where(SUITED, (12 - HIGH) * 13 + 12 - LOW, (12 - LOW) * 13 + 12 - HIGH)
WAYS: Ints = np.bincount(KINDS)  # to hold each kind
_BIT_OF: list[int] = CARD_BITS.tolist()


def number_of(hole: Cards) -> int:
    low, high = sorted(hole)
    return low * (101 - low) // 2 + high - 1


def set_of(cards: Iterable[Card]) -> int:
    return sum([_BIT_OF[card] for card in cards])


def possible(seen: Iterable[Card]) -> NDArray[np.bool_]:
    """Which holes have none of these cards."""
    free: NDArray[np.bool_] = BITS & set_of(seen) == 0
    return free


def showdown_strengths(board: Cards) -> Strengths:
    """Every hole's strength with five cards; -1 for one that the board makes impossible."""
    return np.where(possible(board), strengths_of_sets(BITS | set_of(board)), np.int32(-1))


@cache
def meetings() -> NDArray[np.float64]:
    """In how many ways one player can hold each kind while another holds each kind."""
    member = np.eye(len(WAYS), dtype=np.float32)[KINDS]
    apart = (BITS[:, None] & BITS == 0).astype(np.float32)
    counts: NDArray[np.float64] = (member.T @ apart @ member).astype(np.float64)
    return counts


@cache
def matchups() -> NDArray[np.float64]:
    """Each kind's equity against each, all-in before the flop. `lab.poker.matchups` counts it."""
    with files(__package__).joinpath("matchups.npy").open("rb") as file:
        shares: NDArray[np.float64] = np.load(file, allow_pickle=False) / np.iinfo(np.uint16).max
    return shares
