"""People who are scattered over a real game get together for poker."""

import re

import pytest

from tests.server import championship
from tests.server.harness import Player, assert_no_tracebacks, await_hand, finish_hand
from tests.server.kills import pump
from tests.server.rig import Game

pytestmark = pytest.mark.server
FIELD = 30


def test_a_far_player_finds_a_game_two_play_at_home_and_thirty_play_a_tournament(tmp_path):
    with Game(tmp_path / "game", championship.SETTINGS, quick_link=True) as game:
        game.build("Owner", "Ann", "Bob", *championship.names(FIELD))
        game.start()
        with Player(game.port, "Ann") as ann, Player(game.port, "Bob") as bob:
            hear_of_a_game(ann.log_in(), bob.log_in())
            play_at_home(ann, bob)
        with championship.entered(game, FIELD, seats=6) as (owner, entrants):
            play_across_a_reload(owner, entrants)
        assert "The books balance." in game.finish(game.start_audit())
    assert_no_tracebacks(game.path)


def hear_of_a_game(ann, bob):
    ann.ask("garden", "A lawn")
    ann.ask("poker news on", "news is on")
    bob.ask("sit holdem", "You sit down")
    ann.read_until("Bob is waiting for opponents at holdem, in The Card Room", timeout=30)
    listed = ann.ask("poker list", "For more")
    assert listed.index("holdem, in The Card Room") < listed.index("championship, in")
    ann.ask("inside", "Lamplight")
    ann.ask("sit holdem", "You sit down")
    await_hand([ann, bob], 1)
    finish_hand([ann, bob])
    for each in (ann, bob):
        each.ask("garden", "You leave holdem")


def play_at_home(ann, bob):
    ann.ask("get deck", "You pick up")
    ann.ask("poker host omaha 2/4", "pot-limit Omaha, blinds 2/4")
    for each in (ann, bob):
        each.states.clear()
        each.ask("sit", "You sit down")
    for each in (ann, bob):
        each.until(lambda state: state["game"] == "omaha" and state["turn"])
    bob.ask("poker say good luck", "You say to the table")
    ann.ask("poker host end", "when this hand")
    finish_hand([ann, bob])
    for each in (ann, bob):
        each.read_until("is packed away", timeout=30)
    told = [each.ask("poker", "to find a game") for each in (ann, bob)]
    assert all("There is no poker table here." in each for each in told)
    assert sum(int(re.search(r"You have ([\d,]+)", t)[1].replace(",", "")) for t in told) == 2000


def play_across_a_reload(owner, entrants):
    championship.play_until(owner, entrants, lambda: championship.players_left(entrants) < 26)
    owner.send("reload")
    championship.play_until(owner, [], lambda: "restarted" in owner.transcript)
    pump(entrants, 1)
    standings = [each.table["tournament"] for each in entrants if each.table["you"]]
    assert min(each["tables"] for each in standings) > 1
    championship.play_to_the_end(owner, entrants)
    assert sum(bool(each.prize) for each in entrants) >= 5
    assert any("you are moved to table" in each.transcript for each in entrants)
    assert not any("out of time" in each.transcript for each in entrants)
