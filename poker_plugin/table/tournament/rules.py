"""What an owner decides about a table's tournaments, and the blinds and prizes that follow.

>>> rules = TournamentRules()
>>> [tuple(rules.blinds(level)) for level in (1, 2, 4, 7)]
[(10, 20, 0), (15, 30, 0), (50, 100, 10), (150, 300, 30)]
>>> rules.prizes(players=3), rules.prizes(players=7)
((300,), (350, 210, 140))
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.engine.pots import apportion
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.holdem.layout import MAX_SEATS
from poker_plugin.table.holdem.rules import HoldemRules
from poker_plugin.table.pace import DAY
from poker_plugin.text.table_view import Blinds

_MOST = 10**9
_TENTHS = (10, 15, 25, 50, 75)  # of the first blinds, by level; then ten times these, and so on
_USUAL_PAYOUTS = ((7, (50, 30, 20)), (4, (65, 35)), (0, (100,)))  # from so many players


@dataclass(frozen=True)
class TournamentRules(HoldemRules):
    """The blinds are those of the first level."""

    name: ClassVar[str] = "tournament"
    ranges: ClassVar[Mapping[str, tuple[int, int]]] = {
        **HoldemRules.ranges,
        "entry": (0, _MOST),
        "stack": (2, _MOST),
        "level_time": (10, 3600),
        "ante_level": (0, 100),
        "min_players": (2, MAX_SEATS),
        "countdown": (0, 3600),
        "wait": (10, DAY),
    }

    small_blind: int = 10
    big_blind: int = 20
    seats: int = 6
    entry: int = 100  # in bank chips, all of which go to the prizes
    stack: int = 1500  # in tournament chips
    level_time: int = 300
    ante_level: int = 4  # the first with antes; 0 for none
    payouts: tuple[int, ...] = ()  # percentages from first place down; none for the usual ones
    min_players: int = 2
    countdown: int = 60  # from there being enough players to the start
    wait: int = 900  # from the last entry to the refunds, if there are not enough

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stack <= self.big_blind:
            raise Refusal("bad_stack", stack=self.stack, big=self.big_blind)
        shares = self.payouts
        if not isinstance(shares, list | tuple) or any(type(each) is not int for each in shares):
            raise Refusal("bad_payouts")
        falling = list(shares) == sorted(shares, reverse=True)
        if shares and not (falling and shares[-1] > 0 and sum(shares) == 100):
            raise Refusal("bad_payouts")
        if len(shares) > self.seats:
            raise Refusal("too_many_payouts", places=len(shares), seats=self.seats)
        object.__setattr__(self, "payouts", tuple(shares))

    @property
    def min_buy_in(self) -> int:
        """What it takes to sit down."""
        return self.entry

    @property
    def quorum(self) -> int:
        return min(self.min_players, self.seats)

    def blinds(self, level: int) -> Blinds:
        tens, step = divmod(level - 1, len(_TENTHS))
        tenths = _TENTHS[step] * 10**tens
        small, big = (-(-first * tenths // 10) for first in (self.small_blind, self.big_blind))
        return Blinds(small, big, max(1, big // 10) if 0 < self.ante_level <= level else 0)

    def prizes(self, players: int) -> tuple[int, ...]:
        """From first place down. They add up to the entries, even if some places are not filled."""
        usual = next(shares for least, shares in _USUAL_PAYOUTS if players >= least)
        prizes = apportion(self.entry * players, (self.payouts or usual)[:players])
        return tuple(filter(None, prizes))
