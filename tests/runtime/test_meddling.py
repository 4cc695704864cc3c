"""What Builders and players do in mid-hand makes, loses and strands no chip, and shows no card."""

import pytest
from evennia.utils.create import create_object

from poker_plugin.runtime import transaction
from poker_plugin.store import banks, ledger, tables
from poker_plugin.store.models import Account
from poker_plugin.store.objects import find
from poker_plugin.testing import Client
from poker_plugin.typeclasses.bank import ChipBank

TABLES = "poker_plugin.typeclasses.tables"
PLAIN = "evennia.objects.objects.DefaultObject"
DEEDS = [
    "copy felt = twin",
    "copy {bank} = vault",
    "copy Ann = Clone",
    "spawn {{'key': 'spare', 'typeclass': '" + TABLES + ".HoldemTable'}}",
    "spawn {{'key': 'vault', 'typeclass': 'poker_plugin.typeclasses.bank.ChipBank'}}",
    "teleport felt = street",
    "teleport/tonone felt",
    "teleport {bank} = street",
    "teleport Ann = street",
    "teleport Ann = felt",
    f"typeclass/force felt = {PLAIN}",
    f"typeclass/force felt = {TABLES}.HoldemTable",
    f"typeclass/force felt = {TABLES}.PaiGowTable",
    "typeclass/force/update felt",
    "py me.search('felt').swap_typeclass('{kind}', clean_attributes=True)",
    f"typeclass/force {{bank}} = {PLAIN}",
    f"typeclass/force {{bank}} = {TABLES}.HoldemTable",
    "py b = me.search('{bank}'); b.swap_typeclass(b.path, clean_attributes=True)",
    f"typeclass/force Ann = {PLAIN}",
    f"typeclass/force here = {PLAIN}",
    "destroy/force felt",
    "destroy/force {bank}",
    "destroy/force/override Ann",
    "destroy/force here",
    "wipe felt",
    "name Ann = Zed",
]


@pytest.fixture
def owner(card_room, settings):
    street = create_object(settings.BASE_ROOM_TYPECLASS, "street", nohome=True)
    settings.DEFAULT_HOME = street.dbref
    owner = card_room.player("Owner", "Developer")
    owner.account.is_superuser = True
    owner.account.save()
    owner.character.locks.reset()
    owner.character.locks.cache_lock_bypass(owner.character)
    card_room.bank.location = card_room.room
    return owner


def issued():
    return sorted(Account.objects.filter(kind="issuer").values_list("bank_id", "balance"))


def check_nothing_is_stranded(card_room):
    """Once the tables have run down, every chip is in a purse or in a wallet that can be used."""
    card_room.wait(3600)
    for table in map(find, tables.all_ids()):
        for seat in transaction.load(table).table.seats:
            table.stand(find(seat.player.id))
    for account in Account.objects.filter(balance__gt=0):
        assert account.kind == "purse" or (account.kind == "wallet" and find(account.owner))
        assert isinstance(find(account.bank_id), ChipBank)
        assert account.bank_id in banks.open_ids()


@pytest.mark.parametrize("deed", DEEDS)
def test_a_builders_deed(card_room, scene, owner, deed):
    before = issued()
    answer = owner.send(deed.format(bank=card_room.bank.dbref, kind=scene.table.path))
    assert not any(
        word in answer for word in ("Could not find", "Traceback", "permission", "allowed")
    )
    assert card_room.audit() == []
    for line in ("examine felt", "examine Ann", "examine twin", "poker table twin"):
        owner.send(line)
    assert not scene._replace(bob=owner).bob_saw_a_secret()
    assert not scene.bob_saw_a_secret()
    check_nothing_is_stranded(card_room)
    assert issued() == before


def test_two_sessions_on_one_character_are_one_player(card_room, scene, monkeypatch):
    monkeypatch.setattr("evennia.accounts.accounts._MULTISESSION_MODE", 1)
    monkeypatch.setattr("evennia.objects.objects._SESSID_MAX", 16)
    twin = Client(scene.ann.account, scene.ann.character)
    card_room.connect(twin)
    assert scene.ann.character.sessions.count() == 2
    assert twin.gmcp[-1]["seats"] == scene.ann.gmcp[-1]["seats"]
    assert "already have a seat" in twin.send("sit felt")
    card_room.disconnect(scene.ann)
    assert "lost the connection" not in scene.bob.read()
    version = tables.load(scene.table.id).version
    twin.send(scene.move)
    assert tables.load(scene.table.id).version == version + 1


@pytest.mark.parametrize("line", ["", "stand"], ids=["a move", "stand"])
def test_a_command_that_is_sent_twice_is_made_once(scene, line):
    scene.ann.send(line or scene.move)
    once = tables.load(scene.table.id), ledger.worth(scene.table.bank.id, scene.ann.character.id)
    assert scene.ann.send(line or scene.move)
    assert (tables.load(scene.table.id), ledger.worth(once[0].bank, scene.ann.character.id)) == once


def test_a_timer_that_fires_just_after_a_move_does_nothing(card_room, scene):
    card_room.wait(scene.ann.gmcp[-1]["seconds"] - 0.01)
    scene.ann.send(scene.move)
    after = tables.load(scene.table.id)
    transaction.wake(scene.table.id)
    assert tables.load(scene.table.id) == after
    card_room.wait(0.02)
    assert "You are out of time" not in scene.ann.read()


def test_a_timer_that_fires_in_the_middle_of_a_move_wins_and_the_move_is_refused(
    card_room, scene, monkeypatch
):
    save = tables.save

    def save_after_the_timer(*arguments):
        monkeypatch.setattr(tables, "save", save)
        card_room.wait(30)
        save(*arguments)

    monkeypatch.setattr(tables, "save", save_after_the_timer)
    answer = scene.ann.send(scene.move)
    assert "You are out of time." in answer
    assert answer.endswith("The table changed just then, so nothing was done. Try again.")
