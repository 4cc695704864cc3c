"""A call inside the game's own `transaction.atomic()` speaks only once that has committed."""

from contextlib import contextmanager

import pytest
from django.db import transaction

from poker_plugin.runtime import verbs
from poker_plugin.testing import CardRoom
from tests.commands.playing import rich


@contextmanager
def rolled_back():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def check_a_move(card_room, listen):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    moves = []
    listen("move_made", lambda verb, **_: moves.append(verb))
    bob.read()
    with rolled_back():
        card_room.table.act(ann.character, "fold")
    with transaction.atomic():
        card_room.table.act(ann.character, "call")
        with rolled_back():
            card_room.table.act(bob.character, "raise", 10)
        assert (bob.read(), moves) == ("", [])
    assert bob.read().startswith("Ann calls 1.\nYour turn")
    assert moves == ["call"]


def test_a_move_is_told_after_the_commit_and_never_after_a_rollback(card_room, listen):
    check_a_move(card_room, listen)


def test_so_it_is_with_real_commits(evennia_ready, transactional_db, listen):
    with CardRoom() as card_room:
        check_a_move(card_room, listen)


def test_a_seat_that_is_rolled_back_leaves_no_words_verbs_or_chips(card_room):
    ann = card_room.player("Ann")
    ann.read()
    with rolled_back():
        card_room.table.sit(ann.character)
    assert (ann.read(), verbs.lent_to(ann.character)) == ("", None)
    assert "The house gives you 1,000" in ann.send("sit")


@pytest.mark.parametrize("change", ["stand", "delete"])
def test_the_clock_goes_on_after_a_rollback(card_room, change):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    with rolled_back():
        if change == "stand":
            card_room.table.stand(bob.character)
        else:
            card_room.table.at_object_delete()
    card_room.wait(30)
    assert "You are out of time." in ann.read()


def check_the_caches(card_room):
    ann, bank = rich(card_room, "Ann").character, card_room.bank
    bank.buy(ann, 500)
    with rolled_back():
        bank.sell(ann, 500)
        card_room.table.configure(small_blind=5, big_blind=10, theme="pirate")
        assert (ann.db.gold, card_room.table.db.big_blind) == (100, 10)  # which Evennia caches
    assert (ann.db.gold, bank.balance(ann)) == (50, 500)
    assert (card_room.table.db.big_blind, card_room.table.db.theme) == (2, None)
    with transaction.atomic():
        bank.sell(ann, 500)
    assert (ann.db.gold, bank.balance(ann)) == (100, 0)


def test_gold_and_settings_are_as_they_were_the_moment_that_it_rolls_back(card_room, gold):
    check_the_caches(card_room)


def test_and_so_they_are_after_a_real_rollback(evennia_ready, transactional_db, settings):
    settings.POKER_CURRENCY = {"attribute": "gold", "rate": 10}
    with CardRoom() as card_room:
        check_the_caches(card_room)
