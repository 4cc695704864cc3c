"""A database error at each write in turn: the player is told, nothing changes, a retry works."""

from contextlib import contextmanager
from itertools import count

import pytest
from django.apps import apps
from django.db import OperationalError, connection
from evennia.typeclasses.attributes import Attribute

from poker_plugin.typeclasses.tables import PaiGowTable, StayOrFoldTable
from tests.commands.playing import rich

TOLD = "The game could not store that, so nothing was done. Try again."


@contextmanager
def failing(first):
    """Every write fails from this one on: Evennia itself tries a failed save again."""
    writes = count(1)

    def wrapper(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and next(writes) >= first:
            raise OperationalError("disk I/O error")
        return execute(sql, *arguments)

    with connection.execute_wrapper(wrapper):
        yield


def everything(*objects):
    """All our rows, and the Attributes both as stored and as Evennia has cached them."""
    models = apps.get_app_config("poker_plugin").get_models()
    rows = [list(model.objects.order_by("pk").values_list()) for model in models]
    stored = list(Attribute.objects.order_by("pk").values_list("db_key", "db_value"))
    return rows, stored, [[(a.key, a.value) for a in obj.attributes.all()] for obj in objects]


def survive(client, line, *objects, bystanders=()):
    """Returns how many writes the command made, when at last it was let through."""
    objects = client.character, *objects
    before = everything(*objects)
    for first in count(1):
        for each in bystanders:
            each.read()
        with failing(first):
            answer = client.send(line)
        if answer != TOLD:
            assert TOLD not in answer
            assert everything(*objects) != before
            return first - 1
        assert everything(*objects) == before
        assert [each.read() for each in bystanders] == [""] * len(bystanders)


def test_a_move_and_leaving(scene):
    assert survive(scene.ann, scene.move, bystanders=[scene.bob]) >= 1
    assert survive(scene.bob, "stand", bystanders=[scene.ann]) >= 5
    assert survive(scene.ann, "stand") >= 5


@pytest.mark.parametrize("task", ["void felt", "pause felt", "kick Ann", "set felt clock 45"])
def test_staff_at_a_table(card_room, scene, task):
    staff = card_room.player("Bea", "Builder")
    if task.startswith("set"):
        scene.table.configure(clock=40)
    assert survive(staff, f"poker admin {task}", scene.table, bystanders=[scene.ann]) >= 1


def test_every_way_that_chips_come_and_go(card_room, settings):
    settings.POKER_CURRENCY = {"attribute": "gold"}
    card_room.add_table("curved", PaiGowTable)
    card_room.add_table("green", StayOrFoldTable, stake=50)
    ann, admin = rich(card_room, "Ann", 1000), card_room.player("Ada", "Admin")
    admin.send("poker admin fund 1")
    lines = ["chips buy 900", "chips sell 100", "sit oak", "poker rebuy 10", "stand", "sit green"]
    for line in [*lines, "stand", "sit curved", "bet 5 fortune 1", "stand"]:
        assert survive(ann, line) >= 4, line
    for task in ("grant Ann 5 = a", "take Ann 5 = b", "fund 5", "bank refill 9", "ban Ann"):
        assert survive(admin, f"poker admin {task}", card_room.bank) >= 2, task
    assert survive(admin, "poker break 1 day confirm") >= 2
    assert card_room.audit() == []


def test_the_first_gold_that_a_character_gets(card_room, settings):
    settings.POKER_CURRENCY = {"attribute": "gold"}
    ann = card_room.player("Ann")
    card_room.bank.grant(ann.character, 10, "a prize")
    assert survive(ann, "chips sell 10") >= 6
    assert ann.character.db.gold == 10


def test_free_chips(card_room):
    card_room.player("Bob").send("chips")
    assert survive(card_room.player("Ann"), "chips") >= 6


def test_nobody_loses_a_turn_to_the_time_that_the_database_was_down(card_room, scene):
    with failing(1):
        card_room.wait(300)
    scene.ann.read()
    card_room.wait(5)
    assert "Your turn (30 s)" in scene.ann.read()
    assert TOLD not in scene.ann.send(scene.move)
