"""Betting systems: functions that choose each Pai Gow bet from how things stand.

>>> martingale(BettingState(round=3, bank=470, base=10, last_bet=20, last_net=-20))
40
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from poker_plugin.lab.asking import BadRequest, owners_function


class BettingState(NamedTuple):
    round: int  # counted from 1
    bank: int
    base: int  # the main bet that the run was given
    last_bet: int  # the last main bet, or 0 in the first round
    last_net: int  # what that bet won, or below zero what it lost


# It returns a main bet, a whole Bet record, or None to stop.
System = Callable[[BettingState], int | Mapping[str, int] | None]


def flat(state: BettingState) -> int:
    return state.base


def martingale(state: BettingState) -> int:
    """Double after a loss, repeat after a push, and start again after a win."""
    if state.last_net < 0:
        return 2 * state.last_bet
    return state.base if state.last_net else state.last_bet or state.base


SYSTEMS: dict[str, System] = {"flat": flat, "martingale": martingale}


def system_named(name: str | System) -> System:
    """One of `SYSTEMS`, the user's `module:function` or `file.py:function`, or a function."""
    if callable(name):
        return name
    if name in SYSTEMS:
        return SYSTEMS[name]
    place, _colon, function = str(name).rpartition(":")
    if not (place and function):
        raise BadRequest(
            f"there is no betting system {name!r}: "
            f"choose {', '.join(SYSTEMS)}, module:function or file.py:function"
        )
    system: System = owners_function(place, function)
    return system
