import gc
import os
import sys
import tempfile
from functools import cache

import pytest

from poker_plugin import signals

pytest_plugins = ["poker_plugin.testing.fixtures"]
pytest.register_assert_rewrite("tests.server.other_clients")

_EVENNIAS_FIXTURES = {"evennia_ready", "django_db_setup"}


def pytest_addoption(parser):
    parser.addoption(
        "--with-evennia", action="store_true", help="run only the tests that use Evennia"
    )


def pytest_configure(config):
    """The workers inherit a folder for the databases that `tests.server.rig` migrates once."""
    if not hasattr(config, "workerinput"):
        folder = tempfile.TemporaryDirectory(prefix="poker-templates-")
        config.add_cleanup(folder.cleanup)
        os.environ["POKER_TEMPLATES"] = folder.name


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("with_evennia"):
        config.hook.pytest_deselected(items=[item for item in items if not _uses_evennia(item)])
        items[:] = filter(_uses_evennia, items)
    _spread_the_servers(items)


def _spread_the_servers(items):
    """Through the first half: other tests then fill their waits, and none is left to the end."""
    servers = [item for item in items if item.get_closest_marker("server")]
    items[:] = [item for item in items if not item.get_closest_marker("server")]
    half = len(items) // 2
    for number, item in enumerate(servers):
        items.insert(number + number * half // len(servers), item)


def _uses_evennia(item):
    """It has a server, a database or Evennia's API, or its file speaks of them."""
    return bool(
        item.get_closest_marker("server")
        or item.get_closest_marker("django_db")
        or _EVENNIAS_FIXTURES.intersection(item.fixturenames)
        or _speaks_of_evennia(item.path)
    )


@cache
def _speaks_of_evennia(path):
    source = path.read_text(encoding="utf-8")
    return any(words in source for words in ("evennia.", "from evennia", "django", "card_room"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """Evennia collects garbage after each test. Let it look only at what that test has made."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """In CI everything that a test needs is there, so a skip means that something has broken."""
    report = yield
    if report.skipped and os.environ.get("POKER_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, but POKER_NO_SKIPS is set: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def _quick_oracle():
    with pytest.MonkeyPatch.context() as patch:
        if "pokerkit" in sys.modules:
            from tests.quick import oracle

            oracle.install(patch)
        yield


@pytest.fixture
def card_room(evennia_ready, db):
    """The public fixture's, by the short cuts of `tests.quick`."""
    from django.db import connection

    from poker_plugin.testing import CardRoom
    from tests.quick import command_sets, first_table, queries

    on_sqlite = connection.vendor == "sqlite"
    with pytest.MonkeyPatch.context() as patch:
        command_sets.install(patch)
        if on_sqlite:
            queries.install(patch)
        with (first_table.QuickCardRoom if on_sqlite else CardRoom)() as room:
            yield room


@pytest.fixture
def players(card_room):
    """A hand at 1/2. Ann has the button and the turn; Bob posts 1 and Cyd 2; 200 chips each."""
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("Qs Qh", "Js Jh", "Kd Kh", board="As 7d 2c 9h 4s")
    card_room.deal()
    yield ann, bob, cyd
    assert card_room.audit() == []


@pytest.fixture
def builder(card_room):
    return card_room.player("Bea", "Builder")


@pytest.fixture
def admin(card_room):
    return card_room.player("Ada", "Admin")


@pytest.fixture
def garden(card_room):
    """A room with no table."""
    from evennia.utils.create import create_object

    return create_object("evennia.objects.objects.DefaultRoom", "garden")


@pytest.fixture
def gold(card_room, settings):
    """The room's bank, which has not been used yet, sells ten chips for a piece of gold."""
    settings.POKER_CURRENCY = {"attribute": "gold", "rate": 10}
    yield card_room.bank
    assert card_room.audit() == []


@pytest.fixture
def listen():
    connected = []

    def connect(name, receiver):
        connected.append((getattr(signals, name), receiver))
        getattr(signals, name).connect(receiver)

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)
