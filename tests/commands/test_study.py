import tomllib

import pytest
from twisted.internet.defer import Deferred

from poker_plugin.cli import main
from poker_plugin.runtime import advice
from poker_plugin.store.models import Entry, HandRow
from tests.commands.playing import RUN_OUT, check_down, play, stacks


@pytest.fixture
def shown_down(card_room, players):
    """Ann and Bob go to the showdown, where Bob's queens are shown first. Cyd has folded."""
    ann, bob, cyd = players
    play((ann, "raise 6"), (bob, "call"), (cyd, "fold"))
    check_down(ann, bob)
    return players


def fold_round(card_room, clients, hands):
    for _ in range(hands):
        while actor := [c for c in clients if c.gmcp[-1]["you"] in c.gmcp[-1]["turn"]]:
            actor[0].send("fold")
        card_room.deal()


def test_history_lists_recent_hands_as_each_player_knew_them(card_room, shown_down):
    ann, _bob, cyd = shown_down
    card_room.wait(3)
    assert ann.send("poker history").splitlines()[1:] == [
        "  Hand 1, 3 seconds ago. You won 8. You held Kd Kh."
    ]
    assert cyd.send("poker history").endswith("Ann won 8. You held Js Jh and lost 2.")


@pytest.mark.parametrize("which", ["1", "#1", "last", "hand 1", "oak 1", "oak table LAST"])
def test_a_hand_is_retold_with_the_cards_that_its_listener_saw(card_room, shown_down, which):
    ann, _bob, cyd = shown_down
    staff = card_room.player("Bea", "Developer")
    told = {who: who.send(f"poker history {which}") for who in (ann, cyd, staff)}
    assert all("Bob shows Qs Qh" in text and "Kd Kh" in text for text in told.values())
    assert ["Js" in text or "Jh" in text for text in told.values()] == [False, True, False]
    assert "Ann wins the pot of 14" in told[staff]


def test_a_hand_in_progress_is_not_history(players):
    assert players[0].send("poker history 1") == "No hands from oak table are kept."


def test_a_late_show_is_part_of_the_history(players):
    ann, bob, cyd = players
    play((ann, "fold"), (bob, "fold"))
    assert "Js" not in ann.send("poker history 1")
    cyd.send("show")
    assert ann.send("poker history 1").endswith("Cyd shows Js Jh: a pair of jacks.")


def test_a_private_table_keeps_its_history_private(card_room, shown_down):
    card_room.table.locks.add("watch:false()")
    assert "may not watch" in card_room.player("Dee").send("poker history 1")
    assert "Hand 1" in shown_down[0].send("poker history 1")


def test_old_hands_are_pruned_and_the_ledger_is_not(card_room, players, settings):
    settings.POKER_HISTORY_HANDS = 3
    fold_round(card_room, players, 3)
    entries = list(Entry.objects.values_list())
    fold_round(card_room, players, 2)
    assert HandRow.objects.count() == 3
    assert list(Entry.objects.values_list())[: len(entries)] == entries
    assert players[0].send("poker history 2") == "Hand 2 is not kept. oak table has hands 3 to 5."
    settings.POKER_HISTORY_HANDS = 0
    fold_round(card_room, players, 1)
    assert not HandRow.objects.exists()


def test_an_export_replays_to_the_tables_own_stacks(card_room, builder, settings, tmp_path):
    settings.GAME_DIR = str(tmp_path)
    *others, dee = everyone = card_room.seat("Ann", "Bob", "Cyd", "Dee")
    card_room.deal()
    dee.send("poker away")
    fold_round(card_room, everyone, 5)
    dee.send("poker back post")
    fold_round(card_room, everyone, 3)
    check_down(*everyone)
    while mucking := [c for c in everyone if c.gmcp[-1]["you"] in c.gmcp[-1]["turn"]]:
        mucking[0].send("muck")
    builder.send("poker admin export")
    card_room.wait(0)
    name = f"server/poker_exports/table-{card_room.table.id}.phhs"
    assert builder.read() == f"Wrote 9 of oak table's hands to {name}."
    assert main(["replay", str(tmp_path / name)]) == 0
    hands = tomllib.loads((tmp_path / name).read_text())
    assert dict(zip(hands["9"]["players"], hands["9"]["finishing_stacks"], strict=True)) == stacks(
        others[0]
    )
    assert any(-2 in h["blinds_or_straddles"] and 1 in h["antes"] for h in hands.values())


def test_only_staff_export_and_a_failure_is_told(builder, shown_down, settings, tmp_path):
    assert "Only staff" in shown_down[0].send("poker admin export")
    settings.GAME_DIR = str(tmp_path)
    (tmp_path / "server").write_text("in the way")
    assert builder.send("poker admin export").endswith(".phhs: Not a directory.")


def test_chances_are_told_before_each_street_once_all_are_all_in(card_room, players):
    ann, bob, cyd = players
    play((ann, "allin"), (bob, "call"))
    assert "Chances" not in ann.read()
    cyd.send("fold")
    card_room.wait(RUN_OUT)
    assert [line for line in cyd.read().splitlines() if "Chances" in line] == [
        "Chances: Ann 92%, Bob 8%.",
        "Chances: Ann 95%, Bob 5%.",
    ]
    assert "Chances: Ann 82%, Bob 18%." in ann.read()


def test_chances_that_come_too_late_are_dropped(card_room, players, monkeypatch):
    slow = []

    def in_thread(work):
        slow.append((Deferred(), work))
        return slow[-1][0]

    monkeypatch.setattr(advice, "in_thread", in_thread)
    ann, bob, cyd = players
    play((ann, "allin"), (bob, "call"), (cyd, "fold"))
    card_room.wait(RUN_OUT)
    assert "You win the pot" in ann.read()
    for done, work in slow:
        done.callback(work())
    assert (len(slow), ann.read()) == (3, "")


def test_odds_are_off_until_the_owner_allows_them(card_room, players, builder):
    ann, bob, cyd = players
    assert ann.send("poker odds") == "This table does not give odds."
    builder.send("poker admin set odds on")
    play((ann, "fold"), (bob, "fold"))
    assert cyd.send("poker odds") == "You have no hand in play."
    card_room.stack_deck("7c 2d", "8c 3d", "As Ah")
    card_room.deal()
    assert bob.send("poker odds").splitlines() == [
        "Against 2 unknown hands your hand wins about 73% of the pot on average.",
        "Calling 2 to win 3 is 1.5 to 1, and needs 40% to break even.",
    ]


def test_odds_know_nothing_of_the_other_hands(card_room):
    card_room.table.configure(odds=True)
    answers = set()
    ann, bob = card_room.seat("Ann", "Bob")
    for holes in (("As Ah", "Kd Kh"), ("Kd Kh", "7c 2d")):
        card_room.stack_deck(*holes)
        card_room.deal()
        answers.add(ann.send("poker odds").splitlines()[0])
        ann.send("fold")
        bob.send("fold")
    assert len(answers) == 1
    assert "82%" in answers.pop()
