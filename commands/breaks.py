"""A break from the tables, which a player takes and nobody can end."""

import re

from poker_plugin.commands.base import PokerCommand
from poker_plugin.engine.protocol import Refusal
from poker_plugin.runtime import clocks
from poker_plugin.runtime.delivery import send
from poker_plugin.runtime.seating import remove_patron
from poker_plugin.store import patrons
from poker_plugin.store.objects import as_player
from poker_plugin.table.pace import DAY
from poker_plugin.text.catalogue import duration, say

_HOUR = 3_600
_UNITS = {"h": _HOUR, "d": DAY, "w": 7 * DAY, "m": 30 * DAY, "y": 365 * DAY}
_LONGEST = 10 * _UNITS["y"]
_LENGTH = re.compile(
    r"(?:for )?(?P<count>[0-9]{1,9} ?|an? |one )(?P<unit>h(?:ours?|rs?)?|d(?:ays?)?|w(?:eeks?)?"
    r"|months?|y(?:ears?)?)(?P<sure> confirm)?"
)


class CmdBreak(PokerCommand):
    """
    Keep yourself away from all poker tables for a time.

    Usage:
      poker break <number> hours, days, weeks, months or years

    You are asked to confirm. Until the break is over, no character of your
    account can sit down or buy chips. You keep your chips, and can sell them.
    Nobody can shorten a break: neither you nor staff.
    """

    key = "poker break"
    limited = True

    def is_leaving(self, text: str) -> bool:
        return text.lower().endswith("confirm")

    def perform(self, text: str) -> None:
        patron, now = as_player(self.caller).patron, clocks.now()
        left = max((each.break_until - now for each in patrons.exclusions([patron])), default=0)
        if not (match := _LENGTH.fullmatch(text.lower())):
            raise Refusal("on_break", wait=duration(left)) if left > 0 else Refusal("break_usage")
        count = match["count"].strip()
        seconds = (int(count) if count.isdigit() else 1) * _UNITS[match["unit"][0]]
        if not 0 < seconds <= _LONGEST:
            raise Refusal("break_range")
        if seconds <= left:
            raise Refusal("on_break", wait=duration(left))
        if not match["sure"]:
            raise Refusal("break_confirm", wait=duration(seconds), length=match[0])
        patrons.take_break(patron, now + seconds)
        remove_patron(patron, "leaves")
        send(self.caller, say("break_taken", wait=duration(seconds)))
