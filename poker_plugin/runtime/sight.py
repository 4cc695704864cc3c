"""One character's sight of one table: their view of it, and their words for it."""

from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import clocks, conf
from poker_plugin.runtime.names import Cast, Names
from poker_plugin.runtime.rivals import Rivals, theme_of
from poker_plugin.store.objects import name_of
from poker_plugin.table.state import Table
from poker_plugin.table.view import TableView
from poker_plugin.text.card_styles import Style
from poker_plugin.text.viewer import Viewer


class Sight:
    def __init__(
        self,
        obj: DefaultObject,
        kind: Kind,
        table: Table,
        character: DefaultObject,
        cast: Cast | None = None,
    ) -> None:
        self.obj, self.kind, self.table, self.character = obj, kind, table, character
        self.words = kind.voice.words(theme_of(obj)).for_reader(Rivals(character).take)
        self._names = Names(cast or Cast(obj, table), character, self.words)
        self._view: TableView[Any] | None = None

    @property
    def view(self) -> TableView[Any]:
        """Most lines need none."""
        if self._view is None:
            name, now = name_of(self.obj), clocks.now()
            self._view = self.kind.flow.view(self.table, self.character.id, name, now, conf.pace())
        return self._view

    def viewer(self, style: Style = Style.LETTERS) -> Viewer:
        return Viewer(self.character.id, self.words, style, self._names, self._names.recorded)
