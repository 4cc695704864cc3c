"""The page that builds a tavern is followed, step by step."""

import pytest

from poker_plugin.signals import hand_finished
from tests.commands.playing import rich
from tests.docs import examples
from tests.docs.pages import Page

PAGE = Page.read("docs/tavern.md")


@pytest.fixture
def ann(card_room, admin, settings, monkeypatch):
    card_room.table.delete()
    card_room.bank.delete()
    exec(PAGE.block_with("POKER_THEMES").code, given := {})
    for name in filter(str.isupper, given):
        setattr(settings, name, given[name])
    settings.POKER_BOTS = {"novice": "tests.docs.test_tavern.stays"}
    tavern = examples.load(PAGE, PAGE.block_with("class TavernTable"), monkeypatch)
    for line in PAGE.block_with("create/drop").code.splitlines():
        admin.send(
            line.replace("typeclasses.characters.Character", settings.BASE_CHARACTER_TYPECLASS)
        )
    assert hand_finished.has_listeners(tavern.TavernTable)
    yield rich(card_room, "Ann")
    assert card_room.audit() == []


def stays(view, options, rng):
    from poker_plugin.bots import Action

    return Action(next(each.verb for each in options if each.verb in ("check", "call")))


def play_a_hand(card_room, ann, first=""):
    card_room.deal()
    told = ann.read() + (ann.send(first) if first else "")
    while ann.gmcp[-1]["pot"]:
        verbs = [action["verb"] for action in ann.gmcp[-1]["actions"]]
        if verb := next((each for each in ("check", "call", "muck") if each in verbs), None):
            told += ann.send(verb)
        card_room.wait(0.5)
        told += ann.read()
    return told


def test_it_takes_under_sixty_lines_of_the_owners_own():
    own = [*PAGE.blocks("python"), PAGE.block_with("create/drop")]
    assert len([line for block in own for line in block.code.splitlines() if line.strip()]) < 60


def test_sitting_down_reads_as_the_page_says(ann, admin):
    assert ann.send("sit") == PAGE.block_with("You buy").code.strip()
    assert admin.read().endswith("Ann pulls a stool up to oak table.")


def test_old_tom_gloats_and_a_royal_flush_is_rewarded_once(card_room, ann):
    ann.send("sit")
    card_room.stack_deck("Js Jh", "7c 2d", board="Qs 9d Ts 4h 5d")
    told = play_a_hand(card_room, ann, "raise 10")
    assert "a pair of jesters" in told
    assert "Old Tom (bot) says to the table, 'Like taking ale from a baby.'" in told
    for rewarded in (True, False):
        card_room.stack_deck("7c 2d", "8c 3d", board="As Ks Qs Js Ts")
        assert ("Quest complete" in play_a_hand(card_room, ann)) == rewarded
    assert ann.character.db.gold == 180


def test_there_is_no_poker_while_fighting(card_room, ann):
    ann.character.db.fighting = True
    assert ann.send("sit") == "Not in the middle of a fight!"
    ann.character.db.fighting = False
    ann.send("sit")
    card_room.deal()
    ann.character.db.fighting = True
    assert ann.send("raise 10") == "Not in the middle of a fight!"
    assert ann.send("fold").startswith("You slap your cards down.")
    assert "You sell 190 tokens for 19 gold." in ann.send("stand")
