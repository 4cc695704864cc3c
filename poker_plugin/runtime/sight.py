"""One character's sight of one table: their view of it, and their words for it."""

from collections.abc import Sequence
from typing import Any

from evennia.objects.objects import DefaultObject

from poker_plugin.games.kinds import Kind
from poker_plugin.runtime import clocks, conf
from poker_plugin.runtime.names import Cast, Names
from poker_plugin.runtime.rivals import Rivals, theme_of
from poker_plugin.store.objects import name_of
from poker_plugin.store.tables import Stored
from poker_plugin.table.state import Table
from poker_plugin.table.view import TableView
from poker_plugin.text.card_styles import Style
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.viewer import Viewer


class Sight:
    def __init__(
        self,
        obj: DefaultObject,
        kind: Kind,
        table: Table,
        character: DefaultObject,
        cast: Cast | None = None,
        theme: Catalogue | None = None,
        tables: Sequence[Table] = (),
    ) -> None:
        """`tables` are all of the object's, if it has several."""
        self.tables = tables
        self.obj, self.kind, self.table, self.character = obj, kind, table, character
        self.words = kind.voice.words(theme or theme_of(obj)).for_reader(Rivals(character).take)
        self._names = Names(cast or Cast(obj, table), character, self.words)
        self._view: TableView[Any] | None = None
        self._id: int = character.id

    @classmethod
    def of(cls, obj: DefaultObject, stored: Stored, character: DefaultObject) -> "Sight":
        return cls(obj, stored.kind, stored.table, character, tables=stored.tables)

    @property
    def view(self) -> TableView[Any]:
        """Most lines need none."""
        if self._view is None:
            self._view = self._view_for(self._id)
        return self._view

    @property
    def own_view(self) -> TableView[Any]:
        """For the game's code, which may also ask after an NPC that the computer plays."""
        seat = self.table.seat_of_object(self.character.id)
        return self._view_for(seat.player.id) if seat else self.view

    def _view_for(self, player_id: int) -> TableView[Any]:
        return self.kind.flow.view(
            self.table, player_id, name_of(self.obj), clocks.now(), conf.pace(), self.tables
        )

    def viewer(self, style: Style = Style.LETTERS) -> Viewer:
        return Viewer(self._id, self.words, style, self._names.name, self._names.recorded)
