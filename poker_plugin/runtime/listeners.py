"""Hearing of moves, logins and deletions, with no change to the game's own typeclasses.

This is imported before Evennia is ready, so the handlers are imported only when they are needed.
"""

from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_delete, post_save, pre_delete
from evennia.objects.models import ObjectDB
from evennia.server.signals import SIGNAL_OBJECT_POST_PUPPET, SIGNAL_OBJECT_POST_UNPUPPET

from poker_plugin.runtime import commits


def connect() -> None:
    # Each typeclass is a sender of its own, so Django's signals are taken from all senders.
    post_save.connect(_saved)
    pre_delete.connect(_deleting)
    post_delete.connect(_deleted)
    SIGNAL_OBJECT_POST_PUPPET.connect(_puppeted)
    SIGNAL_OBJECT_POST_UNPUPPET.connect(_unpuppeted)


def _saved(instance: Any, created: bool, update_fields: Collection[str] | None, **_: Any) -> None:
    moved = update_fields is None or "db_location" in update_fields
    if moved and not created and isinstance(instance, ObjectDB):
        _after_commit("moved", instance)


def _deleting(instance: Any, **_: Any) -> None:
    def note() -> None:
        from poker_plugin.runtime import lost_banks

        lost_banks.note(instance)

    if isinstance(instance, ObjectDB):
        commits.Later(note)()


def _deleted(instance: Any, **_: Any) -> None:
    if isinstance(instance, ObjectDB):
        _after_commit("deleted", instance.pk)


def _puppeted(sender: Any, **_: Any) -> None:
    _after_commit("connected", sender)


def _unpuppeted(sender: Any, session: Any = None, **_: Any) -> None:
    _after_commit("disconnected", sender, session)


def _after_commit(handler: str, *subjects: Any) -> None:
    """Act once the game's own change is stored, and never let a fault of ours stop that change."""

    def handle() -> None:
        from poker_plugin.runtime import presence

        getattr(presence, handler)(*subjects)

    commits.after_commit(commits.Later(handle))
