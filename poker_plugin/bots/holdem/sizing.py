"""How much to bet. It never depends on the hole cards, so a size gives nothing away."""

from poker_plugin.bots.holdem import opening
from poker_plugin.bots.holdem.genome import HoldemGenome
from poker_plugin.bots.holdem.reading import HoldemSpot

_COMMITTED = 0.55  # a bet of more of the stack than this takes all of it


def depth(spot: HoldemSpot) -> float:
    return opening.depth(spot.all_in + spot.bet, spot.big_blind, spot.pot)


def shoves(spot: HoldemSpot) -> bool:
    return spot.first_in and spot.most >= spot.all_in and depth(spot) <= opening.SHORT_STACK


def wager(genome: HoldemGenome, spot: HoldemSpot) -> int:
    """The chips that a bet or raise adds."""
    if not spot.least:
        return 0
    if not spot.first_in:
        betting = (genome.flop_size, genome.turn_size, genome.river_size)[spot.street - 1]
        raising = genome.raise_size if spot.street else genome.reraise_size
        whim = 0.9 + (sum(spot.board) + spot.pot) % 5 / 20
        share = (raising if spot.raises else betting) * whim * (1 + spot.read.sticky / 2)
        total = spot.bet + spot.owed + share * (spot.pot + spot.owed)
    else:
        price = spot.bet + spot.owed
        total = price * (genome.open_size + spot.in_pot + spot.read.sticky)
    chips = _rounded(total) - spot.bet
    if shoves(spot) or chips > _COMMITTED * spot.all_in:
        chips = spot.all_in
    return min(max(chips, spot.least), spot.most)


def _rounded(chips: float) -> int:
    """As a person would say it: 7, 18, 45, 120, 650."""
    unit = 1
    while chips >= 200 * unit:
        unit *= 10
    step = unit * (10 if chips >= 100 * unit else 5 if chips >= 30 * unit else 1)
    return round(chips / step) * step
