"""Ways to play Hold'em that fit in a few triggers of a MUD client, and so take no skill.

Each is one `Trigger`, with some thresholds left to be searched. It knows a list of starting hands,
what the prompt says of its hand, and the price. A policy's dotted path names any of them:

    poker-plugin match poker_plugin.lab.poker.triggers.top_pair_all_in novice --hands 10000
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cache, lru_cache
from math import inf
from random import Random
from typing import Any

import numpy as np

from poker_plugin.bots.poker.view import HoldemView, prices
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.engine.rankings import High
from poker_plugin.odds import every_hole, holes
from poker_plugin.odds.holes import HIGH, HOLES, LOW, Floats
from poker_plugin.odds.lookup import Ints

Plan = list[tuple[Action, Floats]]  # each hole's chance of each move; what is left is folded
ALL_IN = inf


class Hand(IntEnum):
    """After the flop. What the board gives everybody does not count."""

    ANY = 0
    DRAW = 1
    PAIR = 2
    TOP_PAIR = 3
    TWO_PAIR = 4
    STRAIGHT = 5
    NEVER = 6


@dataclass(frozen=True)
class Trigger:
    # Before the flop: shares of the starting hands, from the best, and big blinds.
    opens: float = 0
    open_to: float = 3
    reraises: float = 0  # by the pot
    calls: float = 0.5
    calls_up_to: float = 4
    shoves: float = 0.03  # over any raise
    # After it: the least hand for each move, and shares of the pot.
    bets: Hand = Hand.TOP_PAIR
    bet_size: float = 1
    waits_for: int = 1  # the street before which it only checks and calls
    stays: Hand = Hand.TOP_PAIR
    stays_up_to: float = 1.1
    raises: Hand = Hand.TWO_PAIR  # these hands never fold
    raise_size: float = ALL_IN
    with_draws: bool = False  # it bets and raises them too
    # With any hand: on which streets, as digits, and for how much of the pot.
    bluffs_on: str = ""
    bluff_size: float = 0.66
    bluff_raises: bool = False  # over a bet, as well as when there is none

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        hole = holes.number_of(view.cards)
        return next((move for move, made in self.plan(view, options) if made[hole]), Action("fold"))

    def plan(self, view: HoldemView, options: Sequence[Option]) -> Plan:
        bet = view.seats[view.seat].bet
        owed, least, most = prices(options, bet)
        raises = sum(deed.chips > deed.owed for deed in view.deeds if deed.street == view.street)
        rules = self._after_the_flop if view.street else self._before_the_flop
        plan, left = Plan(), np.ones(len(HOLES), np.bool_)
        for hands, size in (*rules(view, owed, raises), (not owed, None)):
            move = Action(options[1].verb)
            if size is not None and least:
                chips = round(min(max(owed + size * (view.pot + owed), least), most))
                move = Action(options[-1].verb, bet + chips)
            plan.append((move, (left & hands).astype(np.float32)))
            left = left & ~np.asarray(hands)
        return plan

    def _before_the_flop(self, view: HoldemView, owed: int, raises: int) -> list[tuple[Any, Any]]:
        place, price = _starting_places(), view.seats[view.seat].bet + owed
        cheap = (place < self.calls) & (price <= self.calls_up_to * view.min_bet), None
        if not raises:
            size = (self.open_to * view.min_bet - price) / (view.pot + owed)
            return [(place < self.opens, size), (place < self.shoves, None), cheap]
        again = (place < self.reraises) & (raises == 1)
        return [(place < self.shoves, ALL_IN), (again, 1), cheap]

    def _after_the_flop(self, view: HoldemView, owed: int, raises: int) -> list[tuple[Any, Any]]:
        hand, draw = _hands(view.board)
        draw = draw & self.with_draws
        ready, bluffs = view.street >= self.waits_for, str(view.street) in self.bluffs_on
        if not owed:
            strong = ((hand >= self.bets) | draw) & ready
            return [(strong, self.bet_size), (bluffs and not self.bluff_raises, self.bluff_size)]
        return [
            ((hand >= self.raises) | draw, self.raise_size if ready else None),
            (bluffs and self.bluff_raises and raises == 1, self.bluff_size),
            ((hand >= self.stays) & (owed <= self.stays_up_to * (view.pot - owed)), None),
        ]


@cache
def _starting_places() -> Floats:
    seen = every_hole.outlook(())
    places = seen.places(seen.possible / np.float32(len(HOLES)))
    return (np.bincount(holes.KINDS, places) / holes.WAYS).astype(np.float32)[holes.KINDS]


@lru_cache(maxsize=16)
def _hands(board: Cards) -> tuple[Ints, Any]:
    """Each hole's Hand, and whether it draws to a flush or, in two ways, to a straight."""
    ranks = np.bincount([card >> 2 for card in board], minlength=13)
    top, shared = max(board) >> 2, sum({1 << (card >> 2) for card in board})
    held, pocket = (1 << LOW) | (1 << HIGH) | shared, LOW == HIGH
    suits = np.bincount([card & 3 for card in board], minlength=4)
    suited = (suits[HOLES & 3] + 1 + holes.SUITED[:, None]).max(axis=1)
    straights, outs = _straights()
    draw = ((suited == 4) | (outs[held] > max(1, outs[shared]))) & (len(board) < 5)
    paired = (ranks[LOW] > 0).astype(int) + (ranks[HIGH] > 0)
    best_first = {
        Hand.STRAIGHT: (suited >= 5) | (straights[held] > straights[shared]),
        Hand.TWO_PAIR: (paired == 2) | (ranks[LOW] > 1) | (ranks[HIGH] > 1),
        Hand.TOP_PAIR: (top == LOW) | (top == HIGH) | (pocket & (top < LOW)),
        Hand.PAIR: pocket | (paired > 0),
        Hand.DRAW: draw,
    }
    return np.select([*best_first.values()], [*map(int, best_first)], 0), draw


