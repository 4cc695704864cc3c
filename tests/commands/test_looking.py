import pytest
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.utils.ansi import parse_ansi

from poker_plugin.commands.moves import MOVES
from poker_plugin.commands.poker import LONG_VERBS, ROOM_VERBS, WATCHER_VERBS, CmdPoker
from poker_plugin.typeclasses.tables import HoldemTable, PaiGowTable, StayOrFoldTable
from tests.commands.playing import RUN_OUT, play


def test_poker_says_what_is_here_and_how_to_start(card_room, players):
    card_room.add_table("pine", limit="pot-limit", ante=1, seats=6)
    assert card_room.player("Dee").send("poker").splitlines() == [
        "The house gives you 1,000 chips to start with.",
        "Poker tables here:",
        "  oak table: no-limit Hold'em, blinds 1/2, buy-in 40 to 400.",
        "    3 of 9 seats taken: Ann, Bob, Cyd.",
        "  pine: pot-limit Hold'em, blinds 1/2, ante 1, buy-in 40 to 400.",
        "    6 empty seats.",
        "You have 1,000 chips.",
        "Type sit <table> to play, poker watch <table> to look on, or help poker.",
    ]


def test_an_unknown_verb_gets_the_nearest_and_a_pointer_to_the_help(players):
    assert players[0].send("poker fodl") == (
        "There is no poker command 'fodl'. Try poker fold. Type poker help for them all."
    )
    assert "Try poker history. " in players[0].send("poker histroy")
    assert "Try poker shove" in players[0].send("poker shoove")
    assert players[0].send("poker s").count("poker s") == 3
    assert "Try poker table, poker rules, or poker hands. " in players[0].send("poker xyzzy")


def test_no_verb_is_suggested_to_someone_who_cannot_use_it(card_room, players, builder):
    dee = card_room.player("Dee")
    assert "poker admin" in builder.send("poker admni")
    assert "poker admin" not in dee.send("poker admni")
    assert "poker fold" not in dee.send("poker fodl")
    assert "poker split" not in players[0].send("poker splitt")


def test_a_verb_is_suggested_in_the_games_own_word(players, settings):
    settings.POKER_MESSAGES = {"typed.fold": "passer"}
    settings.POKER_ALIASES = {"call": ["suivre"]}
    assert "Try poker passer." in players[0].send("poker pazzer")
    assert "Try poker call" in players[0].send("poker suivr")


def test_table(players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "fold"), (cyd, "check"), (cyd, "bet 5"))
    assert ann.send("table").splitlines()[:5] == [
        "oak table: no-limit Hold'em, blinds 1/2.",
        "Hand 1. Pot 10. Board: As 7d 2c.",
        "  1  Ann  198  Kd Kh  you, button, to act",
        "  2  Bob  199         folded",
        "  3  Cyd  193  ?? ??  bet 5",
    ]


def test_rules_hold_the_tables_own_figures(card_room):
    card_room.table.configure(limit="fixed-limit", small_blind=5, big_blind=10, ante=1)
    sheet = card_room.player("Dee").send("poker rules")
    assert "must bet 5 and 10. Everyone antes 1." in sheet
    assert "bets and raises are 10" in sheet


@pytest.mark.parametrize("verb", [CmdPoker, *ROOM_VERBS, *WATCHER_VERBS, *MOVES, *LONG_VERBS])
def test_every_command_has_help_in_the_game(card_room, builder, verb):
    elsewhere = {"split": PaiGowTable} | dict.fromkeys(
        ("deal", "flop", "turn", "river"), StayOrFoldTable
    )
    variant = {"bring": {"variant": "razz"}, "draw": {"variant": "triple-draw"}}.get(verb.key, {})
    card_room.add_table("pine", elsewhere.get(verb.key, HoldemTable), **variant).sit(
        builder.character
    )
    summary = verb.__doc__.strip().splitlines()[0]
    assert summary in builder.send(f"help {verb.key}")
    assert summary in builder.send(f"poker help {verb.key}")
    assert "Usage:" in verb.__doc__
    assert max(map(len, verb.__doc__.splitlines())) <= 4 + 78


def test_the_games_own_sit_wins_and_ours_is_still_there(card_room):
    class Sit(Command):
        key = "sit"

        def func(self):
            self.msg("You sit on the floor.")

    class Postures(CmdSet):
        def at_cmdset_creation(self):
            self.add(Sit)

    ann = card_room.player("Ann")
    ann.character.cmdset.add(Postures)
    assert ann.send("sit") == "You sit on the floor."
    assert "Type poker sit to play" in ann.send("poker")
    assert "You sit down at oak table" in ann.send("poker sit")


