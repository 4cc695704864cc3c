"""The dealer who plays the equilibrium, from the table that `poker-plugin solve one-card` writes.

The equilibrium bets for value against a low card, and more against a lower one. It checks against
a middling card, and bluffs the same amounts against an ace or a king. It calls just often enough
to hold those bluffs to what they are worth.

The game depends on little but the stack in antes, so the table has rows for one usual ante, which
are scaled to the others. Only for the smallest antes do whole hundredths matter so much that they
have rows of their own.
"""

import json
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from poker_plugin.games.one_card.dealer import RANKS, SURE, Mix, Spot

USUAL_ANTE = 100
BLUFFED = 12, 11  # the ranks that he bluffs against, in the order that he turns to them


class Row(NamedTuple):
    """The equilibrium at one ante and one cap on the bet."""

    ante: int
    cap: int
    worth: list[float]  # in antes, of opening against each of the BLUFFED ranks
    bets: list[tuple[int, int, float]]  # for value: the rank seen, the bet, its chance
    bluffs: list[tuple[int, float]]  # the bet, and its chances summed over the BLUFFED ranks


class Shark:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows: dict[int, list[Row]] = {}
        for row in sorted(rows):
            self._rows.setdefault(row.ante, []).append(row)

    def row(self, spot: Spot) -> Row:
        """The row whose stack, in antes, is nearest."""
        rows = self._rows.get(spot.ante) or self._rows[USUAL_ANTE]
        cap = spot.cap * rows[0].ante / spot.ante
        above = bisect_left(rows, cap, key=lambda row: row.cap)
        return min(rows[max(0, above - 1) : above + 1], key=lambda row: abs(row.cap - cap))

    def openings(self, spot: Spot) -> list[Mix]:
        row, mixes = self.row(spot), [Counter[int]() for _ in RANKS]

        def scaled(bet: int) -> int:
            return spot.cap if bet == row.cap else min(spot.cap, round(bet * spot.ante / row.ante))

        for seen, bet, chance in row.bets:
            _add(mixes[seen], scaled(bet), round(chance * SURE))
        for bet, chance in sorted(row.bluffs, reverse=True):
            # A bet that has been rounded offers other odds, so it needs another share of bluffs.
            change = _bluffs_per_bet(scaled(bet), spot.ante) / _bluffs_per_bet(bet, row.ante)
            wanted = round(chance * change * SURE)
            for seen in BLUFFED:
                wanted -= _add(mixes[seen], scaled(bet), wanted)
        for mix in mixes:
            _add(mix, 0, SURE)
        return list(mixes)

    def calls(self, spot: Spot, bet: int) -> list[int]:
        worths = zip(BLUFFED, self.row(spot).worth, strict=True)
        ranks = max([_ranks_to_call(bet / spot.ante, rank, worth) for rank, worth in worths])
        always, sometimes = divmod(round(ranks * SURE), SURE)
        return ([SURE] * always + [sometimes] + [0] * len(RANKS))[: len(RANKS)]


@cache
def shipped() -> Shark:
    return read_table(files(__package__).joinpath("shark.json").read_text(encoding="utf-8"))


def read_table(text: str) -> Shark:
    return Shark(Row(**row) for row in json.loads(text))


def write_table(rows: Iterable[Row]) -> str:
    lines = [json.dumps(row._asdict(), separators=(",", ":")) for row in rows]
    return "[\n" + ",\n".join(lines) + "\n]\n"


def _add(mix: Counter[int], bet: int, chance: int) -> int:
    """Give the bet as much of this chance as is left, and say how much that was."""
    if chance := min(chance, SURE - mix.total()):
        mix[bet] += chance
    return chance


def _bluffs_per_bet(bet: int, ante: int) -> float:
    """With so many bluffs to each bet for value, a call breaks even."""
    return bet / (2 * ante + bet)


def _ranks_to_call(bet: float, held: int, worth: float) -> float:
    """Against how many ranks, from the two up, to call so that a bluff wins only its worth.

    A bluff that is never called wins an ante. Each call against a rank below the one `held` takes
    two antes and the bet from that, and a call against an equal rank takes one ante.
    """
    to_take = len(RANKS) * (1 - worth)
    from_lower = held * (2 + bet)
    return to_take / (2 + bet) if to_take <= from_lower else held + to_take - from_lower
