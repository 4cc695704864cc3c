"""Each game against the house, played to its end over telnet, with a reload in mid-hand."""

import re

import pytest

from tests.server.harness import COLOUR, Demo, Player, assert_no_tracebacks, registered, run
from tests.server.rig import migrated_demo

pytestmark = pytest.mark.server
LINES = {"deal": "deal", "split": "split best", "call": "call", "bet": "bet max", "check": "check"}
ENDINGS = {
    "onecard": "You win the match!|The dealer wins the match",
    "stayorfold": "You Have Lost Everything|big winner tonight",
    "paigow": r"Round 3\.(?s:.*)Place your bet",
}


def verbs(state):
    return [action["verb"] for action in state["actions"]]


def step(player):
    state = player.until(verbs)
    player.send(next(line for verb, line in LINES.items() if verb in verbs(state)))
    player.until(lambda now: now is not state)


def told(player):
    return COLOUR.sub("", player.bytes.decode(errors="replace"))


def test_each_game_is_played_to_its_end_and_through_a_reload(tmp_path):
    game = migrated_demo(tmp_path / "game")
    with Demo(game, "--serve") as demo:
        password = demo.wait_for(r"connect staff (\w+)")[1]
        with Player(demo.port, "staff") as staff:
            staff.log_in(password)
            for setting in ("onecard stake 100", "stayorfold stake 100", "paigow bets 5-10"):
                staff.ask(f"poker admin set {setting}", "from the next")
        with registered(demo.port, "Ann", "Bob", "Cyd") as players:
            for player, table in zip(players, ENDINGS, strict=True):
                player.ask(f"sit {table}", "You sit down")
                while not {"fold", "check", "split"} & set(verbs(player.until(verbs))):
                    step(player)
            before = [player.table for player in players]
            run("evennia", "reload", cwd=game)
            for player, state in zip(players, before, strict=True):
                after = player.until(lambda now, state=state: now is not state)
                assert after | {"seconds": 0} == state | {"seconds": 0}
            for player, ending in zip(players, ENDINGS.values(), strict=True):
                while not re.search(ending, told(player)):
                    step(player)
                player.ask("stand", "You leave")
        assert "The books balance." in run("evennia", "poker_audit", cwd=game).stdout
    assert_no_tracebacks(game)
