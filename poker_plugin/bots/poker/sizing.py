"""How much to bet. It never depends on a player's own cards, so a size gives nothing away."""

from bisect import bisect_left
from itertools import pairwise
from math import ceil, exp, pow, sqrt

from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.reading import Spot
from poker_plugin.bots.poker.turns import SHORT_STACK, Kind

_COMMITTED = 0.55  # a bet of more of the stack than this takes all of it
_OPENINGS = 2, 2.25, 2.5, 3, 3.5, 4  # in big blinds
_SHARES = 1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1, 5 / 4, 3 / 2  # of the pot


def shoves(spot: Spot) -> bool:
    turn = spot.turn
    short = turn.kind is Kind.UNRAISED and turn.depth <= SHORT_STACK
    return short and turn.deed.most >= turn.all_in


def wager(genome: HoldemGenome, spot: Spot, whim: float = 0) -> int:
    """The chips that a bet or raise adds. `whim` is from the normal distribution."""
    turn, least = spot.turn, spot.turn.deed.least
    if not least or spot.fixed:
        return least
    price, scale = turn.bet + spot.owed, exp(whim * genome.size_variety)
    if turn.kind is Kind.UNRAISED:
        blind = max(price, spot.big_blind, turn.pot / 2.5 * (not turn.in_pot))
        deep = min(1, max(0, (turn.depth - 15) / 35))
        blinds = 2 + (genome.open_size * sqrt(scale) - 2) * deep
        total = blind * _nearest(_OPENINGS, blinds) + price * len(turn.in_pot)
    else:
        total = price + _nearest(_SHARES, _share(genome, spot) * scale) * (turn.pot + spot.owed)
    chips = _rounded(total, turn.bet + least, spot.big_blind) - turn.bet
    if shoves(spot) or chips > _COMMITTED * turn.all_in:
        chips = turn.deed.stack if turn.deed.stack < 2 * turn.all_in else _up(turn.all_in, turn.bet)
    return min(max(chips, least), turn.deed.most)


def _share(genome: HoldemGenome, spot: Spot) -> float:
    street, seen = spot.scene.street, spot.scene.outlook
    if spot.turn.raises:
        return genome.raise_size if street else genome.reraise_size
    # Those who call too much are charged more, and so are draws, where a board offers many.
    greed = pow(min(1, min(rival.folds for rival in spot.rivals) + 0.2), -0.25)
    if spot.scene.is_last:
        return genome.river_size * greed
    wet = min(1.2, 0.85 + 20 * float(seen.promise.mean()))
    return (genome.flop_size if street == 1 else genome.turn_size) * wet * greed


def _nearest(sizes: tuple[float, ...], size: float) -> float:
    return sizes[bisect_left([(one + next) / 2 for one, next in pairwise(sizes)], size)]


def _rounded(chips: float, least: int, big_blind: int = 0) -> int:
    """As a person would say it: 7, 18, 45, 120, 225, 650. At higher stakes they are coarser."""
    step = _step(max(chips, 3 * big_blind))
    return max(round(chips / step), ceil(least / step)) * step


def _up(chips: int, bet: int) -> int:
    """Enough to cover a rival's stack."""
    return _rounded(chips + bet, chips + bet) - bet


def _step(chips: float) -> int:
    unit = 1
    while chips >= 1000 * unit:
        unit *= 10
    steps = (500, 50), (200, 25), (100, 10), (20, 5), (0, 1)
    return unit * next(step for least, step in steps if chips >= least * unit)
