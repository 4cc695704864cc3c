"""What a genome would most often do with a hand, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_plugin.bots.holdem import sizing
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.strategy import (
    Strategy,
    aggressive_move,
    is_unbeaten,
    passive_move,
    strategy_for,
)
from poker_plugin.bots.holdem.view import HoldemView
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.odds.holes import number_of

_RARELY = 0.15  # a second choice that is rarer than this is not worth a mention


class Advice(NamedTuple):
    action: Action
    reason: str
    equity: float
    price: float  # the equity that a call needs
    place: float  # the share of the hands that would have played this way that are better
    otherwise: Action | None


def advise(genome: HoldemGenome, view: HoldemView, options: Sequence[Option]) -> Advice:
    strategy, hole = strategy_for(genome, view, options), number_of(view.cards)
    spot, attack, equity = (
        strategy.spot,
        float(strategy.aggressive[hole]),
        float(strategy.equity[hole]),
    )
    must_stay = not spot.owed or is_unbeaten(view.cards, view.board)
    stay = 1 - attack if must_stay else float(strategy.passive[hole])
    choices = [
        (attack, aggressive_move(strategy), _why_attack(strategy, hole)),
        (stay, passive_move(strategy), _why_stay(strategy, hole, equity >= spot.price)),
        (1 - attack - stay, Action("fold"), _why_fold(strategy, equity >= spot.price)),
    ]
    (_, action, reason), (rest, other, _), _ = sorted(choices, key=lambda each: -each[0])
    place = float(strategy.place[hole])
    return Advice(action, reason, equity, spot.price, place, other if rest >= _RARELY else None)


def _why_attack(strategy: Strategy, hole: int) -> str:
    if strategy.spot.first_in:
        return "shove" if sizing.shoves(strategy.spot) else "open"
    if 2 * strategy.value[hole] >= strategy.aggressive[hole]:
        return "value"
    return "bluff" if strategy.spot.street == 3 else "early_bluff"


def _why_stay(strategy: Strategy, hole: int, has_odds: bool) -> str:
    if strategy.value[hole] > 0.25 and not strategy.spot.first_in:
        return "mixed"
    if not strategy.spot.owed:
        return "free"
    return "limp" if strategy.spot.first_in else "odds" if has_odds else "defend"


def _why_fold(strategy: Strategy, has_odds: bool) -> str:
    return "weak" if strategy.spot.first_in else "later_bets" if has_odds else "no_odds"
