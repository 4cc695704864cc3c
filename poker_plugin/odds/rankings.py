"""Ranking many hands at once, by any of the engine's rankings.

Cards are bytes, with a column for each hand and a row for each of its cards. A ranking's tables are
built from the engine's own values, when it is first used.

>>> from poker_plugin.engine import parse_cards
>>> from poker_plugin.engine.rankings import High
>>> own, board, omaha = parse_cards("As Ks Qs Js"), parse_cards("9s 9d 7c 4h 2d"), High(from_hole=2)
>>> values(omaha, in_columns(own, 1), in_columns(board, 1)).item() == omaha.best(own, board).value
True
"""

from dataclasses import replace
from functools import cache, reduce
from itertools import combinations, permutations
from math import comb

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.rankings import BADUGI_BITS, Badugi, Ranking, badugi_value
from poker_plugin.engine.search import FULL_HAND, of_ranks
from poker_plugin.odds.lookup import Strengths, rank_sets

Columns = NDArray[np.uint8]
Choices = NDArray[np.intp]  # a column for each, with the places of its cards
NO_HAND = np.int32(-(2**31))  # the value of one that does not qualify
_Places = tuple[int, ...]  # of some of a hand's cards
_Flags = NDArray[np.bool_]
_RANK_SETS = 6175  # of five cards
_RANK_PAIRS = 91
_BADUGI_BITS = np.array(BADUGI_BITS, np.int32)
_CHUNK = 50_000  # look-ups at a time, so that the work stays in the processor's cache


def values(ranking: Ranking, own: Columns, board: Columns) -> Strengths:
    """The value of what `ranking.best` makes of each column, which has a whole hand or more."""
    rank = _two_and_three if _is_like_omaha(ranking, len(board)) else _every_choice
    chunks = [slice(start, start + _CHUNK) for start in range(0, own.shape[1], _CHUNK)]
    return np.concatenate([rank(ranking, own[:, each], board[:, each]) for each in chunks])


def cost(ranking: Ranking, own: int, board: int) -> int:
    """Of ranking so many cards, in look-ups of about equal work."""
    if _is_like_omaha(ranking, board):
        return 2 * comb(own, 2)
    return len(_choices(ranking, own, board).T)


def in_columns(cards: Cards, count: int) -> Columns:
    """The same cards for so many hands."""
    return np.array(cards, np.uint8).reshape(-1, 1).repeat(count, axis=1)


def badugis(cards: Columns, parts: Choices) -> Strengths:
    """A row for each of these parts of the cards: its value, where all of it can play."""
    bits = np.zeros((len(cards) + 1, cards.shape[1]), np.int32)
    _BADUGI_BITS.take(cards, out=bits[:-1], mode="clip")
    some = bits[parts]
    held = np.bitwise_or.reduce(some)
    worth = _badugi_values().take(held >> 4, mode="clip")
    return np.where(held == some.sum(axis=0, dtype=np.int32), worth, NO_HAND)


@cache
def parts_of(choices: tuple[_Places, ...]) -> Choices:
    """Every part of any of them. A short one is filled up with -1, which stands for no card."""
    size = len(choices[0])
    parts = {some for each in choices for at in range(size) for some in combinations(each, at + 1)}
    return np.array([some + (-1,) * (size - len(some)) for some in sorted(parts)]).T