@cache
def _straights() -> tuple[Ints, Ints]:
    """For each set of ranks: its best straight from 1, and how many ranks would give it one."""
    held = np.arange(1 << 13)
    best = np.max([(held & run == run) * at for at, run in enumerate(High.runs, 1)], axis=0)
    return best, np.sum([best[held | 1 << rank] > 0 for rank in range(13)], axis=0)


top_pair_all_in = Trigger(bet_size=ALL_IN, raises=Hand.TOP_PAIR)
value_bettor = Trigger(opens=0.15, calls=0.3)
pusher = Trigger(opens=0.06, open_to=ALL_IN, shoves=0.06, calls=0)
tight_aggressive = Trigger(opens=0.2, reraises=0.07, calls=0.15, bet_size=0.66, bluffs_on="1")
blind_stealer = Trigger(opens=1, open_to=2, calls=0.2)
continuation_bettor = replace(blind_stealer, open_to=3, bet_size=0.5, bluffs_on="1", bluff_size=0.5)
stabber = Trigger(calls=1, bluffs_on="123", bluff_size=0)
barreller = Trigger(opens=0.4, calls=0.3, bluffs_on="123", bluff_size=1)
reraiser = Trigger(opens=0.3, reraises=1, calls=0, bluffs_on="1")
calling_station = Trigger(calls=0.6, stays=Hand.PAIR, stays_up_to=2)
trapper = Trigger(waits_for=3, stays=Hand.PAIR, bets=Hand.TWO_PAIR, bet_size=ALL_IN)
check_raiser = Trigger(
    bets=Hand.NEVER, raise_size=1, bluffs_on="1", bluff_size=1, bluff_raises=True
)
river_bluffer = Trigger(stays=Hand.DRAW, bluffs_on="3", bluff_size=2)
limp_shover = Trigger(calls=0.3, calls_up_to=1, shoves=0.1)
draw_shover = Trigger(opens=0.2, raises=Hand.TOP_PAIR, with_draws=True)

_MADE = Hand.PAIR, Hand.TOP_PAIR, Hand.TWO_PAIR, Hand.STRAIGHT
THRESHOLDS: Mapping[str, Sequence[object]] = {
    "opens": (0, 0.05, 0.12, 0.2, 0.4, 0.7, 1),
    "open_to": (2, 3, 5, ALL_IN),
    "reraises": (0, 0.07, 0.2, 0.5, 1),
    "calls": (0, 0.12, 0.3, 0.6, 1),
    "calls_up_to": (1, 4, 12),
    "shoves": (0.01, 0.03, 0.06, 0.15),
    "bets": _MADE,
    "bet_size": (0.33, 0.66, 1, 2, ALL_IN),
    "waits_for": (1, 2, 3),
    "stays": (Hand.DRAW, *_MADE[:3]),
    "stays_up_to": (0.4, 0.8, 1.1, 3),
    "raises": _MADE[1:],
    "raise_size": (0.66, 1.5, ALL_IN),
    "with_draws": (False, True),
    "bluffs_on": ("", "1", "2", "3", "12", "123"),
    "bluff_size": (0, 0.33, 0.66, 1, 2, ALL_IN),
}
# Each trigger, with the thresholds that can change and leave it what it is.
TRIGGERS = {
    "top_pair_all_in": (top_pair_all_in, "calls calls_up_to bets raises"),
    "value_bettor": (value_bettor, "opens calls bets bet_size stays"),
    "pusher": (pusher, "opens shoves"),
    "tight_aggressive": (tight_aggressive, "opens reraises calls stays bluff_size"),
    "blind_stealer": (blind_stealer, "open_to calls shoves"),
    "continuation_bettor": (continuation_bettor, "opens bluff_size stays"),
    "stabber": (stabber, "calls bluffs_on bluff_size"),
    "barreller": (barreller, "opens bluffs_on bluff_size"),
    "reraiser": (reraiser, "opens reraises shoves"),
    "calling_station": (calling_station, "calls stays stays_up_to"),
    "trapper": (trapper, "calls waits_for bets bet_size"),
    "check_raiser": (check_raiser, "calls bluffs_on bluff_size"),
    "river_bluffer": (river_bluffer, "calls stays bluff_size"),
    "limp_shover": (limp_shover, "calls shoves"),
    "draw_shover": (draw_shover, "opens raises raise_size"),
    "any_of_them": (tight_aggressive, " ".join(THRESHOLDS)),
}
