"""A hole's share of the pot against two unknown hands: exact on a whole board, or else sampled.

For the exact share, think of the cards as points and the holes as lines between them. Two opponents
hold two lines that do not meet, and in any set of lines those pairs are all pairs, less the ones
that meet at a point.
"""

from functools import cache
from math import comb
from random import Random

import numpy as np

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.odds import holes
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.holes import HOLES, KINDS, Floats
from poker_plugin.odds.lookup import Ints

_STARTING_DEALS = 60_000
_PAIRS_OF_HOLES = comb(45, 2) * comb(43, 2)  # in order
_APART = 1 - np.eye(len(DECK), dtype=np.float32)[HOLES].sum(axis=1)  # the cards not in each hole
_NUMBERS = np.zeros((len(DECK), len(DECK)), np.intp)
_NUMBERS[tuple(HOLES.T)] = _NUMBERS[tuple(HOLES.T[::-1])] = np.arange(len(HOLES))


def three_way_shares(board: Cards, numbers: Ints) -> Floats:
    """For the holes with these numbers, which must hold no card of the board."""
    strengths = holes.showdown_strengths(board)
    classes, ranks = np.unique(strengths, return_inverse=True)  # the impossible ones are class 0
    grid = ranks.astype(np.int16)[_NUMBERS]
    np.fill_diagonal(grid, 0)
    places = (grid.astype(np.intp) * len(DECK) + np.arange(len(DECK))).ravel()
    at_card = np.bincount(places, minlength=len(classes) * len(DECK)).reshape(-1, len(DECK))
    at_card[0] = 0
    up_to = at_card.cumsum(axis=0).astype(np.float32)
    grid[grid == 0] = len(classes)
    ranks, apart = ranks[numbers], _APART[numbers]
    own, (first, second) = ranks.astype(np.int16)[:, None], grid[HOLES[numbers].T]
    # The lines at each point that are weaker, or as strong, but for those to the hole's own cards.
    weaker = (up_to[ranks - 1] - (first < own) - (second < own)) * apart
    equal = (at_card[ranks].astype(np.float32) - (first == own) - (second == own)) * apart
    beaten, tied = weaker.sum(axis=1) / 2, equal.sum(axis=1) / 2

    def meetings(these: Floats, those: Floats) -> Floats:
        counts: Floats = np.einsum("ij,ij->i", these, those)
        return counts

    # A line meets itself at two points, and so is put back once.
    alone = beaten * beaten - meetings(weaker, weaker) + beaten
    with_one = 2 * (beaten * tied - meetings(weaker, equal))
    with_both = tied * tied - meetings(equal, equal) + tied
    shares: Floats = (alone + with_one / 2 + with_both / 3) / _PAIRS_OF_HOLES
    return shares


def sampled_equity(hole: Cards, board: Cards, deals: int, rng: Random) -> float:
    """Against two unseen hands. One shuffle serves all the deals, which lie at fixed places."""
    known = {*hole, *board}
    unseen = sorted([card for card in DECK if card not in known], key=lambda _: rng.random())
    cards = CARD_BITS.take(unseen).take(_places(len(board), deals))
    boards = cards[4:].sum(axis=0) + sum(CARD_BITS[card] for card in board)
    holes = np.empty((3, deals), CARD_BITS.dtype)
    holes[0], holes[1:] = CARD_BITS.take(hole).sum(), cards[:2] + cards[2:4]
    own, first, second = strengths_of_sets(holes + boards)
    shares = (own >= np.maximum(first, second)) / (1 + (own == first) + (own == second))
    return float(shares.sum()) / deals


@cache
def starting_equities() -> Floats:
    """Of every hole. They are kept, so they must not depend on any one hand's source of chance."""
    examples = HOLES[np.unique(KINDS, return_index=True)[1]].tolist()
    by_kind = [sampled_equity(hole, (), _STARTING_DEALS, Random(0)) for hole in examples]
    return np.array(by_kind, np.float32)[KINDS]


@cache
def _places(board: int, deals: int) -> Ints:
    """Where each deal finds four opposing cards and the rest of the board: a column for each."""
    unseen = np.tile(np.arange(len(DECK) - 2 - board), (deals, 1))
    return np.ascontiguousarray(np.random.default_rng(0).permuted(unseen, axis=1)[:, : 9 - board].T)
