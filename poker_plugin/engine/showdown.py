"""Who shows when, and which hands take a pot.

>>> showing_order(live=(0, 2, 3), aggressor=2)
(2, 3, 0)
>>> winners((0, 2, 3), strengths={0: 7, 2: 7}, mucked=(3,))
[0, 2]
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence

from poker_plugin.engine.protocol import Seat


def showing_order(live: Sequence[Seat], aggressor: Seat | None) -> tuple[Seat, ...]:
    """Clockwise from the last round's last bettor, or else from the left of the button."""
    first = bisect_left(live, aggressor or 0)
    return (*live[first:], *live[:first])


def winners(
    seats: Sequence[Seat], strengths: Mapping[Seat, int], mucked: Sequence[Seat]
) -> list[Seat]:
    """Those of a pot's seats that take it, given the strengths of the hands that were shown.

    The last hand left in a pot wins it unshown, and keeps it even if it is mucked afterwards.
    """
    left = [seat for seat in seats if seat not in mucked] or [max(seats, key=mucked.index)]
    if len(left) == 1:
        return left
    best = max([strengths[seat] for seat in left])
    return [seat for seat in left if strengths[seat] == best]
