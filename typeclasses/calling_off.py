"""Ending the play at a table. One that has a fault is emptied, and refunded from the ledger."""

from functools import partial

from evennia.objects.objects import DefaultObject

from poker_plugin.store import games, tables
from poker_plugin.table import running
from poker_plugin.typeclasses import dealer


def void(table: DefaultObject, by: str) -> None:
    """Give every bet back, and play on."""
    with table._contained():
        dealer.run(table, partial(running.void, kind=table._kind, by=by))
        return
    close(table)
    dealer.load(table)


def shut(table: DefaultObject) -> None:
    """Send everyone away with their chips, and let nobody sit down."""
    with table._contained():
        if table.game in games.installed():
            dealer.run_as_is(table, partial(running.shut, kind=table._kind))
            return
    close(table)


def close(table: DefaultObject) -> None:
    """Send everyone away with their chips, and forget the table."""
    if table.game in games.installed() and tables.exists(table.id):
        with table._contained():
            dealer.close(table)
    dealer.close_orphan(table.id)
