"""Whoever was logged out is told once, on their return, what happened and what was paid."""

import pytest

from poker_plugin.runtime import startup
from poker_plugin.store.models import NewsRow
from poker_plugin.typeclasses.tables import (
    OneCardTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
)
from tests.commands.playing import RUN_OUT, play, restart
from tests.commands.test_pai_gow import DEALER, PAIRS, QUADS
from tests.commands.test_stay_or_fold import WIN
from tests.releases.recording import seeded_chance

LONG_GONE = 1100


def news(card_room, client):
    """Log in, and see that a second login has none."""
    told = []
    for _ in range(2):
        if client.character.sessions.count():
            card_room.disconnect(client)
        card_room.connect(client)
        told.append(client.read().partition("While you were gone, at ")[2].splitlines()[:2])
    assert not told[1]
    return " ".join(line.strip() for line in told[0])


@pytest.mark.parametrize("restarts", [False, True])
def test_an_all_in(card_room, players, restarts):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "allin"), (cyd, "fold"), (ann, "call"))
    for client in players:
        card_room.disconnect(client)
    card_room.wait(RUN_OUT)
    if restarts:
        restart(card_room)
    assert news(card_room, bob) == "oak table: In hand 1 you lost 200, to a pair of kings."
    assert news(card_room, ann) == "oak table: In hand 1 you won 202, with a pair of kings."
    assert news(card_room, cyd) == "", "she saw herself fold"


def test_someone_who_was_there_has_none(card_room, players):
    ann, bob, _ = players
    play((ann, "fold"), (bob, "fold"))
    assert not NewsRow.objects.exists()


def test_a_hand_folded_by_the_clock(card_room, players):
    card_room.disconnect(players[0])
    card_room.wait(11)
    assert news(card_room, players[0]) == "oak table: The clock folded your cards in hand 1."


def test_a_seat_that_was_cashed_out(card_room, players):
    ann, bob, _ = players
    play((ann, "raise 10"))
    card_room.disconnect(bob)
    card_room.wait(LONG_GONE)
    assert news(card_room, bob) == (
        "oak table: The clock folded your cards in hand 1, and you lost 1. "
        "You lost your seat, and 199 chips went back to you."
    )


def test_a_table_that_is_gone_is_still_named(card_room, players):
    card_room.disconnect(players[0])
    card_room.table.delete()
    told = news(card_room, players[0])
    assert told.startswith("oak table: ")
    assert "200 chips went back to you." in told


def test_a_tournament(card_room):
    table = card_room.add_table("pine", TournamentTable, countdown=10)
    clients = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_deck("Kd Kh", "Ad Ah", board="2c 3d 7h 8s Jc")
    card_room.wait(10)
    card_room.deal()
    winner, loser = sorted(clients, key=lambda client: not client.gmcp[-1]["actions"])
    play((winner, "allin"), (loser, "call"))
    for client in clients:
        card_room.disconnect(client)
    card_room.wait(RUN_OUT)
    restart(card_room)
    assert news(card_room, winner) == (
        "pine: You won the tournament. You were paid a prize of 200 chips."
    )
    assert news(card_room, loser) == "pine: You finished second in the tournament."


def test_a_pai_gow_round(card_room):
    ann, bob = card_room.seat("Ann", "Bob", table=card_room.add_table("elm", PaiGowTable))
    card_room.stack_cards(f"{PAIRS} {QUADS} {DEALER}")
    play((ann, "bet 25"), (bob, "bet 5"), (bob, "split best"))
    card_room.disconnect(ann)
    card_room.wait(11)
    assert news(card_room, ann) == "elm: In round 1 you won 25."


def test_a_match_that_was_lost(card_room):
    table = card_room.add_table("elm", OneCardTable, stake=50, dealer="classic")
    [ann] = card_room.seat("Ann", table=table)
    card_room.stack_cards("2s Ah")
    with seeded_chance() as seed:
        seed(3)  # who opens is drawn by lot
        play((ann, "deal"), (ann, "bet 19"))
    card_room.disconnect(ann)
    card_room.wait(5)
    assert news(card_room, ann) == (
        "elm: You lost the match. The match paid you 0 chips, for your stake of 50."
    )


def test_a_match_that_was_cashed_out(card_room):
    [ann] = card_room.seat("Ann", table=card_room.add_table("elm", StayOrFoldTable, stake=100))
    card_room.stack_cards(WIN)
    ann.send("deal")
    card_room.disconnect(ann)
    card_room.wait(LONG_GONE)
    assert news(card_room, ann) == (
        "elm: The match paid you 99 chips, for your stake of 100. You lost your seat."
    )


def test_someone_who_is_back_as_the_server_starts_is_told_then(card_room, players, monkeypatch):
    ann = players[0]
    card_room.disconnect(ann)
    card_room.wait(LONG_GONE)
    with monkeypatch.context() as down:
        down.setattr("poker_plugin.runtime.presence.connected", lambda character: None)
        card_room.connect(ann)
    assert "While you were gone" not in ann.read()
    startup.at_server_start()
    card_room.wait(0)
    assert "200 chips went back to you." in ann.read()


def test_a_deleted_character_leaves_none_behind(card_room, players):
    card_room.disconnect(players[0])
    card_room.wait(LONG_GONE)
    assert NewsRow.objects.exists()
    players[0].character.delete()
    assert not NewsRow.objects.exists()
