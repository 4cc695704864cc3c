"""What an owner decides about a table's tournaments, and the blinds and prizes that follow."""

from dataclasses import dataclass
from functools import lru_cache

from poker_plugin.engine.pots import apportion
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import setting
from poker_plugin.engine.variant import MAX_SEATS
from poker_plugin.table.calendar import read_schedule, read_start
from poker_plugin.table.pace import DAY
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.view import Stakes

MAX_PLAYERS = 200
_MOST = 10**9
_TENTHS = (10, 15, 25, 50, 75)  # of the first blinds, by level; then ten times these, and so on
_USUAL_PAYOUTS = ((7, (50, 30, 20)), (4, (65, 35)), (0, (100,)))  # from so many players


@dataclass(frozen=True)
class TournamentRules(PokerRules):
    """The blinds are those of the first level."""

    small_blind: int = setting(10, "", 1, typed="blinds", example="5/10")
    big_blind: int = setting(20, "", 1, typed="blinds")
    seats: int = setting(6, "", 2, MAX_SEATS, example="6")
    entry: int = setting(100, "", 0, _MOST, example="50")  # bank chips, all for the prizes
    stack: int = setting(1500, "", 2, _MOST, example="3000")  # in tournament chips
    level_time: int = setting(
        300, "", 10, 3600, typed="levels", example="10 minutes", unit="seconds"
    )
    # The first level with antes; 0 for none.
    ante_level: int = setting(4, "", 0, 100, typed="antelevel", example="3")
    # From first place down; none for the usual ones.
    payouts: tuple[int, ...] = setting(
        (),
        "",
        example="50 30 20",
        unit="percent",
        spellings=dict.fromkeys(("usual", "default", "auto"), ()),
        refusal="bad_payouts",
    )
    min_players: int = setting(2, "", 2, MAX_PLAYERS, typed="players", example="4")
    max_players: int = setting(0, "", 0, MAX_PLAYERS, example="50", spellings={"seats": 0})
    # From there being enough players to the start.
    countdown: int = setting(60, "", 0, 3600, example="30", unit="seconds")
    # From the last entry to the refunds, if there are not enough.
    wait: int = setting(900, "", 10, DAY, example="30 minutes", unit="seconds")
    starts: str = setting("", "", example="2030-06-21 20:00", check=read_start)
    schedule: str = setting("", "", example="sat 20:00", check=read_schedule)
    late: int = setting(0, "", 0, DAY, example="20 minutes", unit="seconds")  # from the start
    reentries: int = setting(0, "", 0, 20, example="1")  # for each player, while entry is open
    added: int = setting(0, "", 0, _MOST, example="500")  # to the prizes, from the purse

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stack <= self.big_blind:
            raise Refusal("bad_stack", stack=self.stack, big=self.big_blind)
        shares = self.payouts
        falling = list(shares) == sorted(shares, reverse=True)
        if shares and not (falling and shares[-1] > 0 and sum(shares) == 100):
            raise Refusal("bad_payouts")
        if self.max_players == 1:
            raise Refusal("bad_range", setting="max_players", least=2, most=MAX_PLAYERS)
        if len(shares) > self.capacity:
            key = "too_many_places" if self.max_players else "too_many_payouts"
            raise Refusal(key, places=len(shares), seats=self.capacity)

    @property
    def min_buy_in(self) -> int:
        """What it takes to sit down."""
        return self.entry

    @property
    def capacity(self) -> int:
        return self.max_players or self.seats

    @property
    def quorum(self) -> int:
        return min(self.min_players, self.capacity)

    @property
    def is_timed(self) -> bool:
        return bool(self.starts or self.schedule)

    @property
    def takes_bookings(self) -> bool:
        """Whether entrants are free until the start, or else wait for it in their seats."""
        return self.is_timed or self.capacity > self.seats

    def stakes(self, level: int) -> Stakes:
        tens, step = divmod(level - 1, len(_TENTHS))
        tenths = _TENTHS[step] * 10**tens
        small, big = (-(-first * tenths // 10) for first in (self.small_blind, self.big_blind))
        antes = self.game.variant.has_blinds and 0 < self.ante_level <= level
        return self.forced(Stakes(small, big, max(1, big // 10) if antes else 0))

    def prizes(self, players: int, again: int = 0, added: int | None = None) -> tuple[int, ...]:
        """From first place down. They add up to the pool, even if some places are not filled."""
        pool = self.entry * (players + again) + (self.added if added is None else added)
        return _prizes(pool, (self.payouts or usual_payouts(players))[:players])


def usual_payouts(players: int) -> tuple[int, ...]:
    """A sixth of a large field is paid, each place in proportion to one over its number."""
    if (places := (players + 3) // 6) > 3:
        return tuple([1_000_000 // place for place in range(1, places + 1)])
    return next(shares for least, shares in _USUAL_PAYOUTS if players >= least)


@lru_cache(maxsize=256)  # every view has them
def _prizes(pool: int, weights: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(filter(None, apportion(pool, weights)))
