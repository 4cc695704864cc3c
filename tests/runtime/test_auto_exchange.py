"""A bank at which sitting buys the chips and standing sells them."""

from unittest.mock import patch

import pytest
from django.db import OperationalError

from poker_plugin.currency import AttributeCurrency, CurrencyError
from poker_plugin.engine import Refusal
from poker_plugin.store import ledger
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import OneCardTable, TournamentTable
from tests.commands.playing import play, rich


@pytest.fixture
def bank(gold, admin):
    assert "auto_exchange  on" in admin.send("poker admin bank auto exchange on")
    return gold


def has(bank, client):
    return client.character.db.gold, bank.balance(client.character)


def test_sitting_buys_and_standing_sells_all_but_the_odd_chips(card_room, bank):
    ann, bob = rich(card_room, "Ann"), rich(card_room, "Bob")
    assert ann.send("chips").startswith("You have 100 gold. 10 chips cost 1 gold. They are bought")
    assert ann.send("sit").startswith("You buy 200 chips for 20 gold.\nYou sit down at oak table")
    assert "with 50 chips" in bob.send("sit 5 gold")
    assert bob.send("poker rebuy 15") == "You buy 20 chips for 2 gold.\nYou add 15 chips."
    assert (has(bank, ann), has(bank, bob)) == ((80, 0), (93, 5))
    card_room.deal()
    assert ann.send("stand").endswith("You sell 190 chips for 19 gold.")
    assert "gold" not in bob.read()
    bob.character.move_to(None, to_none=True, quiet=True)
    card_room.disconnect(bob)
    card_room.wait(601)
    assert (has(bank, ann), has(bank, bob)) == ((99, 9), (100, 1))


def test_someone_who_is_short_is_told_in_gold_and_keeps_it(card_room, bank):
    ann = rich(card_room, "Ann", 3)
    assert ann.send("sit") == "You need at least 4 gold, and you have 3."
    ann.character.db.gold = 7
    assert ann.send("sit 100") == "Your gold buys only 70 chips. Name 40 to 70."
    assert ann.send("sit 5") == "The buy-in here is 40 to 400 chips."
    assert has(bank, ann) == (7, 0)
    assert "with 70 chips" in ann.send("sit")


def test_the_waiting_list_top_ups_matches_and_entries_are_paid_so_too(card_room, bank):
    card_room.table.configure(seats=2)
    ann, bob, cyd = (rich(card_room, name) for name in ("Ann", "Bob", "Cyd"))
    play((ann, "sit"), (bob, "sit"), (cyd, "poker wait"))
    assert has(bank, cyd) == (100, 0)
    play((ann, "poker auto topup 300"), (bob, "stand"))
    assert (has(bank, ann), has(bank, bob), has(bank, cyd)) == ((70, 0), (100, 0), (80, 0))
    card_room.add_table("ash", OneCardTable, stake=50)
    card_room.add_table("pine", TournamentTable, entry=100)
    for name, gold in (("ash", 95), ("pine", 90)):
        bob.send(f"sit {name}")
        assert has(bank, bob) == (gold, 0)
        bob.send("stand")
        assert has(bank, bob) == (100, 0)


@pytest.mark.parametrize(("line", "failing"), [("sit", "buy-in"), ("stand", "cash-out")])
def test_gold_chips_and_seat_change_together_or_not_at_all(card_room, bank, line, failing):
    ann, post = rich(card_room, "Ann"), ledger.post
    if line == "stand":
        ann.send("sit")
    before = has(bank, ann), card_room.table.players

    def fail(bank, kind, *args, **kwargs):
        if kind == failing:
            raise OperationalError("disk full")
        post(bank, kind, *args, **kwargs)

    with patch.object(ledger, "post", fail):
        assert ann.send(line).startswith("The game could not store that")
    assert (has(bank, ann), card_room.table.players) == before


def test_money_that_cannot_be_changed_stops_neither_a_table_nor_a_leaver(card_room, bank):
    ann, bob = rich(card_room, "Ann"), rich(card_room, "Bob")
    play((ann, "sit"), (bob, "sit"), (ann, "poker auto topup on"))
    card_room.deal()
    with patch.object(AttributeCurrency, "add", side_effect=CurrencyError("Your purse is cursed.")):
        assert "topping up is now off" in ann.send("fold")
        assert bob.send("stand").endswith("are kept for you. Your purse is cursed.")
        assert rich(card_room, "Cyd").send("sit") == "Your purse is cursed."
    assert (has(bank, ann), has(bank, bob)) == ((80, 0), (80, 201))


def test_the_banks_own_hook_is_asked_once(card_room, bank):
    ann = rich(card_room, "Ann")
    with patch.object(ChipBank, "at_pre_poker", side_effect=Refusal("The cage is closed.")) as hook:
        assert ann.send("sit") == "The cage is closed."
    hook.assert_called_once_with(ann.character, "buy")


def test_a_table_that_is_deleted_pays_gold(card_room, bank):
    ann = rich(card_room, "Ann")
    ann.send("sit")
    card_room.table.delete()
    assert has(bank, ann) == (100, 0)


@pytest.mark.parametrize(
    "typed", ["5 gold", "5 Gold", "for 5 gold", "5gold", "5 coins", "5 gold coins", "50 chips"]
)
def test_an_amount_may_be_in_the_games_money(card_room, gold, typed):
    ann = rich(card_room, "Ann")
    assert ann.send(f"chips buy {typed}").startswith("You buy 50 chips for 5 gold.")
    assert ann.send(f"chips sell {typed}").startswith("You sell 50 chips for 5 gold.")


def test_one_that_makes_no_whole_chips_is_refused(card_room, gold, settings):
    settings.POKER_CURRENCY = {"attribute": "gold", "rate": "1/10"}
    ann = rich(card_room, "Ann")
    assert ann.send("chips buy 15 gold") == "Chips are changed 1 at a time, for 10 gold."
    assert "'5 silver' is not an amount" in ann.send("chips buy 5 silver")
