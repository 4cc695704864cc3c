"""`kill -9` of the Server at random moments, while every game and an exchange are in play.

python -m tests.server.kills 300 --games 3
bash .ci/postgres python -m tests.server.kills 30
bash .ci/mariadb python -m tests.server.kills 30
"""

import argparse
import os
import random
import re
import select
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path

from tests.server.databases import SERVERS
from tests.server.harness import COLOUR, Player, assert_no_tracebacks
from tests.server.rig import Game

SEATS = {"Ann": "holdem", "Bob": "holdem", "Cyd": "holdem", "Dee": "onecard"}
SEATS |= {"Eve": "stayorfold", "Fay": "paigow", "Gus": "paigow", "Hal": "tournament"}
DRAW, HOME = "triple", "card table"
SEATS |= {"Max": DRAW, "Ned": DRAW, "Ola": HOME, "Pam": HOME}  # Ola hosts, and deals badugi
STACK = 200  # in the tournament, which Hal enters again and again against the demo's bots
CONTENDERS = "Ivy", "Jon", "Kim", "Lou"  # who, with three bots, make a tournament of two tables
GOLD, RATE, CLOCK = 1_000_000, 10, 5
SETTINGS = f"""
POKER_CURRENCY = {{"attribute": "gold", "rate": {RATE}}}
POKER_HAND_PAUSE = POKER_BOT_PAUSE = POKER_RUN_OUT_PAUSE = 0.02
POKER_HISTORY_HANDS = 1_000_000
POKER_COMMANDS_A_MINUTE = 0
"""
TYPECLASSES = "poker_plugin.typeclasses"
HEADING = re.compile(r"(?:Hand|Round) ([\d,]+)\.")
# The lines that tell a hand, and so are also in its history.
EVENT = re.compile(
    r"(You|[A-Z]\w\w|The dealer) (are dealt|posts?|checks?|calls?|bets |raises?|folds?|shows?|"
    r"split into|has split|wins? the (pot|prize)|pay \d+\.)|(Flop|Turn|River):|Your card|"
    r"The dealer's card|Your high hand|(You|[A-Z]\w\w) (throw away|draws? |stands? pat)"
)


class Gambler(Player):
    """Makes a random move whenever it has one, and remembers all that it was told."""

    def __init__(self, port, name):
        self.transcript, self.answered, self.kills = "", None, []
        super().__init__(port, name)

    def applicationDataReceived(self, data):
        self.transcript += COLOUR.sub("", data.decode(errors="replace")).replace("\r", "")
        super().applicationDataReceived(data)

    @property
    def plays_for_cash(self):
        return SEATS.get(self.name) in ("holdem", "paigow", DRAW, HOME)

    def play(self, rng):
        if not self.states or self.table is self.answered:
            return
        state = self.answered = self.table
        if not state["you"]:
            self.send("sit tournament")
            return
        me = next(seat for seat in state["seats"] if seat["seat"] == state["you"])
        if me["status"] in ("away", "owes"):
            self.send("poker back post")
        elif not state["pot"] and me["stack"] < 40 and self.plays_for_cash:
            self.send("poker rebuy")
        elif state["you"] in state["turn"] and state["actions"]:
            action = rng.choice([*state["actions"], *state["actions"][1:2] * 3])
            more = f" {action['min']}" if action["verb"] in ("bet", "raise") else ""
            if action["verb"] == "draw":
                more = " " + (" ".join(rng.sample(me["cards"], rng.randrange(4))) or "none")
            if state["game"] == "pai-gow":
                more = " best" if action["verb"] == "split" else " 5 fortune 1 progressive"
            self.send(action["verb"] + more)


class Contender(Gambler):
    """Enters the tournament of several tables whenever it can: in time, late or again."""

    asked = 0

    def play(self, rng):
        if self.states and self.table["you"]:
            deciding = self.table is not self.answered and self.table["you"] in self.table["turn"]
            if deciding and rng.random() < 0.3:  # so that players go out, and others are moved
                self.answered = self.table
                self.send("allin")
            super().play(rng)
        elif time.monotonic() > self.asked + 0.5:
            self.asked = time.monotonic()
            self.send("sit championship")


