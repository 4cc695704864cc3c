"""Who can win which chips.

From each opponent a player wins no more than they matched, so every all-in closes a pot and opens
the next. Folded chips stay where they are.

    >>> side_pots([200, 500, 500, 500], live=(0, 1, 2, 3), all_in={0})
    [Pot(chips=800, seats=(0, 1, 2, 3)), Pot(chips=900, seats=(1, 2, 3))]
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from poker_plugin.engine.protocol import Position


class Pot(NamedTuple):
    chips: int
    seats: tuple[Position, ...]


def side_pots(
    paid: Sequence[int], live: Sequence[Position], all_in: Collection[Position], dead: int = 0
) -> list[Pot]:
    """The main pot, then the side pots. `dead` chips match nothing and join the main pot."""
    # Credit: side pots are built as in the worked example of Muck's forum post
    # "Dissertation Excerpts" (2005), section 4.2.4.
    pots = []
    floor = 0
    seats = tuple(live)
    for cap in sorted({paid[seat] for seat in live if seat in all_in}):
        chips = dead + sum([min(amount, cap) - floor for amount in paid if amount > floor])
        pots.append(Pot(chips, seats))
        seats = tuple([seat for seat in seats if seat not in all_in or paid[seat] > cap])
        floor, dead = cap, 0
    rest = dead + sum([amount - floor for amount in paid if amount > floor])
    if rest and not seats:
        # Everyone who put in this much has folded, so it falls to the last pot.
        pots[-1] = Pot(pots[-1].chips + rest, pots[-1].seats)
    elif rest:
        pots.append(Pot(rest, seats))
    return [pot for pot in pots if pot.chips]


def share(chips: int, winners: Sequence[Position]) -> dict[Position, int]:
    """Divide a pot. The first of the winners get an odd chip each."""
    even, spare = divmod(chips, len(winners))
    return {seat: even + 1 if at < spare else even for at, seat in enumerate(winners)}


def apportion(chips: int, weights: Sequence[int]) -> tuple[int, ...]:
    """Divide chips in proportion to the weights. The largest remainders get the odd ones.

    >>> apportion(5, [100, 0, 50])
    (3, 0, 2)
    """
    parts = [divmod(chips * weight, sum(weights)) for weight in weights]
    spare = chips - sum(whole for whole, _rest in parts)
    lucky = set(sorted(range(len(parts)), key=lambda at: -parts[at][1])[:spare])
    return tuple(whole + (at in lucky) for at, (whole, _rest) in enumerate(parts))
