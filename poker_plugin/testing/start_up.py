"""Setting Evennia up for tests, as its launcher would."""

import gc
from functools import cache
from unittest.mock import patch

import evennia
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import connections
from django.db.backends.sqlite3.base import DatabaseWrapper


def check_installed() -> None:
    if not (apps.apps_ready and apps.is_installed("poker_plugin.store")):
        raise ImproperlyConfigured(
            'A card room needs Django settings with "poker_plugin" in INSTALLED_APPS. In a game, '
            "run `evennia test --settings settings.py .`, or for pytest install pytest-django and "
            "put `DJANGO_SETTINGS_MODULE = server.conf.settings` in pytest.ini. With no game, "
            "name poker_plugin.testing.settings there."
        )


@cache
def start_evennia() -> None:
    """Fill in the names of `evennia`, which are None until then."""
    check_installed()
    # Evennia would read and tune the database, which may still be the game's real one.
    real = connections["default"]
    blank = connections["default"] = DatabaseWrapper({**real.settings_dict, "NAME": ":memory:"})
    try:
        with patch.object(blank, "cursor") as cursor:
            cursor().fetchone.return_value = None
            cursor().fetchmany.return_value = cursor().fetchall.return_value = []
            evennia._init()
    finally:
        connections["default"] = real
    # Evennia collects garbage whenever it empties its cache, which is slow with all this loaded.
    gc.collect()
    gc.freeze()
