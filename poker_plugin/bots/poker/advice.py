"""What a genome would most often do with a hand, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from poker_plugin.bots.poker import sizing
from poker_plugin.bots.poker.evolved import aggressive_move, best_draw, decide
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.strategy import Strategy
from poker_plugin.bots.poker.turns import Kind
from poker_plugin.bots.poker.view import HoldemView
from poker_plugin.engine.protocol import Action, Option

_RARELY = 0.15  # a second choice that is rarer than this is not worth a mention


class Advice(NamedTuple):
    action: Action
    reason: str
    equity: float = 0
    price: float = 0  # the equity that a call needs
    place: float = 0  # the share of the hands that would have played this way that are better
    otherwise: Action | None = None


def advise(genome: HoldemGenome, view: HoldemView, options: Sequence[Option]) -> Advice:
    if options[0].verb == "draw":
        cards, equity = best_draw(genome, view)
        return Advice(Action("draw", cards=cards), "draw" if cards else "pat", equity)
    if any(option.verb == "bring" for option in options):
        return Advice(Action("bring"), "bring")
    strategy, hand, attack, stay = decide(genome, view, options)
    spot, equity = strategy.spot, float(strategy.equity[hand])
    has_odds = equity >= spot.turn.price
    choices = [
        (attack, aggressive_move(genome, spot, options), _why_attack(strategy, hand)),
        (stay, Action(options[1].verb), _why_stay(strategy, hand, has_odds)),
        (1 - attack - stay, Action("fold"), _why_fold(strategy, has_odds)),
    ]
    (_, action, reason), (rest, other, _), _ = sorted(choices, key=lambda each: -each[0])
    price, place = spot.turn.price, float(strategy.place[hand])
    return Advice(action, reason, equity, price, place, other if rest >= _RARELY else None)


def _first_in(strategy: Strategy) -> bool:
    return strategy.spot.turn.kind is Kind.UNRAISED


def _why_attack(strategy: Strategy, hand: int) -> str:
    if _first_in(strategy):
        return "shove" if sizing.shoves(strategy.spot) else "open"
    if 2 * strategy.value[hand] >= strategy.aggressive[hand]:
        return "value"
    return "bluff" if strategy.spot.scene.is_last else "early_bluff"


def _why_stay(strategy: Strategy, hand: int, has_odds: bool) -> str:
    if strategy.value[hand] > 0.1 and not _first_in(strategy):
        return "mixed"
    if not strategy.spot.owed:
        return "free"
    if _first_in(strategy):
        return "limp" if strategy.spot.scene.variant.streets[-1].board else "cheap"
    return "odds" if has_odds else "defend"


def _why_fold(strategy: Strategy, has_odds: bool) -> str:
    spot = strategy.spot
    if _first_in(strategy):
        return "weak"
    if has_odds and spot.premium(spot.turn.all_in) > 1.2:
        return "prizes"
    return "later_bets" if has_odds else "no_odds"
