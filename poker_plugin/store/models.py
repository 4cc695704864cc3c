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
    money = models.CharField(max_length=8, default="")  # play or currency, from its first posting
    refilled = models.FloatField(null=True)

    def __str__(self) -> str:
        return f"bank #{self.pk}"


class Account(_Row):
    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=8)  # issuer, purse, wallet, seat, royal or bad-beat
    owner = models.BigIntegerField(default=0)  # a character; below zero, a computer player
    table = models.BigIntegerField(default=0, db_column="table_id", db_index=True)  # of a seat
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

    def __str__(self) -> str:
        owner = f" of #{self.owner}" if self.owner > 0 else ""
        return f"{self.kind}{owner}" + (f" at table #{self.table}" if self.table else "")


class Posting(_Permanent):
    """One movement of chips. Its entries add up to zero."""

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=16)
    table = models.BigIntegerField(default=0, db_column="table_id")
    note = models.CharField(max_length=200, default="")  # a hand's number, a price, or a reason
    by = models.CharField(max_length=200, default="", db_column="made_by")  # a member of staff
    time = models.DateTimeField(auto_now_add=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.pk}: {self.kind} {self.note}".strip()


class Entry(_Permanent):
    posting = models.ForeignKey(Posting, models.PROTECT, related_name="entries")
    account = models.ForeignKey(Account, models.PROTECT, related_name="entries", db_index=False)
    amount = models.BigIntegerField()

    class Meta(_Permanent.Meta):
        indexes = (models.Index(fields=("account", "id"), name="poker_entries_in_order"),)
        verbose_name_plural = "entries"

    def __str__(self) -> str:
        return f"entry {self.pk}"


class Allowance(_Row):
    """What one patron has had from a bank: free chips, and a day's winnings from the house."""

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+", db_index=False)
    patron = models.CharField(max_length=40)
    started = models.BooleanField(default=False)
    topped_up = models.FloatField(null=True)
    won_on = models.IntegerField(default=0)  # a day, counted from 1970
    won = models.BigIntegerField(default=0)

    class Meta(_Row.Meta):
        constraints = (
            models.UniqueConstraint(fields=("patron", "bank"), name="poker_one_allowance_each"),
        )


class Score(_Row):
    """A character's results under one name, in one game or, with none named, in all of them."""

    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+", db_index=False)
    character = models.BigIntegerField(db_column="character_id")
    name = models.CharField(max_length=60, db_default="")  # as the table saw them
    game = models.CharField(max_length=200)
    played = models.BigIntegerField(default=0)  # hands, rounds or tournaments
    won = models.BigIntegerField(default=0)  # those that ended in a profit
    net = models.BigIntegerField(default=0)  # in bank chips, as are the next two
    best = models.BigIntegerField(default=0)
    worst = models.BigIntegerField(default=0)

    class Meta(_Row.Meta):
        constraints = (
            models.UniqueConstraint(
                fields=("character", "bank", "game", "name"), name="poker_one_score_a_name"
            ),
        )
        indexes = (models.Index(fields=("bank", "game", "-net"), name="poker_leaders"),)


class Exclusion(_Row):
    """A patron's own break from every table, and staff's ban."""

    patron = models.CharField(max_length=40, primary_key=True)
    break_until = models.FloatField(default=0)
    banned = models.CharField(max_length=200, default="")  # under this name; empty if not
    by = models.CharField(max_length=200, default="", db_column="made_by")
    reason = models.CharField(max_length=200, default="")


class TableRow(_Row):
    object_id = models.BigIntegerField(primary_key=True)
    bank = models.ForeignKey(Bank, models.PROTECT, related_name="+", db_index=False)
    version = models.BigIntegerField(default=0)
    state = models.TextField()
    # These two are in the state too, and put `poker list` in order.
    people = models.IntegerField(db_default=0)
    planned = models.FloatField(null=True)

    class Meta(_Row.Meta):
        indexes = (models.Index(fields=("-people", "planned"), name="poker_liveliest"),)


class SideRow(_Row):
    """One of a tournament's tables, after its first."""

    table = models.ForeignKey(TableRow, models.CASCADE, related_name="+", db_index=False)
    part = models.IntegerField()
    version = models.BigIntegerField(default=0)
    state = models.TextField()

    class Meta(_Row.Meta):
        constraints = (models.UniqueConstraint(fields=("table", "part"), name="poker_one_side"),)


class Place(_Row):
    """The one table at which a character sits or watches."""

    character = models.BigIntegerField(primary_key=True, db_column="character_id")
    patron = models.CharField(max_length=40)
    table = models.ForeignKey(TableRow, models.CASCADE, related_name="+")


class NewsRow(_Row):
    """Something that happened to a character who was logged out, until they have been told."""

    character = models.BigIntegerField(db_column="character_id", db_index=True)
    table = models.BigIntegerField(db_column="table_id")
    data = models.TextField()


class HandRow(_Row):
    """A finished hand. The ledger does not refer to it, so it can be pruned."""

    table = models.ForeignKey(TableRow, models.CASCADE, related_name="+", db_index=False)
    number = models.BigIntegerField()
    part = models.IntegerField(db_default=0)  # which of a tournament's tables it was played at
    data = models.TextField()

    class Meta(_Row.Meta):
        constraints = (models.UniqueConstraint(fields=("table", "number"), name="poker_one_hand"),)
