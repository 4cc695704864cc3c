"""`evennia poker_audit`."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from poker_plugin.engine.protocol import Refusal
from poker_plugin.store.audit import audit
from poker_plugin.store.database import check_ready
from poker_plugin.store.models import Account, Posting, TableRow
from poker_plugin.text.catalogue import explain


class Command(BaseCommand):
    help = "Check every chip against the ledger. Exits 0 only if the books balance."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            check_ready(columns=True)
        except Refusal as refusal:
            raise CommandError(explain(refusal)) from None
        if faults := audit():
            raise CommandError("\n  ".join(["The books do not balance.", *faults]))
        self.stdout.write(
            f"The books balance. Postings: {Posting.objects.count():,}. "
            f"Accounts: {Account.objects.count():,}. Tables: {TableRow.objects.count():,}."
        )
