"""A hand's equity against two others, from random deals."""

from functools import cache
from random import Random

import numpy as np

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.holes import HOLES, KINDS, Floats
from poker_plugin.odds.lookup import Ints

_STARTING_DEALS = 60_000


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
