"""No chips are stranded, however an object goes."""

import pytest
from evennia.objects.models import ObjectDB
from evennia.utils.create import create_object

from poker_plugin.store import banks, sql
from poker_plugin.store.objects import find
from poker_plugin.typeclasses.bank import ChipBank
from poker_plugin.typeclasses.tables import table_of
from tests.commands.playing import play, restart


def delete_selected(*objects):
    """As Django's admin does, which asks no typeclass."""
    ObjectDB.objects.filter(id__in=[each.id for each in objects]).delete()


def delete_unheard(obj):
    number = obj.id
    obj.flush_from_cache(force=True)
    for links in ("objects_objectdb_db_attributes", "objects_objectdb_db_tags"):
        sql.change(f"DELETE FROM {links} WHERE objectdb_id = %s", number)
    sql.change("DELETE FROM objects_objectdb WHERE id = %s", number)


@pytest.fixture
def cage(card_room):
    bank = create_object(ChipBank, "cage", card_room.room, aliases=["till"])
    bank.configure(win_limit=77)
    card_room.table.configure(bank=bank)
    return bank


def test_a_bank_that_holds_chips_comes_back_as_it_was(card_room, cage, admin):
    number, (ann, bob) = cage.id, card_room.seat("Ann", "Bob")
    card_room.deal()
    delete_selected(cage)
    again = find(number)
    assert (again.key, again.db.win_limit, again.aliases.has("till")) == ("cage", 77, True)
    assert [each for each in card_room.room.contents if each.key == "cage"] == [again]
    play((ann, "fold"), (ann, "stand"), (bob, "stand"))
    assert card_room.table.bank == again
    admin.send("poker admin take Ann 99 at cage = a fine")
    assert (again.balance(ann.character), card_room.audit()) == (900, [])
    assert "You sit down" in ann.send("sit")


def test_and_so_it_does_when_its_room_and_its_table_go_too(card_room, cage, garden, admin):
    number, (ann,) = cage.id, card_room.seat("Ann")
    cage.location = garden
    delete_selected(cage, garden, card_room.table)
    assert (find(number).location, find(number).balance(ann.character)) == (None, 1000)
    assert ann.read().endswith("Any chips that you had there are back with you.")
    assert (table_of(ann.character), card_room.audit()) == (None, [])


def test_one_that_went_while_nobody_was_listening_is_made_again_at_the_start(card_room, admin):
    number, (ann,) = card_room.bank.id, card_room.seat("Ann")
    delete_unheard(card_room.bank)
    assert "but its object is gone" in card_room.audit()[0]
    restart(card_room)
    admin.send("poker admin take Ann 100 = a fine")
    assert (find(number).balance(ann.character), card_room.audit()) == (700, [])


def test_an_empty_one_stays_deleted_and_is_no_longer_the_default(card_room):
    number = card_room.bank.id
    delete_selected(card_room.bank)
    assert (find(number), banks.open_ids()) == (None, [])
    (ann,) = card_room.seat("Ann")
    assert card_room.table.bank.balance(ann.character) == 800


def test_a_deleted_players_chips_go_to_the_purse(card_room):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    number = ann.character.id
    card_room.disconnect(ann)
    delete_selected(ann.character)
    assert card_room.table.players == [bob.character]
    assert banks.next_wallet(card_room.bank.id)[0] != number
    assert card_room.audit() == []
