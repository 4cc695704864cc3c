"""Settings in prototypes and Attributes: as staff would type them, or else reported."""

from unittest.mock import patch

import pytest
from evennia.prototypes.spawner import spawn

from poker_plugin.runtime import cashier, seating
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import CashTable, OneCardTable, PaiGowTable, TournamentTable
from tests.commands.playing import play, purse, rich


def spawned(card_room, typeclass, key="elm", **attributes):
    return spawn(
        {"typeclass": typeclass.path, "key": key, "location": card_room.room, **attributes}
    )[0]


@pytest.mark.parametrize(
    ("typeclass", "given", "meant"),
    [
        (CashTable, {"blinds": "5/10", "buyin": "200-2k"}, {"big_blind": 10, "max_buy_in": 2000}),
        (
            CashTable,
            {"blinds": (5, 10), "buy_in": [100, 900]},
            {"small_blind": 5, "min_buy_in": 100},
        ),
        (CashTable, {"variant": " Omaha", "seats": "6"}, {"limit": "pot-limit", "seats": 6}),
        (
            CashTable,
            {"limit": "FL", "clock": "2m", "hints": "On"},
            {"limit": "fixed-limit", "clock": 120, "hints": True},
        ),
        (
            CashTable,
            {"rake": "5%", "rakecap": 9, "timebank": "off"},
            {"rake": 5, "rake_cap": 9, "time_bank": 0},
        ),
        (CashTable, {"big_blind": 4.0, "odds": 1, "level": "boss"}, {"big_blind": 4, "odds": True}),
        (
            TournamentTable,
            {"entry": "1,000", "payouts": "70/30", "levels": "5 min"},
            {"entry": 1000, "payouts": (70, 30), "level_time": 300},
        ),
        (PaiGowTable, {"bets": "10 to 50", "fortune": "off"}, {"max_bet": 50, "fortune": False}),
        (OneCardTable, {"stake": "$25", "dealer": "Shark"}, {"stake": 25, "dealer": "shark"}),
    ],
)
def test_what_staff_could_type_works_in_a_prototype(card_room, builder, typeclass, given, meant):
    table = spawned(card_room, typeclass, **given)
    assert {name: getattr(seating.next_rules(table), name) for name in meant} == meant
    assert "not in use" not in builder.read() + builder.send("poker admin elm")


def test_a_command_changes_what_a_typed_attribute_set_and_the_other_way_round(card_room, builder):
    table = spawned(card_room, CashTable, blinds="5/10")
    table.configure(small_blind=4)
    assert "blinds 4/10" in builder.send("look elm")
    builder.send("poker admin set elm blinds 2/4")
    assert "blinds 2/4" in builder.send("look elm")
    table.db.blinds = "3/6"
    assert "blinds 3/6" in builder.send("look elm")


@pytest.mark.parametrize("name", ["toy bank", "Toy", "the toy bank", "#{}", int, ChipBank])
def test_a_table_finds_its_bank_by_name_or_number(card_room, gold, name):
    toy = spawned(card_room, ChipBank, "toy bank", money="Play", purse="5000", win_limit="100")
    named = {int: toy.id, ChipBank: toy}.get(name) or name.format(toy.id)
    table, ann = spawned(card_room, CashTable, bank=named), rich(card_room, "Ann")
    assert "with 200 chips" in ann.send("sit elm")
    assert (table.bank, toy.balance(ann.character), ann.character.db.gold) == (toy, 800, 100)
    assert (cashier.purse(toy.id), cashier.settings(toy.id).win_limit) == (5000, 100)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"bank": "toy bnak"}, "'toy bnak' is not a chip bank."),
        ({"bank": "#1"}, "'#1' is not a chip bank."),
        ({"bank": ""}, "is not a chip bank."),
        ({"bank": "twin"}, "Several chip banks are called 'twin'"),
        ({"blinds": "five/ten"}, "The setting blinds cannot be 'five/ten'."),
        ({"blinds": "10/5"}, "The small blind (10) cannot be more"),
        ({"blinds": "50/100"}, "The smallest buy-in (40) must cover"),
        ({"rake": 50}, "The setting rake takes a whole number from 0 to 20."),
        ({"variant": "omhaa", "clock": "soon"}, "'omhaa' is not a variant"),
    ],
)
def test_nonsense_about_money_is_reported_and_shuts_the_table(card_room, builder, given, cause):
    for _ in range(2):
        spawned(card_room, ChipBank, "twin").location = None
    ann = card_room.player("Ann")
    ann.read()
    with patch("evennia.utils.logger.log_warn") as log:
        table = spawned(card_room, CashTable, **given)
    assert cause in log.call_args[0][0]
    assert "elm is shut, and takes no chips." in (told := builder.read())
    assert cause in told
    assert cause in builder.send("poker admin elm")
    assert ann.read() == ""
    assert ann.send("sit elm").startswith("elm is shut until staff mend its settings.")
    assert "Shut, until staff mend" in ann.send("look elm")
    for setting in ("bank default", "rake 0", "variant holdem", "blinds 1/2", "clock 30"):
        builder.send(f"poker admin set elm {setting}")
    assert "with 200 chips" in ann.send("sit elm")
    assert table.players == [ann.character]


