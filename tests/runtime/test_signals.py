from unittest.mock import patch

import pytest

from poker_plugin import signals
from poker_plugin.typeclasses.tables import (
    HoldemTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
)
from tests.commands.own_game import npc
from tests.commands.playing import play, restart
from tests.docs.pages import Page

NAMES = ("player_sat", "player_stood", "hand_finished")


@pytest.fixture
def heard(listen):
    heard = []
    for name in NAMES:
        listen(name, lambda signal, name=name, **facts: heard.append((name, facts)))
    return heard


def test_sitting_a_hand_and_standing_are_each_sent_once(card_room, heard):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    play((ann, "fold"), (bob, "show"), (ann, "stand"))
    about = {"sender": HoldemTable, "table": card_room.table}
    results, pots = (
        {ann.character: -1, bob.character: 1},
        [{"chips": 2, "winners": [bob.character]}],
    )
    summary = {"winners": [bob.character], "pots": pots, "board": [], "hands": []}
    assert heard == [
        ("player_sat", about | {"character": ann.character}),
        ("player_sat", about | {"character": bob.character}),
        ("hand_finished", about | {"number": 1, "results": results, "summary": summary}),
        ("player_stood", about | {"character": ann.character}),
    ]


def test_an_error_in_a_receiver_is_logged_and_harms_nothing(card_room, listen, request):
    for name in NAMES:
        listen(name, lambda **_: 1 / 0)
    heard = request.getfixturevalue("heard")
    with patch("evennia.utils.logger.log_err") as logged:
        ann, _bob = card_room.seat("Ann", "Bob")
        card_room.deal()
        assert ann.send("stand").startswith("You leave oak table with 199 chips.")
    assert len(heard) == logged.call_count == 4
    assert "ZeroDivisionError" in logged.call_args[0][0]


def test_a_receiver_may_act_on_the_table(card_room, listen):
    def send_winners_home(table, results, **_):
        table.stand(max(results, key=results.get))

    listen("hand_finished", send_winners_home)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    ann.send("fold")
    assert bob.read().endswith("You win the pot of 2.\nYou leave oak table with 201 chips.")


def test_the_quest_in_the_manual_works(card_room, players):
    names = {}
    exec(Page.read("docs/python.md").block_with("from django.dispatch").code, names)
    ann, bob, cyd = players
    try:
        play((ann, "allin"), (bob, "call"), (cyd, "fold"))
        card_room.wait(5)
    finally:
        signals.hand_finished.disconnect(names["reward_a_big_pot"])
    assert [bool(each.character.tags.has("card sharp", "quests")) for each in players] == [1, 0, 0]


def test_a_summary_has_each_pot_and_only_the_hands_that_were_shown(card_room, heard):
    ann, bob, cyd, dee = (
        card_room.seat(name, chips=n)[0]
        for name, n in zip("ABCD", (50, 200, 200, 200), strict=True)
    )
    card_room.stack_deck("Qd Qh", "7c 2d", "8c 3d", "As Ks", board="Qs Js Ts 4h 5d")
    card_room.deal()
    play((dee, "call"), (ann, "allin"), (bob, "allin"), (cyd, "call"), (dee, "fold"))
    card_room.wait(5)
    summary = heard[-1][1]["summary"]
    assert summary["winners"] == [bob.character, ann.character]
    assert summary["pots"] == [
        {"chips": 152, "winners": [ann.character]},
        {"chips": 300, "winners": [bob.character]},
    ]
    assert summary["board"] == ["Qs", "Js", "Ts", "4h", "5d"]
    assert [tuple(each.values()) for each in summary["hands"]] == [
        (bob.character, ["Qd", "Qh"], "three_of_a_kind", "three of a kind, queens, jack kicker"),
        (cyd.character, ["7c", "2d"], "high_card", "queen high, jack kicker"),
        (ann.character, ["As", "Ks"], "royal_flush", "a royal flush"),
    ]


def test_a_summary_against_the_house_names_the_players_hand(card_room, heard):
    [ann] = card_room.seat("Ann", table=card_room.add_table("fir", PaiGowTable))
    card_room.stack_cards("As Ks Qs Js Ts 9d 9c Qd Qh 8h 7c 5c 3d 2d")
    play((ann, "bet 10"), (ann, "split best"))
    summary = heard[-1][1]["summary"]
    assert (summary["winners"], summary["hands"][0]["category"]) == ([ann.character], "royal_flush")


def test_every_move_and_turn_is_sent_whoever_makes_it(card_room, listen):
    log = []
    listen("turn_started", lambda character, **_: log.append(character.key))
    listen(
        "move_made", lambda character, verb, amount, **_: log.append((character.key, verb, amount))
    )
    ann, bob, _ = card_room.seat("Ann", "Bob", "Cyd")
    card_room.deal()
    play((bob, "poker next call any"), (ann, "bet 10"))
    card_room.wait(30)
    play((ann, "stand"))
    assert log == [
        *("Ann", ("Ann", "raise", 10), ("Bob", "call", 9)),
        *("Cyd", ("Cyd", "fold", 0), "Bob", ("Ann", "fold", 0)),
    ]


def test_a_tournaments_places_are_sent_once(card_room, listen):
    ends = []
    listen("tournament_finished", lambda table, places, **_: ends.append((table, places)))
    table = card_room.add_table("pine", TournamentTable, seats=2, countdown=0)
    players = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_deck("As Ah", "7c 2d", board="Ad Ks 9h 4c 3s")
    card_room.deal()
    first, second = sorted(players, key=lambda each: not each.gmcp[-1]["actions"])
    play((first, "allin"), (second, "call"))
    card_room.wait(60)
    assert ends == [(table, {second.character: 1, first.character: 2})]


def plays_for_npcs(table, character, **_):
    verbs = [action["verb"] for action in table.view(character)["actions"]]
    if not character.account:
        verb = next(v for v in ("check", "call", "muck", "deal", "split", "bet") if v in verbs)
        table.act(character, verb, {"split": "best", "bet": 5}.get(verb, ""))


def test_an_npc_plays_its_own_turns_and_goes_on_after_a_reload(card_room, listen):
    tom, [ann] = npc(card_room, "Tom", chips=500), card_room.seat("Ann")
    card_room.table.sit(tom)
    card_room.deal()
    ann.send("call")
    listen("turn_started", plays_for_npcs)
    restart(card_room)
    assert "Tom checks.\nFlop:" in ann.read()
    assert "Turn:" in (told := ann.send("bet 10"))
    assert told.count("Tom calls 10.") == told.count("Tom checks.") == 1


@pytest.mark.parametrize("typeclass", [StayOrFoldTable, PaiGowTable])
def test_an_npc_alone_with_the_house_waits_between_hands(card_room, listen, typeclass):
    listen("turn_started", plays_for_npcs)
    table = card_room.add_table("elm", typeclass)
    table.sit(npc(card_room, "Tom", chips=500))
    assert table.view()["hand"] == 1
    card_room.wait(9)
    assert table.view()["hand"] == 3
