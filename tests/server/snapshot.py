"""Keep a database of this release, with a hand in progress at every table, for later ones to open.

python -m tests.server.snapshot

A release's files are written once, and never again.
"""

import gzip
import json
import sqlite3
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

from poker_plugin import __version__
from tests.server.harness import Player, await_hand, finish_hand, move, passive
from tests.server.rig import Game

FOLDER = Path(__file__).parent / "releases"
SETTINGS = """
POKER_CURRENCY = {"attribute": "gold", "rate": 10}
POKER_HAND_PAUSE = POKER_BOT_PAUSE = 0.5
"""
SEATS = {"Ann": "holdem", "Bob": "holdem", "Cyd": "practice", "Dee": "onecard"}
SEATS |= {"Eve": "stayorfold", "Fay": "paigow", "Ida": "tournament"}
SEATS |= {"Jon": "mixed", "Kim": "championship", "Lee": "card table", "Max": "card table"}
HOST = "Lee"
ORDERS = [
    *(f"set {table} clock 600" for table in sorted(set(SEATS.values()))),
    *("set mixed variant triple-draw, stud", "bot add mixed regular"),
    *(f"set championship {each}" for each in ("schedule none", "seats 2", "countdown 0")),
    *(f"set championship {each}" for each in ("levels 3600", "players 4", "late 0")),
    *("set holdem rake 5", "set holdem ante 10", "set onecard stake 50", "set stayorfold stake 50"),
    *("set paigow jackpot_growth 10", "bank win_limit 5000", "grant Ann 7 = a prize"),
    *("set tournament countdown 0", "set tournament levels 3600"),
    "ban Gus = cheating",
]


def verbs(state):
    return [action["verb"] for action in state["actions"]]


def to_a_decision(player):
    while not {"fold", "check", "split"} & set(verbs(state := player.until(verbs))):
        player.send("bet 5 fortune 5 progressive" if "bet" in verbs(state) else verbs(state)[-1])
        player.until(lambda now, state=state: now is not state)


def main():
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        game = stack.enter_context(Game(Path(folder, "game"), SETTINGS))
        game.build("Owner", "Gus", "Hal", *SEATS, gold=100)
        game.start()
        owner, hal, *players = (
            stack.enter_context(Player(game.port, each)).log_in()
            for each in ("Owner", "Hal", *SEATS)
        )
        owner.ask("create deck:poker_plugin.typeclasses.deck.DeckOfCards", "You create")
        owner.ask(f"give deck = {HOST}", "You give")
        players[[*SEATS].index(HOST)].ask("poker host razz", "bring-in")
        for order in ORDERS:
            owner.send(f"poker admin {order}")
        owner.ask("poker admin audit", "The books balance.")
        hal.ask("poker break 10 years confirm", "has begun")
        for player in players:
            player.ask("chips buy 500", "You buy")
            player.ask(f"sit {SEATS[player.name]}", "You sit down", "You enter")
        await_hand(players[:2], 1)
        finish_hand(players[:2])
        await_hand(players[:2], 2)
        while not players[0].table["board"]:
            move(players[:2], passive)
        for player in players[2:-2]:
            to_a_decision(player)
        await_hand(players[-2:], 1)
        kept = {}
        for player in players:
            player.ask("chips log", "That left")
            said = player.ask("chips", "chips sell")
            kept[player.name] = {"table": player.table, "chips": said[said.rindex("You have") :]}
        with closing(sqlite3.connect(game.database)) as database:
            with database:  # so that the break outlasts the fixture
                database.execute("UPDATE poker_plugin_exclusion SET break_until = break_until * 9")
            dump = "\n".join(database.iterdump())
    with (FOLDER / f"{__version__}.sql.gz").open("xb") as file:
        file.write(gzip.compress(dump.encode(), mtime=0))
    (FOLDER / f"{__version__}.json").write_text(json.dumps(kept, indent=1) + "\n")


if __name__ == "__main__":
    main()
