"""What each release stored opens, whole, and its hands are played on. See `snapshot`."""

import gzip
import json
import re
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.server import snapshot
from tests.server.harness import Player, assert_no_tracebacks, finish_hand
from tests.server.rig import Game

pytestmark = pytest.mark.server
RELEASES = ["0.1.0", "0.2.0"]


def essence(state):
    seats = [
        [seat[key] for key in ("seat", "name", "stack", "bet", "cards")] for seat in state["seats"]
    ]
    return seats, [state[key] for key in ("game", "hand", "you", "turn", "pot", "board", "actions")]


@pytest.mark.parametrize("release", RELEASES)
def test_a_database_of_the_release_opens_and_plays_on(tmp_path, release):
    kept = json.loads((snapshot.FOLDER / f"{release}.json").read_text())
    with ExitStack() as stack:
        game = stack.enter_context(Game(tmp_path / "game", snapshot.SETTINGS))
        with closing(sqlite3.connect(game.database)) as database:
            dump = gzip.decompress((snapshot.FOLDER / f"{release}.sql.gz").read_bytes())
            database.executescript(dump.decode())
        game.evennia("migrate")
        game.start()
        gus, hal, *players = (
            stack.enter_context(Player(game.port, name)).log_in() for name in ("Gus", "Hal", *kept)
        )
        for player, before in zip(players, kept.values(), strict=True):
            assert essence(player.until(bool)) == essence(before["table"])
            said = player.ask("chips", "chips sell")
            numbers = re.findall(r"\d+", said[said.rindex("You have") :])
            assert numbers == re.findall(r"\d+", before["chips"])
        gus.ask("sit holdem", "banned")
        hal.ask("sit holdem", "You are on a break")
        ann = players[0]
        ann.ask("poker history 1", "rake")
        ann.ask("chips log", "a prize")
        for player in players[:2]:
            player.until(lambda state: all(seat["status"] != "offline" for seat in state["seats"]))
        finish_hand(players[:2])
        for player in [each for each in players[2:] if each.table["actions"]]:
            state = player.table
            player.send("split best" if state["game"] == "pai-gow" else snapshot.verbs(state)[0])
            player.until(
                lambda now, state=state: (
                    now["actions"] != state["actions"] or now["pot"] != state["pot"]
                )
            )
        for player in players:
            player.ask("stand", "You leave")
            player.ask("chips sell all", "You sell")
        assert "The books balance." in game.finish(game.start_audit())
    assert_no_tracebacks(game.path)