def test_bystanders_see_only_arrivals_and_big_wins(card_room):
    dee = card_room.player("Dee")
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    dee.read()
    play((ann, "sit"), (bob, "sit"))
    card_room.deal()
    ann.send("fold")
    card_room.stack_deck("As Ah", "7c 2d", board="Ks Qd 9h 4c 3s")
    card_room.deal()
    play((bob, "allin"), (ann, "call"))
    card_room.wait(RUN_OUT)
    assert dee.read().splitlines() == [
        "Ann sits down at oak table.",
        "Bob sits down at oak table.",
        "Ann wins 199 chips at oak table!",
    ]
    assert dee.gmcp == []


def test_gmcp(card_room, players):
    ann, bob, cyd = players
    dee = card_room.player("Dee")
    dee.send("poker watch")
    play((ann, "call"), (bob, "fold"), (cyd, "check"), (cyd, "bet 10"))
    hidden = ["??", "??"]
    assert ann.gmcp[-1] == {
        "table": "oak table",
        "game": "holdem",
        "hand": 1,
        "you": 1,
        "turn": [1],
        "seconds": 30,
        "pot": 15,
        "board": ["As", "7d", "2c"],
        "button": 1,
        "paused": False,
        "time_bank": 60,
        "seats": [
            {"seat": 1, "name": "Ann", "stack": 198, "bet": 0, "cards": ["Kd", "Kh"], "status": ""},
            {"seat": 2, "name": "Bob", "stack": 199, "bet": 0, "cards": [], "status": "folded"},
            {"seat": 3, "name": "Cyd", "stack": 188, "bet": 10, "cards": hidden, "status": ""},
        ],
        "actions": [
            {"verb": "fold"},
            {"verb": "call", "min": 10, "max": 10},
            {"verb": "raise", "min": 20, "max": 198},
        ],
    }
    watched = dee.gmcp[-1]
    assert (watched["you"], watched["actions"], watched["seats"][0]["cards"]) == (None, [], hidden)
    card_room.wait(7)
    ann.send("table")
    assert ann.gmcp[-1]["seconds"] == 23


def test_the_web_client_gets_no_gmcp(players):
    ann = players[0]
    ann.session.protocol_key = "webclient/websocket"
    ann.gmcp.clear()
    assert ann.send("call") == "You call 2."
    assert ann.gmcp == []


@pytest.mark.parametrize(
    ("flags", "cards"),
    [
        ({}, "Kd Kh"),
        ({"UTF-8": True}, "K♦ K♥"),
        ({"UTF-8": True, "SCREENREADER": True}, "king of diamonds and king of hearts"),
    ],
)
def test_cards_follow_the_clients_flags(players, flags, cards):
    players[0].session.protocol_flags.update(flags)
    assert players[0].send("show") == f"You hold {cards}, a pair of kings."


NAMES = {
    "|rAnn|n": "Ann",
    "||lcquit||ltAnn||le": "Ann",
    "|lcquit|ltAnn|le": "Ann",
    "{name} {0}": "{name} {0}",
    "$eval(6*7)": "$eval(6*7)",
    "\\$eval(6*7)": "\\$eval(6*7)",
    "<b>Ann\x1b": "<b>Ann",
}


@pytest.mark.parametrize("inline_functions", [False, True])
@pytest.mark.parametrize(("name", "shown"), NAMES.items())
def test_a_name_with_markup_stays_plain_text(
    card_room, settings, monkeypatch, name, shown, inline_functions
):
    ann, bob, dee = (card_room.player(each) for each in ("Ann", "Bob", "Dee"))
    ann.character.key = card_room.table.key = name
    settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED = inline_functions
    monkeypatch.setattr(
        "evennia.server.sessionhandler._FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED",
        inline_functions,
    )
    play((ann, "sit"), (bob, "sit"))
    card_room.deal()
    ann.send("call")
    assert parse_ansi(bob.markup[-1], mxp=True).startswith(f"{shown} calls 1.\n")
    assert parse_ansi(dee.markup[-2], mxp=True) == f"{shown} sits down at {shown}."
    assert bob.gmcp[-1]["seats"][0]["name"] == bob.gmcp[-1]["table"] == shown


def test_a_builder_finds_no_card_on_the_objects(card_room, players, builder):
    seen = "".join(
        builder.send(f"{verb} {name}") for verb in ("examine", "look") for name in ("oak", "Ann")
    )
    assert "big_blind" in seen
    assert not any(word in seen for word in ("Kd", "Qs", "Js", "deck"))
