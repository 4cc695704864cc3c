"""What the card room does for someone who tests commands of their own."""

import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction

from poker_plugin import testing


def with_command(card_room, func):
    from evennia import CmdSet, Command

    commands = CmdSet()
    commands.add(type("CmdTry", (Command,), {"key": "try", "func": func}))
    ann = card_room.player("Ann")
    ann.character.cmdset.add(commands)
    return ann


def test_an_error_in_a_command_fails_the_test_once(card_room):
    ann = with_command(card_room, lambda self: {}["missing"])
    with pytest.raises(KeyError, match="missing"):
        ann.send("try")
    assert "card room" in ann.send("look")


def test_evennias_delay_follows_the_clock(card_room):
    from evennia.utils import delay

    ann = with_command(card_room, lambda self: delay(3, self.msg, "Ding.") and None)
    ann.send("try")
    card_room.wait(2)
    assert ann.read() == ""
    card_room.wait(1)
    assert ann.read() == "Ding."


def test_a_job_that_a_test_leaves_unfinished_does_not_block_the_next(evennia_ready, db):
    for _ in range(2):
        with transaction.atomic(), testing.CardRoom() as room:
            assert room.player("Bea", "Builder").send("poker admin audit") == ""
            transaction.set_rollback(True)


DECKS = {
    "one player": (["As Ah"], "", "two cards for each"),
    "one card": (["As", "Ks Kh"], "", "two cards for each"),
    "the board as a hand": (["As Ah", "Ks Kh", "2c 3c 4c"], "", "two cards for each"),
    "a long board": (["As Ah", "Ks Kh"], "2c 3c 4c 5c 6c 7c", "up to five"),
    "a card twice": (["As Ah", "Ks Kh"], "As 2c 3c", "only one As"),
    "a joker": (["As JK", "Ks Kh"], "", "no joker"),
}


@pytest.mark.parametrize(("holes", "board", "words"), DECKS.values(), ids=DECKS)
def test_a_deck_that_cannot_be_dealt_is_refused(holes, board, words):
    with pytest.raises(ValueError, match=words):
        testing.CardRoom().stack_deck(*holes, board=board)


def test_settings_without_the_plugin_are_explained(monkeypatch):
    monkeypatch.setattr(apps, "is_installed", lambda name: False)
    with pytest.raises(ImproperlyConfigured, match="evennia test --settings"):
        testing.PokerTestCase  # noqa: B018
    assert testing.check_game
