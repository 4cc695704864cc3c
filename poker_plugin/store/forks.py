"""Keeping SQLite's write-ahead log whole when the Server becomes a daemon.

Evennia connects to the database and then forks. A child does not inherit file locks, so the next
process to close the database takes itself for the last, and deletes the log. The Server goes on
writing to the deleted file: nobody else sees its commits, and a crash loses them.
"""

import os

from django.db import connections


def guard() -> None:
    if hasattr(os, "register_at_fork"):  # Windows does not fork
        os.register_at_fork(before=_close_logged_databases)


def _close_logged_databases() -> None:
    """Django reconnects when next asked. Other journals hold no lock between transactions."""
    for database in connections.all(initialized_only=True):
        if database.vendor != "sqlite" or not database.connection or database.in_atomic_block:
            continue
        if database.connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            database.close()
