import pytest

from poker_plugin.store import patrons
from poker_plugin.store.objects import as_player
from poker_plugin.typeclasses.tables import OneCardTable
from tests.commands.playing import restart, stacks


@pytest.fixture
def queue(card_room):
    """Ann and Bob fill the table. Cyd waits with 50 chips, and then Dee."""
    card_room.table.configure(seats=2)
    ann, _bob = card_room.seat("Ann", "Bob")
    cyd, dee = card_room.player("Cyd"), card_room.player("Dee")
    assert "Type poker wait to join the waiting list" in cyd.send("sit")
    assert "You are number 1 on the waiting list" in cyd.send("poker wait 50")
    assert "You are number 2 on the waiting list" in dee.send("poker wait for oak")
    yield ann, cyd, dee
    assert card_room.audit() == []


def test_seats_go_in_order_even_across_a_reload(card_room, queue):
    ann, cyd, dee = queue
    assert "number 1" in cyd.send("sit 60")
    assert "Waiting for a seat: Cyd, Dee." in ann.send("table")
    restart(card_room)
    ann.send("stand")
    assert "A seat has come free for you.\nYou sit down at oak table" in cyd.read()
    assert stacks(dee) == {"Bob": 200, "Cyd": 60}
    assert "All 2 seats are taken." in ann.send("sit")
    assert "not available" not in cyd.send("fold")


LAPSES = {
    "standing": lambda room, cyd: cyd.send("stand"),
    "asking": lambda room, cyd: cyd.send("poker wait off"),
    "walking out": lambda room, cyd: cyd.character.move_to(room.table),
    "logging out": lambda room, cyd: room.disconnect(cyd),
    "a break": lambda room, cyd: cyd.send("poker break 2 hours confirm"),
    "a ban": lambda room, cyd: patrons.ban([as_player(cyd.character).patron], "Cyd", "", ""),
    "a lock": lambda room, cyd: room.table.locks.add(f"sit:not id({cyd.character.id})"),
    "an empty wallet": lambda room, cyd: room.bank.take(cyd.character, 990, "a fine"),
}


@pytest.mark.parametrize("lapse", LAPSES.values(), ids=LAPSES)
def test_a_turn_is_lost_by(card_room, queue, lapse):
    ann, cyd, dee = queue
    lapse(card_room, cyd)
    ann.send("stand")
    assert stacks(dee) == {"Bob": 200, "Dee": 200}


def test_an_amount_that_would_be_refused_later_is_refused_now(card_room, queue):
    assert "The buy-in here is 40 to 400" in card_room.player("Eve").send("poker wait 5")


def test_nobody_overhears_a_private_table_by_waiting(card_room, queue):
    card_room.table.locks.add("watch:false()")
    assert "only those who may watch" in card_room.player("Eve").send("poker wait")


def test_a_table_against_the_house_has_a_list_too(card_room):
    table = card_room.add_table("narrow", OneCardTable, seats=1)
    (ann,), bob = card_room.seat("Ann", table=table), card_room.player("Bob")
    bob.send("poker wait narrow")
    ann.send("stand")
    assert "You sit down at narrow" in bob.read()


def test_a_computer_player_keeps_its_hand_and_then_gives_up_its_seat(card_room):
    card_room.table.configure(seats=2, bots=1)
    (ann,), bob = card_room.seat("Ann"), card_room.player("Bob")
    card_room.deal()
    assert "A computer player will give you its seat" in bob.send("sit")
    assert "All 2 seats are taken." in card_room.player("Cyd").send("sit")
    ann.send("fold")
    told = bob.read()
    assert told.index("Cog (bot) wins") < told.index("You sit down")
    assert list(stacks(bob)) == ["Ann", "Bob"]
