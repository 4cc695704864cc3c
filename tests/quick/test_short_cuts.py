"""Each short cut comes to what the long way does."""

import re
from contextlib import contextmanager
from datetime import datetime

import pytest
from django.apps import apps
from django.db import connection, transaction
from django.db.models import Q
from django.utils.module_loading import import_string
from evennia.objects.models import ObjectDB

from poker_plugin.testing import CardRoom
from tests.quick import command_sets, queries
from tests.quick.first_table import QuickCardRoom

pytestmark = pytest.mark.usefixtures("evennia_ready", "db")


@contextmanager
def rolled_back(kind):
    with transaction.atomic(), kind() as room:
        yield room
        transaction.set_rollback(True)


def long_way_then_twice(short_cut, work):
    """The first use of a short cut only prepares it."""
    results = [work()]
    with pytest.MonkeyPatch.context() as patch:
        short_cut.install(patch)
        return [*results, work(), work()]


def questions_of_a_hand():
    asked = []

    def record(execute, sql, params, many, context):
        if sql.startswith("SELECT"):
            asked.append((sql, [each for each in params or () if not isinstance(each, float)]))
        return execute(sql, params, many, context)

    with rolled_back(CardRoom) as room, connection.execute_wrapper(record):
        ann, bob = room.seat("Ann", "Bob")
        room.stack_deck("Ks Kh", "As Ah", board="2c 7d 9h 4s Jc")
        room.deal()
        for client, line in [(ann, "all in"), (bob, "call"), (ann, "poker"), (bob, "chips log")]:
            client.send(line)
        room.wait(6)
        assert "You won 200" in ann.send("poker history")
    return asked


def test_the_database_is_asked_the_same_questions():
    questions_of_a_hand()  # some are asked only once in a process
    long_way, *others = long_way_then_twice(queries, questions_of_a_hand)
    assert len(long_way) > 100
    assert others == [long_way] * 2


def test_queries_that_begin_alike_are_not_mistaken_for_each_other():
    def statements():
        rows = ObjectDB.objects.all()
        named = [rows.filter(db_key=key) for key in ("oak", "elm", 1, True, None)]
        named += [rows.exclude(db_key="oak"), rows.filter(~Q(db_key="oak"))]
        named += [rows.filter(Q(id=1) & Q(id=2)), rows.filter(Q(id=1) | Q(id=2))]
        named += [rows.filter(id__in=[1, 2]), rows.order_by("id").filter(db_key="oak")]
        return [
            each.query.sql_with_params()
            for one in named
            for each in (
                *(one, one[:1], one[1:], one.order_by("-id"), one.distinct(), one.filter(id=3)),
                *(one.values("id"), one.values("db_key"), one.select_related("db_home")),
            )
        ]

    long_way, *others = long_way_then_twice(queries, statements)
    assert others == [long_way] * 2


@pytest.mark.parametrize("stock", command_sets.STOCK)
def test_a_stock_command_set_has_the_same_commands(stock):
    def commands():
        made = import_string(stock)(cmdsetobj := object())
        assert all(each.obj is cmdsetobj for each in made.commands)
        return sorted((each.key, repr(type(each)), sorted(vars(each))) for each in made.commands)

    long_way, *others = long_way_then_twice(command_sets, commands)
    assert len(long_way) > 10
    assert others == [long_way] * 2


def everything_in(kind):
    with rolled_back(kind) as room:
        rows = {
            model: [
                re.sub(r"\d{4}:\d\d:\d\d-[\d:]+", "", repr(value))  # when an object was made
                for row in model._base_manager.order_by("pk").values_list()
                for value in row
                if not isinstance(value, datetime)
            ]
            for model in apps.get_models(include_auto_created=True)
        }
        ann = room.player("Ann")
        return rows, ann.send("look"), ann.send("poker"), ann.send("sit"), ann.gmcp


def test_the_first_table_is_stored_and_seen_as_any_other():
    assert [everything_in(QuickCardRoom) for _ in range(2)] == [everything_in(CardRoom)] * 2


def test_the_first_table_is_made_afresh_under_other_settings(settings):
    usual = everything_in(QuickCardRoom)
    settings.BASE_ROOM_TYPECLASS = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPRoom"
    assert usual != everything_in(QuickCardRoom) == everything_in(CardRoom)
