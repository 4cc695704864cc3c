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


def test_gold_is_as_it_was_after_a_rollback(card_room, gold):
    ann = rich(card_room, "Ann").character
    gold.buy(ann, 500)
    with rolled_back():
        gold.sell(ann, 500)
    assert (ann.db.gold, gold.balance(ann)) == (50, 500)
    with rolled_back():
        gold.sell(ann, 500)
        assert ann.db.gold == 100  # which Evennia caches
    card_room.wait(0)
    assert ann.db.gold == 50
