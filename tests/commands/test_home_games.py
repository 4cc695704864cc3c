"""A game of a player's own, from a deck of cards."""

from unittest.mock import patch

import pytest
from django.db import OperationalError
from evennia.utils.create import create_object

from poker_plugin.engine import Refusal
from poker_plugin.runtime import limits, transaction
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.deck import DeckOfCards
from poker_plugin.typeclasses.tables import CashTable, PokerTable, table_of
from tests.commands.playing import another_character, far_player, restart


class OwnHomeTable(CashTable):
    pass


class OwnDeck(DeckOfCards):
    cash_table = f"{__name__}.OwnHomeTable"


@pytest.fixture
def friends(card_room, garden):
    """In the garden. The first has a deck."""
    clients = [far_player(card_room, name, garden) for name in ("Ann", "Bob", "Cyd")]
    create_object(DeckOfCards, "deck", clients[0].character)
    yield clients
    assert card_room.audit() == []


@pytest.fixture
def playing(card_room, friends):
    """A hand, with the turn on Ann, the host."""
    friends[0].send("poker host")
    for each in friends:
        each.send("sit")
    card_room.deal()
    return friends


def homes(room):
    return [each for each in room.contents if isinstance(each, PokerTable)]


def wallets(card_room, clients):
    return [card_room.bank.balance(each.character) for each in clients]


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "no-limit Hold'em, blinds 1/2, buy-in 40 to 400"),
        ("omaha 2/4", "pot-limit Omaha, blinds 2/4, buy-in 80 to 800"),
        ("5 / 10 Pot-Limit Hold'em", "pot-limit Hold'em, blinds 5/10"),
        ("triple draw, blinds 1/2", "6 empty seats"),
        ("horse private", "HORSE"),
        ("tournament 100", "no-limit Hold'em tournament, entry 100"),
        ("PRIVATE razz tournament for 1k", "Razz tournament, entry 1,000"),
        ("tournament free", "free to enter"),
        ("7 card stud 1/2", "Stud"),
    ],
)
def test_a_table_appears_as_it_was_asked_for(friends, garden, typed, told):
    assert told in friends[0].send(f"poker host {typed}")
    assert len(homes(garden)) == 1
    assert ("Ann sets up a table" in friends[1].read()) == ("private" not in typed.lower())


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("snap", "'snap' is not a game"),
        ("100", "'100' is not a game"),
        ("4/2", "cannot be more than the big blind"),
        ("0/2", "more than zero"),
        ("1.5/3", "whole numbers"),
        ("100/200", "at most 100"),
        ("tournament", "Name the entry"),
        ("tournament -5", "cannot be negative"),
        ("tournament 20000", "at most 10,000"),
        ("end", "not hosting"),
    ],
)
def test_a_mistake_makes_no_table(friends, garden, typed, told):
    assert told in friends[0].send(f"poker host {typed}")
    assert not homes(garden)


def test_the_owner_says_who_may_host_and_where(card_room, friends, garden, settings, monkeypatch):
    ann, bob, _ = friends
    assert "carrying a deck" in bob.send("poker host")
    garden.locks.add("host:false()")
    assert ann.send("poker host") == "Home games are not allowed here."
    garden.locks.remove("host")
    with monkeypatch.context() as own:
        asked = []
        own.setattr(ann.character, "at_pre_poker", lambda *a: bool(asked.append(a)), raising=False)
        ann.send("poker host")
    assert asked == [(card_room.bank, "host")]
    settings.POKER_HOME_PER_ROOM = 0
    assert ann.send("poker host") == "Home games are not allowed here."
    assert not homes(garden)


def test_there_are_limits_for_each_account_and_room_and_on_starting_again(card_room, friends):
    ann, bob, cyd = friends
    for each in (bob, cyd):
        create_object(DeckOfCards, "deck", each.character)
    ann.send("poker host")
    assert "sit card table-2" in bob.send("poker host")
    assert cyd.send("poker host") == "There is no room here for another home game."
    another_character(card_room, ann, "Alt")
    create_object(DeckOfCards, "deck", ann.character)
    assert "already has a home game, in garden" in ann.send("poker host")
    for _ in range(3):
        bob.send("poker host end")
        card_room.wait(0)
        answer = bob.send("poker host")
    assert answer.startswith("That is too often.")


def test_a_deck_can_name_its_bank_and_its_tables(card_room, friends, garden):
    toy, bob = create_object(ChipBank, "toy bank"), friends[1]
    deck = create_object(OwnDeck, "deck", bob.character, attributes=[("bank", "toy bnak")])
    assert "not a chip bank" in bob.send("poker host")
    deck.db.bank = "toy bank"
    bob.send("poker host")
    (table,) = homes(garden)
    assert (type(table), table.bank) == (OwnHomeTable, toy)
    with pytest.raises(Refusal, match="no computer players"):
        table.configure(bots=1)


