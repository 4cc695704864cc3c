import re

import pytest
from evennia.utils.create import create_object

from poker_plugin.currency import AttributeCurrency, CurrencyError
from poker_plugin.typeclasses.bank import ChipBank
from tests.commands.playing import rich
from tests.docs.pages import Page
from tests.runtime.checks import mistakes


def holds(bank, player):
    return player.character.db.gold, bank.balance(player.character)


def test_chips_are_bought_and_sold_at_the_rate_and_logged(card_room, gold):
    ann = rich(card_room, "Ann")
    assert ann.send("chips") == (
        "You have 0 chips.\n10 chips cost 1 gold. Type chips buy <chips> or chips sell <chips>."
    )
    assert ann.send("sit").endswith("you have 0. Type chips buy <chips> to get more.")
    assert ann.send("chips buy 500") == "You buy 500 chips for 50 gold. You have 500 chips."
    ann.send("sit 45")
    card_room.wait(120)
    assert ann.send("CHIPS SELL all") == "You sell 450 chips for 45 gold. You have 5 chips."
    assert holds(gold, ann) == (95, 5)
    assert re.sub(r"\d+ seconds? ago", "then", ann.send("chips log")).splitlines() == [
        "Your last chip movements with chip bank:",
        "  then: +500, bought for 50 gold. That left 500.",
        "  then: -45, taken to oak table. That left 455.",
        "  then: -450, sold for 45 gold. That left 5.",
    ]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("chips buy 1k", "That costs 100 gold, and you have 90."),
        ("chips buy 15", "Chips are changed 10 at a time, for 1 gold."),
        ("chips buy", "Say how many chips, as in chips buy 100. 10 chips cost 1 gold."),
        ("chips buy -10", "The amount cannot be negative."),
        ("chips buy 0", "The amount must be more than zero."),
        ("chips buy 1e99", "'1e99' is not an amount"),
        ("chips buy " + "9" * 20, "That is more chips than any table allows."),
        ("chips sell 110", "That would be 110 chips, and you have 100 off the table."),
        ("chips buy 10 at nowhere", "There is no chip bank called 'nowhere'."),
        ("chips steal", "Type chips, chips buy <chips>"),
    ],
)
def test_bad_input_changes_nothing(card_room, gold, line, answer):
    ann = rich(card_room, "Ann")
    ann.send("chips buy 100")
    assert ann.send(line).startswith(answer)
    assert holds(gold, ann) == (90, 100)


@pytest.mark.parametrize(
    ("rate", "coins", "after"),
    [
        (1, 7, (0, 7)),
        ("1/10", 25, (5, 2)),
        (0.1, 25, (5, 2)),
        ("3/2", 5, (1, 6)),
        (1, 2.5, (0.5, 2)),
    ],
)
def test_buying_all_and_selling_all_loses_nothing(card_room, gold, settings, rate, coins, after):
    settings.POKER_CURRENCY = {"rate": rate}
    ann = rich(card_room, "Ann", coins)
    ann.send("chips buy all")
    assert holds(gold, ann) == after
    ann.send("chips sell all")
    assert holds(gold, ann) == (coins, 0)


@pytest.mark.parametrize(
    ("coins", "answer"), [(None, "you have 0."), ("lots", "not kept as a number"), (-5, "have -5.")]
)
def test_odd_gold_buys_nothing(card_room, gold, coins, answer):
    ann = rich(card_room, "Ann", coins)
    assert answer in ann.send("chips buy 10")
    assert holds(gold, ann) == (coins, 0)


def test_the_attribute_keeps_its_category_and_its_locks(card_room, gold, settings):
    settings.POKER_CURRENCY = {"attribute": "coins", "category": "purse", "name": "crowns"}
    ann = card_room.player("Ann")
    ann.character.attributes.add("coins", 9, category="purse", lockstring="attredit:false()")
    assert "for 4 crowns" in ann.send("chips buy 4")
    held = ann.character.attributes.get("coins", category="purse", return_obj=True)
    assert (held.value, held.locks.get("attredit")) == (5, "attredit:false()")


