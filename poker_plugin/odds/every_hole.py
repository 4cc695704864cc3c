"""The outlook of Hold'em: the chances of all 1,326 holes on one board, with no sampling.

These are estimates, made to be quick. After the flop they ignore which cards a hole keeps from its
opponent, and before the river they take suits and ranks to fall independently.

>>> from poker_plugin.odds.holes import number_of
>>> flop = outlook(parse_cards("Ks 7s 2d"))
>>> for hole in ("As 5s", "7h 6h"):
...     print([f"{flop.equities[row, number_of(parse_cards(hole))]:.1f}" for row in (0, 3)])
['0.7', '0.3']
['0.7', '0.1']
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import Cards, parse_cards
from poker_plugin.engine.evaluator import strength
from poker_plugin.odds import holes
from poker_plugin.odds.holes import HIGH, HOLES, KINDS, LOW, WAYS, Floats
from poker_plugin.odds.lookup import RANK_KEYS, Ints, Strengths, lookup
from poker_plugin.odds.outlook import (
    COUNTS,
    Outlook,
    best_first,
    equities_of,
    powers,
    promise_of,
    weighted,
)

BOARD_CARDS = (0, 3, 4, 5)  # on each street
_RANK_PAIRS = np.array(list(combinations_with_replacement(range(13), 2)))
_RANKS_OF: Ints = LOW * (25 - LOW) // 2 + HIGH  # each hole's row of _RANK_PAIRS
_OPPOSING_HOLES = comb(45, 2)
_FULL_HOUSE = strength(parse_cards("2c 2d 2h 3c 3d"))  # the weakest of each
_STRAIGHT_FLUSH = strength(parse_cards("Ac 2c 3c 4c 5c"))


class _BeforeTheFlop(Outlook):
    """Here the match-ups are exact, so a hand knows when it is dominated."""

    def against(self, ranges: Sequence[Floats]) -> Floats:
        won, met = _meetings()
        losses = np.zeros(len(WAYS), np.float32)  # for each win
        for held in ranges:
            kinds = (np.bincount(KINDS, held) / WAYS).astype(np.float32)
            losses += weighted(kinds, met) / weighted(kinds, won) - 1
        return np.reciprocal(1 + losses).take(KINDS)


@lru_cache(maxsize=48)
def outlook(board: Cards) -> Outlook:
    possible = holes.possible(board).astype(np.float32)
    if not board:
        equities, promise = np.ascontiguousarray(_before_flop()), _playability()
        return _BeforeTheFlop(possible, equities, best_first(equities[2] + promise), promise)
    if len(board) < 5:
        equities = _with_cards_to_come(board)
    else:
        strengths = holes.showdown_strengths(board)
        equities = equities_of(*_shares(strengths[None], possible[None]))[:, 0]
    equities = np.ascontiguousarray(equities, np.float32)
    return Outlook(possible, equities, best_first(equities[2]), promise_of(equities))


def prepare() -> None:
    """Build all that is kept, in about a second, so that no later call is slow."""
    for ranks in combinations_with_replacement(range(13), 3):
        _flop_by_ranks(ranks)
    for board in ("", "2c 7c Kc", "2d 7d Kh", "2s 7s Ks As", "2h 7h Kh Ad", "2c 3c 4d 5d 9s"):
        outlook(parse_cards(board))
    _meetings()


@cache
def _before_flop() -> Floats:
    """From exact match-ups. The best of several hands is the one that does best against two."""
    ways, shares = holes.meetings(), holes.matchups()

    def against(weights: NDArray[np.float64]) -> NDArray[np.float64]:
        equity: NDArray[np.float64] = (ways * shares) @ weights / (ways @ weights)
        return equity

    def best_of(count: float, worth: NDArray[np.float64]) -> NDArray[np.float64]:
        up_to = (worth[:, None] >= worth) @ WAYS / len(HOLES)
        weights: NDArray[np.float64] = up_to**count - (up_to - WAYS / len(HOLES)) ** count
        return weights / WAYS

    worth = against(best_of(2, against(np.ones(len(ways)))))
    return np.array([against(best_of(count, worth)) for count in COUNTS.tolist()], np.float32)[
        :, KINDS
    ]


@cache
def _meetings() -> tuple[Floats, Floats]:
    """A row for each kind that an opponent holds: the ways that each kind wins, and meets it."""
    won = (holes.meetings() * holes.matchups()).T
    return np.ascontiguousarray(won, np.float32), holes.meetings().astype(np.float32)


def _playability() -> Floats:
    """Suits, connected ranks and pairs make hands that can stand a bet; a weak kicker does not."""
    gap = HIGH - LOW
    linked = np.where(gap == 0, 0.025, np.maximum(0, 0.027 - 0.006 * gap))
    return np.asarray(0.022 * holes.SUITED + linked + 0.012 * (LOW >= 8) - 0.015, np.float32)


def _with_cards_to_come(board: Cards) -> Floats:
    """First by ranks alone. Then flushes are added, a suit at a time."""
    to_come, ranks = 5 - len(board), tuple(sorted([card >> 2 for card in board]))
    by_ranks = _flop_by_ranks(ranks) if to_come == 2 else _by_ranks(ranks)
    equities: Floats = by_ranks[0].take(_RANKS_OF, axis=1)
    at_risk, flush_holds = by_ranks[1:].take(_RANKS_OF, axis=2)
    for suit in range(4):
        showing = holes.set_of(board) >> 16 * suit & 0xFFFF
        if (count := showing.bit_count()) + to_come >= 3:
            own, held, top = _in_suit(suit)
            higher = np.array([12 - rank - (showing >> rank + 1).bit_count() for rank in range(13)])
            lost, won = _flushes(count, to_come)
            equities -= at_risk * lost.take(held, axis=1)
            equities += flush_holds * won.take(held * 13 + higher[top], axis=1)
            if count >= 3:
                equities[:, lookup().by_suit[own | showing] >= _STRAIGHT_FLUSH] = 1
    return equities


def _by_ranks(ranks: tuple[int, ...]) -> Floats:
    """For each pair of ranks, over all run-outs, as if there were no suits: its equities, the part
    of them that a flush would beat, and the chances that a flush of its own would meet no better.
    """
    to_come = 5 - len(ranks)
    keys, cards, taken = _run_outs(to_come)
    strengths = lookup().by_ranks.take(keys + RANK_KEYS.take(ranks).sum(), mode="clip")
    left = 4 - np.bincount(ranks, minlength=13).astype(np.float32)
    ways = np.maximum(left.take(cards) - taken, 0).prod(axis=0)  # which counts a pair both ways
    opposing = ways / np.where(np.equal(*_RANK_PAIRS.T), np.float32(2), np.float32(1))
    chances = ways / (1 + taken[to_come - 1, :, :1])
    chances /= np.maximum(chances.sum(axis=0), 1)
    wins = equities_of(*_shares(strengths, opposing))
    small = strengths < _FULL_HOUSE
    no_boat = powers((opposing * small).sum(axis=1) / np.maximum(opposing.sum(axis=1), 1))
    beatable = chances * small
    return np.stack([(wins * chances).sum(1), (wins * beatable).sum(1), no_boat @ beatable])


_flop_by_ranks = cache(_by_ranks)  # there are 455, of 8 KB each


def _shares(strengths: Strengths, weights: Floats) -> Floats:
    """For each entry, the share of its row's weight that it beats, and that it beats or ties."""
    rows, length = strengths.shape
    order = np.argsort(strengths, axis=1) + length * np.arange(rows)[:, None]
    rising, weights = strengths.take(order), weights.take(order)
    up_to = weights.cumsum(axis=1)
    starts = np.ones(rising.shape, np.bool_)
    starts[:, 1:] = rising[:, 1:] != rising[:, :-1]
    first = np.flatnonzero(starts)
    group = np.empty(order.size, np.intp)
    group[order.ravel()] = starts.cumsum() - 1
    beaten, with_ties = (up_to - weights).take(first), up_to.take(np.append(first[1:], 0) - 1)
    both = np.stack([beaten, with_ties]).take(group, axis=1).reshape(2, rows, length)
    shares: Floats = both / np.maximum(up_to[:, -1:], 1)
    return shares


