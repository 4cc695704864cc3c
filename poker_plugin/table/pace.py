"""How long tables wait."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from poker_plugin.table.calendar import GREENWICH, Zone
from poker_plugin.table.state import TIME_OUTS_ALLOWED, Seat

DAY = 24 * 60 * 60


class Hearing(NamedTuple):
    """When a player's screen reader will have finished with what it has been sent."""

    everything: float = 0
    play: float = 0  # the hands alone, so that no listener can hold a table up with chatter
    prompt: float = 0  # their latest, and all before it
    asked: float = 0  # when that was sent


_SILENCE = Hearing()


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
    reload: float = 30  # for a web page to come back
    speech_wait: float = 45  # the longest that anything is put off for a screen reader
    reminder: float = 300  # before a tournament's set start
    empty_home: float = 120  # until a home game that nobody sits at goes away
    zone: Zone = GREENWICH  # of the times that an owner sets
    hearing: Mapping[int, Hearing] = field(default_factory=dict, compare=False)  # by player id

    def deadline(self, seat: Seat | None, since: float, clock: float) -> float:
        """When a table stops waiting for a person. It does not wait for one known to be gone."""
        if not seat or seat.time_outs >= TIME_OUTS_ALLOWED:
            return since
        end = since + clock
        if seat.offline_since is not None:
            end = min(end, max(since, seat.offline_since) + self.short_clock)
        return max(end, seat.grace_until, min(seat.reloading_until, since + clock + self.reload))

    def once_heard(self, due: float, seats: Iterable[Seat | None]) -> float:
        """When the table does something that is due, without talking over these players' speech."""
        heard = [self._of(seat).play for seat in seats] if self.hearing else ()
        return min(max([due, *heard]), due + self.speech_wait)

    def once_prompted(self, seat: Seat | None, since: float) -> float:
        """When a player's clock starts, for a decision that was put to them at `since`."""
        heard = self._of(seat) if self.hearing else _SILENCE
        if heard.asked < since:
            return since
        return min(max(since, heard.prompt), since + self.speech_wait)

    def warning_time(self, since: float, clock: float) -> float:
        return since + max(clock - self.warning, clock / 2)

    def _of(self, seat: Seat | None) -> Hearing:
        return self.hearing.get(seat.player.id, _SILENCE) if seat and seat.present else _SILENCE


def seconds_until(deadline: float, now: float) -> int:
    return max(0, ceil(deadline - now - 1e-3))
