"""Staff can see chips being passed on, and a player whom they have lost to."""

import pytest
from django.utils import timezone

from poker_plugin.store.models import Posting
from poker_plugin.typeclasses.tables import CashTable, TournamentTable
from tests.commands.playing import another_character, finished, play

HEADING = "The largest net flows between accounts at chip bank, since it opened:"


def dump(card_room, loser, winner, chips, table=None):
    """Heads-up, the loser puts in so many chips and folds."""
    table = table or card_room.table
    for client in (loser, winner):
        table.sit(client.character)
    card_room.deal()
    play((loser, f"raise {chips}"), (winner, "allin"), (loser, "fold"))
    for client in (loser, winner):
        table.stand(client.character)
    card_room.wait(3600)


def label(client):
    return f"{client.character.key} (account {client.account.key})"


@pytest.fixture
def three(card_room):
    return [card_room.player(name) for name in ("Ann", "Bob", "Cyd")]


def test_the_largest_net_flows_come_first(card_room, admin, three):
    ann, bob, cyd = three
    for loser, winner, chips in [(ann, bob, 150), (bob, ann, 30), (cyd, ann, 20), (ann, bob, 50)]:
        dump(card_room, loser, winner, chips)
    assert finished(card_room, admin, "poker admin flows").splitlines() == [
        HEADING,
        f"  170 chips from {label(ann)} to {label(bob)}",
        f"  20 chips from {label(cyd)} to {label(ann)}",
    ]
    assert ann.send("chips log").endswith("Lately lost to other players, net: 170 to Bob.")
    assert admin.send("poker admin log Ann").endswith(f"net: 170 to {label(bob)}.")
    assert "Lately" not in bob.send("chips log")


def test_an_accounts_characters_count_as_one_and_a_deleted_one_is_still_there(
    card_room, admin, three
):
    ann, bob, cyd = three
    dump(card_room, ann, bob, 100)
    first = label(bob)
    another_character(card_room, bob, "Twin")
    card_room.bank.grant(bob.character, 200, "a test")
    dump(card_room, ann, bob, 50)
    dump(card_room, cyd, ann, 10)
    gone = cyd.character.dbref
    cyd.character.delete()
    assert finished(card_room, admin, "poker admin flows").splitlines()[1:] == [
        f"  150 chips from {label(ann)} to {first} and {label(bob)}",
        f"  10 chips from {gone} to {label(ann)}",
    ]


def test_a_period_leaves_out_what_came_before(card_room, admin, three):
    ann, bob, cyd = three
    dump(card_room, ann, bob, 100)
    Posting.objects.update(time=timezone.now() - timezone.timedelta(days=8))
    dump(card_room, cyd, bob, 10)
    heading, line = finished(card_room, admin, "poker admin flows 7 days").splitlines()
    assert heading.endswith("over the last 7 days:")
    assert line.startswith("  10 chips from Cyd")
    assert "Type it like this" in admin.send("poker admin flows 0 days")


def test_a_split_pot_is_shared_out_and_the_house_is_left_out(card_room, admin):
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    card_room.table.configure(rake=5)
    card_room.stack_deck("As Kd", "Ah Kc", "7c 2d", board="Ad Ks 9h 4s 3c")
    card_room.deal()
    play((ann, "allin"), (bob, "call"), (cyd, "call"))
    card_room.wait(5)
    assert sorted(finished(card_room, admin, "poker admin flows").splitlines()[1:]) == [
        f"  100 chips from {label(ann)} to {label(each)}" for each in (bob, cyd)
    ]


def test_a_tournament_counts(card_room, admin):
    table = card_room.add_table("pine", TournamentTable, countdown=0)
    ann, bob = card_room.seat("Ann", "Bob", table=table)
    ann.send("stand")
    card_room.wait(200)
    lines = finished(card_room, admin, "poker admin flows").splitlines()
    assert lines[1:] == [f"  100 chips from {label(ann)} to {label(bob)}"]


def test_a_players_own_log_ties_no_mask_to_a_face(card_room, three, monkeypatch):
    ann, bob, _cyd = three
    table, mask = card_room.add_table("elm", CashTable), ["a fox"]
    monkeypatch.setattr(
        CashTable, "get_player_name", lambda _, who, __: mask[0] if who.key == "Bob" else who.key
    )
    dump(card_room, ann, bob, 40, table)
    mask[0] = "an owl"
    dump(card_room, ann, bob, 25, table)
    mask[0] = "Bob"
    assert ann.send("chips log").endswith("net: 40 to a fox and 25 to an owl.")


def test_it_is_for_bankers_and_says_so_when_there_is_nothing(card_room, admin, builder):
    assert finished(card_room, admin, "poker admin flows") == f"{HEADING}\n  There are none."
    assert "net flows" not in builder.send("poker admin flows")