@cache
def _run_outs(to_come: int) -> tuple[Ints, Ints, Floats]:
    """For each run-out's ranks, with each hole's: their key, each card's rank, and how many of
    that rank the cards before it have taken."""
    runs = np.array(list(combinations_with_replacement(range(13), to_come)))
    cards = np.array(np.broadcast_arrays(*runs.T[:, :, None], *_RANK_PAIRS.T))
    taken = np.array([(cards[:at] == card).sum(axis=0) for at, card in enumerate(cards)])
    return RANK_KEYS[cards].sum(axis=0), cards, taken.astype(np.float32)


@cache
def _in_suit(suit: int) -> tuple[Ints, Ints, Ints]:
    """Each hole's cards of the suit as bits, how many they are, and the rank of the highest."""
    own = suit == HOLES & 3
    return holes.BITS >> 16 * suit & 0xFFFF, own.sum(axis=1), ((HOLES >> 2) * own).max(axis=1)


@cache
def _flushes(showing: int, to_come: int) -> tuple[Floats, Floats]:
    """What one suit does to a hole, by how many of it that holds.

    It takes a share of what the ranks would win. And it adds the chance of making a flush that no
    other flush beats, which also depends on how many higher cards are out.
    """
    lost, won = np.zeros((len(COUNTS), 3)), np.zeros((len(COUNTS), 3, 13))
    for held in range(3):
        unseen, out = 45 + to_come, 13 - showing - held
        for more in range(max(0, 3 - showing), to_come + 1):
            chance = comb(out, more) * comb(unseen - out, to_come - more) / comb(unseen, to_come)
            rest, total = out - more, showing + more
            if total + held < 5:
                flushes = comb(rest, 2) if total == 3 else _OPPOSING_HOLES - comb(45 - rest, 2)
                lost[:, held] += chance * (1 - (1 - flushes / _OPPOSING_HOLES) ** COUNTS)
                continue
            lost[:, held] += chance
            pool = rest if total == 3 else 45
            better = [comb(pool, 2) - comb(pool - min(above, rest), 2) for above in range(13)]
            holds = (1 - np.array(better) / _OPPOSING_HOLES) ** COUNTS[:, None]
            won[:, held] += chance * (holds if held else holds / 2)  # the board's flush is shared
    return lost.astype(np.float32), won.reshape(len(COUNTS), -1).astype(np.float32)
