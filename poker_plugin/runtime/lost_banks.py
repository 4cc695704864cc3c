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
    typeclass: type
    fields: dict[str, Any]
    location: int | None
    attributes: list[dict[str, Any]]  # their rows, which go with the object
    tags: list[int]  # whose rows stay


_remains: dict[int, _Remains] = {}


def note(bank: DefaultObject) -> None:
    """Called for any object that is about to be deleted."""
    if issubclass(type(bank), IsBank) and bank.pk in banks.open_ids():
        kept = [*bank.db_attributes.values()], [*bank.db_tags.values_list("pk", flat=True)]
        fields = {name: getattr(bank, name) for name in _FIELDS}
        _remains[bank.pk] = _Remains(type(bank), fields, bank.db_location_id, *kept)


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
    bank.db_attributes.all().delete()
    for row in remains.attributes:
        bank.db_attributes.create(**{name: row[name] for name in row.keys() - {"id"}})
    bank.db_tags.set(remains.tags)
    for handler in (bank.attributes, bank.tags, bank.aliases, bank.permissions):
        handler.reset_cache()
    bank.locks.reset()
    bank.cmdset.update(init_mode=True)
    bank.location = find(remains.location) if remains.location else None
