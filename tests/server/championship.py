"""Telnet clients play the demo's tournament of several tables, from its set start to its payout."""

import re
import time
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta
from random import Random

from tests.server.kills import Gambler, pump

ENTRY, ADDED = 50, 200
SETTINGS = "POKER_HAND_PAUSE, POKER_RUN_OUT_PAUSE = 0.3, 0.05\n"


class Entrant(Gambler):
    """Bets freely, and goes all-in now and then."""

    def play(self, rng):
        if not self.states or self.table is self.answered:
            return
        state = self.answered = self.table
        if any(seat["status"] == "away" for seat in state["seats"] if seat["seat"] == state["you"]):
            self.send("poker back")
        elif state["you"] in state["turn"] and state["actions"]:
            verb = rng.choice(state["actions"][:2] * 2 + state["actions"])["verb"]
            self.send("allin" if verb in ("bet", "raise") else verb)

    @property
    def prize(self):
        paid = re.search(r"Your prize of ([\d,]+)", self.transcript)
        return int(paid[1].replace(",", "")) if paid else 0

    @property
    def place(self):
        told = re.search(r"You (?:finish (?:equal )?(\w+)|win the tournament)", self.transcript)
        return told and (told[1] or "first")


def names(count):
    return [f"Player{number}" for number in range(count)]


@contextmanager
def entered(game, count, **settings):
    """The running game's staff, and so many entrants who wait for a start in a few seconds."""
    with ExitStack() as stack:
        owner, *entrants = (
            stack.enter_context(Entrant(game.port, name)).log_in()
            for name in ("Owner", *names(count))
        )
        owner.ask("poker admin bot remove championship all", "championship")
        settings = {"schedule": "none", "late": 0, "stack": 300, "levels": 10, **settings}
        for name, value in settings.items():
            owner.ask(f"poker admin set championship {name} {value}", "from the next")
        start = datetime.now(UTC) + timedelta(seconds=4 + count / 8)
        owner.ask(f"poker admin set championship starts {start:%Y-%m-%d %H:%M:%S}", "from the next")
        for each in entrants:
            each.send("sit championship")
            pump([owner, *entrants], 0.03)
        play_until(owner, entrants, lambda: all("Entries so far" in e.transcript for e in entrants))
        yield owner, entrants


def play_until(owner, entrants, condition, seconds=300):
    rng, deadline = Random(len(entrants)), time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, [each.transcript[-300:] for each in entrants[:9]]
        pump([owner, *entrants], 0.25, rng)


def play_to_the_end(owner, entrants):
    pool = ENTRY * len(entrants) + ADDED
    play_until(owner, entrants, lambda: sum(each.prize for each in entrants) >= pool)
    play_until(owner, entrants, lambda: all(each.place for each in entrants), seconds=10)
    assert sum(each.prize for each in entrants) == pool
    assert [each.place for each in entrants].count("first") == 1


def players_left(entrants):
    standings = [each.table["tournament"] for each in entrants if each.states]
    return min([each.get("left", len(entrants)) for each in standings], default=len(entrants))
