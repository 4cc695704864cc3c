"""The game's own rules: `at_pre_poker`, `view` locks, NPCs and guests."""

from unittest.mock import patch

import pytest
from evennia.objects.objects import DefaultCharacter
from evennia.utils.create import create_account, create_object

from poker_plugin.engine import Refusal
from poker_plugin.runtime import seating
from poker_plugin.store.models import Place
from poker_plugin.testing import Client
from poker_plugin.text import explain
from poker_plugin.text.links import click
from poker_plugin.typeclasses.tables import (
    OneCardTable,
    PaiGowTable,
    PokerTable,
    TournamentTable,
    table_of,
)
from tests.commands.own_game import npc
from tests.commands.playing import play, restart, rich

NO = "Not with your sword out."


@pytest.fixture(params=["returns False", "raises"])
def asked(request, monkeypatch):
    """Characters refuse the actions in their `db.barred`. Gives all that they were asked."""
    asked = []

    def at_pre_poker(self, place, action):
        asked.append((self.key, place.key, action))
        if action in (self.db.barred or ()) and request.param == "raises":
            raise Refusal(NO)
        if action in (self.db.barred or ()):
            self.msg(NO)
            return False

    monkeypatch.setattr(DefaultCharacter, "at_pre_poker", at_pre_poker, raising=False)
    return asked


def test_each_way_in_is_asked_once_and_a_refusal_changes_nothing(card_room, gold, asked):
    ann, bob = rich(card_room, "Ann"), rich(card_room, "Bob")
    lines = {
        "chips buy 500": ("chip bank", "buy"),
        "chips sell 100": ("chip bank", "sell"),
        "poker watch": ("oak table", "watch"),
        "sit": ("oak table", "sit"),
        "poker rebuy 10": ("oak table", "rebuy"),
        "raise 10": ("oak table", "raise"),
    }
    for line, (place, action) in lines.items():
        if action == "raise":
            bob.send("chips buy 200")
            bob.send("sit")
            card_room.deal()
        before = card_room.table.view(ann.character), gold.balance(ann.character)
        ann.character.db.barred = [action]
        asked.clear()
        assert ann.send(line) == NO
        assert asked == [("Ann", place, action)]
        assert (card_room.table.view(ann.character), gold.balance(ann.character)) == before
        ann.character.db.barred = []
        assert ann.send(line).startswith("You ")


def test_clicks_python_and_other_words_for_a_move_are_refused_too(card_room, players, asked):
    ann, table = players[0], card_room.table
    ann.character.db.barred = ["raise"]
    button = click(seating.sight_of(table, ann.character).view, "raise 10")
    assert [ann.send(line) for line in (button, "poker raise 10", "bet 10", "allin")] == [NO] * 4
    with pytest.raises(Refusal) as refused:
        table.act(ann.character, "raise", 10)
    assert explain(refused.value) in (NO, "You cannot do that now.")
    assert ann.send("call") == "You call 2."


def test_folding_standing_and_the_clock_cannot_be_refused(card_room, players, asked):
    ann, bob, cyd = players
    for each in players:
        each.character.db.barred = ["fold", "stand", "check", "call", "muck"]
    assert "you will fold" in bob.send("poker next fold")
    card_room.wait(30)
    assert "Ann is out of time.\nAnn folds.\nBob folds." in cyd.read()
    assert "You leave" in ann.send("stand")
    assert asked == []


def test_a_move_in_advance_is_asked_when_chosen_and_again_when_due(players, asked):
    ann, bob, _ = players
    bob.character.db.barred = ["call"]
    assert bob.send("poker next call") == NO
    bob.character.db.barred = []
    bob.send("poker next call")
    bob.character.db.barred = ["call"]
    ann.send("call")
    told = bob.read()
    assert told.count(NO) == 1
    assert "Your move in advance is off." in told
    assert "Your turn (30 s)" in told


def test_the_waiting_list_and_top_ups_ask_at_the_moment_that_they_act(card_room, asked):
    card_room.table.configure(seats=2)
    ann, bob = card_room.seat("Ann", "Bob")
    cyd, dee = card_room.player("Cyd"), card_room.player("Dee")
    cyd.character.db.barred = ["watch"]
    assert cyd.send("poker wait").endswith(NO)
    cyd.character.db.barred = []
    play((cyd, "poker wait"), (dee, "poker wait"), (ann, "poker auto topup on"))
    cyd.character.db.barred, ann.character.db.barred = ["sit"], ["rebuy"]
    card_room.deal()
    told = ann.send("fold")
    assert "Topping up is now off." in told
    assert NO in told
    bob.send("stand")
    assert NO in cyd.read()
    assert card_room.table.players == [ann.character, dee.character]
    assert card_room.bank.balance(ann.character) == 800


