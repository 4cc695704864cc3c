"""A genome's strategy, which is a decision for every hand at once.

A player that knows which hands it could hold here, and how often, can keep them in balance. It
bluffs in proportion to its value bets, and defends enough of them that bluffing it does not pay.
Its own cards come in only at the end, to pick one entry of the strategy.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod, sqrt

import numpy as np

from poker_plugin.bots.poker import sizing
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.habits import shifted
from poker_plugin.bots.poker.reading import Spot, best_part, crowd, range_of, shove_share
from poker_plugin.bots.poker.turns import Kind, usual_folds
from poker_plugin.odds.holes import Floats
from poker_plugin.odds.outlook import Outlook, scaled, within_1

_MIXED_EQUITY = 0.05  # hands this near to a limit are played both ways
_MIXED_RANGE = 0.15  # and so is this part of a share of the range
_PATIENCE = 0.1  # the most equity that is wanted beyond the odds, for a better chance later
_NEVER = 1e-6  # keeps a range from vanishing after a move that the strategy would not have made


@dataclass(frozen=True, eq=False)
class Strategy:
    """Each array has an entry for every hand. Those from `value` on are chances."""

    spot: Spot
    seen: Outlook
    held: Floats  # the range, which adds up to 1
    place: Floats  # the share of the range that is better
    equity: Floats  # against what the rivals seem to hold
    value: Floats  # of betting or raising to be called
    aggressive: Floats  # of betting or raising at all
    passive: Floats  # of checking or calling; what is left is folded

    def range_after(self, verb: str) -> Floats:
        """Not scaled to add up to 1."""
        return self.held * (
            (self.aggressive if verb in ("bet", "raise") else self.passive) + _NEVER
        )


def following(
    genome: HoldemGenome,
    spots: Sequence[tuple[Spot, str]],
    seen: Outlook | None = None,
    face: float = 0.5,
) -> Strategy:
    """For the last of a seat's spots. `face` is how often its cards look like the best."""
    strategy, verb = None, ""
    for spot, did in spots[:-1]:
        strategy, verb = _remembered(genome, spot, strategy, verb), did
    if seen:
        return _strategy(genome, spots[-1][0], strategy, verb, seen, face)
    return _remembered(genome, spots[-1][0], strategy, verb)


def contenders(genome: HoldemGenome, spot: Spot) -> list[Floats]:
    """The ranges of those who are playing."""
    rivals = spot.playing or spot.rivals[:1]
    return [range_of(spot.scene, each.signs, genome.street_memory) for each in rivals]


def _strategy(
    genome: HoldemGenome,
    spot: Spot,
    last: Strategy | None,
    verb: str,
    seen: Outlook | None = None,
    face: float = 0.5,
) -> Strategy:
    seen = seen or spot.scene.outlook
    held = last.range_after(verb) if last else seen.possible
    if last and last.spot.scene.street < spot.scene.street:
        held = seen.carried(held)
    held = scaled(held)
    place = seen.places(held)
    if spot.turn.kind is Kind.UNRAISED:
        equity = seen.equities[0]
        aggressive, stays = _first_in(genome, spot, place, equity)
        value = aggressive
    else:
        ranges, chips = contenders(genome, spot), sizing.wager(genome, spot)
        equity, value = seen.against(ranges), np.zeros_like(held)
        stays = _stays(genome, spot, seen, held, place, equity) if spot.owed else value + 1
        aggressive = value
        if chips:
            strong = _value(genome, spot, seen, ranges, chips)
            wanted, any_hand = _bluffs(genome, spot, ranges, chips, float(held @ strong), face)
            suited = (1 - strong) * _bluffing_hands(genome, spot, seen, place, equity, stays)
            bluffs = _spread(wanted, held, suited) + (1 - strong) * np.float32(any_hand)
            value = strong * stays * (openly := _unless_trapping(genome, spot))
            aggressive = np.add(value, np.minimum(bluffs, 1 - strong) * openly)
    passive = np.maximum(stays - aggressive, 0)
    return Strategy(spot, seen, held, place, equity, value, aggressive, passive)


_remembered = lru_cache(maxsize=64)(_strategy)


