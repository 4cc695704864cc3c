"""What an owner decides: the rules of one table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from poker_plugin.bots.roster import Bot
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import MAX_CHIPS, Refusal
from poker_plugin.games.holdem.layout import MAX_SEATS

_STRADDLES = ("off", "optional", "always")


@dataclass(frozen=True)
class HoldemRules:
    """The settings of any Hold'em table. None can be made that a hand could not be dealt under."""

    ranges: ClassVar[Mapping[str, tuple[int, int]]] = {
        "small_blind": (1, MAX_CHIPS),
        "big_blind": (1, MAX_CHIPS),
        "seats": (2, MAX_SEATS),
        "clock": (5, 600),
        "time_bank": (0, 600),
        "max_raises": (1, 20),
        "bots": (0, MAX_SEATS - 1),
    }

    limit: str = Limit.NO_LIMIT.value
    small_blind: int = 1
    big_blind: int = 2
    seats: int = 9
    clock: int = 30  # seconds for a decision
    time_bank: int = 60  # further seconds that each player may draw on
    max_raises: int = 4  # in a round of fixed-limit
    bots: int = 0  # regulars, who sit beside those of the roster
    roster: tuple[str, ...] = ()  # computer players, as `Bot.read` takes them
    hints: bool = False  # whether `poker hint` may be used
    odds: bool = False  # whether `poker odds` may be used

    def __post_init__(self) -> None:
        if self.limit not in list(Limit):
            raise Refusal("bad_limit", typed=self.limit)
        for name, (least, most) in self.ranges.items():
            value = getattr(self, name)
            if type(value) is not int or not least <= value <= most:
                raise Refusal("bad_range", setting=name.replace("_", " "), least=least, most=most)
        for name in ("odds", "hints"):
            if type(getattr(self, name)) is not bool:
                raise Refusal("bad_switch", setting=name)
        if not isinstance(self.roster, list | tuple):
            raise Refusal("bad_roster", typed=self.roster)
        object.__setattr__(self, "roster", tuple(str(Bot.read(each)) for each in self.roster))
        if self.small_blind > self.big_blind:
            raise Refusal("bad_blinds", small=self.small_blind, big=self.big_blind)
        if (bots := self.bots + len(self.roster)) >= self.seats:
            raise Refusal("too_many_bots", bots=bots, seats=self.seats)

    @property
    def has_bots(self) -> bool:
        return bool(self.bots or self.roster)


@dataclass(frozen=True)
class Rules(HoldemRules):
    """A cash table's."""

    name: ClassVar[str] = "holdem"
    ranges: ClassVar[Mapping[str, tuple[int, int]]] = {
        **HoldemRules.ranges,
        "ante": (0, MAX_CHIPS),
        "min_buy_in": (1, MAX_CHIPS),
        "max_buy_in": (1, MAX_CHIPS),
        "rake": (0, 20),
        "rake_cap": (1, MAX_CHIPS),
    }

    ante: int = 0
    straddle: str | bool = "off"
    min_buy_in: int = 40
    max_buy_in: int = 400
    rake: int = 0  # the percentage that the house takes of a pot that has seen a flop
    rake_cap: int = 6  # in a hand

    def __post_init__(self) -> None:
        super().__post_init__()
        if isinstance(self.straddle, bool):
            object.__setattr__(self, "straddle", _STRADDLES[self.straddle])
        if self.straddle not in _STRADDLES:
            raise Refusal("bad_straddle")
        if self.straddle != "off" and self.limit == Limit.FIXED_LIMIT:
            raise Refusal("straddle_fixed")
        if self.min_buy_in > self.max_buy_in:
            raise Refusal("bad_buy_in", least=self.min_buy_in, most=self.max_buy_in)
        if self.min_buy_in < (cost := self.big_blind + self.ante):
            raise Refusal(
                "short_buy_in", least=self.min_buy_in, cost=cost, low=20 * cost, high=200 * cost
            )

    @property
    def usual_buy_in(self) -> int:
        """A hundred big blinds, or as near to that as the range allows."""
        return min(max(100 * self.big_blind, self.min_buy_in), self.max_buy_in)
