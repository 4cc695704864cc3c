"""`poker stats` agrees with the ledger, in every game."""

import random

import pytest
from django.db import DatabaseError, connection
from django.test.utils import CaptureQueriesContext
from evennia.utils.create import create_object

from poker_plugin.store import hands, ledger, results
from poker_plugin.store.models import Score
from poker_plugin.typeclasses.bank import ChipBank
from tests.commands.playing import RUN_OUT, check_down, play

TABLES = "poker_plugin.typeclasses.tables."


def score(card_room, client, game=results.ALL_GAMES):
    return results.totals_of(card_room.bank.id, client.character.id)[game]


def give_score(card_room, client, net):
    for game in ("holdem", results.ALL_GAMES):
        Score.objects.create(
            bank_id=card_room.bank.id, character=client.character.id, game=game, played=1, net=net
        )


def test_a_player_reads_their_own_results(card_room, players):
    ann, bob, cyd = players
    assert ann.send("poker stats") == "You have not finished a hand at chip bank yet."
    play((ann, "raise 20"), (bob, "call"), (cyd, "fold"))
    check_down(ann, bob)
    card_room.wait(30)
    play((bob, "fold"), (cyd, "raise 10"), (ann, "fold"))
    assert ann.send("poker stats").splitlines() == [
        "Your results at chip bank",
        "Hold'em: 2 hands, 1 won, up 20. Biggest win 22. Biggest loss 2.",
        "You are number 1 on the leaderboard.",
        "Type poker stats top to see who has won the most.",
    ]
    assert "2 hands, 0 won, down 20. Biggest loss 20.\nType" in bob.send("poker stats")
    assert "2 hands, 1 won, even." in cyd.send("poker stats")


@pytest.mark.parametrize(
    ("game", "table_settings"),
    [
        ("Holdem", {"rake": 10, "bots": 1}),
        ("OneCard", {"stake": 50}),
        ("StayOrFold", {"stake": 50}),
        ("PaiGow", {}),
    ],
)
def test_the_net_is_what_the_wallet_has_gained(card_room, monkeypatch, game, table_settings):
    monkeypatch.setattr("poker_plugin.runtime.transaction._RANDOM", random.Random(1))
    table = card_room.add_table("own", f"{TABLES}{game}Table", **table_settings)
    clients, rng = card_room.seat("Ann", "Bob", table=table), random.Random(2)
    for _ in range(50):
        card_room.wait(2)
        for client in clients:
            for action in rng.sample(actions := client.gmcp[-1]["actions"], min(1, len(actions))):
                verb = action["verb"]
                typed = "best" if verb == "split" else "min" if verb in ("bet", "raise") else ""
                client.send(f"{verb} {typed}")
    for client in clients:
        client.send("stand")
    card_room.wait(100)
    for client in clients:
        own, total = score(card_room, client, table.game), score(card_room, client)
        assert own.net == total.net == ledger.worth(card_room.bank.id, client.character.id) - 1000
        assert own.played == total.played > 3
        assert own.worst <= 0 <= own.best
    assert Score.objects.count() == 4  # none for the house or a computer player


def test_a_tournament_counts_once_and_in_bank_chips(card_room):
    table = card_room.add_table("cup", TABLES + "TournamentTable", countdown=0, entry=100)
    clients = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_deck("7c 2d", "As Ah", board="Kd 9h 5c 3s Jd")
    card_room.deal()
    loser, winner = sorted(clients, key=lambda each: len(each.gmcp[-1]["actions"]))
    play((winner, "allin"), (loser, "call"))
    card_room.wait(30)
    assert "Tournaments: 1 played, 1 won, up 100. Biggest win 100." in winner.send("poker stats")
    assert "Tournaments: 1 played, 0 won, down 100." in loser.send("poker stats")
    assert f"1. {winner.character.key}, up 100" in loser.send("poker stats top tournament")


def test_a_match_for_fun_counts_its_hands_and_no_chips(card_room):
    (ann,) = card_room.seat("Ann", table=card_room.add_table("fun", TABLES + "StayOrFoldTable"))
    play((ann, "deal"), (ann, "fold"), (ann, "stand"))
    assert "Stay or Fold: 1 hand, 0 won, even.\n" in ann.send("poker stats")


def test_games_are_kept_apart_and_added_up(card_room, players):
    ann, bob, cyd = players
    play((ann, "fold"), (bob, "fold"), (bob, "stand"))
    card_room.add_table("match", TABLES + "StayOrFoldTable", stake=100).sit(bob.character)
    play((bob, "deal"), (bob, "call"), (bob, "fold"), (bob, "stand"))
    assert bob.send("poker stats").splitlines()[1:4] == [
        "Hold'em: 1 hand, 0 won, down 1. Biggest loss 1.",
        "Stay or Fold: 1 hand, 0 won, down 3. Biggest loss 3.",
        "In all you are down 4.",
    ]
    assert "1. Cyd (you), up 1" in cyd.send("poker stats top HOLD 'EM")
    assert "Nobody is ahead" in cyd.send("poker stats leaderboard stay")


def test_the_leaderboard_has_ten_winners_and_then_your_own_place(card_room):
    clients = [card_room.player(f"P{number}") for number in range(12)]
    for client, net in zip(clients, [5000, 90, 90, *range(80, 0, -10), -7], strict=True):
        give_score(card_room, client, net)
    lines = clients[10].send("poker stats top").splitlines()
    assert lines[1:5] == ["1. P0, up 5,000", "2. P1, up 90", "2. P2, up 90", "4. P3, up 80"]
    assert lines[10:] == ["10. P9, up 20", "You are number 11 on the leaderboard."]
    assert clients[11].send("poker stats top").splitlines() == lines[:-1]


def test_a_character_who_is_deleted_while_all_in_does_not_lead(card_room, players):
    ann, bob, cyd = players
    play((ann, "allin"), (bob, "fold"), (cyd, "call"))
    card_room.disconnect(ann)
    ann.character.delete()
    card_room.wait(RUN_OUT)
    assert Score.objects.filter(net__gt=0).exists()
    assert bob.send("poker stats top") == "Nobody is ahead at chip bank yet (all games)."


def test_a_step_that_is_not_stored_counts_for_nothing(players, monkeypatch):
    ann, bob, _ = players
    play((ann, "fold"))

    def fail(*_):
        raise DatabaseError

    monkeypatch.setattr(hands, "keep", fail)
    bob.send("fold")
    assert not Score.objects.exists()


def test_scores_cost_a_move_no_query_and_are_read_without_the_ledger(players):
    ann, bob, _ = players
    with CaptureQueriesContext(connection) as moving:
        play((ann, "fold"))
    play((bob, "fold"))
    with CaptureQueriesContext(connection) as reading:
        ann.send("poker stats top")
        ann.send("poker stats")
    assert "poker_plugin_score" not in str(list(moving))
    assert "poker_plugin_score" in str(list(reading))
    assert "poker_plugin_entry" not in str(list(reading))


def test_each_bank_has_its_own_results(card_room):
    ann = card_room.player("Ann")
    give_score(card_room, ann, 5)
    create_object(ChipBank, "guild vault", card_room.room)
    assert "poker stats top at #" in ann.send("poker stats top")
    assert "up 5" in ann.send("poker stats top holdem at chip")
    assert "not finished a hand at guild vault" in ann.send("poker stats at guild")


@pytest.mark.parametrize(
    ("line", "answer"),
    [("Bob", "for your results"), ("top bridge", "Which game is 'bridge'? Name Hold'em, ")],
)
def test_what_cannot_be_read_is_explained(players, line, answer):
    assert answer in players[0].send(f"poker stats {line}")
