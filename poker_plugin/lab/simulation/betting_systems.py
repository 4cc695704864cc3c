"""Betting systems: functions that choose each Pai Gow bet from how things stand.

>>> martingale(BettingState(round=3, bank=470, base=10, last_bet=20, last_net=-20))
40
"""

import os
import runpy
import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import NamedTuple

from poker_plugin.lab.asking import BadRequest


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
    try:
        found: System | None = _names_in(place).get(function)
    except (Exception, SystemExit) as error:
        raise BadRequest(f"{place} could not be loaded: {one_line(error)}") from error
    if not callable(found):
        raise BadRequest(f"{place} has no function {function!r}")
    return found


def one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")


def _names_in(place: str) -> Mapping[str, System]:
    if place.endswith(".py"):
        return runpy.run_path(os.path.expanduser(place))
    sys.path.append(os.getcwd())  # unlike `python -m`, an installed script does not look here
    try:
        return vars(import_module(place))
    finally:
        sys.path.pop()
