"""Drawing the table for a character's sessions in the web client."""

from collections.abc import Callable

from evennia.objects.objects import DefaultObject

from poker_plugin.text.table_view import TableView


def draw(character: DefaultObject, state: Callable[[], TableView]) -> None:
    """Called after the text of each change, and of `table`."""
