import re
from itertools import dropwhile, takewhile

import pytest

from tests.server.harness import (
    COLOUR,
    Demo,
    Player,
    assert_all_stopped,
    assert_no_tracebacks,
    await_hand,
    finish_hand,
    move,
    passive,
    registered,
    run,
)
from tests.server.rig import migrated_demo

pytestmark = pytest.mark.server


def own_cards(player):
    return next(
        seat["cards"] for seat in player.table["seats"] if seat["seat"] == player.table["you"]
    )


def text(data):
    return COLOUR.sub("", data.decode(errors="replace"))


def count_secrets_kept(players, holes, starts):
    """No client's bytes for a hand hold another's cards, until the message that turns them up."""
    kept = 0
    for viewer in players:
        # Each message is the table's state, and then the text of what brought it about.
        messages = text(viewer.bytes[starts[viewer.name] :]).split("Poker.Table ")
        messages = list(dropwhile(lambda message: "Hand " not in message, messages))
        assert all(card in messages[0] for card in holes[viewer.name])
        for name, cards in holes.items():
            if name != viewer.name:
                secret = list(takewhile(lambda each, n=name: f"{n} shows " not in each, messages))
                assert not re.search(rf"\b({'|'.join(cards)})\b", "".join(secret)), secret
                kept += secret == messages
    return kept


def test_three_players_play_a_side_pot_and_through_a_reload(tmp_path):
    game = migrated_demo(tmp_path / "game")
    with Demo(game, "--serve") as demo:
        demo.wait_for("^Ready")
        password = demo.wait_for(r"connect staff (\w+)")[1]
        with Player(demo.port, "staff") as staff:
            staff.log_in(password).ask("poker admin set holdem clock 300", "from the next hand")
        with registered(demo.port, "Ann", "Bob", "Cyd") as players:
            play(game, demo.port, players)
        assert "The books balance." in run("evennia", "poker_audit", cwd=game).stdout
        assert demo.stop() == 0
    assert_all_stopped(game, demo.port)
    assert_no_tracebacks(game)


def play(game, port, players):
    for player, chips in zip(players, (60, 120, 200), strict=True):
        assert "You have 1,000" in player.ask("chips", " chips.")
        player.ask(f"sit holdem {chips}", "You sit down")

    def first_to_act_raises_and_wins():
        move(players, lambda *_: "raise to 6")
        finish_hand(players, lambda *_: "fold")

    def reload_on_the_flop():
        while not players[0].table["board"]:
            move(players, passive)
        move(players, lambda *_: "bet pot")
        before = [player.table for player in players]
        assert "The books balance." in run("evennia", "poker_audit", cwd=game).stdout
        run("evennia", "reload", cwd=game)
        for player, state in zip(players, before, strict=True):
            after = player.until(lambda now, state=state: now is not state)
            assert after | {"seconds": 0} == state | {"seconds": 0}
        finish_hand(players)

    def everyone_goes_all_in():
        finish_hand(players, lambda *_: "all in")
        assert re.search("the side pot.*the main pot", text(players[0].bytes), re.DOTALL)

    kept = 0
    hands = [
        first_to_act_raises_and_wins,
        lambda: finish_hand(players),
        reload_on_the_flop,
        everyone_goes_all_in,
    ]
    for number, hand in enumerate(hands, 1):
        starts = {player.name: len(player.bytes) for player in players}
        await_hand(players, number)
        holes = {player.name: own_cards(player) for player in players}
        hand()
        kept += count_secrets_kept(players, holes, starts)
        assert sum(seat["stack"] for seat in players[0].table["seats"]) == 380
    assert kept >= 6

    # A second login takes the seat over, and does not cost it.
    with Player(port, "Cyd") as again:
        assert again.log_in().until(lambda state: state["you"] == 3)
        everyone = [*players[:2], again]
        for player in everyone:
            player.ask("stand", "You leave")
        for player in everyone:
            player.ask("chips", "You have ")
        wallets = [player.read_until(" chips", timeout=60) for player in everyone]
    assert sum(int(re.sub(r"\D", "", wallet)) for wallet in wallets) == 3000
