"""Nobody who vanishes stalls the table or loses a stack."""

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from poker_plugin.runtime import clocks, startup, verbs
from poker_plugin.store import ledger, tables
from tests.commands.playing import RUN_OUT, play, stacks


@pytest.fixture
def street(card_room):
    street = create_object(settings.BASE_ROOM_TYPECLASS, "street")
    create_object(settings.BASE_EXIT_TYPECLASS, "out", location=card_room.room, destination=street)
    return street


def wallets(card_room, clients):
    bank = card_room.bank
    return [bank.balance(client.character) for client in clients]


def restart(card_room, *clients):
    """Lose all that a Server holds in memory, be down for an hour, and start."""
    clocks.disarm(card_room.table.id)
    for client in clients:
        verbs.take_back(client.character)
    card_room.wait(3600)
    startup.at_server_start()
    card_room.wait(0)


@pytest.mark.parametrize(
    "go",
    [
        lambda ann, street: ann.send("out"),
        lambda ann, street: ann.character.move_to(street, move_type="teleport", move_hooks=False),
        lambda ann, street: setattr(ann.character, "location", street),
        lambda ann, street: ann.character.move_to(None, to_none=True),
    ],
    ids=["walks", "is teleported", "is put elsewhere", "is put nowhere"],
)
def test_a_player_who_is_no_longer_in_the_room_has_stood_up(card_room, players, street, go):
    ann, bob, _ = players
    go(ann, street)
    assert "Ann leaves the table.\nAnn folds.\nYour turn" in bob.read()
    assert wallets(card_room, [ann]) == [1000]
    assert "not available" in ann.send("fold")


def test_a_bystanders_move_costs_the_game_no_query(card_room, street):
    dee = card_room.player("Dee")
    with CaptureQueriesContext(connection) as queries:
        dee.character.location = street
    assert "objects_objectdb" in str(queries.captured_queries)
    assert "poker_plugin_" not in str(queries.captured_queries)


def test_a_disconnected_player_gets_a_short_clock_and_later_their_chips(card_room, players):
    ann, bob, cyd = players
    card_room.disconnect(ann)
    card_room.wait(10)
    assert "Ann has lost the connection.\nAnn is out of time.\nAnn folds." in bob.read()
    play((bob, "fold"))
    card_room.deal()
    assert bob.gmcp[-1]["seats"][0] == {
        "seat": 1, "name": "Ann", "stack": 200, "bet": 0, "cards": [], "status": "offline",
    }  # fmt: skip
    card_room.wait(600)
    assert "Ann has been gone too long" in cyd.read()
    assert wallets(card_room, [ann]) == [1000]


def test_who_reconnects_in_time_plays_on(card_room, players):
    ann = players[0]
    card_room.disconnect(ann)
    card_room.wait(5)
    card_room.connect(ann)
    assert "Your turn (25 s). You hold Kd Kh" in ann.read()
    assert ann.send("call") == "You call 2."


def test_a_disconnected_watcher_stops_watching(card_room):
    dee = card_room.player("Dee")
    dee.send("poker watch")
    card_room.disconnect(dee)
    assert tables.table_of(dee.character.id) is None


def test_a_deleted_character_folds_and_their_chips_go_to_the_purse(card_room, players):
    _, bob, cyd = players
    bank = card_room.bank.id
    purse = ledger.balance(bank, ledger.PURSE)
    cyd.character.delete()
    assert "Cyd leaves the table.\nCyd folds." in bob.read()
    assert ledger.balance(bank, ledger.PURSE) == purse + 998


def test_so_does_what_they_win_after_being_deleted(card_room, players):
    ann, bob, cyd = players
    bank = card_room.bank.id
    purse = ledger.balance(bank, ledger.PURSE)
    ann.send("allin")
    ann.character.delete()
    play((bob, "call"), (cyd, "fold"))
    card_room.wait(RUN_OUT)
    assert ledger.balance(bank, ledger.PURSE) == purse + 1202


@pytest.mark.parametrize(
    "remove",
    [
        lambda table: table.delete(),
        lambda table: ObjectDB.objects.filter(id=table.id).delete(),
        lambda table: table.swap_typeclass(settings.BASE_OBJECT_TYPECLASS),
    ],
    ids=["deleted", "deleted by query", "retyped"],
)
def test_everyone_is_refunded_when_the_table_is(card_room, players, remove):
    ann, bob, cyd = players
    play((ann, "raise 50"), (bob, "call"), (bob, "stand"))
    remove(card_room.table)
    card_room.wait(100)
    assert wallets(card_room, players) == [1000, 1000, 1000]
    assert tables.all_ids() == []
    assert "not available" in cyd.send("fold")


def test_players_are_told_that_the_table_is_gone(card_room, players):
    card_room.table.delete()
    heard = players[0].read()
    assert "This hand is void. All bets go back.\n" in heard
    assert "The game at oak table is closed. You leave with 200 chips." in heard


def test_a_table_that_is_moved_away_voids_its_hand(card_room, players, street):
    players[0].send("raise 50")
    card_room.table.move_to(street, move_type="teleport")
    assert wallets(card_room, players) == [1000, 1000, 1000]


def test_even_a_superuser_cannot_pick_up_a_table_in_use(card_room, players, builder):
    card_room.table.locks.add("get:all()")
    assert "cannot be picked up while people are playing" in builder.send("get oak")


def test_a_copy_of_a_table_is_empty(card_room, players):
    copy = card_room.table.copy("pine")
    assert "Nobody is seated." in card_room.player("Dee").send("poker table pine")
    assert copy.db.big_blind == 2


def test_a_hand_goes_on_after_a_restart_with_a_fresh_clock(card_room, players):
    ann, bob, _ = players
    ann.send("raise 10")
    bob.read()
    restart(card_room, *players)
    assert bob.read().startswith("Your turn (30 s). You hold Qs Qh")
    assert ann.send("show") == "You hold Kd Kh, a pair of kings."
    card_room.wait(30)
    assert "Bob is out of time." in ann.read()


def test_a_restart_does_not_use_up_an_absence(card_room):
    (ann,) = card_room.seat("Ann")
    ann.send("poker away")
    restart(card_room, ann)
    assert ann.send("poker back") == "You are back."


def test_a_fault_in_a_timer_is_tried_again(card_room, players, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(tables, "save", lambda *_: 1 / 0)
        card_room.wait(31)
    assert "Ann folds." not in players[1].read()
    card_room.wait(5)
    assert "Ann folds." in players[1].read()


def test_an_npc_may_answer_a_prompt_at_once(card_room, monkeypatch):
    npc = create_object(settings.BASE_CHARACTER_TYPECLASS, "Ogre", location=card_room.room)

    def at_msg_receive(text=None, **_):
        if "Your turn" in str(text):
            card_room.table.act(npc, "fold")

    monkeypatch.setattr(npc, "at_msg_receive", at_msg_receive)
    card_room.bank.grant(npc, 200, "wages")
    card_room.table.sit(npc)
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    heard = ann.read()
    assert heard.index("You are dealt") < heard.index("Ogre folds.")
    assert stacks(ann) == {"Ogre": 199, "Ann": 201}