def test_a_private_game_is_for_those_whom_the_host_invites(card_room, friends):
    (ann, bob, cyd), dee = friends, card_room.player("Dee")
    ann.send("poker host private")
    assert "private table" in bob.send("sit")
    assert "card table" not in dee.send("poker list")
    for name in ("Bob", "Dee"):
        ann.send(f"poker invite {name}")
    assert "in garden" in dee.read()
    assert "card table, in garden" in dee.send("poker list")
    assert "You sit down" in bob.send("sit")
    assert "only its host" in bob.send("poker invite Cyd")
    assert "private table" in cyd.send("poker watch")


def test_a_player_is_removed_only_when_the_hand_is_over_and_stays_out(card_room, playing):
    ann, bob, cyd = playing
    assert "not hosting" in bob.send("poker host remove Ann")
    assert ann.send("poker host remove zed") == "Whom do you mean? Choose Bob or Cyd."
    ann.send("poker host remove seat 3")
    restart(card_room)
    ann.send("raise 10")
    bob.send("fold")
    assert cyd.send("call").startswith("You call 8.")
    cyd.send("bet 20")
    ann.send("fold")
    assert "You take 211 chips." in cyd.read()
    assert "may not sit" in cyd.send("sit")
    another_character(card_room, cyd, "Alt")
    cyd.character.location = ann.character.location
    assert "may not watch" in cyd.send("poker watch")
    ann.send("poker invite Alt")
    assert "You are watching" in cyd.send("poker watch")


def test_ending_it_undoes_no_hand_and_shows_the_host_nothing(card_room, playing, garden):
    ann, bob, cyd = playing
    ann.send("raise 50")
    bob.send("allin")
    assert "when this hand" in ann.send("poker host end")
    assert "That game is ending." in far_player(card_room, "Dee", garden).send("sit")
    assert [seat["cards"] for seat in ann.gmcp[-1]["seats"][1:]] == [["??", "??"]] * 2
    assert "Only staff" in ann.send("poker admin void")
    cyd.send("fold")
    ann.send("fold")
    card_room.wait(0)
    assert wallets(card_room, playing) == [950, 1052, 998]
    assert not homes(garden)


def test_a_tournament_that_has_started_is_played_out(card_room, friends, garden):
    ann, bob, cyd = friends
    ann.send("poker host tournament 100")
    for each in friends:
        each.send("sit")
    ann.send("poker host remove Cyd")
    card_room.stack_deck("As Ah", "7d 2c", board="Kd 9s 4h Jc 3s")
    card_room.wait(65)
    assert "has started" in ann.send("poker host remove Bob")
    ann.send("poker host end")
    assert homes(garden)
    for each in (ann, bob, ann):
        each.send("allin")
    card_room.wait(5)
    assert sorted(wallets(card_room, friends)) == [900, 1000, 1100]
    assert (homes(garden), table_of(cyd.character)) == ([], None)


def test_it_goes_away_when_it_has_stood_empty_even_across_a_restart(card_room, friends, garden):
    ann = friends[0]
    ann.send("poker host")
    ann.send("sit")
    card_room.wait(500)
    ann.send("stand")
    card_room.wait(119)
    assert homes(garden)
    restart(card_room)
    assert not homes(garden)
    assert ann.read() == "The card table is packed away."
    assert "You unfold a table" in ann.send("poker host")


@pytest.mark.parametrize("loss", ["deck", "host", "room", "everyone"])
def test_no_loss_loses_a_chip(card_room, playing, garden, loss):
    ann, bob, cyd = playing
    table = homes(garden)[0]
    ann.send("fold")
    lost = {"deck": ann.character.contents[0], "host": ann.character, "room": garden}
    if loss in lost:
        lost[loss].delete()
    if loss in ("deck", "host"):
        assert bob.send("call") == "You call 1."
    others = [bob, cyd] if loss == "host" else playing
    for each in others:
        card_room.disconnect(each)
    card_room.wait(2000)
    assert table.pk is None
    assert sum(wallets(card_room, others)) == 1000 * len(others)


def test_a_failure_leaves_no_half_made_table_and_no_ghost(card_room, friends, garden):
    ann = friends[0]
    with patch.object(transaction, "run", side_effect=OperationalError):
        assert "nothing was done" in ann.send("poker host")
    assert not homes(garden)
    ann.send("poker host")
    with patch.object(CashTable, "delete", side_effect=OperationalError):
        ann.send("poker host end")
        card_room.wait(0)
    limits.spent.clear()
    restart(card_room)
    assert not homes(garden)
