"""Tables with their own messages, suits and ranks."""

import pytest
from evennia.prototypes.spawner import spawn

from poker_plugin.engine import Refusal
from poker_plugin.runtime import wording
from poker_plugin.text import themes
from poker_plugin.typeclasses.tables import CashTable
from tests.commands.playing import play
from tests.releases.recording import as_web_client
from tests.runtime.checks import mistakes


def dealt(card_room, table, *names):
    clients = card_room.seat(*names, table=table)
    card_room.stack_deck("Qs Jd", "Ks Kh")
    card_room.deal()
    return clients


@pytest.mark.parametrize("name", themes.SHIPPED)
def test_those_that_are_shipped_have_no_mistake(name):
    assert themes.read(themes.SHIPPED[name], wording.originals())[1] == []


def test_two_themes_and_none_in_one_room(card_room, builder):
    card_room.add_table("keg")
    assert "theme set to pirate" in builder.send("poker admin set keg theme Pirate")
    [lounge] = spawn(
        {
            "typeclass": CashTable.path,
            "key": "console",
            "location": card_room.room,
            "theme": "Starship",
        }
    )
    keg = card_room.room.search("keg", candidates=card_room.room.contents)
    (ann, bob), (cyd, _), (eve, _) = (
        dealt(card_room, table, *names)
        for table, names in ((keg, "AB"), (lounge, "CD"), (card_room.table, "EF"))
    )
    assert "A drags a keg up to keg." in builder.read()
    assert [each.send("show") for each in (ann, cyd, eve)] == [
        "You hold Cs Ca, a pair of captains.",
        "You hold Cs Cm, a pair of commanders.",
        "You hold Ks Kh, a pair of kings.",
    ]
    assert bob.send("fold").startswith("Belay that!")
    assert ann.send("poker rebuy 1 doubloon") == "You add 1 doubloon, for the next hand."
    assert "1,000 doubloons" not in eve.send("chips")
    bob.send("poker style words")
    assert "mermaid of skulls and bosun of pearls" in bob.send("show")
    assert ann.send("fold").startswith("You abandon ship.")
    assert cyd.send("fold").startswith("You disengage.")
    assert ann.gmcp[-1]["seats"][0]["cards"] == ["Ks", "Kh"]


def test_the_rules_say_what_a_themes_cards_are(card_room):
    ann = card_room.player("Ann")
    assert "The ranks here" not in ann.send("poker rules")
    card_room.table.configure(theme="pirate")
    rules = " ".join(ann.send("poker rules").split())
    assert "from the highest: ace (A), captain (C), mermaid (M), bosun (B), ten (T)," in rules
    assert rules.endswith("The suits here: skulls (s), anchors (a), pearls (p), cutlasses (c).")


def test_the_picture_is_given_the_themes_marks(card_room):
    ann, _ = dealt(card_room, card_room.add_table("keg", theme="pirate"), "Ann", "Bob")
    pictures = as_web_client(ann)
    ann.send("table")
    assert pictures[-1]["faces"] == {
        "J": "B",
        "Q": "M",
        "K": "C",
        "c": "⚔",
        "d": "●",
        "h": "⚓",
        "s": "☠",
    }


@pytest.mark.parametrize("typed", ["Cs Mp", "Ks Qd", "captain mermaid", "c☠, mermaid of pearls"])
def test_cards_are_typed_as_the_theme_shows_them_or_as_usual(card_room, typed):
    table = card_room.add_table("keg", CashTable, variant="triple-draw", theme="pirate")
    ann, bob = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_deck("Ks Qd 7c 4h 2d", "8s 6d 5c 3h 2c")
    card_room.deal()
    play((ann, "call"), (bob, "check"))
    assert bob.send(f"draw {typed}").startswith("You throw away Cs Mp.")


def test_an_owners_theme_lies_over_the_games_messages(card_room, settings):
    settings.POKER_MESSAGES = {"fold.you": "You give up", "call.you": "You see it"}
    settings.POKER_THEMES = {
        "Elven": {
            "messages": {"call.you": "You answer"},
            "suits": ["leaves", "stars", "roses", ("thorns", "t", "†")],
            "ranks": {"K": ("elf", "elves"), "10": "X"},
        }
    }
    assert not mistakes()
    ann, bob = dealt(card_room, card_room.add_table("stump", theme="elven"), "Ann", "Bob")
    ann.send("poker style symbols")
    assert ann.send("show") == "You hold K† K♥, a pair of elves."
    assert ann.send("call") == "You answer."
    assert bob.send("fold").startswith("You give up.")


@pytest.mark.parametrize(
    ("theme", "cause"),
    [
        ({"message": {}}, "A theme has no 'message'. Did you mean 'messages'"),
        ({"messages": {"fodl": "x"}}, "Did you mean 'fold'"),
        ({"messages": {"typed.fold": "x"}}, "verbs are the same at every table"),
        ({"suits": ["a", "b"]}, "a list of 4"),
        ({"suits": {"cups": "x"}}, "'cups' is none of the suits"),
        ({"suits": {"spades": ("hooks", "h")}}, "already stands for 'letter.hearts'"),
        ({"ranks": {"king": "|rred"}}, "in plain text"),
        ({"chips": "gold"}, "a singular and a plural"),
        ("pirate", "A theme is a dict"),
    ],
)
def test_a_mistake_in_one_is_passed_over(card_room, settings, theme, cause):
    settings.POKER_THEMES = {"den": theme}
    assert cause in mistakes()
    ann, _ = dealt(card_room, card_room.add_table("keg", theme="den"), "Ann", "Bob")
    assert ann.send("show").startswith("You hold Ks Kh")


def test_an_unknown_one_is_refused_and_none_takes_it_away(card_room, builder):
    with pytest.raises(
        Refusal, match=r"There is no theme 'pirat'. Choose pirate, starship, or none"
    ):
        card_room.table.configure(theme="pirat")
    card_room.table.configure(theme="pirate")
    assert "theme set to none" in builder.send("poker admin set theme none")
    assert "200 chips" in card_room.seat("Ann")[0].read()
