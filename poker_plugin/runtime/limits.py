"""How often something may be done. The counts are not stored, so a reload forgives them."""

from collections.abc import Hashable
from typing import NamedTuple

from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks, conf
from poker_plugin.table.step import Seconds

_SWEPT_AT = 2_000
spent: dict[tuple["Limit", Hashable], list[float]] = {}  # when each use stops counting


class Limit(NamedTuple):
    """So many times in any so many seconds, for each of whoever is counted."""

    name: str
    times: int
    seconds: float

    def wait(self, who: Hashable) -> float:
        """Until it may be done again."""
        ends = spent.get((self, who), [])
        return max(0, ends[0] - clocks.now()) if len(ends) >= self.times else 0

    def note(self, who: Hashable) -> None:
        now = clocks.now()
        if len(spent) >= _SWEPT_AT:
            for key in [key for key, ends in spent.items() if ends[-1] <= now]:
                del spent[key]
        spent[self, who] = [*spent.get((self, who), ()), now + self.seconds][-self.times :]


def take(*counted: tuple[Limit, Hashable]) -> bool:
    """Use each of these limits once, unless any is used up."""
    if any(limit.wait(who) for limit, who in counted):
        return False
    for limit, who in counted:
        limit.note(who)
    return True


def on_typing(kind: str) -> Limit | None:
    """Of commands that could flood a room or the ledger, or that cost the game much."""
    return Limit(kind, most, 60) if (most := conf.commands_a_minute()) else None


def require(*counted: tuple[Limit, Hashable]) -> None:
    if not take(*counted):
        wait = max(limit.wait(who) for limit, who in counted)
        raise Refusal("too_often", wait=Seconds(max(1, wait)))