class Trader(Gambler):
    """Buys and sells chips without a pause, one order at a time."""

    expected = wallet = 0

    def applicationDataReceived(self, data):
        super().applicationDataReceived(data)
        if said := re.findall(r"You have ([\d,]+) chips", self.transcript[-len(data) - 40 :]):
            self.wallet = int(said[-1].replace(",", ""))

    def play(self, rng):
        if self.wallet == self.expected:
            change = RATE * rng.choice([1, 2, -1] if self.wallet else [1])
            self.expected += change
            self.send(f"chips {'buy' if change > 0 else 'sell'} {abs(change)}")

    def check(self):
        """An order that was answered is stored, and the last one is whole or not there at all."""
        self._text, announced = "", self.wallet
        self.ask("chips", "chips sell")
        wallet = self.wallet
        self.ask("chips buy 999,999,999,990", "and you have ")
        gold = int(re.sub(r"\D", "", self.read_until(".", timeout=60)))
        assert wallet in (announced, self.expected), self.transcript[-1000:]
        assert gold * RATE + wallet == GOLD * RATE
        self.expected = wallet


def pump(clients, seconds, rng=None):
    """Take in what arrives for so long and, given dice, play."""
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        for client in clients if rng else ():
            client.play(rng)
        sockets = {client._socket: client for client in clients}
        for ready in select.select(sockets, [], [], left)[0]:
            sockets[ready]._receive(0)


@contextmanager
def in_play(game):
    """The game running, with its staff, its gamblers and its trader."""
    game.build("Owner", "Tom", *SEATS, *CONTENDERS, gold=GOLD)
    game.start()
    with ExitStack() as stack:
        owner, trader, *gamblers = (
            stack.enter_context(kind(game.port, name)).log_in()
            for kind, name in [(Gambler, "Owner"), (Trader, "Tom"), *((Gambler, n) for n in SEATS)]
        )
        owner.contenders = [
            stack.enter_context(Contender(game.port, n)).log_in() for n in CONTENDERS
        ]
        owner.ask(f"create/drop {DRAW}:{TYPECLASSES}.tables.CashTable", "You create")
        owner.ask(f"poker admin set {DRAW} variant triple-draw", "from the next")
        owner.ask(f"create deck:{TYPECLASSES}.deck.DeckOfCards", "You create")
        owner.ask("give deck = Ola", "You give")
        gamblers[-2].ask("poker host badugi", "blinds")
        clocks = [f"{table} clock {CLOCK}" for table in {*SEATS.values(), "championship"}]
        stakes = "onecard stake 10", "stayorfold stake 10", "holdem rake 5", "holdem jackpot 50"
        quick = (f"tournament {each}" for each in (f"stack {STACK}", "levels 10", "countdown 0"))
        several = (
            "schedule none",
            "players 7",
            "late 30",
            "reentries 20",
            f"stack {2 * STACK}",
            "countdown 0",
        )
        for setting in (*clocks, *stakes, *quick, *(f"championship {each}" for each in several)):
            owner.ask(f"poker admin set {setting}", "from the next")
        for contender in owner.contenders:
            contender.ask("chips buy 1m", "You buy")
        for gambler in gamblers:
            gambler.ask("chips buy 1m", "You buy")
            gambler.ask(f"sit {SEATS[gambler.name]}", "You sit down", "You enter")
        yield owner, trader, gamblers


def kill_and_check(game, owner, trader, gamblers, times, seed=0):
    """The audit also finds each tournament's chips and players, each at one of its tables."""
    rng, tally = random.Random(seed), Counter()
    clients = [owner, trader, *gamblers, *owner.contenders]
    pump(clients, 1, rng)
    for _ in range(times):
        counts = [len(each.states) for each in gamblers]
        while any(len(each.states) < n + 3 for each, n in zip(gamblers, counts, strict=True)):
            pump(clients, 0.1, rng)  # play goes on, at every table
            tally["waits"] += 1
            assert tally["waits"] < 600, [each.transcript[-400:] for each in gamblers]
        tally["waits"] = 0
        delay = rng.uniform(0.05, 0.6)
        (killer := threading.Timer(delay, game.kill_server)).start()
        pump(clients, delay, rng)
        killer.join()
        overdue = time.monotonic() + CLOCK
        audit = game.start_audit()
        pump(clients, 0.3)
        before = [(each.table, len(each.states), len(each.transcript)) for each in gamblers]
        standings = [each.table["tournament"] for each in owner.contenders if each.states]
        tally["with several tables in play"] += any(s.get("tables", 1) > 1 for s in standings)
        assert "The books balance." in game.finish(audit)
        pump(clients, max(0, overdue - 3 - time.monotonic()))
        game.start()
        tally["kills"] += 1
        tally["with every clock overdue"] += time.monotonic() > overdue
        come_back(clients)
        trader.check()
        for gambler, (state, count, told) in zip(gamblers, before, strict=True):
            gambler.kills.append(told)
            if "tournament" in state:
                gambler.send("poker table tournament")  # a watcher who was cut off is sent nothing
            gambler.until(lambda _, gambler=gambler, count=count: len(gambler.states) > count)
            tally["hands that came back"] += (back := check_return(state, gambler.states[count]))
            tally["hands of a draw game that came back"] += back and SEATS[gambler.name] == DRAW
            tally["and of a home game"] += back and SEATS[gambler.name] == HOME
            if "tournament" in state:
                tally["tournaments that came back"] += check_standing(state, gambler.states[count])
            assert "out of time" not in gambler.transcript[told:].split("Your turn")[0]
    pump(clients, 1, rng)
    for gambler in gamblers:
        gambler.ask("stand", "You leave", "You stop watching")
    owner.ask("poker admin void championship", "is void", "No hand is being played")
    pump(clients, 0.5)
    told = "".join(each.transcript for each in owner.contenders)
    tally["moves between tables"] = told.count("are moved to table")
    tally["announced lines found in the histories"] = sum(map(check_history, gamblers))
    return +tally


