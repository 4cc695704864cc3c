"""The outlook of any variant: a sample of its hands on each street, from the best to the worst.

Hold'em has few enough holes to plan for them all. Elsewhere a plan is made for these, and a
player's own hand stands in for the one that is most like it.
"""

from dataclasses import dataclass, replace
from functools import cache
from statistics import NormalDist

import numpy as np

from poker_plugin.engine.knowledge import Holding, Knowledge
from poker_plugin.engine.variant import Variant
from poker_plugin.odds import quick
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.outlook import Outlook, promise_of, weighted

_HANDS = 100
_DEALT = 4 * _HANDS  # each of the hands is the mean of four neighbours


@dataclass(frozen=True, eq=False)
class Typical(Outlook):
    moves: Floats  # for each hand of the street before, the chance that it became each of these

    def carried(self, held: Floats) -> Floats:
        return weighted(held, self.moves)

    def with_hand(self, summary: Floats) -> tuple["Typical", int]:
        """And the place that it has taken."""
        at = min(int((_worth(self.equities) > _worth(summary)).sum()), _HANDS - 1)
        equities = self.equities.copy()
        equities[:, at] = summary
        return replace(self, equities=equities, promise=promise_of(equities)), at


@cache
def streets(variant: Variant) -> tuple[Typical, ...]:
    """It takes about a second."""
    rng, found = np.random.default_rng(0), list[Typical]()
    for street in range(len(variant.streets)):
        dealt = [quick.prospects(*_dealt(variant, street, rng)).equities for _ in range(_DEALT)]
        hands = np.concatenate(dealt, axis=1)
        hands = hands[:, np.argsort(-_worth(hands))].reshape(len(hands), _HANDS, -1).mean(axis=2)
        # A hand's equity is the mean of those that it may come to have, so the spread that there
        # already was says how much of a hand's standing it keeps.
        kept = found[-1].equities[0].std() / max(hands[0].std(), 1e-6) if found else 0
        equities, moves = np.ascontiguousarray(hands), _moves(_HANDS, min(float(kept), 0.95))
        every = np.ones(_HANDS, np.float32)
        found.append(Typical(every, equities, np.arange(_HANDS), promise_of(equities), moves))
    return tuple(found)


def _worth(equities: Floats) -> Floats:
    worth: Floats = equities[0] + 2 * equities[2]
    return worth


def _dealt(variant: Variant, street: int, rng: np.random.Generator) -> tuple[Knowledge, Holding]:
    """A hand that has come so far, against one that looks just the same."""
    own, draws = variant.own_by_street[street], variant.draws_by_street[street]
    up = sum(each.up for each in variant.streets[: street + 1])
    deck, drew = rng.permutation(variant.deck).tolist(), []
    if variant.draws:
        all_of, one = quick.drawers(variant), rng.integers(quick.DRAWERS)
        deck = [*dict.fromkeys(all_of.cards[draws, :, one].tolist() + deck)]
        drew = all_of.drew[:draws, one].tolist()
    board = tuple(deck[own:][: variant.board_by_street[street]])
    face = Holding(tuple(deck[:up]), drew=tuple(drew))
    hands = Holding(tuple(deck[:own]), variant.draws - draws), face
    return Knowledge(variant, hands, board, variant.own_cards, variant.board_cards), face


@cache
def _moves(hands: int, correlation: float) -> Floats:
    scores = np.array([NormalDist().inv_cdf((at + 0.5) / hands) for at in range(hands)])
    surprise = (scores - correlation * scores[:, None]) ** 2 / (1 - correlation**2)
    chances = np.exp((scores**2 - np.minimum(surprise, 40)) / 2)
    moves: Floats = (chances / chances.sum(axis=1, keepdims=True)).astype(np.float32)
    return moves
