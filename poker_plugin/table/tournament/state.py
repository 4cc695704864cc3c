"""What a tournament's tables remember. The first also keeps what concerns them all.

The stacks of its seats and hands are tournament chips. Each entry stays in its player's seat
account until the prizes are paid, so that the ledger alone can always refund it.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from poker_plugin.table.poker.state import PokerDeal, PokerState
from poker_plugin.table.state import THE_HOUSE, TIME_OUTS_ALLOWED, Entrant, Player, Rules, Seat
from poker_plugin.table.step import Contest, Step
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.view import Placing, Stakes


class Payment(NamedTuple):
    """What is still to be done for one entrant of a tournament that has ended."""

    player: Player
    chips: int
    notice: str  # prize_paid, entry_refunded or lapsed
    told: bool = True  # of the end, and of their place
    place: int = 0  # if it was played out
    tied: bool = False
    net: int = 0
    from_house: int = 0


@dataclass(frozen=True)
class TournamentState(PokerState):
    rules: TournamentRules  # fixed from the first entry to the end
    number: int = 0  # of tournaments started
    level: int = 1
    level_ends: float | None = None  # all the tables' levels end at the same moments
    hand_for_hand: bool = False
    # The rest is the first table's alone.
    bookings: tuple[Player, ...] = ()  # who have entered, and have no seat until the start
    starts: float | None = None  # a set time, or else while there are enough entries
    reminded: bool = False  # of a set start
    lapses: float | None = None  # when the entries go back, if there are not enough
    put_off_by: tuple[str, ...] = ()  # the patrons whose leaving has stopped a countdown
    field: tuple[Player, ...] = ()  # all who have been in the tournament in play
    again: tuple[int, ...] = ()  # a player's id for each of their re-entries
    added: int = 0  # what the purse has put in
    late_ends: float | None = None  # while late entry is open
    clocked: float = 0  # when it started, or its clocks were last restarted
    dealt: int = 0  # the last hand of any side table that has closed
    fallen: tuple[Entrant, ...] = ()  # out in this round of hand for hand, and not yet placed
    placings: tuple[Placing, ...] = ()  # best first; kept after the end, until the next entry
    abandoned: float | None = None  # when it ends, unless somebody comes back to play it
    owed: tuple[Payment, ...] = ()
    reopens: float | None = None  # until then the result stays on show, though others are waiting

    @property
    def stakes(self) -> Stakes:
        return self.rotation.rules(self.rules).stakes(self.level)

    @property
    def in_play(self) -> bool:
        return bool(self.field or self.part)

    @property
    def entries(self) -> tuple[Player, ...]:
        """Whose entry the first table holds."""
        return self.field or self.bookings or tuple(s.player for s in self.seats if not self.part)

    @property
    def left(self) -> int:
        """How many of the field have no place yet."""
        return len(self.field) - len(self.placings)

    @property
    def people(self) -> int:
        if self.field:
            return sum([p.id > 0 for p in self.field]) - sum([p[0].id > 0 for p in self.placings])
        return 0 if self.rules.is_timed else len(self.entries)

    @property
    def booked(self) -> tuple[Player, ...]:
        return self.bookings

    @property
    def planned(self) -> float | None:
        return (self.starts or self.lapses) if self.rules.takes_bookings else None

    @property
    def prizes(self) -> tuple[int, ...]:
        """Of the tournament in play."""
        return self.rules.prizes(len(self.field), len(self.again), self.added)

    @property
    def chips_in_play(self) -> int:
        return self.rules.stack * (len(self.field) + len(self.again))

    def contest(self, deal: PokerDeal) -> Contest:
        """A tournament with no prizes is played to win."""
        left, stacks = self.left - len(self.fallen), deal.hand.setup.stacks
        others = max(0, left - len(stacks)), self.chips_in_play - sum(stacks)
        return Contest(self.prizes[:left] or (1,), *others)

    def paid_by(self, player: Player) -> int:
        return self.rules.entry * (1 + self.again.count(player.id))

    def may_enter_again(self, player: Player) -> bool:
        is_open = self.late_ends is not None and not player.bot
        return is_open and self.again.count(player.id) < self.rules.reentries

    def holdings(self) -> dict[int, int]:
        chips = Counter({player.id: self.rules.entry for player in self.entries})
        for player_id in self.again:
            chips[player_id] += self.rules.entry
        for payment in self.owed:
            chips[payment.player.id] += payment.chips
        chips[THE_HOUSE.id] = self.added
        return dict(+chips)

    def has_room(self, rules: Rules) -> bool:
        is_open = not (self.in_play or self.owed) and self.reopens is None
        return is_open and len(self.entries) < self.rules.capacity

    def chips_of(self, player_id: int) -> tuple[int, int]:
        return 0 if self.in_play else self.rules.entry, 0

    def idle_seats(self) -> list[Seat]:
        return [] if self.in_play else [seat for seat in self.seats if seat.absence]

    def folds(self, seat: Seat) -> bool:
        return seat.left or seat.away or seat.time_outs >= TIME_OUTS_ALLOWED


TournamentStep = Step[TournamentState, TournamentRules]
