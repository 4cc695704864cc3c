"""A genome's strategy, which is a decision for every hole at once, and the player who follows it.

A player that knows which hands it could hold here, and how often, can keep them in balance. It
bluffs in proportion to its value bets, and defends enough of them that bluffing it does not pay.
Its own cards come in only at the end, to pick one entry of the strategy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from poker_plugin.bots.holdem import opening, sizing
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.reading import HoldemSpot, if_called, spots
from poker_plugin.bots.holdem.view import HoldemView
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.odds.holes import HOLES, Floats, number_of
from poker_plugin.odds.nuts import holds_nuts
from poker_plugin.odds.outlook import Outlook, outlook

_NONE: Floats = np.zeros(len(HOLES), np.float32)
_ALL: Floats = np.ones(len(HOLES), np.float32)
_MIXED_EQUITY = 0.05  # hands this near to a limit are played both ways
_MIXED_RANGE = 0.15  # and so is this part of a share of the range
_NEVER = 1e-6  # keeps a range from vanishing after a move that the strategy would not have made


@dataclass(frozen=True, eq=False)
class Strategy:
    """Each array has an entry for every hole. Those from `value` on are chances."""

    spot: HoldemSpot
    chips: int  # that a bet or raise adds
    held: Floats  # the range, which adds up to 1
    place: Floats  # the share of the range that is better
    equity: Floats  # against what the opponents seem to hold
    value: Floats  # of betting or raising to be called
    aggressive: Floats  # of betting or raising at all
    passive: Floats  # of checking or calling; what is left is folded

    def range_after(self, verb: str) -> Floats:
        """Not scaled to add up to 1."""
        return self.held * (
            (self.aggressive if verb in ("bet", "raise") else self.passive) + _NEVER
        )


def strategy_for(genome: HoldemGenome, view: HoldemView, options: Sequence[Option]) -> Strategy:
    """It does not look at the seat's cards."""
    strategy, verb = None, ""
    for spot in spots(genome, view, options):
        strategy, verb = _strategy(genome, spot._replace(verb=""), strategy, verb), spot.verb
    assert strategy is not None
    return strategy


@lru_cache(maxsize=64)
def _strategy(genome: HoldemGenome, spot: HoldemSpot, last: Strategy | None, verb: str) -> Strategy:
    seen = outlook(spot.board)
    held = seen.possible * last.range_after(verb) if last else seen.possible
    held = held / held.sum()
    place = np.empty_like(held)
    place[seen.order] = held.take(seen.order).cumsum()
    place -= held / 2
    chips, equity = sizing.wager(genome, spot), _equity(genome, spot, seen)
    if not spot.first_in:
        stays = _stays(genome, spot, seen, held, place, equity) if spot.owed else _ALL
        value = aggressive = _NONE
        if chips:
            value, aggressive = _attack(genome, spot, seen, held, chips, stays)
    else:
        aggressive, stays = _first_in(genome, spot, place, equity)
        value = aggressive
    passive = np.maximum(stays - aggressive, 0)
    return Strategy(spot, chips, held, place, equity, value, aggressive, passive)


def _equity(genome: HoldemGenome, spot: HoldemSpot, seen: Outlook, price: float = 0) -> Floats:
    """Against the opponents as they seem now or, with a `price`, as they would after calling it."""
    count = spot.strength if spot.street else spot.strongest
    equity = seen.against(if_called(genome, count, price, spot.read))
    if spot.street or spot.in_pot < 2:
        return equity
    crowded: Floats = np.divide(equity, equity + (1 - equity) * (0.4 + 0.6 * spot.in_pot))
    return crowded


def _first_in(
    genome: HoldemGenome, spot: HoldemSpot, place: Floats, equity: Floats
) -> tuple[Floats, Floats]:
    """The chances of raising, and of not folding."""
    crowd = opening.crowd(genome, spot.opponents)
    if sizing.shoves(spot):
        raises = _top(place, opening.shove_share(genome, sizing.depth(spot)) / crowd)
        return raises, raises if spot.owed else _ALL
    share = genome.open_range if spot.owed and not spot.in_pot else genome.raise_limpers
    share += (1 - share) * spot.read.yielding - max(0, share - 0.45) * spot.read.sticky
    share *= 1 - 0.8 * spot.read.wild
    raises = _top(place, share / crowd) if spot.least else _NONE
    if not spot.owed:
        return raises, _ALL
    if not spot.least:
        return raises, _above(equity, spot.price)
    cheap = spot.owed < spot.big_blind and spot.in_pot
    played = (share + genome.limp_range * (1 - share)) / crowd
    return raises, np.maximum(raises, _top(place, max(played, 0.4) if cheap else played))


