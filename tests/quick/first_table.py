"""A card room's first table and its bank are made once, and after that by the same statements.

So a test gets them as a Server does after a reload. Any other table is made in the ordinary way,
and so is this one if the test has already changed a setting or stored something.
"""

from django.conf import UserSettingsHolder, settings
from django.db import connection
from evennia.objects.models import ObjectDB

from poker_plugin.testing.card_room import CardRoom

_made = {}


class QuickCardRoom(CardRoom):
    def __enter__(self):
        overridden = isinstance(settings._wrapped, UserSettingsHolder)
        self._is_stock = not overridden and not _last_ids()
        return super().__enter__()

    def _create_table(self, name, typeclass):
        if hasattr(self, "table") or not self._is_stock:
            return super()._create_table(name, typeclass)
        if _made:
            for statement in _made["writes"]:
                connection.cursor().execute(*statement)
            self.room.contents_cache.add(table := ObjectDB.objects.get(id=_made["id"]))
            return table
        writes = []

        def record(execute, sql, params, many, context):
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                writes.append((sql, params))
            return execute(sql, params, many, context)

        with connection.execute_wrapper(record):
            table = super()._create_table(name, typeclass)
        _made.update(writes=writes, id=table.id)
        return table


def _last_ids():
    """Of the tables that have had a row, but for those that Django fills when it makes them."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT name, seq FROM sqlite_sequence "
            "WHERE seq AND name NOT LIKE 'django%' AND name NOT LIKE 'auth%'"
        )
        return cursor.fetchall()