def _first_in(
    genome: HoldemGenome, spot: Spot, place: Floats, equity: Floats
) -> tuple[Floats, Floats]:
    """The chances of raising, and of not folding."""
    turn, free = spot.turn, np.full_like(place, not spot.owed)
    if not turn.deed.least:
        return 0 * free, np.maximum(free, _above(equity, _price(spot, spot.owed)))
    # Someone who seldom defends hardly counts, and someone who often reraises counts for more.
    rivals = sum(
        min(1, (1 - shifted(0.6, each.folds)) / 0.4) ** 0.8 * max(1, each.fights) ** 0.3
        for each in spot.rivals
    )
    if sizing.shoves(spot):
        share = shove_share(genome, turn.depth) / crowd(genome, rivals)
        raises = _top(place, share / spot.premium(turn.all_in) ** min(0.7, rivals))
        return raises, np.maximum(raises, free)
    if turn.in_pot:
        share = genome.raise_limpers / sqrt(crowd(genome, rivals))
    else:
        prize = (turn.pot / max(turn.bet + spot.owed, spot.big_blind) / 1.5) ** 0.4
        share = genome.open_range * min(prize, 1.3) / crowd(genome, rivals)
        share *= 0.65 if len(turn.rivals) == 1 and not turn.in_position else 1
    caution = spot.premium(4 * (turn.pot + spot.owed)) ** min(0.7, rivals)
    share = min(share / caution, 2 * (rivals < 0.5) or 0.95)
    played = share + genome.limp_range * max(0, 1 - share) / max(1, crowd(genome, rivals)) / caution
    if spot.owed and turn.price < 0.3:
        played = max(played, min(0.85, 0.075 / turn.price / caution))
    raises = _top(place, share)
    return raises, np.maximum(np.maximum(raises, _top(place, played)), free)


def _price(spot: Spot, ahead: int) -> float:
    """The equity that a call needs, if it may lead to so many chips being staked."""
    cost = spot.owed * spot.premium(ahead)
    return cost / (spot.turn.pot + cost)


def _stays(
    genome: HoldemGenome, spot: Spot, seen: Outlook, held: Floats, place: Floats, equity: Floats
) -> Floats:
    """Facing a bet: the hands that have the odds, and enough more to make a bluff unprofitable."""
    turn, street = spot.turn, spot.scene.street
    # It may have to pay more, or fold later, if there are chips left to bet.
    left = 0 if spot.scene.is_last else max(0, turn.all_in - spot.owed)
    left *= len(turn.spent) < len(turn.rivals)
    behind = min(0.5 if spot.fixed else 1, left / (turn.pot + spot.owed) / 2)
    ahead = spot.owed + round(behind * (turn.pot + spot.owed))
    unheard = 0 if street else min(3, len(turn.rivals) - len(turn.in_pot))
    needed = _price(spot, ahead) + genome.cold_call_margin * unheard
    if spot.last_life and spot.owed >= turn.all_in:
        # Someone who keeps going all-in will soon offer a better chance, if there is time to wait.
        needed += _PATIENCE * min(1, turn.depth / 50) * min(1, max(0, spot.boldness - 2) / 4)
    if turn.shoved:
        return _above(equity, needed, _MIXED_EQUITY / 5)
    margin = genome.call_margin if street else genome.preflop_call_margin
    margin += genome.position_margin * (not turn.in_position)
    needed += margin * behind / sqrt(max(1, len(turn.in_pot)))
    equity = equity + seen.promise * np.float32(behind * (0.5 if street else 1))
    defence = _by_street(spot, genome.flop_defence, genome.turn_defence, genome.river_defence)
    defence = genome.raise_defence if turn.raises > 1 else defence
    defence = genome.preflop_defence if turn.kind is Kind.RAISED else defence
    defence += (genome.overbet_defence - defence) * min(1, max(0, turn.odds - 1.5) / 3)
    defence *= min(1.1, 2 * float(held @ seen.equities[0])) ** genome.range_awareness
    # A bluff wins at once only if everyone folds, so the duty to defend is shared.
    folds = (turn.odds / (1 + turn.odds)) ** (1 / len(turn.rivals) / max(1, len(turn.in_pot)))
    defence *= sqrt(min(1, spot.boldness))
    share = shifted(1 - folds, defence ** (2 - folds)) / spot.premium(ahead) ** 2
    beats_a_bluff = _above(seen.equities[0], turn.price * 0.75)
    has_odds = _above(equity, needed)
    cold = not (street or turn.committed) and turn.bet < spot.big_blind and turn.price > 0.1
    if cold and behind and len(turn.rivals) > 1:
        # Where starting hands run close, as in Omaha, any of them seems to have the odds.
        has_odds *= _top(place, (0.35 - 3 * genome.preflop_call_margin) / turn.raises**2)
    stays: Floats = np.maximum(has_odds, _top(place, share) * beats_a_bluff)
    return stays


