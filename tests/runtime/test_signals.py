from unittest.mock import patch

import pytest

from poker_plugin import signals
from poker_plugin.typeclasses.tables import HoldemTable
from tests.commands.playing import play
from tests.docs.pages import Page

NAMES = ("player_sat", "player_stood", "hand_finished")


@pytest.fixture
def listen():
    connected = []

    def connect(name, receiver):
        connected.append((getattr(signals, name), receiver))
        getattr(signals, name).connect(receiver)

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


@pytest.fixture
def heard(listen):
    heard = []
    for name in NAMES:
        listen(name, lambda signal, name=name, **facts: heard.append((name, facts)))
    return heard


def test_sitting_a_hand_and_standing_are_each_sent_once(card_room, heard):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    play((ann, "fold"), (bob, "show"), (ann, "stand"))
    about = {"sender": HoldemTable, "table": card_room.table}
    assert heard == [
        ("player_sat", about | {"character": ann.character}),
        ("player_sat", about | {"character": bob.character}),
        ("hand_finished", about | {"number": 1, "results": {ann.character: -1, bob.character: 1}}),
        ("player_stood", about | {"character": ann.character}),
    ]


def test_an_error_in_a_receiver_is_logged_and_harms_nothing(card_room, listen, request):
    for name in NAMES:
        listen(name, lambda **_: 1 / 0)
    heard = request.getfixturevalue("heard")
    with patch("evennia.utils.logger.log_err") as logged:
        ann, _bob = card_room.seat("Ann", "Bob")
        card_room.deal()
        assert ann.send("stand").startswith("You leave oak table with 199 chips.")
    assert len(heard) == logged.call_count == 4
    assert "ZeroDivisionError" in logged.call_args[0][0]


def test_a_receiver_may_act_on_the_table(card_room, listen):
    def send_winners_home(table, results, **_):
        table.stand(max(results, key=results.get))

    listen("hand_finished", send_winners_home)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    ann.send("fold")
    assert bob.read().endswith("You win the pot of 2.\nYou leave oak table with 201 chips.")


def test_the_quest_in_the_manual_works(card_room, players):
    names = {}
    exec(Page.read("docs/python.md").block_with("from django.dispatch").code, names)
    ann, bob, cyd = players
    try:
        play((ann, "allin"), (bob, "call"), (cyd, "fold"))
        card_room.wait(5)
    finally:
        signals.hand_finished.disconnect(names["reward_a_big_pot"])
    assert [bool(each.character.tags.has("card sharp", "quests")) for each in players] == [1, 0, 0]
