"""A variant that an owner describes, as the manual shows."""

import sys
from dataclasses import replace
from types import ModuleType

import pytest

from poker_plugin.testing import check_game
from tests.commands.playing import check_down
from tests.commands.test_variants import own_cards, reload
from tests.docs.pages import Page
from tests.runtime.checks import mistakes


@pytest.fixture
def own(monkeypatch, settings):
    page, module = Page.read("docs/variants.md"), ModuleType("world.variants")
    exec(page.block_with("poker_plugin.variants").code, vars(module))
    monkeypatch.setitem(sys.modules, "world", ModuleType("world"))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(page.block_with("POKER_VARIANTS =").code, given := {})
    settings.POKER_VARIANTS = given["POKER_VARIANTS"]
    return module


def test_the_manuals_five_card_omaha_is_played(own, card_room, builder):
    assert not mistakes()
    assert "limit to pot-limit and seats to 9" in builder.send("poker admin set variant big o")
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    assert "The game is Big O. You get 5 cards, and must use exactly 2" in ann.send("sit")
    bob.send("sit")
    card_room.stack_deck("Ks Kh Qd Jd 9c", "As 2s 9h 9d 3c", board="Kd 7c 4h 8s Qc")
    card_room.deal()
    reload(card_room)
    assert len(own_cards(ann)) == 5
    check_down(ann, bob)
    assert "Ann wins 2, the low half of the pot, with eight-seven-four-two-ace" in bob.read()
    assert "Big O: 1 hand" in ann.send("poker stats")
    assert "Low hands in Big O" in ann.send("poker hands")
    assert "5 cards face down" in ann.send("poker rules")
    card_room.table.configure(variant="dealers-choice")
    assert "badugi, five-card-omaha" in ann.send("poker choose")
    assert card_room.audit() == []
    assert check_game(own.BIG_O, hands=5) is None


@pytest.mark.parametrize("fate", ["changed", "removed"])
def test_a_hand_is_refunded_if_its_rules_are_gone(own, card_room, settings, fate):
    card_room.table.configure(variant="five-card-omaha, razz")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    ann.send("raise 6")
    first, *later = own.BIG_O.streets
    other = replace(own.BIG_O, streets=[replace(first, down=3, up=2), *later])
    settings.POKER_VARIANTS = [other] if fate == "changed" else []
    reload(card_room)
    assert "void" in bob.read()
    for client in (ann, bob):
        client.send("stand")
        assert card_room.bank.balance(client.character) == 1000
    assert card_room.audit() == []


def test_one_that_makes_no_sense_is_refused_with_the_cause_and_costs_no_other(
    own, card_room, settings, tmp_path, monkeypatch
):
    (tmp_path / "greedy.py").write_text(
        "from poker_plugin.variants import *\n"
        "GAME = Variant('greedy', 'Greedy', [Street(down=7)], max_seats=8)"
    )
    monkeypatch.syspath_prepend(tmp_path)
    taken = replace(own.BIG_O, name="horse")
    settings.POKER_VARIANTS = ["greedy.GAME", "os.sep", taken, *settings.POKER_VARIANTS]
    told = str(mistakes())
    assert "greedy.GAME: the variant 'greedy' cannot be dealt: max_seats is from 2 to 7" in told
    assert "POKER_VARIANTS: os.sep: it is not a Variant." in told
    assert "there is already a game named horse" in told
    card_room.table.configure(variant="five-card-omaha")
