"""A Stay or Fold player whose limits were bred, not worked out."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.genes import Genome, gene
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.house import PLAYER
from poker_plugin.engine.protocol import Action, Option, View
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.odds.every_hole import outlook
from poker_plugin.odds.holes import Floats, number_of
from poker_plugin.odds.three_way import starting_equities


def street_of(board: Cards) -> int:
    return max(0, len(board) - 2)


@dataclass(frozen=True, eq=False)
class StayOrFoldGenome(Genome):
    """It pays if its equity, plus its chance of a big hand at some weight, is enough."""

    game: ClassVar[str] = "stay-or-fold"

    equity_for_flop: float = gene(0, 1)
    equity_for_turn: float = gene(0, 1)
    equity_for_river: float = gene(0, 1)
    equity_for_showdown: float = gene(0, 1)
    big_hand_weight_for_flop: float = gene(-1, 1)
    big_hand_weight_for_turn: float = gene(-1, 1)
    big_hand_weight_for_river: float = gene(-1, 1)

    def stays(self, street: int, signs: Floats) -> NDArray[np.bool_]:
        needed, weight = (
            (self.equity_for_flop, self.big_hand_weight_for_flop),
            (self.equity_for_turn, self.big_hand_weight_for_turn),
            (self.equity_for_river, self.big_hand_weight_for_river),
            (self.equity_for_showdown, 0),
        )[street]
        enough: NDArray[np.bool_] = signs[0] + np.float32(weight) * signs[1] > np.float32(needed)
        return enough

    def __call__(
        self, game: StayOrFold, view: View, options: Sequence[Option], rng: Random
    ) -> Action:
        stay, signs = options[-1], signs_of(view.board)[:, number_of(view.seats[PLAYER].cards)]
        pays = not stay.min or self.stays(street_of(view.board), signs)
        return Action(stay.verb if pays else "fold")


def signs_of(board: Cards) -> Floats:
    """For every hole: its equity against two hands, and its chance of becoming a big hand."""
    equities = outlook(board).equities
    equity = equities[1] if board else starting_equities()
    return np.stack([equity, equities[3] - np.square(np.square(equities[1]))])
