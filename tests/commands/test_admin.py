import pytest
from evennia.prototypes.spawner import spawn
from evennia.utils.create import create_object

from poker_plugin.typeclasses.bank import ChipBank
from tests.commands.playing import play

SET = {
    "limit pot-limit": {"limit": "pot-limit"},
    "limit Fixed Limit": {"limit": "fixed-limit"},
    "limit = PL": {"limit": "pot-limit"},
    "oak table limit no limit": {"limit": "no-limit"},
    "blinds 5/10": {"small_blind": 5, "big_blind": 10},
    "oak blinds $5 $10": {"small_blind": 5, "big_blind": 10},
    "ante 1": {"ante": 1},
    "ante off": {"ante": 0},
    "buyin 100-1,000": {"min_buy_in": 100, "max_buy_in": 1000},
    "buy-in 100 to 2k": {"min_buy_in": 100, "max_buy_in": 2000},
    "buy in 100 - 200": {"min_buy_in": 100, "max_buy_in": 200},
    "SEATS=6": {"seats": 6},
    "clock to 45 seconds": {"clock": 45},
    "clock 2 min": {"clock": 120},
    "raises 3": {"max_raises": 3},
    "bots 2": {"bots": 2},
}
REFUSED = {
    "limit spread": "'spread' is not a limit",
    "blinds 10/5": "The small blind (10) cannot be more than the big blind (5).",
    "blinds 0/2": "small blind takes a whole number from 1 to",
    "blinds 5": "Type it like this: poker admin set blinds 5/10",
    "blinds 25/50": "poker admin set buyin 1000-10000",
    "ante -1": "cannot be negative",
    "ante 1.5": "whole numbers",
    "buyin 400-40": "cannot be more than the largest",
    "seats 11": "seats takes a whole number from 2 to 10.",
    "seats many": "'many' is not an amount",
    "clock 1": "clock takes a whole number from 5 to 600.",
    "clock": "Type it like this: poker admin set clock 45",
    "bots 9": "would leave none of 9 seats for a person",
    "colour red": "There is no setting 'colour'.",
    "oak colour red": "There is no setting 'colour'.",
    "pine ante 1": "There is no table called 'pine' here.",
    "bank piggy": "no chip bank called 'piggy'. Choose chip bank",
}


def attributes(table):
    return {attribute.key: attribute.value for attribute in table.attributes.all()}


@pytest.mark.parametrize(("typed", "changes"), SET.items())
def test_set(card_room, builder, typed, changes):
    before = attributes(card_room.table)
    assert builder.send(f"poker admin set {typed}").endswith(", from the next hand.")
    assert attributes(card_room.table) == before | changes


def test_a_bad_value_is_refused_with_the_cause_and_changes_nothing(card_room, builder):
    before = attributes(card_room.table)
    for typed, cause in REFUSED.items():
        reply = builder.send(f"poker admin set {typed}")
        assert cause in reply
        assert "\n" not in reply
    assert attributes(card_room.table) == before


def test_a_table_may_be_named_after_a_setting(card_room, builder):
    table = card_room.add_table("high limit")
    builder.send("poker admin set high limit limit pot")
    builder.send("poker admin set high limit ante 1")
    assert (table.db.limit, table.db.ante) == ("pot-limit", 1)


def test_players_may_not(card_room):
    reply = card_room.player("Dee").send("poker admin set ante 1")
    assert reply == "Only staff may use poker admin."
    assert card_room.table.db.ante == 0


def test_the_settings_are_listed(builder):
    for line in ("poker admin", "poker admin oak", "poker admin set", "poker admin set oak table"):
        assert "  blinds    1/2\n  ante      0\n  straddle  off\n" in builder.send(line)


def test_a_change_applies_from_the_next_hand(card_room, players, builder):
    ann, bob, _ = players
    builder.send("poker admin set blinds 5/10")
    builder.send("poker admin set clock 60")
    assert "From the next hand this table has blinds set to 5/10." in ann.read()
    assert "Your turn (30 s)" in ann.send("table")
    play((ann, "raise 4"), (bob, "fold"), (players[2], "fold"))
    card_room.deal()
    assert "You post the big blind, 10." in ann.read()
    assert bob.gmcp[-1]["seconds"] == 60


def test_seats_cannot_be_taken_from_under_people(players, builder):
    assert builder.send("poker admin set seats 2").startswith("3 people are seated")


def test_nonsense_in_an_attribute_is_named_and_the_game_goes_on(card_room, players, builder):
    ann, bob, _ = players
    card_room.table.db.big_blind = "lots"
    assert "not in use. The setting big_blind cannot be 'lots'." in builder.send("poker admin")
    play((ann, "fold"), (bob, "fold"))
    card_room.deal()
    assert "You post the big blind, 2." in ann.read()


def test_a_prototype_sets_a_table_up(card_room, builder):
    path = "poker_plugin.typeclasses.tables.HoldemTable"
    spawn({"key": "pine", "typeclass": path, "location": card_room.room, "big_blind": 10})
    assert "pine: no-limit Hold'em, blinds 1/10" in builder.send("poker")


def test_locks_make_a_table_private(card_room):
    card_room.table.locks.add("sit:perm(Gambler);watch:perm(Gambler)")
    ann, dee = card_room.player("Ann", "Gambler"), card_room.player("Dee")
    dee.read()
    play((ann, "sit"))
    assert dee.read() == ""
    assert dee.send("sit") == "oak table is a private table, and you may not sit at it."
    for line in ("poker watch", "poker table"):
        assert dee.send(line) == "oak table is a private table, and you may not watch it."
    assert "Ann" not in dee.send("poker") + dee.send("look oak")


def test_a_watcher_who_is_locked_out_hears_no_more(card_room, players):
    dee = card_room.player("Dee")
    dee.send("poker watch")
    card_room.table.locks.add("watch:false()")
    players[0].send("call")
    assert dee.read() == "You stop watching oak table."
    assert "Ann" in players[1].send("table")


@pytest.mark.parametrize("default", ["default", "to default"])
def test_a_table_may_name_another_bank_while_it_is_empty(card_room, builder, default):
    first = card_room.table.bank
    second = create_object(ChipBank, "guild bank", location=card_room.room)
    builder.send("sit")
    assert "only while nobody has chips" in builder.send("poker admin set bank guild bank")
    builder.send("stand")
    builder.send("poker admin set bank guild bank")
    builder.send("sit")
    assert (first.balance(builder.character), second.balance(builder.character)) == (1000, 800)
    builder.send("stand")
    builder.send(f"poker admin set bank {default}")
    assert card_room.table.bank == first
    assert (
        "You have 1,000 chips with guild bank.\nYou have 1,000 chips with chip bank."
        in builder.send("chips")
    )
    assert card_room.audit() == []