def _value(
    genome: HoldemGenome, spot: Spot, seen: Outlook, ranges: Sequence[Floats], chips: int
) -> Floats:
    """The hands that would be ahead of those that call."""
    turn, folds = spot.turn, usual_folds(spot.turn.size(chips), len(spot.rivals))
    needed = _by_street(
        spot, genome.flop_bet_equity, genome.turn_bet_equity, genome.river_bet_equity
    )
    if turn.raises:
        needed = genome.raise_equity if spot.scene.street else genome.reraise_equity
    needed -= genome.position_bonus * (turn.in_position and not turn.raises)
    # With every chip in, or bets that cannot grow, there is less to fear from a raise.
    if chips >= turn.all_in or spot.fixed:
        needed -= max(0, needed - 0.5) / 2
    needed = shifted(needed * (2 / (1 + len(ranges))) ** 0.85, spot.premium(2 * chips))
    rivals = spot.playing or spot.rivals
    at = max(range(len(ranges)), key=lambda each: float(ranges[each] @ seen.equities[2]))
    callers = best_part(seen, ranges[at], max(0.05, 1 - shifted(folds, rivals[at].folds)))
    return _above(seen.against([*ranges[:at], callers, *ranges[at + 1 :]]), needed)


def _unless_trapping(genome: HoldemGenome, spot: Spot) -> np.float32:
    """The chance of betting with a hand that is fit for it. It may let a rival do the betting."""
    turn = spot.turn
    if spot.scene.is_last and (turn.in_position or spot.owed):
        return np.float32(1)
    lively = min(1, max(each.fights for each in spot.rivals))
    trap = genome.slow_play * (1 if spot.scene.street else 0.5)
    if turn.lead < 0 and not spot.owed:
        trap = max(trap, 1 - genome.lead_out)
    return np.float32(1 - trap * lively)


def _bluffs(
    genome: HoldemGenome,
    spot: Spot,
    ranges: Sequence[Floats],
    chips: int,
    value: float,
    face: float,
) -> tuple[float, float]:
    """The share of the range that balances the `value` bets, and a chance for any hand besides."""
    turn, size, count = spot.turn, spot.turn.size(chips), len(spot.rivals)
    ratio = _by_street(spot, genome.flop_bluffs, genome.turn_bluffs, genome.river_bluffs)
    if turn.raises:
        ratio = genome.raise_bluffs if spot.scene.street else genome.reraise_bluffs
    wanted = value * ratio * size / (1 + size) / max(1, len(turn.in_pot) or count)
    if turn.lead > 0 and turn.kind is Kind.EARLY and not spot.scene.is_last:
        wanted += genome.continuation_bets / count
    ordinary = usual_folds(size, count)
    ease = prod(shifted(ordinary, each.folds) / ordinary for each in spot.rivals)
    wanted *= min(1, ease) ** 2 / max(1, *[each.fights for each in spot.rivals]) ** 0.3
    # What a bluff with any cards would make, in pots, beyond what it usually does.
    if (gain := ((ease - 1) * ordinary**count - 0.06) * (1 + size)) > 0:
        strongest = max([float(each @ spot.scene.outlook.equities[0]) for each in ranges])
        gain *= min(1, max(0, (0.8 - strongest) / 0.2))
    nerve = min(1, max(0, 5 * face - 1.25)) / spot.premium(chips) ** 2
    return wanted * nerve, max(0, gain) * genome.bullying * nerve


def _bluffing_hands(
    genome: HoldemGenome, spot: Spot, seen: Outlook, place: Floats, equity: Floats, stays: Floats
) -> Floats:
    """Draws, and hands that cannot win a showdown. At first, any that are worth playing."""
    if not spot.scene.street:
        return stays * (1 - place)
    weak: Floats = np.square(np.square(1 - equity))
    if spot.scene.is_last:
        return weak
    draws: Floats = seen.promise * np.float32(genome.semi_bluff_preference)
    return draws + weak * np.float32(0.05 if spot.owed else 1)


def _spread(wanted: float, held: Floats, suited: Floats) -> Floats:
    """Chances in proportion to `suited`, for so much of the range. Unsuited hands never fill in."""
    return within_1(suited * np.float32(min(wanted / max(float(held @ suited), _NEVER), 8)))


def _by_street(spot: Spot, second: float, later: float, last: float) -> float:
    return last if spot.scene.is_last else second if spot.scene.street < 2 else later


def _above(equity: Floats, limit: float, mixed: float = _MIXED_EQUITY) -> Floats:
    return within_1((equity - np.float32(limit - mixed / 2)) * np.float32(1 / mixed))


def _top(place: Floats, share: float) -> Floats:
    scale = np.float32(max(share, _NEVER) * _MIXED_RANGE)
    return within_1(np.float32(0.5 + 1 / _MIXED_RANGE) - place / scale)
