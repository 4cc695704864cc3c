"""A plugin for pytest, beside pytest-django: `-p poker_plugin.testing.fixtures`."""

import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from poker_plugin.testing.card_room import CardRoom


@pytest.hookimpl(tryfirst=True)
def pytest_collection() -> None:
    """A game's modules say `from evennia import Command`, so Evennia must be up before them."""
    from poker_plugin.testing.start_up import start_evennia

    if os.environ.get("DJANGO_SETTINGS_MODULE") not in (None, "poker_plugin.testing.settings"):
        start_evennia()


@pytest.fixture(scope="session")
def evennia_ready() -> None:
    """Evennia's API, set up as its launcher would."""
    from poker_plugin.testing.start_up import start_evennia

    start_evennia()


@pytest.fixture
def card_room(evennia_ready: None, db: None) -> Iterator["CardRoom"]:
    """A room with a Hold'em table, a fake clock and a deck that can be stacked."""
    from poker_plugin.testing.card_room import CardRoom

    with CardRoom() as room:
        yield room
