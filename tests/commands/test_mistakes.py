"""An owner's or a developer's mistake is named, and a table's fault disarms no guard."""

from dataclasses import dataclass
from unittest.mock import patch

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.runtime import restart
from poker_plugin.store.models import TableRow
from poker_plugin.typeclasses.tables import table_of


@pytest.mark.parametrize("guard", ["ban", "break"])
def test_a_ban_or_a_break_holds_even_if_the_players_table_has_a_fault(card_room, admin, guard):
    (ann,) = card_room.seat("Ann")
    row = TableRow.objects.filter(pk=card_room.table.id)
    state = row.get().state
    row.update(state="{}")
    if guard == "ban":
        assert "gone wrong" not in admin.send("poker admin ban Ann")
    else:
        assert "Your break has begun" in ann.send("poker break 1 day confirm")
    row.update(state=state)
    ann.send("stand")
    assert guard in ann.send("sit")
    assert table_of(ann.character) is None


def test_a_staff_lock_that_is_no_lock_is_logged_at_the_start(card_room, settings):
    settings.POKER_STAFF_LOCK = "prem(Builder)"
    with patch.object(restart.logger, "log_warn") as warn:
        restart.resume_all()
    (call,) = warn.call_args_list
    assert "POKER_STAFF_LOCK" in call.args[0]
    assert "prem(Builder)" in call.args[0]


def test_a_refusals_text_gives_its_cause(card_room):
    ann = card_room.player("Ann").character
    with pytest.raises(Refusal, match=r"small blind \(50\) cannot be more"):
        card_room.table.configure(small_blind=50)
    with pytest.raises(Refusal, match="cannot be negative"):
        card_room.bank.grant(ann, -5, "a quest")
    with pytest.raises(Refusal, match="The buy-in here is 40 to 400"):
        card_room.table.sit(ann, 5)


def test_an_unknown_setting_is_answered_with_the_known_ones(card_room):
    with pytest.raises(TypeError, match=r"no setting 'blinds'; it has .*small_blind, big_blind"):
        card_room.table.configure(blinds="5/10")
    with pytest.raises(TypeError, match=r"no setting 'limit'; it has .*win_limit"):
        card_room.bank.configure(limit=5)


def test_a_field_that_is_no_setting_is_named():
    @dataclass(frozen=True)
    class Anted(OneCard):
        toll: int = 10

    with pytest.raises(TypeError, match="toll must be made with setting"):
        Anted()


def test_the_name_of_the_houses_row_is_the_owners_in_gmcp_too(card_room, settings):
    settings.POKER_MESSAGES = {"house.row_house": "Madame Wu"}
    table = card_room.add_table("narrow", "poker_plugin.typeclasses.tables.OneCardTable")
    (ann,) = card_room.seat("Ann", table=table)
    assert "Madame Wu" in [seat["name"] for seat in ann.gmcp[-1]["seats"]]
