"""The genes of a poker player. The manual's page on opponents says what each one does.

They are named for Hold'em. In any variant the flop is the second street, the river is the last, and
the turn is each one between.
"""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from poker_plugin.bots.genes import Genome, gene

# Each trait, with the most that it multiplies or divides some genes by.
_TRAITS = (
    {"open_range": 1.15, "limp_range": 1.3, "raise_limpers": 1.2, "early_position_tightness": 0.9},
    {"reraise_bluffs": 1.4, "continuation_bets": 1.5, "turn_bluffs": 1.25, "slow_play": 0.7},
    {"flop_size": 1.25, "turn_size": 1.15, "river_size": 1.15, "open_size": 1.15},
    {"size_variety": 1.5, "lead_out": 1.4},
)


@dataclass(frozen=True, eq=False)
class HoldemGenome(Genome):
    game: ClassVar[str] = "holdem"

    # Before the flop.
    open_range: float = gene(0.05, 1, 0.85)
    limp_range: float = gene(0, 0.9, 0.03)
    early_position_tightness: float = gene(0, 2, 0.9)
    raise_limpers: float = gene(0.02, 0.6, 0.3)
    reraise_equity: float = gene(0.4, 0.85, 0.5)
    reraise_bluffs: float = gene(0, 2, 1.2)
    preflop_defence: float = gene(0.2, 2, 1)
    preflop_call_margin: float = gene(-0.1, 0.25, 0.02)
    cold_call_margin: float = gene(0, 0.08, 0.01)
    open_size: float = gene(2, 3.5, 2.5)
    reraise_size: float = gene(0.5, 1.5, 1)
    # With a short stack.
    shove_range: float = gene(0.2, 1, 0.59)
    shove_range_when_shorter: float = gene(0, 1, 0.2)
    shove_respect: float = gene(0.3, 2, 1.5)
    # After the flop.
    flop_bet_equity: float = gene(0.4, 0.95, 0.55)
    turn_bet_equity: float = gene(0.4, 0.95, 0.57)
    river_bet_equity: float = gene(0.4, 0.95, 0.6)
    raise_equity: float = gene(0.45, 0.98, 0.58)
    position_bonus: float = gene(-0.05, 0.2, 0.04)
    flop_bluffs: float = gene(0, 3, 2.2)
    turn_bluffs: float = gene(0, 3, 1.7)
    river_bluffs: float = gene(0, 3, 0.85)
    raise_bluffs: float = gene(0, 3, 1.3)
    continuation_bets: float = gene(0, 0.4, 0.15, since=2)
    semi_bluff_preference: float = gene(0, 20, 10)
    slow_play: float = gene(0, 0.7, 0.12)
    lead_out: float = gene(0, 1, 0.2, since=2)
    flop_size: float = gene(0.3, 1, 0.52)
    turn_size: float = gene(0.3, 1.25, 0.75)
    river_size: float = gene(0.3, 1.5, 0.75)
    raise_size: float = gene(0.4, 1.25, 0.7)
    size_variety: float = gene(0, 0.5, 0.25, since=2)
    flop_defence: float = gene(0.2, 1.6, 0.9)
    turn_defence: float = gene(0.2, 1.6, 0.9)
    river_defence: float = gene(0.2, 1.6, 0.9)
    raise_defence: float = gene(0.2, 1.6, 0.9)
    overbet_defence: float = gene(0.2, 1.6, 0.9)
    range_awareness: float = gene(0, 1.5, 0.5)
    call_margin: float = gene(-0.15, 0.25, 0.06)
    position_margin: float = gene(0, 0.1, 0.04, since=2)
    # Reading opponents.
    open_respect: float = gene(0, 4, 1.5)
    bet_respect: float = gene(0, 4, 1.1)
    raise_respect: float = gene(0, 6, 1.5)
    call_respect: float = gene(0, 3, 1.5)
    bluffs_expected: float = gene(0, 1.5, 0.6, since=2)
    size_tells: float = gene(0, 0.9, 0.45, since=2)
    check_weakness: float = gene(0, 0.8, 0.65)
    street_memory: float = gene(0.2, 1, 0.9)
    adapt_to_aggression: float = gene(0, 1, 0.9)
    adapt_to_overbets: float = gene(0, 1, 0.95)
    adapt_to_calling: float = gene(0, 1, 0.9)
    adapt_to_folding: float = gene(0, 1, 0.9)
    adapt_to_showdowns: float = gene(0, 1, 0.9, since=2)
    bullying: float = gene(0, 4, 2, since=2)

    def styled(self, name: str) -> Self:
        """A little looser or tighter, bolder or trickier, and so on: always the same for a name."""
        rng, ranges, genes = Random(name.lower()), self.ranges(), {}
        for trait in _TRAITS:
            leaning = rng.choice([-1, 1]) * rng.uniform(0.2, 1)
            for each, factor in trait.items():
                least, most = ranges[each]
                genes[each] = min(most, max(least, getattr(self, each) * factor**leaning))
        return replace(self, **genes)
