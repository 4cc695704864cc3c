"""The rows. Chips and cards are kept here and never in Attributes, which survive a rollback in
Evennia's cache, are cloned by `copy` and can be read by any Builder.

In-game objects are named by plain ids. So no deletion cascades into the books, and our migrations
depend on none of Evennia's, which `makemigrations` adds to differently in every game.
"""

from typing import Any

from django.db import models


class _Row(models.Model):
    class Meta:
        abstract = True
        # Named here so that importing this works, and can say so, when the app is not installed.
        app_label = "poker_plugin"


class _Permanent(_Row):
    """A row of the ledger: written once, and corrected only by another."""

    class Meta(_Row.Meta):
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("the ledger is append-only")
        super().save(*args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> Any:
        raise TypeError("the ledger is append-only")


class Bank(_Row):
    """The books of a ChipBank. The oldest open one is the game's default."""

    object_id = models.BigIntegerField(primary_key=True)
    opened = models.DateTimeField(auto_now_add=True)
    closed = models.BooleanField(default=False)


class Account(_Row):
    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+")
    kind = models.CharField(max_length=8)  # issuer, purse, wallet or seat
    owner = models.BigIntegerField(default=0)  # a character; below zero, a computer player
    table = models.BigIntegerField(default=0)  # of a seat
    balance = models.BigIntegerField(default=0)
    closed = models.BooleanField(default=False)  # the wallet of a deleted character

    class Meta(_Row.Meta):
        constraints = (
            models.UniqueConstraint(
                fields=("owner", "kind", "bank", "table"), name="poker_one_account_each"
            ),
            models.CheckConstraint(
                condition=models.Q(balance__gte=0) | models.Q(kind="issuer"),
                name="poker_no_overdraft",
            ),
        )


class Posting(_Permanent):
    """One movement of chips. Its entries add up to zero."""

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+")
    reason = models.CharField(max_length=200)
    time = models.DateTimeField(auto_now_add=True)


class Entry(_Permanent):
    posting = models.ForeignKey(Posting, models.PROTECT, related_name="entries")
    account = models.ForeignKey(Account, models.PROTECT, related_name="entries")
    amount = models.BigIntegerField()


class Allowance(_Row):
    """That a game account has had its starting chips, and when it was last topped up."""

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+")
    holder = models.CharField(max_length=40)
    topped_up = models.FloatField(null=True)

    class Meta(_Row.Meta):
        constraints = (
            models.UniqueConstraint(fields=("holder", "bank"), name="poker_one_allowance_each"),
        )


class TableRow(_Row):
    object_id = models.BigIntegerField(primary_key=True)
    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+")
    version = models.BigIntegerField(default=0)
    state = models.TextField()


class Place(_Row):
    """The one table at which a character sits or watches."""

    character = models.BigIntegerField(primary_key=True)
    table = models.ForeignKey(TableRow, models.CASCADE, related_name="+")


class HandRow(_Row):
    """A finished hand. The ledger does not refer to it, so it can be pruned."""

    table = models.ForeignKey(TableRow, models.CASCADE, related_name="+")
    number = models.BigIntegerField()
    data = models.TextField()

    class Meta(_Row.Meta):
        constraints = (models.UniqueConstraint(fields=("table", "number"), name="poker_one_hand"),)
