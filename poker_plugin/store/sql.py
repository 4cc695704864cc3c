"""Plain SQL, for the few statements that every move makes. The ORM costs ten times as much."""

from collections.abc import Iterable, Sequence, Sized
from typing import Any

from django.db import connection


def rows(statement: str, *values: object) -> Sequence[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        found: Sequence[tuple[Any, ...]] = cursor.fetchall()
    return found


def change(statement: str, *values: object) -> int:
    """How many rows it changed."""
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return int(cursor.rowcount)


def change_each(statement: str, values: Iterable[Sequence[object]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany(statement, list(values))


def slots(values: Sized) -> str:
    """What follows IN."""
    return f"({', '.join(['%s'] * len(values))})"


def recover() -> None:
    """After an error. A connection that PostgreSQL has dropped fails until it is closed."""
    if not connection.in_atomic_block and connection.connection and not connection.is_usable():
        connection.close()