def test_other_nonsense_costs_only_that_setting(card_room, builder):
    spawned(card_room, CashTable, blinds="5/10", clock="soon", theme="pirat")
    assert "The setting clock cannot be 'soon'." in builder.read()
    ann = card_room.player("Ann")
    assert "blinds 5/10" in ann.send("look elm")
    assert "You sit down" in ann.send("sit elm")


@pytest.mark.parametrize("by_name", [False, True])
def test_a_table_whose_bank_was_deleted_does_not_turn_to_another(card_room, gold, by_name):
    toy = spawned(card_room, ChipBank, "chip", money="play")
    card_room.table.db.bank = "chip" if by_name else toy
    assert card_room.table.bank == toy
    toy.delete()
    ann = rich(card_room, "Ann")
    gold.buy(ann.character, 500)
    assert ann.send("sit").endswith("Its bank has been deleted.")
    assert card_room.table.bank is None
    assert "500" not in ann.send("chips")


def test_those_who_are_seated_play_on_and_can_leave_but_bring_no_more(card_room, players):
    ann, bob, _ = players
    ann.send("poker auto topup 300")
    card_room.table.db.blinds = "high"
    assert "is shut" in bob.send("poker rebuy 10")
    play((ann, "fold"), (bob, "fold"))
    assert "Topping up is now off. oak table is shut" in ann.read()
    card_room.deal()
    assert "posts the big blind, 2" in bob.read()
    assert "You leave oak table with 199 chips." in bob.send("stand")


@pytest.mark.parametrize(
    "given", [{"money": "toy"}, {"purse": "lots"}, {"win_limit": -1}, {"auto_exchange": "maybe"}]
)
def test_a_bank_with_nonsense_is_shut_and_opens_no_books(card_room, admin, settings, given):
    settings.POKER_CURRENCY = {"attribute": "gold"}
    card_room.table.delete()
    bank, ann = spawned(card_room, ChipBank, "cage", **given), rich(card_room, "Ann")
    assert "cage is shut, and takes no chips." in admin.read()
    spawned(card_room, CashTable, bank="cage")
    for line in ("chips", "chips buy 50", "chips sell 1", "sit"):
        assert "cage is shut until staff mend" in ann.send(line), line
    assert "cage is shut" in admin.send("poker admin grant Ann 5 = a gift")
    assert "cage is shut" in admin.send("poker admin bank cage")
    for setting in ("money play", "purse 7", "win limit 0", "auto exchange off"):
        admin.send(f"poker admin bank cage {setting}")
    assert "with 200 chips" in ann.send("sit")
    assert (cashier.purse(bank.id), ann.character.db.gold) == (7, 100)


def test_a_gold_bank_that_is_called_a_play_bank_too_late_says_so(card_room, gold, admin):
    rich(card_room, "Ann").send("chips buy 500")
    assert "cannot change" not in admin.send("poker admin bank")
    gold.db.money = "play"
    assert "its kind of money cannot change" in admin.send("poker admin bank")


def test_the_house_takes_no_bets_while_its_limit_makes_no_sense(card_room):
    [ann] = card_room.seat("Ann", table=card_room.add_table("fir", PaiGowTable))
    card_room.bank.db.win_limit = "a bit"
    assert "chip bank is shut" in ann.send("bet 10")
    assert "You leave" in ann.send("stand")
    assert card_room.audit() == []


@pytest.mark.parametrize(
    ("name", "value"),
    [("HOUSE_PURSE", "5000"), ("DAILY_WINLIMIT", 100), ("STARTING_CHIPS", 1e3), ("CURENCY", {})],
)
def test_no_default_stands_in_for_a_game_setting_about_money(card_room, settings, name, value):
    setattr(settings, f"POKER_{name}", value)
    ann = card_room.player("Ann")
    assert "You sit down" not in ann.send("sit")
    assert card_room.bank.balance(ann.character) == 0
    delattr(settings, f"POKER_{name}")
    settings.POKER_DAILY_TOP_UP = 200  # deleting a setting sends no signal
    assert "The house gives you 1,000" in ann.send("sit")
    assert purse(card_room) == 10_000_000
