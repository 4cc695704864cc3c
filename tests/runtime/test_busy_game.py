"""A table costs nothing while it is idle, and gives way while the game is busy."""

from functools import partial

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.commands.default.muxcommand import MuxCommand
from twisted.internet.task import Clock

from poker_plugin.runtime import clocks, outbox
from poker_plugin.typeclasses.tables import OneCardTable, PaiGowTable, StayOrFoldTable
from tests.commands.playing import play


@pytest.fixture
def turn(players, monkeypatch):
    """As in a running server. Calling this is one turn of the reactor."""
    reactor = Clock()
    reactor.running = True
    monkeypatch.setattr(outbox, "turns", reactor)
    yield lambda: reactor.calls.pop(0).func()
    reactor.advance(0)


def test_later_moves_in_one_turn_are_told_a_turn_each(players, turn):
    ann, bob, cyd = players
    assert ann.send("call") == "You call 2."
    assert (bob.send("call"), cyd.send("check")) == ("", "")
    assert ann.read() == ""
    turn()
    assert ann.read() == "Bob calls 1."
    turn()
    assert ann.read().startswith("Cyd checks.\nFlop:")


def test_the_games_own_prompt_does_not_overtake_a_move(players, turn, monkeypatch):
    monkeypatch.setattr(MuxCommand, "at_post_cmd", lambda self: self.msg("HP 10"))
    assert [each.send("call") for each in players[:2]] == [
        "You call 2.\nHP 10",
        "You call 1.\nHP 10",
    ]


def test_npcs_who_answer_each_other_take_turns_with_the_game(card_room, players, turn, listen):
    def raise_again(table, character, **_):
        table.act(character, "raise", "min")

    listen("turn_started", raise_again)
    assert players[0].send("call") == "You call 2."
    turn()
    assert players[0].read() == "Bob raises to 4."


@pytest.mark.parametrize("line", ["table", "fold", "stand"])
def test_nothing_overtakes_what_is_waiting(players, turn, line):
    ann, bob, _ = players
    ann.send("call")
    bob.send("call")
    first, _answer = ann.send(line).split("\n", 1)
    assert first == "Bob calls 1."


@pytest.mark.parametrize(("line", "room_hears"), [("chips", False), ("sit pine", True)])
def test_an_answer_waits_only_for_what_its_hearers_are_owed(
    card_room, players, turn, line, room_hears
):
    ann, bob, _ = players
    dee = card_room.player("Dee")
    card_room.add_table("pine")
    ann.send("call")
    bob.send("call")
    assert "1,000 chips" in dee.send(line)
    assert ("Bob calls" in ann.read()) == room_hears


def test_a_flush_keeps_the_order_for_everyone_who_hears_it(turn):
    said = []
    for name, listeners in {"a": {1}, "b": {2, 3}, "c": {9}, "d": {3, 4}, "e": {2}}.items():
        outbox.post(listeners, [partial(said.append, name)], may_wait=True)
    outbox.flush_for({4})
    assert said == ["a", "b", "d"]
    outbox.post({7}, [partial(said.append, "f")], may_wait=False)
    turn()
    turn()
    assert said == ["a", "b", "d", "f", "c", "e"]


def test_a_long_step_is_told_in_slices_and_a_flush_finishes_it(turn):
    said = []

    def slowly(name):
        said.append(name)
        outbox.turns.rightNow += 0.0012

    outbox.post({1}, [], may_wait=True)
    outbox.post({1}, [partial(slowly, name) for name in "abcde"], may_wait=True)
    turn()
    assert said == ["a", "b"]
    outbox.flush_for({1})
    assert said == ["a", "b", "c", "d", "e"]


def test_idle_tables_have_no_timer_and_make_no_query(card_room):
    for number, typeclass in enumerate((OneCardTable, PaiGowTable, StayOrFoldTable)):
        (ann,) = card_room.seat("Ann", table=card_room.add_table(f"t{number}", typeclass))
        play((ann, "stand"))
    card_room.seat("Bob")  # who waits for a second player
    assert clocks.source.getDelayedCalls() == []
    with CaptureQueriesContext(connection) as queries:
        card_room.wait(86_400)
    assert queries.captured_queries == []


def test_a_move_that_pays_nobody_makes_one_write(players):
    with CaptureQueriesContext(connection) as queries:
        players[0].send("raise 10")
    verbs = [query["sql"].split()[0] for query in queries if "poker_plugin_" in query["sql"]]
    assert verbs == ["SELECT", "UPDATE"]
