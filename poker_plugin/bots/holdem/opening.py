"""How many hands are raised first in. A player expects of others what it would do itself."""

from math import pow

from poker_plugin.bots.holdem.genome import HoldemGenome

SHORT_STACK = 12  # big blinds, at or below which the first raise is all-in


def depth(stack: int, big_blind: int, pot: int) -> float:
    """A stack in big blinds. Antes and limpers make it worth fewer."""
    return stack / max(big_blind, pot / 1.5)


def shove_share(genome: HoldemGenome, blinds: float) -> float:
    """Of all hands, against one opponent."""
    return min(1.0, genome.shove_range * pow(10 / blinds, genome.shove_range_when_shorter))


def crowd(genome: HoldemGenome, opponents: int) -> float:
    """What a share of hands is divided by, with so many opponents still in."""
    return 1 + genome.early_position_tightness * (opponents - 1)