def _every_choice(ranking: Ranking, own: Columns, board: Columns) -> Strengths:
    """A few hands try all their choices at once, and many try them one after another."""
    cards, choices = np.concatenate([own, board]), _choices(ranking, len(own), len(board))
    step = max(1, _CHUNK // max(1, cards.shape[1]))
    batches = (choices[:, start : start + step] for start in range(0, choices.shape[1], step))
    if not ranking.by_ranks:
        tops: list[Strengths] = [badugis(cards, each).max(axis=0) for each in batches]
        return reduce(np.maximum, tops)
    digits = [(cards >> 2) * np.int32(13**place) for place in range(FULL_HAND)]
    suits, table = np.uint8(1) << (cards & 3), _fives(any_cards(ranking))
    best = np.full(cards.shape[1], NO_HAND)
    for places in batches:
        spelt = reduce(np.add, [digits[at][place] for at, place in enumerate(places)])
        numbers = _numbers().take(spelt, mode="clip")  # which spares a range check
        if ranking.flushes:
            flush = reduce(np.bitwise_and, [suits[place] for place in places]) > 0
            numbers += flush * np.uint16(_RANK_SETS)
        np.maximum(best, table.take(numbers, mode="clip").max(axis=0), out=best)
    return best


@cache
def any_cards(ranking: Ranking) -> Ranking:
    """The same, with no rule about which cards play."""
    return replace(ranking, from_hole=None)


def _is_like_omaha(ranking: Ranking, board: int) -> bool:
    return ranking.by_ranks and ranking.from_hole == 2 and board == FULL_HAND


def _two_and_three(ranking: Ranking, own: Columns, board: Columns) -> Strengths:
    """One look-up for each two of a player's own cards, unless they could make a flush."""
    spelt = (board[0] >> 2).astype(np.int32)
    for card in board[1:]:
        spelt *= 13
        spelt += card >> 2
    rows = _numbers().take(spelt, mode="clip") * np.int32(_RANK_PAIRS)
    (rising, table), places = _with_boards(ranking), np.zeros(len(rows), np.uint16)
    for one, other in combinations(own >> 2, 2):
        high = np.maximum(one, other)
        pair = (high * (high + 1) >> 1) + np.minimum(one, other)
        np.maximum(places, table.take(rows + pair, mode="clip"), out=places)
    best: Strengths = rising.take(places, mode="clip")
    if ranking.flushes:
        own_suits, board_suits = own & np.uint8(3), board & np.uint8(3)
        each = [_has(own_suits, suit, 2) & _has(board_suits, suit, 3) for suit in range(4)]
        suited = np.flatnonzero(reduce(np.bitwise_or, each))
        best[suited] = _every_choice(ranking, own.take(suited, 1), board.take(suited, 1))
    return best


def _has(suits: Columns, suit: int, count: int) -> _Flags:
    enough: _Flags = (suits == suit).view(np.uint8).sum(axis=0, dtype=np.uint8) >= count
    return enough


@cache
def _choices(ranking: Ranking, own: int, board: int) -> Choices:
    """Of the cards that play, with the board's after the player's own."""
    from_hole = ranking.from_hole
    if from_hole is None:
        choices = tuple(combinations(range(own + board), ranking.size))
    else:
        shared = list(combinations(range(own, own + board), ranking.size - from_hole))
        choices = tuple(a + b for a in combinations(range(own), from_hole) for b in shared)
    if choices and not ranking.by_ranks:
        return parts_of(choices)
    return np.array(choices, np.intp).reshape(-1, ranking.size).T


@cache
def _numbers() -> NDArray[np.uint16]:
    """For five ranks in any order, as the digits of a number in base 13: their `rank_sets` row."""
    numbers, sets = np.zeros((13,) * FULL_HAND, np.uint16), rank_sets(FULL_HAND)
    for ranks in permutations(sets.T):
        numbers[ranks] = np.arange(_RANK_SETS)
    return numbers.ravel()


@cache
def _fives(ranking: Ranking) -> Strengths:
    """The value of each set of five ranks, and after them all that of each as a flush."""
    sets = rank_sets(FULL_HAND).tolist()
    plain = [ranking.value(of_ranks(ranks)) for ranks in sets]
    suited = [
        ranking.value(of_ranks(ranks, suited=True)) if len(set(ranks)) == FULL_HAND else value
        for ranks, value in zip(sets, plain, strict=True)
    ]
    return np.array([v if ranking.qualifies(v) else NO_HAND for v in plain + suited], np.int32)


@cache  # of 1 MB each
def _with_boards(ranking: Ranking) -> tuple[Strengths, NDArray[np.uint16]]:
    """The values, rising. And for each board's ranks and each two more, the place among them of
    the best of those two and three of the board's."""
    high, low = np.tril_indices(13)
    rising, fives = np.unique(_fives(any_cards(ranking)), return_inverse=True)
    best = np.zeros((_RANK_SETS, _RANK_PAIRS), np.uint16)
    by_three = fives.astype(np.uint16).take(_numbers().reshape(13**3, 13, 13)[:, high, low])
    for a, b, c in combinations(rank_sets(FULL_HAND).T, 3):
        np.maximum(best, by_three[(a * 13 + b) * 13 + c], out=best)
    return rising, best.ravel()


@cache
def _badugi_values() -> Strengths:
    sets = range(1 << 13)
    worth = [badugi_value(each) if each.bit_count() <= Badugi.size else NO_HAND for each in sets]
    return np.array(worth, np.int32)
