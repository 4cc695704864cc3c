"""A match of Stay or Fold: its prices, its two endings, and when good play would beat it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import ClassVar

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, Setup
from poker_plugin.engine.protocol import Action, Events, Hand, Position, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import setting
from poker_plugin.games.stay_or_fold.hand import (
    FLOP,
    RIVER,
    SHOWDOWN,
    TURN,
    StayOrFoldHand,
    deal,
    stage_due,
)

COSTS: tuple[int, ...] = (1, 2, 3, 4, 5)
PRIZE = 30
VERBS = {FLOP: "flop", TURN: "turn", RIVER: "river", SHOWDOWN: "show"}  # each pays for its stage
# At the usual costs perfect play wins with a prize of 35. With 34 it loses 0.16 a hand, which the
# free ride on a short bankroll makes up for only below about 80 chips.
_TOP_SAFE_PRIZE = 34


@dataclass(frozen=True)
class StayOrFold(MatchGame):
    name: ClassVar[str] = "stay-or-fold"
    start: ClassVar[int] = 100
    goal: ClassVar[int] = 200  # a bankroll above this wins the match

    costs: tuple[int, ...] = setting(
        COSTS, "what the cards, flop, turn, river and showdown cost", 1, 100
    )
    prize: int = setting(PRIZE, "what the best hand is paid", 1, 1000)

    def opening_stacks(self) -> tuple[int, int]:
        # The house loses the most when a player who stands on the goal wins one more hand.
        peak = max(0, self.goal - sum(self.costs)) + self.prize
        return self.start, max(peak, self.goal + 1) - self.start

    def winner(self, stacks: Sequence[int]) -> int | None:
        return PLAYER if stacks[PLAYER] > self.goal else None if stacks[PLAYER] else HOUSE

    def deal(self, setup: Setup) -> tuple[StayOrFoldHand, Events]:
        return deal(setup, self.costs, self.prize)

    def action_requested(self, hand: Hand, seat: Position, request: Request) -> Action:
        if (
            request.verb in VERBS.values()
            and request.verb != VERBS[stage_due(hand.view(seat).board)]
        ):
            raise Refusal("wrong_stage")
        if request.verb in ("call", *VERBS.values()):
            request = request._replace(verb=hand.options(seat)[-1].verb)
        return super().action_requested(hand, seat, request)

    def beatable(self) -> bool:
        """True unless one of two arguments shows that the house is safe."""
        # A prize that is no more than a showdown costs lifts only a bankroll that was too short
        # to pay in full, and only to the prize itself.
        if not self.stake or self.prize <= min(sum(self.costs), self.start):
            return False
        # Otherwise compare with the usual costs and their top safe prize. If the prize is no
        # higher, and reaching each stage costs no less, the same decisions on the same cards never
        # leave a larger bankroll, free rides included. That safe game may be scaled down, which
        # only puts its free ride further off, but not up, which would bring it nearer.
        return self.prize > _TOP_SAFE_PRIZE or any(
            here * _TOP_SAFE_PRIZE < usual * self.prize
            for here, usual in zip(accumulate(self.costs), accumulate(COSTS), strict=True)
        )

    def may_see(self, hand: StayOrFoldHand, seat: Position | None) -> Cards:
        deck = hand.setup.deck
        if hand.bought == SHOWDOWN:
            return deck[:11]
        board = deck[6 : 8 + hand.bought] if hand.bought >= FLOP else ()
        return board + deck[:2] if seat == PLAYER else board
