"""Duplicate Hold'em: each deal is played once for every way round that the players can sit.

So everyone holds each seat's cards, and most of the luck of the deal cancels. A deal's total is
one sample. A sitting is a run of deals through which the players remember each other's habits.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from poker_plugin.bots.holdem.habits import after_hand
from poker_plugin.bots.holdem.view import Habits, Policy
from poker_plugin.lab.holdem import arena
from poker_plugin.lab.holdem.arena import BIG_BLIND, Stakes


class Sitting(NamedTuple):
    won: NDArray[np.float64]  # big blinds a hand: a row for each deal, a column for each player
    habits: list[Habits]  # at its end


def sit(policies: Sequence[Policy], deals: int, name: str, stakes: Stakes) -> Sitting:
    """`name` seeds all of it."""
    rng, count = Random(name), len(policies)
    won, habits = np.zeros((deals, count)), [Habits()] * count
    for number in range(deals):
        # Neighbours change from deal to deal, since it pays to sit behind some players.
        deck, order, luck = arena.shuffled(rng), rng.sample(range(count), count), rng.random()
        for turn in range(count):
            seated = order[turn:] + order[:turn]
            position = arena.deal(deck, [habits[player] for player in seated], stakes)
            # A seat also rolls the same dice, whoever is in it.
            rngs = [Random(luck + seat) for seat in range(count)]
            position = arena.play(position, [policies[player] for player in seated], rngs)
            won[number, seated] += position.payoffs()
            learnt = after_hand(position.habits, position.deeds)
            for player, own in zip(seated, learnt, strict=True):
                habits[player] = own
    return Sitting(won / (count * BIG_BLIND), habits)