def test_a_tables_own_hook_comes_first_and_one_that_fails_shuts_the_way(card_room, players):
    ann = players[0]
    with (
        patch.object(PokerTable, "at_pre_poker", lambda *_: 1 / 0),
        patch("evennia.utils.logger.log_trace") as log,
    ):
        assert ann.send("call").startswith("Something has gone wrong")
        assert ann.send("fold") == "You fold."
    assert log.call_count == 1


def test_an_npc_that_the_computer_plays_is_asked_too(card_room, asked):
    tom = npc(card_room, "Tom")
    tom.db.barred = ["sit"]
    card_room.table.configure(roster=[f"novice #{tom.id}"])
    [ann] = card_room.seat("Ann")
    assert card_room.table.players == [ann.character]
    tom.db.barred = []
    ann.send("table")
    assert card_room.table.players == [ann.character, tom]
    with pytest.raises(Refusal, match="The computer plays Tom"):
        card_room.table.stand(tom)
    tom.db.barred = ["sit"]
    card_room.deal()
    assert card_room.table.players == [ann.character]


# Those who cannot be seen.


def test_a_hidden_player_is_not_announced_listed_or_named(card_room, builder):
    ann, bob, dee = (card_room.player(name) for name in ("Ann", "Bob", "Dee"))
    ann.character.locks.add("view:perm(Builder)")
    bob.send("sit")
    for each in (builder, bob, dee):
        each.read()
        each.markup.clear()
        each._read = 0
    ann.send("sit")
    assert (builder.read(), dee.read()) == ("Ann sits down at oak table.", "")
    assert "1 of 9 seats taken: Bob." in dee.send("poker")
    assert "2 of 9 seats taken: Bob, Ann." in builder.send("poker")
    card_room.stack_deck("As Ah", "7c 2d", board="Ad Ks 9h 4c 3s")
    card_room.deal()
    play((bob, "allin"), (ann, "call"))
    card_room.wait(5)
    assert "Ann wins 200 chips" in builder.read()
    for line in ("poker table", "poker history", "poker history 1", "poker stats top", "look oak"):
        bob.send(line)
        dee.send(line)
    assert "Seat 2 wins" in str(bob.markup)
    assert "Ann" not in str([bob.markup, bob.gmcp, dee.markup, dee.gmcp])


def test_a_hidden_table_says_nothing_to_the_room(card_room, builder):
    dee = card_room.player("Dee")
    card_room.table.locks.add("view:perm(Builder)")
    dee.read()
    card_room.seat("Ann")
    assert "Ann sits down at oak table." in builder.read()
    assert "oak table" not in dee.read()


# NPCs.


def test_an_npc_gets_no_free_chips_and_has_one_seat(card_room):
    tom, elm = npc(card_room, "Tom"), card_room.add_table("elm")
    with pytest.raises(Refusal, match="you have 0"):
        card_room.table.sit(tom)
    card_room.bank.grant(tom, 500, "wages")
    card_room.table.sit(tom)
    with pytest.raises(Refusal, match="seated_elsewhere"):
        elm.sit(tom)
    assert (table_of(tom), card_room.table.players, card_room.bank.balance(tom)) == (
        card_room.table,
        [tom],
        300,
    )


def test_an_npc_on_two_rosters_plays_at_one_table_at_a_time(card_room, builder):
    tom, oak, elm = npc(card_room, "Tom", 500), card_room.table, card_room.add_table("elm")
    for name in ("oak", "elm"):
        assert "now plays" in builder.send(f"poker admin bot add {name} as Tom")
    [ann], [bob] = card_room.seat("Ann"), card_room.seat("Bob", table=elm)
    assert (table_of(tom), oak.players, elm.players) == (oak, [ann.character, tom], [bob.character])
    assert oak.status(tom) == "oak table: stack 200"
    with pytest.raises(Refusal, match="seated_elsewhere"):
        card_room.add_table("ash").sit(tom)
    assert "already at oak table" in builder.send("poker admin bot add ash as Tom")
    assert "bot remove Tom" in builder.send("poker admin kick Tom")
    ann.send("stand")
    assert table_of(tom) is None
    bob.send("table")
    assert table_of(tom) == elm
    assert card_room.audit() == []


