"""Counting every all-in before the flop: each kind of hand against each, on every board."""

from collections.abc import Iterable
from math import comb
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from poker_plugin.engine.cards import Cards
from poker_plugin.odds.holes import BITS, KINDS, WAYS, meetings, showdown_strengths

_NEVER = np.iinfo(np.int16).max


def count(boards: Iterable[tuple[Cards, int]]) -> NDArray[np.float64]:
    """For each kind against each: how often it wins outright, over all ways to hold them."""
    wins = np.zeros((len(KINDS), len(KINDS)), np.int32)
    waiting: dict[int, list[Cards]] = {}

    def add(batch: list[Cards], weight: int) -> None:
        counts = np.zeros(wins.shape, np.uint8)  # bytes are several times quicker to add
        for board in batch:
            strengths = showdown_strengths(board)
            ranks = np.unique(strengths, return_inverse=True)[1].astype(np.int16)
            counts += (ranks[:, None] > np.where(strengths < 0, _NEVER, ranks)).view(np.uint8)
        wins[:] += counts.astype(np.int32) * weight

    for board, weight in boards:
        waiting.setdefault(weight, []).append(board)
        if len(waiting[weight]) == np.iinfo(np.uint8).max:
            add(waiting.pop(weight), weight)
    for weight, batch in waiting.items():
        add(batch, weight)
    member = np.eye(len(WAYS))[KINDS]
    by_kind: NDArray[np.float64] = member.T @ (wins * (BITS[:, None] & BITS == 0)) @ member
    return by_kind


def write(wins_a_board: NDArray[np.float64], path: Path) -> None:
    """As equities, in the form that `odds.holes.matchups` reads."""
    dealt = meetings() * comb(48, 5) / comb(52, 5)
    shares = 0.5 + (wins_a_board - wins_a_board.T) / (2 * dealt)
    with path.open("wb") as file:
        np.save(file, np.rint(shares * np.iinfo(np.uint16).max).astype(np.uint16))
