"""A web page that is reloaded logs its player out for a moment, and that costs them nothing."""

import pytest

from poker_plugin.runtime import conf
from tests.commands.playing import play, stacks
from tests.releases.recording import as_web_client


def close_page(card_room, client):
    as_web_client(client)
    card_room.disconnect(client)


@pytest.fixture
def queue(card_room):
    """Ann and Bob fill the table. Cyd waits, and then Dee."""
    card_room.table.configure(seats=2)
    ann, _bob = card_room.seat("Ann", "Bob")
    cyd, dee = card_room.player("Cyd"), card_room.player("Dee")
    cyd.send("poker wait")
    dee.send("poker wait")
    yield ann, cyd, dee
    assert card_room.audit() == []


def test_a_live_hand_is_kept_even_as_its_clock_runs_out(card_room, players):
    ann = players[0]
    card_room.wait(29)
    close_page(card_room, ann)
    card_room.wait(25)
    card_room.connect(ann)
    card_room.wait(3)
    assert ann.send("call") == "You call 2."


def test_reloading_again_and_again_does_not_hold_the_table_up(card_room, players):
    ann, bob, _ = players
    for _ in range(12):
        close_page(card_room, ann)
        card_room.wait(5)
        card_room.connect(ann)
    assert "Ann is out of time." in bob.read()


def test_a_page_that_stays_shut_loses_its_turn(card_room, players):
    ann, bob, _ = players
    close_page(card_room, ann)
    card_room.wait(conf.pace().reload)
    assert "Ann is out of time.\nAnn folds." in bob.read()


@pytest.mark.parametrize(("seconds", "watching"), [(29, True), (30, False)])
def test_a_watcher_goes_on_watching(card_room, players, seconds, watching):
    wes = card_room.player("Wes")
    wes.send("poker watch")
    play((players[0], "call"))
    close_page(card_room, wes)
    card_room.wait(seconds)
    card_room.connect(wes)
    assert ("Hand 1." in wes.read()) == watching
    card_room.wait(35)
    assert ("is out of time." in wes.read()) == watching


def test_a_place_on_the_waiting_list_is_kept(card_room, queue):
    ann, cyd, _ = queue
    close_page(card_room, cyd)
    card_room.wait(5)
    card_room.connect(cyd)
    assert "Waiting for a seat: Cyd, Dee." in ann.send("table")


def test_a_seat_that_comes_free_meanwhile_is_kept_for_them(card_room, queue):
    ann, cyd, dee = queue
    close_page(card_room, cyd)
    ann.send("stand")
    assert "The next seat is kept for someone on the waiting list." in ann.send("sit")
    assert card_room.bank.balance(ann.character) == 1000
    assert "number 2" in dee.send("sit")
    card_room.connect(cyd)
    assert "A seat has come free for you." in cyd.read()
    assert set(stacks(dee)) == {"Bob", "Cyd"}


def test_it_goes_to_the_next_if_they_do_not_come_back(card_room, queue):
    ann, cyd, dee = queue
    close_page(card_room, cyd)
    ann.send("stand")
    card_room.wait(conf.pace().reload)
    assert set(stacks(dee)) == {"Bob", "Dee"}
    card_room.connect(cyd)
    assert "You lost your place on the waiting list." in cyd.read()
