"""The computer players that an owner has put at a table, each written as a line of text.

>>> Bot.read("shark"), str(Bot("novice", "Old Tom")), Bot.read("regular #45 Mag").npc
(Bot(level='shark', name='', npc=0), 'novice Old Tom', 45)
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.state import plain

LONGEST_NAME = 60
SUFFIX = " (bot)"
LEVEL = r"[\w-]{1,40}"
_ENTRY = re.compile(rf"({LEVEL})(?: #([0-9]{{1,9}}))?(?: (.+))?")
_NAMES = ("Cog", "Gear", "Rivet", "Bolt", "Spring", "Piston", "Lever", "Widget", "Sprocket")


class Bot(NamedTuple):
    level: str
    name: str = ""
    npc: int = 0  # the id of the owner's object that it plays as

    @classmethod
    def read(cls, entry: object) -> "Bot":
        if not isinstance(entry, str) or not (match := _ENTRY.fullmatch(entry.strip())):
            raise Refusal("bad_roster", typed=entry)
        name = plain(match[3] or "").strip()[:LONGEST_NAME]
        return cls(match[1].lower(), name, int(match[2] or 0))

    def __str__(self) -> str:
        return " ".join(filter(None, (self.level, f"#{self.npc}" if self.npc else "", self.name)))


def named_apart(roster: Sequence[str], extra: int = 0) -> list[Bot]:
    """The roster and then `extra` regulars, each with a name that no other has."""
    bots = [*map(Bot.read, roster), *[Bot("regular")] * extra]
    given, used = {bot.name.lower() for bot in bots}, set[str]()
    for at, bot in enumerate(bots):
        if not bot.name or bot.name.lower() in used:
            bots[at] = bot._replace(name=next(n for n in _NAMES if n.lower() not in given | used))
        used.add(bots[at].name.lower())
    return bots


@lru_cache(maxsize=256)
def by_seat_name(roster: tuple[str, ...], extra: int) -> dict[str, Bot]:
    """By the names that they sit under."""
    return {bot.name + SUFFIX: bot for bot in named_apart(roster, extra)}
