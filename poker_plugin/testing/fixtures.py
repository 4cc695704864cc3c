"""Fixtures for pytest-django: `pytest_plugins = ["poker_plugin.testing.fixtures"]`."""

import gc
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from poker_plugin.testing.card_room import CardRoom


@pytest.fixture(scope="session")
def evennia_ready(django_db_setup: None, django_db_blocker: Any) -> None:
    """Evennia's API, set up as its launcher would."""
    import evennia

    with django_db_blocker.unblock():
        evennia._init()
    # Evennia collects garbage whenever it empties its cache, which is slow with all this loaded.
    gc.collect()
    gc.freeze()


@pytest.fixture
def card_room(evennia_ready: None, db: None) -> Iterator["CardRoom"]:
    """A room with a Hold'em table, a fake clock and a deck that can be stacked."""
    from poker_plugin.testing.card_room import CardRoom

    with CardRoom() as room:
        yield room
