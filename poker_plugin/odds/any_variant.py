"""Each hand's share of the pot in any variant, from what somebody knows of the cards.

Every way to deal the unknown cards is tried if they are few, and otherwise a sample of them. The
same question always gets the same answer.

>>> from poker_plugin.engine import parse_cards
>>> from poker_plugin.engine.knowledge import Holding
>>> from poker_plugin.engine.rankings import High
>>> from poker_plugin.engine.variant import Street
>>> game = Variant("mini", "Mini", (Street(down=4), Street(board=5)), (High(from_hole=2),))
>>> hands = Holding(parse_cards("As Ad Kc Kd")), Holding(parse_cards("9h 8h 3c 3d"))
>>> chances(Knowledge(game, hands, parse_cards("Qh 7h 2s 2c"), own_cards=4, board_cards=5))
Chances(shares=[0.825, 0.175], exact=True)
"""

from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.knowledge import Knowledge
from poker_plugin.engine.rankings import High
from poker_plugin.engine.variant import Variant
from poker_plugin.odds import drawing
from poker_plugin.odds.exact import WHOLE_POT
from poker_plugin.odds.lookup import Ints
from poker_plugin.odds.rankings import NO_HAND, Columns, cost, in_columns, values
from poker_plugin.odds.shares import equity, is_exact

SAMPLES = 20_000  # for a standard error under 0.4 points
_FEWEST_SAMPLES = 2_500  # and of at most 1 point, where an owner's hands are very slow to rank
_MOST_TO_LIST = 250_000  # deals
_MOST_WORK = 50_000_000  # as `rankings.cost` counts it: about half a second
_CHUNK = 10_000  # deals at a time. No step is then long, so other threads get their turns.


class Chances(NamedTuple):
    shares: list[float]
    exact: bool


def chances(known: Knowledge) -> Chances:
    """A share for each hand, though where Hold'em's quicker way serves, only for the known ones."""
    seen = [hand.cards for hand in known.hands if hand.cards]
    if _is_like_holdem(known) and all(len(hand.cards) == 2 for hand in known.hands[: len(seen)]):
        return holdem_chances(seen, known.board, len(known.hands) - len(seen))
    missing = [known.own_cards - len(hand.cards) for hand in known.hands]
    missing.append(known.board_cards - len(known.board))
    deck, affordable = _unseen(known, sum(missing)), _MOST_WORK // _cost(known)
    draws = any(hand.draws for hand in known.hands)
    exact = not draws and _ways(len(deck), missing) <= min(_MOST_TO_LIST, affordable)
    samples = max(_FEWEST_SAMPLES, min(SAMPLES, affordable))
    won, count = np.zeros(len(known.hands), np.int64), 0
    for deals in _every_deal(deck, missing) if exact else _random_deals(deck, samples):
        *dealt, stub = np.split(deals, np.cumsum(missing))
        held = [*(hand.cards for hand in known.hands), known.board]
        *hands, board = [
            np.concatenate([in_columns(cards, deals.shape[1]), new])
            for cards, new in zip(held, dealt, strict=True)
        ]
        if draws:
            _draw(known, hands, drawing.Stub(stub))
        won += _winnings(known.variant, hands, board)
        count += deals.shape[1]
    shares = won / (2 * WHOLE_POT * count)
    # A sample cannot show that anything is certain.
    return Chances((shares if exact else shares.clip(0.5 / count, 1 - 0.5 / count)).tolist(), exact)


def holdem_chances(hands: Sequence[Cards], board: Cards, unknown: int) -> Chances:
    shares = equity(hands, board, unknown=unknown, samples=SAMPLES)
    return Chances(shares, is_exact(len(hands), len(board), unknown))


def _is_like_holdem(known: Knowledge) -> bool:
    variant = known.variant
    cards = known.own_cards, known.board_cards, len(variant.deck)
    plain = not (variant.draws or variant.has_up_cards)
    return plain and cards == (2, 5, len(DECK)) and variant.rankings == (High(),)


def _unseen(known: Knowledge, needed: int) -> Columns:
    """Discards are among them after all, if a draw could not be served without."""
    out = {*known.board, *(card for hand in known.hands for card in hand.cards)}
    spare = len(known.variant.deck) - len(out) - len(known.dead) - needed
    if spare >= known.own_cards or not any(hand.draws for hand in known.hands):
        out.update(known.dead)
    return np.array([card for card in known.variant.deck if card not in out], np.uint8)


def _cost(known: Knowledge) -> int:
    """Of one deal."""
    variant = known.variant
    ranking = sum(cost(each, known.own_cards, known.board_cards) for each in variant.rankings)
    return sum(ranking + hand.draws * drawing.drawing_cost(variant) for hand in known.hands)


def _ways(cards: int, missing: Sequence[int]) -> int:
    return comb(cards, missing[0]) * _ways(cards - missing[0], missing[1:]) if missing else 1


def _every_deal(deck: Columns, missing: Sequence[int]) -> Iterator[Columns]:
    """Each hand's new cards and then the board's, in every way but for their order in each."""
    places = np.arange(len(deck), dtype=np.uint8)
    deals = np.zeros((0, 1), np.uint8)
    for count in missing:
        for at in range(count):
            free = places > deals[-1][:, None] if at else np.ones((deals.shape[1], len(deck)), bool)
            free[np.arange(deals.shape[1]), deals] = False
            earlier, card = np.nonzero(free)
            deals = np.concatenate([deals[:, earlier], places[None, card]])
    for start in range(0, deals.shape[1], _CHUNK):
        yield deck[deals[:, start : start + _CHUNK]]


def _random_deals(deck: Columns, samples: int) -> Iterator[Columns]:
    rng = np.random.default_rng(0)
    for start in range(0, samples, _CHUNK):
        decks = np.tile(deck.astype(np.intp), (min(_CHUNK, samples - start), 1))
        yield np.ascontiguousarray(rng.permuted(decks, axis=1).T, np.uint8)


def _draw(known: Knowledge, hands: Sequence[Columns], stub: drawing.Stub) -> None:
    for to_come in range(known.variant.draws, 0, -1):
        for holding, cards in zip(known.hands, hands, strict=True):
            if holding.draws >= to_come:
                stub.replace(cards, drawing.kept(known.variant, cards, last=to_come == 1))


def _winnings(variant: Variant, hands: Sequence[Columns], board: Columns) -> Ints:
    """What each hand takes from all these deals together, where a pot is two WHOLE_POTs."""
    halves: list[Ints] = []
    for ranking in variant.rankings:
        worth = np.array([values(ranking, hand, board) for hand in hands])
        best = worth == (top := worth.max(axis=0))
        half = best * (WHOLE_POT // best.sum(axis=0))
        halves.append(np.where(top == NO_HAND, halves[0], half) if halves else half)
    won: Ints = (halves[0] + halves[-1]).sum(axis=1)
    return won