def come_back(clients):
    """After a kill, Evennia may leave a session logged in but out of character."""
    for client in clients:
        client._text = ""
        if "not available" in client.ask("poker help fold", "not available", "Usage"):
            client.ask("ic", "You become")


def check_return(before, after):
    """Whether the same hand was still being played. A last move may be stored and not told."""
    assert after["hand"] >= before["hand"]
    if after["hand"] > before["hand"] or not before["pot"] or before["seconds"] == 0:
        return False
    assert after["board"][: len(before["board"])] == before["board"]
    was_drawing = any(action["verb"] == "draw" for action in before["actions"])
    for old, new in zip(before["seats"], after["seats"], strict=False):
        if old["seat"] in (before["you"], 0):
            # The move that was not told may have been their draw.
            lost = set(old["cards"]) - {"??"} - set(new["cards"])
            assert len(lost) <= (new.get("drew") or 0) * was_drawing, (before, after)
    people = {seat["seat"] for seat in after["seats"] if seat["name"] in SEATS}
    if after["pot"] and people.intersection(after["turn"]):
        assert after["seconds"], after
    return bool(after["pot"])


def check_standing(before, after):
    """Whether the same tournament goes on: with all its chips, and its level where it stood."""
    was, now = before["tournament"], after["tournament"]
    if not was["stage"] == now["stage"] == "playing":
        return False
    players = len({each["name"] for each in (*after["seats"], *now["finishes"])})
    assert after["pot"] + sum(seat["stack"] for seat in after["seats"]) == STACK * players
    assert now["prizes"] == was["prizes"]
    assert now["level"] - was["level"] in (0, 1)
    return True


def check_history(gambler):
    """What was told of a hand around a kill is in its history, in order and only once."""
    transcript, table, found = gambler.transcript, SEATS[gambler.name], 0
    starts = {}
    for heading in re.finditer(f"(?m)^{HEADING.pattern}", transcript):
        starts.setdefault(int(heading[1].replace(",", "")), heading.start())
    numbers = sorted(starts)
    for first, following in pairwise(numbers):
        if not any(starts[first] <= kill < starts[following] for kill in gambler.kills):
            continue
        told = transcript[starts[first] : starts[following]].splitlines()
        told = [line for line in told if EVENT.match(line) and "on Fortune" not in line]
        gambler._text = ""
        for number in range(first, following):
            gambler.send(f"poker history {table} {number}")
        kept = gambler.ask("poker help fold", "Usage").replace("\r", "").splitlines()
        remaining = iter(kept)
        assert all(line in remaining for line in told), (told, kept)
        found += len(told)
    return found


def in_a_new_game(kind, times, seed):
    settings = SETTINGS + (kind().settings if kind else "")
    with tempfile.TemporaryDirectory() as folder:
        with Game(Path(folder, "game"), settings, quick_link=True) as game, in_play(game) as people:
            tally = kill_and_check(game, *people, times, seed)
            print(game.finish(game.start_audit()).strip().splitlines()[-1], flush=True)
        assert_no_tracebacks(game.path)
    return tally


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.server.kills")
    parser.add_argument("kills", type=int)
    parser.add_argument("--games", type=int, default=1, help="side by side, which share the kills")
    options = parser.parse_args()
    kind = next((each for each in SERVERS if each.variable in os.environ), None)
    shares = [len(range(at, options.kills, options.games)) for at in range(options.games)]
    with ProcessPoolExecutor(options.games) as pool:
        tally = sum(pool.map(partial(in_a_new_game, kind), shares, range(options.games)), Counter())
    print(f"On {kind.title if kind else 'SQLite'}, every check passed:")
    for name, number in tally.items():
        print(f"{number:>7,}  {name}")


if __name__ == "__main__":
    main()
