"""The ledger in Django's admin, read-only. Tables and hands hold cards, so they are not there."""

from typing import Any

from django.contrib import admin

from poker_plugin.store.models import Account, Bank, Entry, Posting


class _ReadOnly:
    actions = None
    show_full_result_count = False

    def has_add_permission(self, *args: Any, **kwargs: Any) -> bool:
        return False

    has_change_permission = has_delete_permission = has_add_permission


class _Entries(_ReadOnly, admin.TabularInline):
    model = Entry
    fields = ("account", "amount")


@admin.register(Bank)
class BankAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = fields = ("object_id", "money", "opened", "closed")


@admin.register(Account)
class AccountAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = ("id", "bank", "kind", "owner", "table", "balance", "closed")
    list_filter = ("bank", "kind")
    search_fields = ("=owner",)
    search_help_text = "A character's number"


@admin.register(Posting)
class PostingAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = ("id", "time", "bank", "kind", "table", "by", "note")
    list_filter = ("bank", "kind")
    inlines = (_Entries,)


@admin.register(Entry)
class EntryAdmin(_ReadOnly, admin.ModelAdmin):
    list_display = ("id", "posting", "account", "amount")
    search_fields = ("=account__owner",)
    search_help_text = "A character's number"
