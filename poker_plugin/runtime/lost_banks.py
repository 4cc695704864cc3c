"""A bank whose object goes without being asked, as by "Delete selected" in Django's admin.

If anyone has chips in it, the object is made again under its old number.
"""

from typing import Any, NamedTuple

from django.db import transaction
from evennia.objects.models import ObjectDB
from evennia.objects.objects import DefaultObject
from evennia.utils import logger
from evennia.utils.utils import class_from_module

from poker_plugin.runtime.cashier import BANK_NAME, BANK_TYPECLASS
from poker_plugin.store import banks
from poker_plugin.store.objects import IsBank, find, name_of
from poker_plugin.text.catalogue import say

_FIELDS = "db_key", "db_date_created", "db_lock_storage", "db_cmdset_storage"


class _Remains(NamedTuple):
    """Django leaves an object's Attributes and Tags, and deletes only its links to them."""

    typeclass: type
    fields: dict[str, Any]
    location: int | None
    attributes: list[int]
    tags: list[int]


_remains: dict[int, _Remains] = {}


def note(obj: DefaultObject) -> None:
    """Of any object that is about to be deleted."""
    if isinstance(obj, IsBank) and obj.pk in banks.open_ids():
        bank: DefaultObject = obj
        links = [[*m.values_list("pk", flat=True)] for m in (bank.db_attributes, bank.db_tags)]
        fields = {name: getattr(bank, name) for name in _FIELDS}
        _remains[bank.pk] = _Remains(type(bank), fields, bank.db_location_id, *links)


def close_or_restore(bank_id: int) -> None:
    remains = _remains.pop(bank_id, None)
    if banks.close_bank(bank_id):
        return
    typeclass = remains.typeclass if remains else class_from_module(BANK_TYPECLASS)
    with transaction.atomic():
        bank = typeclass(id=bank_id, db_key=BANK_NAME)
        bank.save(force_insert=True)
        if remains:
            _put_back(bank, remains)
    logger.log_warn(say("bank_restored", bank=f"{name_of(bank)} ({bank.dbref})"))


def _put_back(bank: DefaultObject, remains: _Remains) -> None:
    ObjectDB.objects.filter(pk=bank.pk).update(**remains.fields)
    vars(bank).update(remains.fields)
    bank.db_attributes.set(remains.attributes)
    bank.db_tags.set(remains.tags)
    for handler in (bank.attributes, bank.tags, bank.aliases, bank.permissions):
        handler.reset_cache()
    bank.locks.reset()
    bank.cmdset.update(init_mode=True)
    bank.location = find(remains.location) if remains.location else None
