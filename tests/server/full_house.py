"""A database of 0.1.0 with every kind of row and of stored state, and a visit to it.

`furnish` wrote the database, and says what is in it. `visit` is run in a game's directory by
`test_full_house`, with no server, so that it can move the clock. The JSON beside the database is
what a visit found in that release. Both were written once, with its code, by:

python -m tests.server.full_house

Never write them again. If a message is reworded on purpose, edit its lines in the JSON.
"""

import gzip
import json
import os
import re
import sqlite3
import sys
import tempfile
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from importlib import import_module
from pathlib import Path

from tests.docs.pages import Page
from tests.server.rig import Game
from tests.server.snapshot import FOLDER

MODULE = "tests.server.full_house"
DUMP, KEPT = FOLDER / "0.1.0-full-house.sql.gz", FOLDER / "0.1.0-full-house.json"
SETTINGS = """
POKER_CURRENCY = {"attribute": "gold", "rate": 10}
POKER_GAMES = ["world.high_card.HighCard"]
POKER_SPEECH_WAIT = 0  # so that Bob, who listens, has the clock that was stored
"""
OPENED, STOPPED = (datetime(2026, 6, 1, 12, minute, tzinfo=UTC) for minute in (0, 4))
TABLES = {  # with those who sit there, or once did
    "oak": ("HoldemTable", "Ann Bob Cyd Dee Eve", {"seats": 4, "ante": 1, "straddle": "optional"}),
    "elm": ("HoldemTable", "Gil Hal Ida", {"limit": "pot-limit", "rake": 5}),
    "ash": ("HoldemTable", "Jon Kim Lee", {"limit": "fixed-limit"}),
    "fir": ("HoldemTable", "Max", {"roster": ["novice", "shark Old Tom"], "hints": True}),
    "yew": ("HoldemTable", "Ned Oda", {}),
    "pine": ("TournamentTable", "Pam Rex Sam Tia", {"countdown": 0, "min_players": 4}),
    "lime": ("TournamentTable", "Uma Val", {"countdown": 0, "stack": 100}),
    "plum": ("TournamentTable", "Kit", {"roster": ["novice"], "countdown": 600}),
    "birch": ("OneCardTable", "Wyn Xia", {"stake": 100}),
    "maple": ("StayOrFoldTable", "Yul Zoe", {"stake": 50}),
    "teak": ("PaiGowTable", "Abe Bea", {"jackpot_growth": 50}),
    "cedar": ("PaiGowTable", "Col Dot", {}),
    "side": ("world.high_card.HighCardTable", "Eli", {"stake": 20}),
}
PLAYERS = {name: table for table, (_, names, _) in TABLES.items() for name in names.split()}
OTHERS = "Ada", "Fay", "Wes", "Gus", "Roy"  # staff, waiting, watching, banned, and on a break
MOVES = "check", "call", "muck", "split best", "dare"
QUESTIONS = (
    *("Gus: sit cedar", "Roy: sit cedar", "Ada: poker admin ban", "Ada: poker admin bot fir"),
    *("Ada: poker stats top at chip bank", "Ada: poker admin report at chip bank"),
    *("Ada: poker admin report at guild bank", "Ada: poker admin bank chip bank", "Gil: chips"),
    *("Ann: poker auto", "Bob: poker auto", "Ann: table", "Bob: table", "Jon: table", "Eve: table"),
    *("Pam: poker table pine", "Uma: poker table lime", "Kit: table"),
    *("Max: poker hint",),
)


def new_game(path):
    game = Game(path, SETTINGS)
    high_card = Page.read("docs/adding-a-game.md").block_with("class HighCardHand").code
    (path / "world/high_card.py").write_text(high_card)
    return game


def report_of_a_visit(path, dump):
    game = new_game(path)
    with closing(sqlite3.connect(game.database)) as database:
        database.executescript(f"PRAGMA synchronous = OFF; {gzip.decompress(dump).decode()}")
    game.finish(game.spawn(MODULE, "visit"))
    return json.loads((path / "report.json").read_text("utf-8"))


