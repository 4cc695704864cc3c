"""One hand's chances in any variant, from a sample that takes about a millisecond.

It is summed up as in `outlook`, against opponents who show the cards that they do, and have drawn
as they did. The same question always gets the same answer.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from poker_plugin.engine.knowledge import Holding, Knowledge
from poker_plugin.engine.variant import Variant
from poker_plugin.odds import drawing
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.lookup import Ints, Strengths
from poker_plugin.odds.outlook import equities_of, powers
from poker_plugin.odds.rankings import NO_HAND, Columns, cost, in_columns, values

_WORK = 36_000  # as `rankings.cost` counts it
_MOST = 800  # samples of one's own hand, and of the opponents'
_ORDERS = 2 * _MOST
DRAWERS = 10_000
_Drawn = NDArray[np.int16]  # some of them, by number
_SIDES: tuple[Literal["left", "right"], ...] = ("left", "right")
_UNREADABLE = 0.1  # of players, whose draw says nothing of their hand


class Prospects(NamedTuple):
    equities: Floats  # a row for each of `outlook.COUNTS`, and a column for each way to draw
    face: float  # how often any hand that looks like this one would beat an opponent


class Drawers(NamedTuple):
    """Many hands that draw by the rule of thumb."""

    cards: Columns  # as dealt, and after each draw
    drew: NDArray[np.uint8]  # a row for each draw
    bits: Ints  # of the cards that each ends with


def prospects(known: Knowledge, face: Holding, keeps: NDArray[np.bool_] | None = None) -> Prospects:
    """`face` is what the others know of the first hand, and each row of `keeps` a draw for it."""
    variant, (own, *others) = known.variant, known.hands
    deck, to_come = _unseen(known), known.board_cards - len(known.board)
    alike = not (variant.draws or variant.has_up_cards)
    others = others[:1] if alike else [*others, face]
    ways = 1 if keeps is None else len(keeps)
    runs, each = _sizes(known, len(deck), ways, len(others))
    deals = deck.take(_order(len(deck), runs, hash(own.cards)))
    board = np.concatenate([in_columns(known.board, runs), deals[:to_come]])
    mine = _played_out(known, own, deals[to_come:], keeps)
    boards = runs if to_come else 1
    unseen = [_guesses(known, hand, deals[to_come:, :boards], each) for hand in others]
    theirs = np.concatenate(unseen, axis=1)
    shared = np.tile(board, ways), np.tile(board[:, :boards].repeat(each, axis=1), len(others))
    hands, board = np.concatenate([mine, theirs], axis=1), np.concatenate(shared, axis=1)
    halves, faces = list[Floats](), list[float]()
    for ranking in variant.rankings:
        worth = values(ranking, hands, board)
        ours = worth[: ways * runs].reshape(ways, runs)
        rivals = worth[ways * runs :].reshape(len(others), boards, each)
        if not alike:
            rivals, looks = rivals[:-1], rivals[-1, :, ::-1]
            faces.append(float((looks > rivals).mean() + (looks >= rivals).mean()) / 2)
        beaten, with_ties = _shares(ours, rivals)
        equities = equities_of(beaten, with_ties)
        if ranking.qualifier and halves:  # with no low anywhere, the high hand takes both halves
            equities = np.where(ours == NO_HAND, powers(with_ties) * halves[0], equities)
        halves.append(equities)
    summary = ((halves[0] + halves[-1]) / 2).mean(axis=2)
    return Prospects(summary, max(faces, default=0.5))


@cache
def drawers(variant: Variant) -> Drawers:
    own, deck = variant.own_cards, np.array(variant.deck, np.uint8)
    deals = np.random.default_rng(0).permuted(np.tile(deck, (DRAWERS, 1)), axis=1).T
    stages, drew = [np.ascontiguousarray(deals[:own])], []
    for at in range(variant.draws):
        keep = drawing.kept(variant, stages[-1], last=at + 1 == variant.draws)
        stages.append(np.where(keep, stages[-1], _fresh(deals[own:], own, at)))
        drew.append(own - keep.sum(axis=0))
    bits = (np.int64(1) << stages[-1]).sum(axis=0)
    return Drawers(np.array(stages), np.array(drew, np.uint8), bits)


def _unseen(known: Knowledge) -> Columns:
    out = {*known.board, *known.dead, *(card for hand in known.hands for card in hand.cards)}
    left = [card for card in known.variant.deck if card not in out]
    # A deck that has run short is made up with dead cards, as it is at the table.
    needed = 2 * known.own_cards + known.board_cards - len(known.board)
    return np.array(left + [*known.dead][: max(0, needed - len(left))], np.uint8)


def _sizes(known: Knowledge, unseen: int, ways: int, opponents: int) -> tuple[int, int]:
    """How often the hand is played out, and how many hands each opponent is given on a board."""
    variant, own = known.variant, known.hands[0]
    ranking = sum(cost(each, known.own_cards, known.board_cards) for each in variant.rankings)
    affordable, to_come = min(_WORK // ranking, 4 * _MOST), known.board_cards - len(known.board)
    playing = ways * (ranking + (own.draws and own.draws * drawing.drawing_cost(variant) // 3))
    if to_come:
        wanted = unseen * (1, 2, 5)[min(to_come, 3) - 1]
        runs = max(4, min(wanted, _WORK // 2 // playing, affordable // (4 * opponents + 1)))
        return runs, min(_MOST, max(4, (affordable - runs) // runs // opponents))
    settled = not own.draws and len(own.cards) == known.own_cards
    runs = 1 if settled else min(_MOST // 2, max(16, _WORK // 2 // playing))
    return runs, max(16, min(_MOST, affordable - runs) // opponents)


def _played_out(
    known: Knowledge, own: Holding, deals: Columns, keeps: NDArray[np.bool_] | None
) -> Columns:
    runs, missing = deals.shape[1], known.own_cards - len(own.cards)
    hand = np.concatenate([in_columns(own.cards, runs), deals[:missing]])
    if keeps is not None:
        hand, deals = np.tile(hand, len(keeps)), np.tile(deals, len(keeps))
    for at in range(own.draws):
        if keeps is not None and not at:
            keep = keeps.T.repeat(runs, axis=1)
        else:
            keep = drawing.kept(known.variant, hand if at else hand[:, :1], at + 1 == own.draws)
        hand = np.where(keep, hand, _fresh(deals, len(hand), at))
    return hand


def _guesses(known: Knowledge, hand: Holding, deals: Columns, each: int) -> Columns:
    """What an opponent may end with: so many hands for each board, whose other cards are dealt."""
    if known.variant.draws:
        return _drawn(known, hand, each * deals.shape[1])
    missing = known.own_cards - len(hand.cards)
    places = _order(len(deals), each, sum(hand.cards))[np.arange(missing) % len(deals)]
    hidden = deals[places].transpose(0, 2, 1).reshape(missing, each * deals.shape[1])
    return np.concatenate([in_columns(hand.cards, hidden.shape[1]), hidden])


def _drawn(known: Knowledge, hand: Holding, count: int) -> Columns:
    """Of those that drew as many at its last draw, and have no card that is known."""
    all_of = drawers(known.variant)
    seen = sum(1 << card for card in (*known.board, *known.hands[0].cards))
    anyone = _who_drew(known.variant, ())[: 4 * count]
    alike = _who_drew(known.variant, hand.drew)[: 4 * count]
    anyone, alike = (_without(seen, some, all_of.bits) for some in (anyone, alike))
    snows = round(count * hand.snows) if hand.drew[-1:] == (0,) else 0
    unread = round((count - snows) * _UNREADABLE * (hand.drew[-1:] != (0,)))
    honest = np.append(np.resize(alike, count - snows - unread), np.resize(anyone, unread))
    parts = all_of.cards[-1].take(honest, axis=1), all_of.cards[0].take(range(snows), axis=1)
    return np.concatenate(parts, axis=1)


def _without(seen: int, some: _Drawn, bits: Ints) -> _Drawn:
    free: _Drawn = some[bits.take(some) & seen == 0]
    return free if len(free) else some


@lru_cache(maxsize=256)
def _who_drew(variant: Variant, drew: Sequence[int]) -> _Drawn:
    """Or all of them, if hardly any did."""
    found = np.flatnonzero(drawers(variant).drew[len(drew) - 1] == drew[-1]) if drew else ()
    return np.array((found if len(found) >= 40 else range(DRAWERS))[: 2 * _MOST], np.int16)


def _fresh(deals: Columns, own: int, draw: int) -> Columns:
    """A card for each that might be thrown away."""
    return deals.take(range(own * draw, own * (draw + 1)), axis=0, mode="wrap")


def _shares(ours: Strengths, rivals: Strengths) -> Floats:
    """The share of an opponent's hands that each of ours beats, and that it beats or ties.

    Of several opponents it is the geometric mean, so that beating them all is a power of it.
    """
    if rivals.shape[1] == 1:
        rising = np.sort(rivals[:, 0])
        counts = np.array([[each.searchsorted(ours, side) for each in rising] for side in _SIDES])
    else:
        pairs = ours[None, :, :, None], rivals[:, None]
        counts = np.array([np.greater(*pairs).sum(axis=3), np.greater_equal(*pairs).sum(axis=3)])
    # A few hands cannot show that anything is certain.
    shares = (counts.astype(np.float32) + 0.5) / np.float32(rivals.shape[2] + 1)
    mean: Floats = shares.prod(axis=1) ** np.float32(1 / len(rivals))
    return mean


def _order(size: int, count: int, seed: int) -> Columns:
    start = seed % (_MOST // size) * size
    return _orders(size)[:, start : start + count]


@lru_cache(maxsize=16)
def _orders(size: int) -> Columns:
    """Shuffles of so many cards. In each run of that many, every card comes once to every place."""
    rng = np.random.default_rng(size)
    turns, runs = np.arange(size, dtype=np.uint8), -(-_ORDERS // size)
    cards, starts = rng.permuted(np.tile(turns, (2, runs, 1)), axis=2)
    twice = np.concatenate([cards, cards], axis=1)
    squares = sliding_window_view(twice, size, axis=1)[np.arange(runs), starts.T]
    orders: Columns = squares.reshape(size, -1)
    return orders
