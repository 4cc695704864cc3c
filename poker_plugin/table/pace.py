"""How long tables wait."""

from dataclasses import dataclass
from math import ceil

from poker_plugin.table.state import TIME_OUTS_ALLOWED, Seat

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Pace:
    """Waiting times, in seconds."""

    hand_pause: float = 4
    bot_pause: float = 1  # for a computer player or the house
    run_out_pause: float = 1.5  # before each street, when everyone is all-in
    absence_limit: float = 600
    warning: float = 10  # before a turn runs out
    short_clock: float = 10  # to show or muck, or to reconnect
    grace: float = 60  # to log in again after a restart
    betting: float = 15  # for the others to bet on a round, once somebody has
    memory: float = 3600  # for how long a player must bring back what they left with

    def deadline(self, seat: Seat | None, since: float, clock: float) -> float:
        """When a table stops waiting for a person. It does not wait for one known to be gone."""
        if not seat or seat.time_outs >= TIME_OUTS_ALLOWED:
            return since
        end = since + clock
        if seat.offline_since is not None:
            end = min(end, max(since, seat.offline_since) + self.short_clock)
        return max(end, seat.grace_until)

    def warning_time(self, since: float, clock: float) -> float:
        return since + max(clock - self.warning, clock / 2)


def seconds_until(deadline: float, now: float) -> int:
    return max(0, ceil(deadline - now - 1e-3))
