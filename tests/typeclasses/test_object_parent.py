"""A game's `ObjectParent` is an ancestor of tables and banks, however the owner subclasses them."""

import pytest
from evennia.objects.objects import DefaultObject
from evennia.utils.create import create_object

from poker_plugin.runtime import object_parent
from poker_plugin.typeclasses.furniture import PokerPluginObject
from poker_plugin.typeclasses.tables import HoldemTable, PaiGowTable


class ObjectParent:
    def at_object_creation(self):
        super().at_object_creation()
        self.db.made = (self.db.made or 0) + 1

    def get_display_footer(self, looker, **kwargs):
        return "It is dusty."


class GamesObject(ObjectParent, DefaultObject):
    pass


class ParentFirst(ObjectParent, HoldemTable):
    pass


@pytest.fixture
def parent(card_room, settings):
    usual, settings.BASE_OBJECT_TYPECLASS = (
        settings.BASE_OBJECT_TYPECLASS,
        f"{__name__}.GamesObject",
    )
    yield
    settings.BASE_OBJECT_TYPECLASS = usual
    object_parent.adopt(PokerPluginObject)


def test_its_hooks_apply_to_tables_and_banks(card_room, parent):
    table = card_room.add_table("elm")
    bank = create_object("poker_plugin.typeclasses.bank.ChipBank", "cage", card_room.room)
    assert (table.db.made, bank.db.made) == (1, 1)
    assert isinstance(card_room.table, ObjectParent)
    assert "It is dusty.\nNo-limit Hold'em" in card_room.player("Ann").send("look elm")


def test_a_class_that_names_it_keeps_it_in_front_and_runs_it_once(card_room, parent):
    card_room.add_table("elm")

    class DefinedLater(ObjectParent, HoldemTable):
        pass

    class FromTwo(ParentFirst, PaiGowTable):
        pass

    class FromObject(GamesObject, HoldemTable):
        pass

    for each in (ParentFirst, DefinedLater, FromTwo, FromObject):
        line = each.__mro__
        assert line.index(ObjectParent) < line.index(HoldemTable) < line.index(DefaultObject)
        assert line.count(ObjectParent) == 1
    table = card_room.add_table("ash", ParentFirst)
    assert table.db.made == 1
    assert card_room.seat("Ann", table=table)[0].gmcp[-1]["you"] == 1
