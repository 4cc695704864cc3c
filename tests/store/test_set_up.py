import pytest
from django.apps import apps
from django.db import connection
from django.db.migrations.autodetector import MigrationAutodetector
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.state import ProjectState
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from poker_plugin.engine import Refusal
from poker_plugin.store.database import check_ready
from poker_plugin.testing import PokerTestCase
from poker_plugin.typeclasses.tables import HoldemTable
from tests.runtime.checks import mistakes


@pytest.mark.parametrize("typeclass", ["tables.HoldemTable", "bank.ChipBank"])
def test_creating_one_says_which_step_is_missing(card_room, monkeypatch, typeclass):
    builder = card_room.player("Bea", "Builder")
    line = f"create/drop pine:poker_plugin.typeclasses.{typeclass}"
    connection.cursor().execute("DROP TABLE poker_plugin_place")
    assert builder.send(line) == "The poker app is installed but not migrated. Run evennia migrate."
    monkeypatch.delitem(apps.app_configs, "poker_plugin")
    assert 'Add INSTALLED_APPS += ["poker_plugin"]' in builder.send(line)
    with pytest.raises(RuntimeError, match="not installed"):
        create_object(HoldemTable, "pine")
    assert not ObjectDB.objects.filter(db_key="pine")


def test_the_migrations_match_the_models_and_depend_on_no_other_app(db, settings):
    settings.MIGRATION_MODULES = {}
    loader = MigrationLoader(None)
    changes = MigrationAutodetector(loader.project_state(), ProjectState.from_apps(apps))
    assert "poker_plugin" not in changes.changes(loader.graph)
    ours = [each for (app, _), each in loader.disk_migrations.items() if app == "poker_plugin"]
    assert ours
    assert all(app == "poker_plugin" for each in ours for app, _ in each.dependencies)


@pytest.mark.parametrize(
    ("name", "value"),
    [("POKER_STARTING_CHIPS", "1000"), ("POKER_DAILY_TOP_UP", 2.5), ("POKER_HAND_PAUSE", -1)],
)
def test_a_bad_setting_is_named(evennia_ready, settings, name, value):
    setattr(settings, name, value)
    assert name in mistakes()


@pytest.mark.usefixtures("evennia_ready")
class TestWithUnittest(PokerTestCase):
    def test_a_hand_can_be_played(self):
        ann, _ = self.card_room.seat("Ann", "Bob")
        self.card_room.deal()
        assert ann.send("call") == "You call 1."


def test_an_upgrade_that_was_not_migrated_is_found_at_the_start(card_room, monkeypatch):
    check_ready(columns=True)
    describe = connection.introspection.get_table_description
    monkeypatch.setattr(
        connection.introspection,
        "get_table_description",
        lambda *asked: [column for column in describe(*asked) if column.name != "name"],
    )
    with pytest.raises(Refusal, match="not_migrated"):
        check_ready(columns=True)


def test_a_new_table_is_fixed_in_place_and_logs_no_lock_warning(card_room, monkeypatch):
    logged = []
    monkeypatch.setattr("evennia.utils.logger.log_file", lambda *line: logged.append(line))
    assert card_room.add_table("elm").locks.get("get") == "get:false()"
    assert logged == []
