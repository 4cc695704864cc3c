"""The genes of a Hold'em player. The manual's page on opponents says what each one does."""

from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.bots.genes import Genome, gene


@dataclass(frozen=True, eq=False)
class HoldemGenome(Genome):
    game: ClassVar[str] = "holdem"

    # Before the flop.
    open_range: float = gene(0.05, 1)
    limp_range: float = gene(0, 0.9)
    early_position_tightness: float = gene(0, 2)
    raise_limpers: float = gene(0.02, 0.6)
    reraise_equity: float = gene(0.4, 0.85)
    reraise_bluffs: float = gene(0, 2)
    preflop_defence: float = gene(0.2, 2)
    preflop_call_margin: float = gene(-0.1, 0.25)
    cold_call_margin: float = gene(0, 0.08)
    open_size: float = gene(2, 3.5)
    reraise_size: float = gene(0.5, 1.5)
    # With a short stack.
    shove_range: float = gene(0.2, 1)
    shove_range_when_shorter: float = gene(0, 1)
    shove_respect: float = gene(0.3, 2)
    # After the flop.
    flop_bet_equity: float = gene(0.4, 0.95)
    turn_bet_equity: float = gene(0.4, 0.95)
    river_bet_equity: float = gene(0.4, 0.95)
    raise_equity: float = gene(0.45, 0.98)
    position_bonus: float = gene(-0.05, 0.2)
    flop_bluffs: float = gene(0, 3)
    turn_bluffs: float = gene(0, 3)
    river_bluffs: float = gene(0, 3)
    raise_bluffs: float = gene(0, 3)
    semi_bluff_preference: float = gene(0, 20)
    slow_play: float = gene(0, 0.7)
    flop_size: float = gene(0.3, 1)
    turn_size: float = gene(0.3, 1.25)
    river_size: float = gene(0.3, 1.5)
    raise_size: float = gene(0.4, 1.25)
    flop_defence: float = gene(0.2, 1.6)
    turn_defence: float = gene(0.2, 1.6)
    river_defence: float = gene(0.2, 1.6)
    raise_defence: float = gene(0.2, 1.6)
    overbet_defence: float = gene(0.2, 1.6)
    range_awareness: float = gene(0, 1.5)
    call_margin: float = gene(-0.15, 0.25)
    # Reading opponents.
    open_respect: float = gene(0, 4)
    bet_respect: float = gene(0, 4)
    raise_respect: float = gene(0, 6)
    call_respect: float = gene(0, 3)
    check_weakness: float = gene(0, 0.8)
    street_memory: float = gene(0.2, 1)
    adapt_to_aggression: float = gene(0, 1)
    adapt_to_overbets: float = gene(0, 1)
    adapt_to_calling: float = gene(0, 1)
    adapt_to_folding: float = gene(0, 1)
