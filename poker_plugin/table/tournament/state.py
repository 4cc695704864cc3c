"""What a tournament table remembers.

The stacks of its seats and hands are tournament chips. Each entry stays in its player's seat
account until the prizes are paid, so that the ledger alone can always refund it.
"""

from dataclasses import dataclass

from poker_plugin.table.poker.state import PokerState
from poker_plugin.table.state import TIME_OUTS_ALLOWED, Player, Rules, Seat
from poker_plugin.table.step import Step
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.view import Placing, Stakes


@dataclass(frozen=True)
class TournamentState(PokerState):
    rules: TournamentRules  # fixed from the first entry to the end
    number: int = 0  # of tournaments started
    starts: float | None = None  # while there are enough entries
    lapses: float | None = None  # when the entries go back, if there are not
    field: tuple[Player, ...] = ()  # all who began the tournament in play
    placings: tuple[Placing, ...] = ()  # best first; kept after the end, until the next entry
    level: int = 1
    level_ends: float | None = None  # from the first hand on
    abandoned: float | None = None  # when it ends, unless somebody comes back to play it
    reopens: float | None = None  # until then the result stays on show, though others are waiting

    @property
    def stakes(self) -> Stakes:
        return self.rotation.rules(self.rules).stakes(self.level)

    @property
    def entries(self) -> tuple[Player, ...]:
        """Whose entry the table holds."""
        return self.field or tuple(seat.player for seat in self.seats)

    @property
    def at_top_level(self) -> bool:
        """Once the big blind would take every chip in play, it has no need to rise."""
        return self.stakes.big_blind >= self.rules.stack * len(self.field)

    def holdings(self) -> dict[int, int]:
        return {player.id: self.rules.entry for player in self.entries if self.rules.entry}

    def has_room(self, rules: Rules) -> bool:
        return not self.field and self.reopens is None and len(self.seats) < self.rules.seats

    def chips_of(self, player_id: int) -> tuple[int, int]:
        return 0 if self.field else self.rules.entry, 0

    def is_idle(self, seat: Seat) -> bool:
        return not self.field and not seat.present

    def folds(self, seat: Seat) -> bool:
        return seat.left or seat.away or seat.time_outs >= TIME_OUTS_ALLOWED


TournamentStep = Step[TournamentState, TournamentRules]
