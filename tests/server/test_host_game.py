"""The card room as a guest in a role-play game, on a real server."""

from contextlib import ExitStack

import pytest

from tests.server import host_game
from tests.server.harness import COLOUR, Player, assert_no_tracebacks
from tests.server.rig import Game

pytestmark = pytest.mark.server
GAMES_OWN = (
    "call my horse",
    "whistle Rex",
    "sit by the fire",
    "score",
    "check armour",
    "help call",
)
OURS = "poker_plugin.typeclasses"


def answer(player, line):
    """All that comes before the game's prompt, on one line."""
    while player.read(0.02):
        pass
    player.send(line)
    told = COLOUR.sub("", player.read_until("<HP 10", timeout=20))
    player.prompt = player.read_until(">", timeout=30)
    return " ".join(told.removesuffix("<HP 10").split())


def heard(player):
    return COLOUR.sub("", player.bytes.decode(errors="replace"))


def await_turn(player):
    return player.until(lambda state: state["actions"] and state["you"] in state["turn"])


def build_the_tavern(owner, *players):
    assert "There is no message 'fodl'. Did you mean 'fold'" in answer(owner, "poker admin")
    answer(owner, "dig/teleport The Tavern")
    for player in players:
        answer(owner, f"teleport/quiet {player.name} = here")
        player.ask(
            f"sdesc a {'tall sailor' if player.name == 'Ann' else 'pale scholar'}", "was set"
        )
    without_us = [answer(players[0], line) for line in GAMES_OWN]
    for line in host_game.TAVERN.block_with("create/drop").code.splitlines():
        answer(owner, line)
    answer(owner, "poker admin set clock 600")
    answer(owner, "set Old Tom/poker_greet = Fresh meat: {name}!")
    return without_us


def open_a_channel(owner, *players):
    owner.ask("channel/create poker", "Created")
    for player in players:
        player.ask("channel/sub poker", "subscribed")


def test_the_games_own_features_work_as_they_did_while_poker_is_played(tmp_path):
    with Game(tmp_path / "game", quick_link=True) as game, ExitStack() as stack:
        host_game.make(game)
        game.build("Owner", "Ann", "Bob", gold=100)
        game.start()
        owner, ann, bob = (
            stack.enter_context(Player(game.port, name)).log_in()
            for name in ("Owner", "Ann", "Bob")
        )
        without_us = build_the_tavern(owner, ann, bob)
        open_a_channel(owner, ann, bob)
        assert "It smells of smoke." in (look := answer(ann, "look oak"))
        assert "Type poker tables to see how to play." in look
        assert "Type poker sit to play" in answer(ann, "poker tables")
        assert answer(ann, "poker sit").startswith("You buy 200 tokens for 20 gold. You sit down")
        assert ann.prompt == ", gold 80 oak table: stack 200>"

        # Her turn, with every way in which the game could be in the way.
        await_turn(ann)
        assert [answer(ann, line) for line in GAMES_OWN] == without_us
        answer(owner, "set Ann/stunned = True")
        assert answer(ann, "raise 10") == answer(ann, "score") == "You are stunned."
        answer(owner, "set Ann/stunned = False")
        answer(owner, "set Ann/fighting = True")
        assert answer(ann, "call") == "Not in the middle of a fight!"
        answer(owner, "set Ann/fighting = False")
        ann.ask("shop", "Ring")
        ann.ask("call", "The clerk comes.")
        assert answer(ann, "poker call").startswith("You call 1.")
        ann.ask("bye", "Goodbye.")

        # The channel has her talk, and none of her moves. A typo does not keep the Server down.
        ann.ask("poker anyone for a hand?", "anyone for a hand?")
        bob.read_until("anyone for a hand?", timeout=30)
        before = await_turn(ann)
        owner.ask("reload", "Did you mean 'fold'")
        ann.until(lambda state: state is not before)
        assert "earlier moment" in answer(ann, "poker click 00000000 next fold")
        assert answer(ann, "poker next fold").startswith("You slap your cards down.")
        assert "a tall sailor pulls a stool up to oak table." in heard(bob)
        ann.ask("stand", "You sell 190 tokens for 19 gold.")
        answer(bob, "score")
        assert heard(bob).count("[poker]") == 1
        assert "(bot) says to the table, 'Fresh meat: Ann!'" in heard(ann)
        assert "Fresh meat" not in heard(bob)

        # A guest looks on, and spawned furniture means what it says.
        guest = stack.enter_context(Player(game.port, "Guest1"))
        guest.ask("connect guest", "You become")
        answer(owner, "teleport/quiet Guest1 = here")
        assert answer(guest, "poker sit").startswith("Guests may watch")
        assert answer(guest, "poker watch").startswith("You are watching oak table.")
        toy = {"typeclass": f"{OURS}.bank.ChipBank", "key": "toy bank", "money": "Play"}
        old = {"typeclass": "typeclasses.objects.OldTable", "key": "elm", "blinds": "2/4"}
        for prototype in (toy, old | {"bank": "toy bank"}):
            answer(owner, f"spawn {prototype}")
        assert "The house gives you 1,000 chips" in answer(bob, "poker sit elm")
        assert bob.prompt == ", gold 100 elm: stack 400>"
        assert "The books balance." in game.finish(game.start_audit())
    assert_no_tracebacks(game.path)
    assert "There is no message 'fodl'" in (game.path / "server/logs/server.log").read_text()
