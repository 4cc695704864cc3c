"""A real server meets each fault, and its owner takes each step of the manual."""

import json
import re
import sqlite3
import time
from collections import Counter
from contextlib import closing

import pytest

from tests.server import kills
from tests.server.databases import SERVERS
from tests.server.harness import Player, assert_no_tracebacks, registered, run
from tests.server.rig import Game, from_the_manual

pytestmark = pytest.mark.server
FAILED = "nothing was done. Try again."
REPORTS = {"audit": "The books balance.", "report 1 day": "in the game now", "flows": "net flows"}


@pytest.fixture(params=SERVERS, ids=lambda kind: kind.title)
def database(request):
    return request.param.or_skip()


def in_a_hand(owner, gamblers):
    """Whoever is to act in a new hand of Hold'em, and the other player."""
    # Its computer players may still be playing, and would meet a fault before these two could.
    owner.ask("poker admin pause tournament", "paused")
    owner.ask("poker admin set holdem clock 600", "from the next")
    two = gamblers[:2]
    for each in two:
        each.states.clear()
        each.ask("sit holdem", "You sit down")
    for each in two:
        each.until(lambda state: state["turn"])
    return sorted(two, key=lambda each: each.table["you"] not in each.table["turn"])


def shell(game, line):
    run("bash", "-c", line, cwd=game.path)


def back_up_and_restore(game, player, backup, restore):
    """Restoring brings back the moment of the backup, with its hand."""
    before = player.table
    shell(game, backup)
    player.ask("fold", "You fold")
    game.stop()
    shell(game, restore)
    audit = game.start_audit()
    game.start()
    assert "The books balance." in game.finish(audit)
    with Player(game.port, player.name) as again:
        after = again.log_in().until(lambda state: state["actions"])
    assert [after[key] for key in ("hand", "pot", "actions")] == [
        before[key] for key in ("hand", "pot", "actions")
    ]


def test_on_sqlite(tmp_path):
    settings = kills.SETTINGS + from_the_manual("SQLITE3_PRAGMAS")
    with Game(tmp_path / "game", settings, quick_link=True) as game:
        with kills.in_play(game) as (owner, trader, gamblers):
            tally = kills.kill_and_check(game, owner, trader, gamblers, times=2)
            assert tally["hands that came back"]
            assert tally["tournaments that came back"]
            assert tally["with several tables in play"]
            assert tally["hands of a draw game that came back"] + tally["and of a home game"]
            assert tally["announced lines found in the histories"]
            assert_no_tracebacks(game.path)
            assert game.database.with_suffix(".db3-wal").exists()
            pragmas = "[connection.cursor().execute('PRAGMA ' + p).fetchone()[0] for p in names]"
            line = "from django.db import connection; names = 'journal_mode', 'synchronous'"
            owner.ask(
                f"py {line}; globals().update(locals()); me.msg(str({pragmas}))", "['wal', 2]"
            )

            first, second = in_a_hand(owner, gamblers)
            with closing(sqlite3.connect(game.database, isolation_level=None)) as other:
                other.execute("BEGIN EXCLUSIVE")
                first.ask("call", FAILED)
                trader.ask("chips buy 10", FAILED)
            first.ask("call", "You call 1.")
            trader.check()
            second.until(lambda state: state["pot"] == 4 and state["actions"])
            backup, restore = (
                from_the_manual(words).splitlines()[0] for words in ("VACUUM", "pg_restore")
            )
            back_up_and_restore(game, second, backup, restore)
        uninstall(game)


def uninstall(game):
    with Player(game.port, "Owner") as owner:
        owner.log_in().ask("poker admin close for good", "can now be uninstalled")
    game.stop()
    game.evennia("migrate", "poker_plugin", "zero")
    game.add_settings('INSTALLED_APPS.remove("poker_plugin"); sys.modules["poker_plugin"] = None')
    game.add_settings("from evennia.settings_default import TELNET_PROTOCOL_CLASS")
    settings = game.path / "server/conf/settings.py"
    settings.write_text(settings.read_text().replace("journal_mode=WAL", "journal_mode=DELETE"))
    with closing(sqlite3.connect(game.database)) as database:
        assert not re.search(r"poker_plugin[._]\w", "\n".join(database.iterdump()))
    for log in game.path.glob("server/logs/*.log"):
        log.write_text("")
    game.start()
    with Player(game.port, "Owner") as owner, registered(game.port, "Zed") as (zed,):
        zed.ask("poker", "not available")
        owner.log_in()
        gold = "evennia.ObjectDB.objects.get(db_key='Tom').db.gold"
        owner.ask(f"py me.msg('Tom has ' + str({gold}))", f"Tom has {kills.GOLD}")
    assert_no_tracebacks(game.path)


def test_on_a_database_server(tmp_path, database):
    with (
        Game(tmp_path / "game", kills.SETTINGS + database.settings, quick_link=True) as game,
        kills.in_play(game) as (owner, trader, gamblers),
    ):
        tally = kills.kill_and_check(game, owner, trader, gamblers, times=1)
        assert tally["announced lines found in the histories"]
        assert_no_tracebacks(game.path)

        first, second = in_a_hand(owner, gamblers)
        for player, line, answer in (
            (first, "call", "You call 1."),
            (trader, "chips buy 10", "You buy"),
        ):
            assert database.drop_connections()
            player.ask(line, FAILED)
            player.ask(line, answer)
        for order, answer in REPORTS.items():
            owner.ask(f"poker admin {order}", answer)
        trader.expected += 10
        trader.check()
        second.until(lambda state: state["pot"] == 4 and state["actions"])
        backup, restore = map(database.from_the_manual, ("VACUUM", "pg_restore"))
        back_up_and_restore(game, second, backup, restore)


def test_several_processes_apply_each_update_once_or_refuse_it(tmp_path, database):
    number = database.number
    game = Game(tmp_path / "game", kills.SETTINGS + database.settings)
    game.build("Ann", "Bob", "Cyd", "Dee", gold=kills.GOLD)
    in_the_room = "UPDATE objects_objectdb SET db_location_id = 2 WHERE LENGTH(db_key) = 3"
    database.query(in_the_room, database.name)
    start = time.time() + 8
    workers = [game.spawn("tests.server.contend", seed, start, 8) for seed in range(3)]
    tally = sum((Counter(json.loads(game.finish(w).splitlines()[-1])) for w in workers), Counter())
    assert tally["refused: conflict"], tally
    steps = number("SELECT SUM(version) FROM poker_plugin_tablerow WHERE planned IS NULL")
    assert steps == tally["steps"]
    assert number("SELECT COUNT(*) FROM poker_plugin_handrow")
    for kind in ("grant", "buy", "sell"):
        assert (
            0
            < number(f"SELECT COUNT(*) FROM poker_plugin_posting WHERE kind = '{kind}'")
            == tally[kind]
        )
    gold = "sum(a.value for a in Attribute.objects.filter(db_key='gold'))"
    shown = game.evennia(
        "shell", "-c", f"from evennia.typeclasses.attributes import Attribute; print({gold})"
    )
    assert int(shown.split()[-1]) == 4 * kills.GOLD - 20 * tally["buy"] + tally["sell"]
    assert not database.deadlocks()
    assert "The books balance." in game.finish(game.start_audit())