@contextmanager
def card_room_at(now):
    """In the game's own database, once that is migrated."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "server.conf.settings"
    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    import_module("evennia")._init()
    from django.db import connection
    from evennia.scripts.taskhandler import TASK_HANDLER

    from poker_plugin.testing import CardRoom
    from tests.releases.recording import Recording

    connection.cursor().execute("PRAGMA synchronous = OFF")
    with CardRoom() as card_room:
        card_room.wait(now.timestamp() - TASK_HANDLER.clock.seconds())
        with Recording(card_room, "full house", now) as game:
            yield game


def furnish(game):
    from evennia.utils.create import create_object

    room = game.card_room
    guild, guild.key = room.bank, "guild bank"
    # By the calendar this one is the older, and so the default.
    bank = create_object("poker_plugin.typeclasses.bank.ChipBank", "chip bank", room.room)
    bank.configure(money="play", win_limit=5000, refill=100)
    create_object(key="bartender", location=room.room)
    room.table.delete()
    for name, (typeclass, _, settings) in TABLES.items():
        path = typeclass if "." in typeclass else f"poker_plugin.typeclasses.tables.{typeclass}"
        room.add_table(name, path, clock=600, bank=guild if name == "elm" else None, **settings)
    for name in (*PLAYERS, *OTHERS):
        permission = "Admin" if name == "Ada" else "Player"
        game.person(name, "text", permission=permission).character.db.gold = 100

    def sit(table):
        game.play("\n".join(f"{name}: sit {table}" for name in TABLES[table][1].split()))

    def play_out(table, *verbs, seconds=0):
        game.play_on(*verbs, among=TABLES[table][1], seconds=seconds)

    game.play("""
        Ada: poker admin ban Gus = cheating
        Roy: poker break 10 years confirm
        Ada: poker admin grant Ann 7 at chip bank = a prize
        Ada: poker admin take Ann 2 at chip bank = a fine
        Ada: poker admin fund 1000 at chip bank
        Ada: poker admin bot add fir regular as bartender
        Ann: poker style symbols brief
        Bob: poker style words
        Jon: poker style large
        # Against the house: finished hands and matches, and then some in progress
        Wyn: sit birch
        Wyn: deal
    """)
    play_out("birch", "check", "call", seconds=9)
    game.play("""
        Wyn: stand
        Yul: sit maple
        Yul: deal
        Yul: flop
        Yul: turn
        Yul: river
        Yul: show
        Yul: deal
        Yul: fold
        Yul: stand
        Yul: sit maple
        Zoe: sit maple
        Yul: deal
        Yul: flop
        Abe: sit teak
        Bea: sit teak
        Abe: bet 25 fortune 5 acehigh 5 progressive
        Bea: bet 10 progressive
        Abe: split best
        Bea: split house
        deal
        Abe: bet
        Bea: bet 15 fortune 5
        Abe: split house
        Eli: sit side
        Eli: deal
        Eli: dare
        Eli: deal
        Wyn: sit birch
        Wyn: deal
        Xia: sit birch
        # Computer players, who learn a person's habits
        Max: sit fir
    """)
    play_out("fir", "check", "call", "muck", seconds=60)
    game.play("Kit: sit plum\n# A tournament that is over")
    sit("lime")
    while game.clients["Uma"].gmcp[-1]["tournament"]["stage"] != "over":
        game.play("wait 5")
        play_out("lime", "allin")
    game.play("# A tournament with one player out, and one who has stood up")
    sit("pine")
    while not game.clients["Pam"].gmcp[-1]["tournament"]["finishes"]:
        game.play("wait 5")
        for move in ("allin", "call", "fold", "fold"):
            if name := next(filter(game.verbs, TABLES["pine"][1].split()), None):
                game.play(f"{name}: {move}")
        game.play("wait 5")
    game.play("deal")
    still_in = [name for name in TABLES["pine"][1].split() if game.clients[name].gmcp[-1]["you"]]
    first = next(filter(game.verbs, still_in))
    game.play(f"{first}: call\n{first}: stand\n# Cash tables")
    for name, chips in {"Gil": 40, "Hal": 60, "Ida": 90}.items():
        game.play(f"{name}: chips buy 500 at guild bank\n{name}: sit elm {chips}")
    for table in ("oak", "ash", "yew"):
        sit(table)
    game.play("""
        Gil: chips sell 100 at guild bank
        Eve: poker wait oak
        Fay: poker wait oak 120
        Wes: poker watch oak
        Dee: poker auto straddle on
        Eve: poker style colours
        Bob: poker auto muck on
        Bob: poker auto time on
        Ann: poker auto topup 250
        deal
        Lee: poker away
    """)
    for table in ("oak", "elm", "ash", "yew"):
        play_out(table, "check", "call", "show")
    game.play("deal\nAnn: raise 8\nCyd: stand\nCyd: poker wait oak")  # a history with a leaver
    for table in ("oak", "ash"):
        play_out(table, "fold")
    game.play("deal")
    play_out("ash", "fold")
    game.play(f"""
        wait {(STOPPED - game.now).total_seconds()}
        Oda: raise 6
        Ada: poker admin pause yew
        Col: sit cedar
        Dot: sit cedar
        Col: bet 20 fortune 5
        quit Zoe
        Dee: stand
        Ann: poker auto straddle on
        Ann: poker rebuy 20
        Eve: poker next call 10
        Bob: poker time
        # One table in an all-in run-out, and one at a showdown
    """)
    play_out("elm", "raise max", "call")
    while "muck" not in game.verbs("Jon") + game.verbs("Kim"):
        name = next(filter(game.verbs, ("Jon", "Kim")))
        game.play(f"{name}: {'check' if 'check' in game.verbs(name) else 'call'}")
    game.play("wait 2")


def visit(game):
    """What everybody finds, and what comes of playing on."""
    from twisted.logger import LogLevel, formatEvent, globalLogPublisher

    errors = []

    def keep_error(event):
        if event["log_level"] >= LogLevel.error:
            errors.append(formatEvent(event))

    globalLogPublisher.addObserver(keep_error)
    reload(game)
    clients, said, settings = game.clients, {}, {}

    def ask(name, line):
        start = len(clients[name].markup)
        game.play(f"{name}: {line}")
        said[f"{name}: {line}"] = "\n".join(clients[name].markup[start:]).split("\n")

    for name in clients:
        clients[name].send("poker table")
    tables = {name: client.gmcp[-1] for name, client in clients.items() if client.gmcp}
    hands = {table: tables[name]["hand"] for name, table in PLAYERS.items() if name in tables}
    first = {table: names.split()[0] for table, (_, names, _) in TABLES.items()}
    for table, name in first.items():
        for reader in (name, "Ada"):
            ask(reader, f"poker history {table}")
            for number in range(1, hands[table] + 1):
                ask(reader, f"poker history {table} {number}")
        bank = "guild bank" if table == "elm" else "chip bank"
        for line in ("poker stats at", "chips log at"):
            ask(name, f"{line} {bank}")
        listing = clients["Ada"].send(f"poker admin {table}")
        settings[table] = dict(re.findall(r"^  (\w+) +(.+?)(?:  \(.*)?$", listing, re.MULTILINE))
        game.play(f"Ada: poker admin export {table}")
    for line in QUESTIONS:
        ask(*line.split(": "))
    found = dict(said)
    said.clear()
    exports = [
        path.read_text("utf-8").splitlines()
        for path in sorted(Path("server/poker_exports").iterdir())
    ]

    game.play("Ada: poker admin resume yew\nDot: bet 10")
    clients["Eve"].read()
    game.play("Bob: raise 6")
    in_advance = clients["Eve"].read()
    for _ in range(12):
        for name in filter(game.verbs, PLAYERS):
            if moves := [each for each in MOVES if each.split()[0] in game.verbs(name)]:
                game.play(f"{name}: {moves[0]}")
        game.play("wait 1.5")
        for table in ("oak", "ash", "yew", "pine"):
            if clients[first[table]].gmcp[-1]["hand"] == hands[table]:
                game.play_on(*MOVES, among=TABLES[table][1])
    for table, name in first.items():
        ask(name, f"poker history {table} {hands[table] or 1}")
    ask("Wyn", f"poker history birch {tables['Wyn']['hand']}")  # each match has its own hand
    game.play("\n".join(f"{name}: poker stand" for name in reversed(clients)) + "\nwait 700")
    game.play("Gil: chips sell 100 at guild bank")
    heard = {text for client in clients.values() for text in client.markup}
    return {
        "tables": tables,
        "settings": settings,
        "found": found,
        "exports": exports,
        "finished": said,
        "in advance": in_advance,
        "gold": clients["Gil"].character.db.gold,
        "voided": [text for text in heard if re.search(r"\bvoid\b|called off", text)],
        "faults": errors + game.card_room.audit(),
    }


def reload(game):
    """Everybody is connected again, and the game's start hooks run."""
    import evennia
    from django.conf import settings
    from evennia.utils.utils import make_iter

    from poker_plugin.testing import Client

    evennia.ObjectDB.objects.clear_all_sessids()
    accounts = evennia.AccountDB.objects.filter(username__startswith="poker_tester").order_by("id")
    for name, account in zip((*PLAYERS, *OTHERS), accounts, strict=True):
        game.clients[name] = Client(account, evennia.ObjectDB.objects.get(db_key=name))
        game.card_room.connect(game.clients[name])
    for module in make_iter(settings.AT_SERVER_STARTSTOP_MODULE):
        import_module(module).at_server_start()
    game.card_room.wait(0)


def main():
    with tempfile.TemporaryDirectory() as folder:
        game = new_game(Path(folder, "first"))
        game.build()
        game.finish(game.spawn(MODULE, "furnish"))
        with closing(sqlite3.connect(game.database)) as database:
            dump = gzip.compress("\n".join(database.iterdump()).encode(), mtime=0)
        report = report_of_a_visit(Path(folder, "second"), dump)
    with DUMP.open("xb") as file:
        file.write(dump)
    KEPT.write_text(json.dumps(report, indent=1, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    if sys.argv[1:] == ["furnish"]:
        with card_room_at(OPENED) as recording:
            furnish(recording)
    elif sys.argv[1:] == ["visit"]:
        with card_room_at(STOPPED + timedelta(seconds=2)) as recording:
            Path("report.json").write_text(json.dumps(visit(recording)), "utf-8")
    else:
        main()
