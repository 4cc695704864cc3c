import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.db.models import F
from django.db.transaction import atomic
from evennia.objects.models import ObjectDB

from poker_plugin.engine import Refusal
from poker_plugin.runtime import transaction
from poker_plugin.store import audit, ledger, tables
from poker_plugin.store.models import Account, Entry, Posting, TableRow
from tests.store.test_lost_banks import delete_unheard


@pytest.fixture
def ann(card_room):
    return card_room.seat("Ann")[0]


def test_a_posting_must_balance_in_whole_chips(card_room):
    for legs in ({ledger.PURSE: 1}, {ledger.PURSE: 0.5, ledger.ISSUER: -0.5}):
        with pytest.raises(ValueError, match="add up to zero"):
            ledger.post(card_room.bank.id, "test", legs)


def test_an_overdraft_is_refused_whole(card_room, ann):
    postings = Posting.objects.count()
    with pytest.raises(Refusal, match="overdraft"):
        ledger.post(
            card_room.bank.id, "test", {ledger.PURSE: 801, ledger.wallet(ann.character.id): -801}
        )
    assert (Posting.objects.count(), card_room.audit()) == (postings, [])


def test_the_database_itself_refuses_an_overdraft(ann):
    with pytest.raises(IntegrityError), atomic():
        Account.objects.filter(kind="wallet").update(balance=-1)


def test_the_ledger_is_append_only(ann):
    for row in (Posting.objects.first(), Entry.objects.first()):
        for change in (row.save, row.delete):
            with pytest.raises(TypeError, match="append-only"):
                change()


def test_a_step_from_an_old_state_is_not_stored(card_room, ann):
    stale = transaction.load(card_room.table)
    step = transaction.draft(card_room.table, stale, stale.kind.flow.close)
    ann.send("stand")
    with pytest.raises(Refusal, match="conflict"):
        tables.save(stale, step, hands_to_keep=0)
    assert card_room.bank.balance(ann.character) == 1000


def test_the_audit_passes_in_the_middle_of_a_hand(card_room, ann, capsys):
    card_room.seat("Bob")
    card_room.deal()
    call_command("poker_audit")
    assert capsys.readouterr().out == "The books balance. Postings: 5. Accounts: 6. Tables: 1.\n"


FAULTS = {
    "says 801, but its postings come to 800": lambda: Account.objects.filter(kind="wallet").update(
        balance=801
    ),
    "add up to 1, not to zero": lambda: Account.objects.filter(kind="purse").update(
        balance=F("balance") + 1
    ),
    r"Posting \d+ adds up to -200": lambda: Entry.objects.filter(amount=200).delete(),
    "holds 0 chips for .* account has 200": lambda: TableRow.objects.all().delete(),
    "but its object is gone": lambda: delete_unheard(ObjectDB.objects.get(db_key="chip bank")),
    "cannot be read": lambda: TableRow.objects.update(state="{}"),
}


@pytest.mark.parametrize(("message", "plant"), FAULTS.items(), ids=FAULTS)
def test_the_audit_fails_and_names_a_fault(ann, message, plant):
    plant()
    with pytest.raises(CommandError, match=message):
        call_command("poker_audit")


def test_the_audit_raises_no_false_alarm_while_play_goes_on(card_room, ann, monkeypatch):
    monkeypatch.setattr(audit, "_POSTINGS", 40)
    monkeypatch.setattr(audit, "_ACCOUNTS", 1)
    moves = 0
    for faults in audit.slices():
        assert faults == []
        ann.send("poker rebuy 1")
        moves += 1
    assert card_room.bank.balance(ann.character) == 800 - moves < 795


def test_a_bank_stops_issuing_long_before_the_databases_integers_end(card_room, ann):
    room = ledger.MAX_ISSUED + ledger.balance(card_room.bank.id, ledger.ISSUER)
    ledger.issue(card_room.bank.id, "fund", ledger.PURSE, room)
    with pytest.raises(Refusal, match="bank_full"):
        card_room.bank.grant(ann.character, 1, "one too many")
