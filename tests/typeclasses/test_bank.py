import re

from evennia.utils.create import create_object

from poker_plugin.store import ledger
from poker_plugin.typeclasses.bank import ChipBank
from tests.commands.playing import another_character

DAY = 24 * 60 * 60


def lose(card_room, client, chips):
    legs = {ledger.wallet(client.character.id): -chips, ledger.PURSE: chips}
    ledger.post(card_room.bank.id, "test", legs)


def test_the_starting_chips_are_given_once(card_room):
    ann = card_room.player("Ann")
    assert (
        ann.send("chips") == "The house gives you 1,000 chips to start with.\nYou have 1,000 chips."
    )
    assert ann.send("chips") == "You have 1,000 chips."


def test_the_broke_are_topped_up_once_a_day(card_room):
    ann = card_room.player("Ann")
    ann.send("chips")
    lose(card_room, ann, 960)
    assert ann.send("chips") == "You have 40 chips."
    lose(card_room, ann, 10)
    assert ann.send("chips").endswith(
        "tops you up with 170 chips. It does so once a day.\nYou have 200 chips."
    )
    lose(card_room, ann, 200)
    card_room.wait(DAY - 7200)
    assert ann.send("chips") == "You have 0 chips.\nThe house tops you up to 200 chips in 2 hours."
    card_room.wait(7199)
    assert ann.send("sit") == (
        "You need at least 40 chips, and you have 0. "
        "The house tops you up to 200 chips in 1 second."
    )
    card_room.wait(1)
    assert "with 200 chips. Type table" in ann.send("sit")
    assert card_room.audit() == []


def test_chips_on_a_table_count_against_being_broke(card_room):
    (ann,) = card_room.seat("Ann")
    lose(card_room, ann, 800)
    assert ann.send("chips") == "You have 0 chips, and 200 more at oak table."


def test_more_characters_on_one_account_get_no_more_free_chips(card_room):
    ann = card_room.player("Ann")
    ann.send("chips")
    counts = []
    for name in ("Alt", "Other"):
        another_character(card_room, ann, name)
        counts.append(re.findall("You have .*", ann.send("chips"))[-1])
    assert counts == ["You have 200 chips.", "You have 0 chips."]


def test_a_bank_alone_offers_chips_and_poker(card_room):
    card_room.bank.location = card_room.room
    card_room.table.delete()
    ann = card_room.player("Ann")
    assert "There is no poker table here.\nYou have 1,000 chips.\n" in ann.send("poker")
    assert ann.send("sit") == "There is no poker table here."


def test_all_tables_share_the_default_bank(card_room):
    create_object(ChipBank, "later bank")
    assert card_room.add_table("pine").bank == card_room.bank


def test_a_bank_that_holds_anyones_chips_cannot_be_deleted(card_room):
    card_room.seat("Ann")
    assert not card_room.bank.delete()


def test_an_unused_bank_can_and_another_takes_its_place(card_room):
    cage = create_object(ChipBank, "cage")
    assert card_room.bank.delete()
    assert card_room.table.bank == cage
    assert card_room.audit() == []
