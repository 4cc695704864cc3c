"""Each game against the house, played to its end over telnet, with a reload in mid-hand.

Every other kind of client looks on.
"""

import re
from contextlib import ExitStack

import pytest

from tests.server import other_clients
from tests.server.harness import COLOUR, Player, assert_no_tracebacks
from tests.server.rig import Game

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
    names = "Owner", "Ann", "Bob", "Cyd"
    with Game(tmp_path / "game", quick_link=True) as game, ExitStack() as stack:
        other_clients.use_the_mixin(game)
        game.build(*names, *other_clients.NAMES)
        game.start()
        owner, *players = (stack.enter_context(Player(game.port, n)).log_in() for n in names)
        for setting in ("onecard stake 100", "stayorfold stake 100", "paigow bets 5-10"):
            owner.ask(f"poker admin set {setting}", "from the next")
        with other_clients.watching(game.port, "paigow") as watchers:
            for player, table in zip(players, ENDINGS, strict=True):
                player.ask(f"sit {table}", "You sit down")
                while not {"fold", "check", "split"} & set(verbs(player.until(verbs))):
                    step(player)
            other_clients.check_what_each_is_sent(watchers)
            before = [player.table for player in players]
            game.evennia("reload")
            for player, state in zip(players, before, strict=True):
                after = player.until(lambda now, state=state: now is not state)
                assert after | {"seconds": 0} == state | {"seconds": 0}
            other_clients.check_what_each_is_sent(watchers)
            other_clients.check_the_games_own_message(owner, watchers)
        for player, ending in zip(players, ENDINGS.values(), strict=True):
            while not re.search(ending, told(player)):
                step(player)
            player.ask("stand", "You leave")
        assert "The books balance." in game.finish(game.start_audit())
    assert_no_tracebacks(game.path)
