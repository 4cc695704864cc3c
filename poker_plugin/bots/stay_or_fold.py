"""Ways to play Stay or Fold, for simulation."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

import numpy as np

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.protocol import Action, Option, View
from poker_plugin.games.house import PLAYER
from poker_plugin.games.stay_or_fold.advice import limit
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.games.stay_or_fold.hand import stage_due
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.lookup import Ints

# Most hands are far from the limit, and a glance at a few deals decides them.
_GLANCE, _CLOSE, _CLOSER_LOOK = 200, 0.09, 3000
_STARTING_DEALS = 60_000


def always(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action(options[-1].verb)


def fold(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action("fold")


def best(game: StayOrFold, view: View, options: Sequence[Option], rng: Random) -> Action:
    """Follow the advice, with an equity that is sampled."""
    stay, player = options[-1], view.seats[PLAYER]
    if not stay.min:
        return Action(stay.verb)
    needed = limit(game, stage_due(view.board), stay.min, player.stack)
    if view.board:
        equity = sampled_equity(player.cards, view.board, _GLANCE, rng)
        if abs(equity - needed) < _CLOSE:
            equity = sampled_equity(player.cards, view.board, _CLOSER_LOOK, rng)
    else:
        low, high = sorted(player.cards)
        equity = _starting_equity(low >> 2, high >> 2, low & 3 == high & 3)
    return Action(stay.verb if equity > needed else "fold")


STRATEGIES: dict[str, Callable[[StayOrFold, View, Sequence[Option], Random], Action]] = {
    "always": always,
    "fold": fold,
    "best": best,
}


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
def _starting_equity(low: int, high: int, suited: bool) -> float:
    # It is kept, so it must not depend on the source of chance of whichever hand asked first.
    return sampled_equity((4 * low, 4 * high + (not suited)), (), _STARTING_DEALS, Random(0))


@cache
def _places(board: int, deals: int) -> Ints:
    """Where each deal finds four opposing cards and the rest of the board: a column for each."""
    unseen = np.tile(np.arange(len(DECK) - 2 - board), (deals, 1))
    return np.ascontiguousarray(np.random.default_rng(0).permuted(unseen, axis=1)[:, : 9 - board].T)
