"""What an NPC says at a table."""

import pytest
from evennia.utils.create import create_object

from poker_plugin.bots.poker.players import caller
from tests.commands.playing import RUN_OUT

WINNING, LOSING = ("As Ah", "7c 2d"), ("7c 2d", "As Ah")


@pytest.fixture
def mag(card_room, settings):
    settings.POKER_BOTS = {"caller": f"{caller.__module__}.caller"}
    npc = create_object("evennia.objects.objects.DefaultCharacter", "Mag", card_room.room)
    card_room.table.configure(roster=[f"caller #{npc.id} Mag"])
    return npc


def all_in(card_room, ann, holes):
    card_room.stack_deck(*holes, board="Ad Kc 9h 4s Jc")
    card_room.deal()
    ann.send("allin")
    card_room.wait(RUN_OUT + 3)
    return ann.read()


def test_it_is_silent_unless_it_is_given_lines(card_room, mag):
    ann = card_room.player("Ann")
    assert "says" not in ann.send("sit") + all_in(card_room, ann, WINNING)


@pytest.mark.parametrize(("holes", "line"), [(WINNING, "Mine, Ann!"), (LOSING, "Curse you, Ann.")])
def test_it_speaks_after_the_pot_is_paid_and_only_to_the_table(card_room, mag, holes, line):
    mag.db.poker_win, mag.db.poker_lose = ["Mine, {name}!"], "Curse you, {name}."
    (ann,), bystander = card_room.seat("Ann"), card_room.player("Bob")
    told = all_in(card_room, ann, holes)
    assert told.count("says") == 1
    assert told.index(line) > told.index(" win")
    assert line not in bystander.read()


def test_a_small_pot_is_not_worth_a_word(card_room, mag):
    mag.db.poker_win = "Mine!"
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    assert "Mine!" not in ann.send("fold") + ann.read()


def test_it_greets_each_person_once_however_often_they_sit(card_room, mag, admin):
    admin.send("set Mag/poker_greet = Evening, {name}. 100% {fair} |rgame")
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    assert "Evening, Ann. 100% {fair} game" in ann.send("sit")
    assert "Evening" not in ann.send("stand") + ann.send("sit")
    assert bob.send("sit").count("Evening") == 1
    assert "Evening, Bob." in ann.read()


def test_the_game_can_silence_it(card_room, mag):
    mag.db.poker_greet, mag.at_pre_say = "Evening.", lambda text: None
    assert "Evening" not in card_room.player("Ann").send("sit")


def test_one_that_the_game_plays_has_lines_too_and_a_players_character_has_none(card_room):
    tom = create_object("evennia.objects.objects.DefaultCharacter", "Tom", card_room.room)
    card_room.bank.grant(tom, 500, "a test")
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    tom.db.poker_greet, ann.character.db.poker_greet = "Hello, {name}.", "Boo."
    card_room.table.sit(tom)
    ann.send("sit")
    told = bob.send("sit")
    assert "Hello, Bob." in told
    assert "Boo." not in told