def _stays(
    genome: HoldemGenome,
    spot: HoldemSpot,
    seen: Outlook,
    held: Floats,
    place: Floats,
    equity: Floats,
) -> Floats:
    """Facing a bet: the hands that have the odds, and enough more to make a bluff unprofitable."""
    unheard = 0 if spot.street else min(2, spot.opponents - spot.in_pot)
    needed = spot.price + genome.cold_call_margin * unheard
    if spot.shoved:
        return _above(equity, needed, _MIXED_EQUITY / 5)
    if spot.street < 3:  # it may have to pay more, or fold later, if there are chips left to bet
        behind = min(1, max(0, spot.all_in - spot.owed) / (spot.pot + spot.owed) / 3)
        margin = genome.call_margin if spot.street else genome.preflop_call_margin
        needed += margin * behind * (1 - spot.read.wild)
    defence = (
        genome.preflop_defence,
        genome.flop_defence,
        genome.turn_defence,
        genome.river_defence,
    )[spot.street]
    if spot.raises > 1:
        defence = genome.raise_defence
    overbet = min(1, max(0, spot.odds - 1.5) / 3)
    defence += (genome.overbet_defence - defence) * overbet
    defence *= (2 * float(held @ seen.against(1))) ** genome.range_awareness
    # A bluff wins at once only if everyone folds, so the duty to defend is shared.
    folds = (spot.odds / (1 + spot.odds)) ** (1 / spot.opponents / max(1, spot.in_pot))
    share = defence * (1 - folds) * (1 - 0.7 * spot.read.timid)
    beats_a_bluff = _above(seen.against(1), spot.price * 0.75)
    stays: Floats = np.maximum(_above(equity, needed), _top(place, share) * beats_a_bluff)
    return stays


def _attack(
    genome: HoldemGenome, spot: HoldemSpot, seen: Outlook, held: Floats, chips: int, stays: Floats
) -> tuple[Floats, Floats]:
    """The chances of betting or raising for value, and for value or as a bluff."""
    read, size = spot.read, max(0, min(chips, spot.all_in) - spot.owed) / (spot.pot + spot.owed)
    if not spot.street:
        needed, bluffs = genome.reraise_equity, genome.reraise_bluffs
    elif spot.raises:
        needed, bluffs = genome.raise_equity, genome.raise_bluffs
    else:
        needed, bluffs = (
            (genome.flop_bet_equity, genome.flop_bluffs),
            (genome.turn_bet_equity, genome.turn_bluffs),
            (genome.river_bet_equity, genome.river_bluffs),
        )[spot.street - 1]
    needed -= genome.position_bonus * (spot.in_position and spot.street > 0)
    needed -= max(0, needed - 0.55) * read.sticky
    if spot.street:
        needed *= spot.opponents**-0.25  # each caller pays, so a smaller share will do
    strong = _above(_equity(genome, spot, seen, size), needed)
    can_trap = spot.street < 3 or not (spot.in_position or spot.owed)
    trap = genome.slow_play * can_trap * (1 - read.sticky * (1 - read.wild))
    value = strong * stays * np.float32(1 - (trap if spot.street else trap / 2))
    wanted = float(held @ value) * bluffs * size / (1 + size) / spot.opponents**2
    wanted = wanted * (1 - read.sticky) * (1 + 2 * read.yielding) + 0.2 * read.yielding
    suited_to_it = (1 - strong) * _bluffing_hands(genome, spot, seen, stays)
    scale = wanted / max(float(held @ suited_to_it), _NEVER)
    return value, value + np.minimum(suited_to_it * np.float32(scale), 1 - strong)


def _bluffing_hands(genome: HoldemGenome, spot: HoldemSpot, seen: Outlook, stays: Floats) -> Floats:
    """Draws, and hands that cannot win a showdown. Before the flop, any that are worth playing."""
    if not spot.street:
        return stays
    now = seen.against(1)
    weak: Floats = np.square(np.square(1 - now))
    if spot.street == 3:
        return weak
    draw = np.maximum(seen.equities[3] - np.square(np.square(np.square(now))) - 0.05, 0)
    draws: Floats = draw * (1 - now) * genome.semi_bluff_preference
    return draws + weak * np.float32(0.1 if spot.owed else 1)


def _above(equity: Floats, limit: float, mixed: float = _MIXED_EQUITY) -> Floats:
    return _chance((equity - np.float32(limit - mixed / 2)) * np.float32(1 / mixed))


def _top(place: Floats, share: float) -> Floats:
    if share <= 0:
        return _NONE
    return _chance(np.float32(0.5 + 1 / _MIXED_RANGE) - place / np.float32(share * _MIXED_RANGE))


def _chance(numbers: Floats) -> Floats:
    np.maximum(numbers, 0, out=numbers)  # `clip` costs several times as much
    return np.minimum(numbers, 1, out=numbers)


@dataclass(frozen=True)
class Evolved:
    genome: HoldemGenome

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        strategy = strategy_for(self.genome, view, options)
        hole, roll = number_of(view.cards), rng.random()
        if roll < strategy.aggressive[hole]:
            return aggressive_move(strategy)
        stays = not strategy.spot.owed or roll < strategy.aggressive[hole] + strategy.passive[hole]
        return (
            passive_move(strategy)
            if stays or is_unbeaten(view.cards, view.board)
            else Action("fold")
        )


def aggressive_move(strategy: Strategy) -> Action:
    spot = strategy.spot
    return Action("raise" if spot.raises or not spot.street else "bet", spot.bet + strategy.chips)


def passive_move(strategy: Strategy) -> Action:
    return Action("call" if strategy.spot.owed else "check")


def is_unbeaten(hole: Cards, board: Cards) -> bool:
    """Estimates and odd genes notwithstanding, nobody folds aces before the flop, or the nuts."""
    return holds_nuts(hole, board) if board else min(hole) >> 2 == 12
