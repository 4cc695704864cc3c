"""Making sure of the game's database before the plugin trusts it."""

import os

from django.apps import apps
from django.db import connection, connections

from poker_plugin.engine.protocol import Refusal


def check_ready(columns: bool = False) -> None:
    """Whether the app is installed and migrated. `columns` is slow, and finds a missed upgrade."""
    try:
        models = list(apps.get_app_config("poker_plugin").get_models())
    except LookupError:
        raise Refusal("not_installed") from None
    database = connection.introspection
    if not {model._meta.db_table for model in models} <= set(database.table_names()):
        raise Refusal("not_migrated")
    for model in models if columns else ():
        with connection.cursor() as cursor:
            kept = {
                each.name for each in database.get_table_description(cursor, model._meta.db_table)
            }
        if any(field.column not in kept for field in model._meta.concrete_fields):
            raise Refusal("not_migrated")


def guard_forks() -> None:
    """Keep SQLite's write-ahead log whole when the Server becomes a daemon.

    Evennia connects to the database and then forks. A child does not inherit file locks, so the
    next process to close the database takes itself for the last, and deletes the log. The Server
    goes on writing to the deleted file: nobody else sees its commits, and a crash loses them.
    """
    if hasattr(os, "register_at_fork"):  # Windows does not fork
        os.register_at_fork(before=_close_logged_databases)


def _close_logged_databases() -> None:
    """Django reconnects when next asked. Other journals hold no lock between transactions."""
    for database in connections.all(initialized_only=True):
        if database.vendor != "sqlite" or not database.connection or database.in_atomic_block:
            continue
        if database.connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            database.close()
