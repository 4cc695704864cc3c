"""Keeping count of how each player bets."""

from collections.abc import Sequence

from poker_plugin.bots.holdem.view import Deed, Habits

_KEPT = 0.99  # of the counts, after each hand: the last hundred hands matter most


def after_hand(habits: Sequence[Habits], deeds: Sequence[Deed]) -> tuple[Habits, ...]:
    counts = [[count * _KEPT for count in each] for each in habits]
    for deed in deeds:
        if deed.owed:
            counts[deed.seat][("fold", "call", "raise").index(deed.verb)] += 1
        elif deed.verb != "fold":
            counts[deed.seat][3 if deed.verb == "check" else 4] += 1
        counts[deed.seat][5] += deed.chips - deed.owed > 2 * (deed.pot + deed.owed)
    return tuple(Habits(*[round(count, 2) for count in each]) for each in counts)