def test_a_play_bank_stays_one_and_pays_no_gold(card_room, settings, admin):
    ann = rich(card_room, "Ann")
    ann.send("chips")
    settings.POKER_CURRENCY = {"attribute": "gold"}
    card_room.bank.db.money = "currency"
    assert "cannot change" in admin.send("poker admin bank money currency")
    for line in ("chips sell 10", "chips buy 10"):
        assert ann.send(line) == "The chips here are play money, which cannot be bought or sold."
    vault = create_object(ChipBank, "vault", card_room.room)
    assert ann.send("chips buy 10").startswith("You buy 10 chips")
    assert (holds(vault, ann), card_room.bank.balance(ann.character)) == ((90, 10), 1000)


def test_a_backed_bank_gives_no_free_chips_even_without_its_currency(card_room, gold, settings):
    ann = rich(card_room, "Ann")
    ann.send("chips buy 10")
    settings.POKER_CURRENCY = None
    card_room.wait(3 * 86_400)
    assert ann.send("chips") == "You have 10 chips."
    assert "has not set POKER_CURRENCY" in ann.send("chips sell 10")


def test_a_game_with_gold_can_still_open_a_play_bank(card_room, gold, admin):
    admin.send("chips")
    assert "money          play" in admin.send("poker admin bank money play")
    assert admin.send("chips").endswith("You have 1,000 chips.")


class Crashes(AttributeCurrency):
    def add(self, character, coins):
        super().add(character, coins)
        raise RuntimeError("after the write")


class Refuses(AttributeCurrency):
    def add(self, character, coins):
        super().add(character, coins)
        raise CurrencyError("Your |rpockets are sewn up.")


class ShortChanges(AttributeCurrency):
    def add(self, character, coins):
        super().add(character, coins - 1)


@pytest.mark.parametrize("line", ["chips buy 10", "chips sell 10"])
@pytest.mark.parametrize(
    ("adapter", "answer"),
    [
        ("Crashes", "nothing was done"),
        ("ShortChanges", "nothing was done"),
        ("Missing", "nothing was done"),
        ("Refuses", "Your rpockets are sewn up."),
    ],
)
def test_a_failed_exchange_leaves_both_as_they_were(
    card_room, gold, settings, adapter, answer, line
):
    ann = rich(card_room, "Ann")
    ann.send("chips buy 100")
    settings.POKER_CURRENCY = f"{__name__}.{adapter}"
    assert answer in ann.send(line)
    assert holds(gold, ann) == (90, 100)


def test_the_adapter_in_the_manual_works(card_room, gold, settings, monkeypatch):
    names = {}
    exec(Page.read("docs/economy.md").block_with("from poker_plugin.currency").code, names)
    monkeypatch.setitem(globals(), "PouchCurrency", names["PouchCurrency"])
    settings.POKER_CURRENCY = {"class": f"{__name__}.PouchCurrency", "name": "silver", "rate": 5}
    ann = card_room.player("Ann")
    ann.character.db.pouch = {"silver": 30, "gems": 2}
    assert ann.send("chips buy 100").startswith("You buy 100 chips for 20 silver.")
    assert ann.character.db.pouch == {"silver": 10, "gems": 2}


@pytest.mark.parametrize(
    "value", ["gold", "db.gold", 5, {"rate": 0}, {"rate": "x"}, {"rate": "1/0"}, {"atribute": "g"}]
)
def test_a_bad_setting_shuts_the_exchange_and_gives_no_free_chips(card_room, settings, value):
    settings.POKER_CURRENCY = value
    assert "POKER_CURRENCY" in mistakes()
    ann = rich(card_room, "Ann")
    assert "nothing was done" in ann.send("chips buy 10")
    assert ann.send("chips") == "You have 0 chips."