def test_an_npc_that_was_stored_at_two_tables_is_left_at_one(card_room):
    tom, tables = npc(card_room, "Tom"), [card_room.table, card_room.add_table("elm")]
    for table, name in zip(tables, "AB", strict=True):
        table.configure(roster=[f"regular #{tom.id}"])
        card_room.seat(name, table=table)
        Place.objects.filter(pk=tom.id).delete()  # as an earlier release had none
    assert [tom in table.players for table in tables] == [True, True]
    restart(card_room)
    assert [table for table in tables if tom in table.players] == [table_of(tom)]


@pytest.mark.parametrize("lock", ["puppet:all()", "puppet:pid({})"])
def test_a_logged_out_player_is_no_npc(card_room, builder, admin, lock):
    ann = card_room.player("Ann")
    ann.character.locks.add(lock.format(ann.account.id))
    card_room.disconnect(ann)
    ann.character.location = card_room.room  # as in a game where sleepers stay
    ann.account.db._last_puppet = None if "pid" in lock else ann.character  # as `ooc` leaves it
    assert "Ann is not an NPC" in builder.send("poker admin bot add as Ann")
    card_room.table.configure(roster=[f"shark #{ann.character.id}"])
    [bob] = card_room.seat("Bob")
    assert card_room.table.players == [bob.character]
    card_room.table.sit(ann.character)
    card_room.connect(ann)
    assert ann.send("chips") == "You have 800 chips, and 200 more at oak table."
    admin.send("poker admin ban Ann")
    card_room.disconnect(ann)
    ann.character.location = card_room.room
    with pytest.raises(Refusal, match="banned"):
        card_room.table.sit(ann.character)


def test_one_that_a_builder_has_created_is_an_npc(card_room):
    dev = card_room.player("Dev", "Developer")
    dev.send("create/drop Tom:evennia.objects.objects.DefaultCharacter")
    assert "Tom now plays at oak table" in dev.send("poker admin bot add as Tom")
    card_room.seat("Ann")
    assert [each.key for each in card_room.table.players] == ["Ann", "Tom"]


# Guests.


def guest(card_room, name, address="10.0.0.1"):
    account = create_account(
        name, None, "not a secret", typeclass="evennia.accounts.accounts.DefaultGuest"
    )
    account.db.creator_ip = address
    client = Client(
        account, create_object(DefaultCharacter, name, card_room.room, locks="puppet:all()")
    )
    card_room.connect(client)
    return client


def test_a_guest_only_watches_and_plays_matches_for_fun(card_room, admin):
    visitor = guest(card_room, "Guest1")
    card_room.add_table("ash", OneCardTable, stake=0)
    card_room.add_table("elm", OneCardTable, stake=10)
    card_room.add_table("fir", PaiGowTable)
    card_room.add_table("pine", TournamentTable, entry=0)
    for line in ("chips", "sit oak", "sit elm", "sit fir", "sit pine", "poker wait oak"):
        assert visitor.send(line).startswith("Guests may watch, and play a match for fun."), line
    assert "may hold no chips" in admin.send("poker admin grant Guest1 5 = a gift")
    assert "You are watching" in visitor.send("poker watch oak")
    assert "You start a match for fun" in visitor.send("sit ash")
    assert card_room.bank.balance(visitor.character) == 0


def test_a_guest_buys_no_chips(card_room, gold):
    visitor = guest(card_room, "Guest1")
    visitor.character.db.gold = 50
    assert visitor.send("chips buy 10").startswith("Guests may watch")


def test_an_owner_may_let_guests_play_and_a_ban_outlasts_the_login(card_room, admin, settings):
    settings.POKER_GUESTS = True
    assert "with 200 chips" in guest(card_room, "Guest1").send("sit")
    admin.send("poker admin ban Guest1")
    assert "banned" in guest(card_room, "Guest2").send("sit")
    assert "with 200 chips" in guest(card_room, "Guest3", "10.0.0.2").send("sit")
    admin.send("poker admin unban Guest1")
    assert "with 200 chips" in guest(card_room, "Guest4").send("sit")
