"""A player that follows a genome."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.plans import Plan, plan_for
from poker_plugin.bots.holdem.view import HoldemView
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.odds.holes import number_of
from poker_plugin.odds.nuts import holds_nuts


@dataclass(frozen=True)
class Evolved:
    genome: HoldemGenome

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        plan = plan_for(self.genome, view, options)
        hole, roll = number_of(view.cards), rng.random()
        if roll < plan.aggressive[hole]:
            return aggressive_move(plan)
        stays = not plan.spot.owed or roll < plan.aggressive[hole] + plan.passive[hole]
        return (
            passive_move(plan) if stays or is_unbeaten(view.cards, view.board) else Action("fold")
        )


def aggressive_move(plan: Plan) -> Action:
    spot = plan.spot
    return Action("raise" if spot.raises or not spot.street else "bet", spot.bet + plan.chips)


def passive_move(plan: Plan) -> Action:
    return Action("call" if plan.spot.owed else "check")


def is_unbeaten(hole: Cards, board: Cards) -> bool:
    """Estimates and odd genes notwithstanding, nobody folds aces before the flop, or the nuts."""
    return holds_nuts(hole, board) if board else min(hole) >> 2 == 12
