"""The game on the page "Adding a game", run from outside the package."""

from dataclasses import dataclass

import pytest

from poker_plugin.house import PLAYER, Event, Option, setting
from poker_plugin.testing import check_game
from tests.commands.playing import restart
from tests.docs import examples
from tests.docs.pages import Page

PAGE = Page.read("docs/adding-a-game.md")
GAME, SETTING, TEST = PAGE.blocks("python")


@pytest.fixture
def module(evennia_ready, monkeypatch):
    return examples.load(PAGE, GAME, monkeypatch)


@pytest.fixture
def table(module, card_room, settings):
    names = {}
    exec(SETTING.code, names)
    settings.POKER_GAMES = names["POKER_GAMES"]
    yield card_room.add_table("side table", module.HighCardTable, stake=50)
    assert card_room.audit() == []


def test_it_is_about_a_hundred_lines():
    assert len(GAME.code.splitlines()) <= 100


def test_it_passes_the_pages_own_test_which_would_catch_a_leak(module):
    exec(TEST.code, {"HighCard": module.HighCard})

    class Secretive(module.HighCard):
        def may_see(self, hand, seat):
            return ()

    with pytest.raises(AssertionError, match="secrecy"):
        check_game(Secretive)


def test_it_is_played_at_a_table_through_a_reload(card_room, table):
    (ann,) = card_room.seat("Ann", table=table)
    card_room.stack_cards("Ks 4d")
    assert ann.send("deal").splitlines()[-2:] == [
        "Your turn (30 s). You hold Ks. Pot 20, your stack 90.",
        "  dare 10 or fold",
    ]
    restart(card_room)
    assert ann.send("dare").splitlines()[:5] == [
        "You dare, for 10 more.",
        "You show Ks.",
        "The dealer shows 4d.",
        "You win the pot of 40.",
        "You have 120, and the dealer 80.",
    ]
    assert "You dare, for 10 more." in ann.send("poker history last")
    assert "the dealer wins ties" in ann.send("poker rules")
    assert "The match pays you 60 chips" in ann.send("stand")


def test_its_setting_is_the_tables(card_room, table, builder):
    assert "Warning" in builder.send("poker admin set side ante 25")
    assert "from 1 to 50" in builder.send("poker admin set side ante 51")
    assert table.db.ante == 25


def test_taking_it_out_of_the_settings_pays_its_matches(card_room, table, settings):
    (ann,) = card_room.seat("Ann", table=table)
    ann.send("deal")
    settings.POKER_GAMES = []
    restart(card_room)
    assert card_room.bank.balance(ann.character) == 1000


def test_a_table_of_a_game_that_is_not_named_says_so(module, card_room, builder, settings):
    assert "Add its class to POKER_GAMES" in builder.send("create t:world.high_card.HighCardTable")
    settings.POKER_GAMES = ["world.high_card.Missing"]
    assert "world.high_card.Missing" in builder.send("create t:world.high_card.HighCardTable")


@pytest.mark.parametrize(
    ("line", "answer"),
    [("dare 1", "The smallest amount is 2."), ("dare 11", "The largest amount is 10.")],
)
def test_an_amount_out_of_range_is_explained_for_any_verb(
    module, card_room, table, monkeypatch, line, answer
):
    options = Option("fold"), Option("dare", 2, 10)
    monkeypatch.setattr(module.HighCardHand, "options", lambda *_: options)
    (ann,) = card_room.seat("Ann", table=table)
    ann.send("deal")
    assert ann.send(line).startswith(answer)


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("raise", "You raise to 5."),
        ("bonus", "Ann: bonus 5."),
        *[(kind, f"Ann: {kind} 5.") for kind in ("prize", "standing", "void")],
    ],
)
def test_an_event_does_not_take_the_words_of_an_unrelated_message(
    module, card_room, table, monkeypatch, kind, told
):
    deal = module.HighCard.deal

    def deal_and_more(self, setup):
        hand, events = deal(self, setup)
        return hand, (*events, Event(kind, PLAYER, 5))

    monkeypatch.setattr(module.HighCard, "deal", deal_and_more)
    (ann,) = card_room.seat("Ann", table=table)
    assert told in ann.send("deal").splitlines()


def test_settings_that_holdem_also_has_do_not_make_it_holdem(module, card_room, settings):
    @dataclass(frozen=True)
    class Helpful(module.HighCard):
        hints: bool = setting(True, "whether it helps")
        odds: bool = setting(True, "whether it pays odds")

    module.Helpful, settings.POKER_GAMES = Helpful, ["world.high_card.Helpful"]
    (ann,) = card_room.seat("Ann", table=card_room.add_table("side table", module.HighCardTable))
    ann.send("deal")
    assert ann.send("poker hint") == "This game gives no hints."
    assert ann.send("poker odds") == "This table does not give odds."
