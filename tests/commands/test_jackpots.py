"""The royal flush and bad beat jackpots."""

import pytest

from poker_plugin.store import ledger
from poker_plugin.store.models import Account
from tests.commands.playing import check_down, far_player, finished, purse
from tests.releases.recording import as_web_client

ROYAL, BAD_BEAT = ledger.Key("royal"), ledger.Key("bad-beat")
BEAT = ("9s 8s", "Qh Qd", "3c 2d"), "Qs Js Ts Qc 4h"  # Bob's straight flush beats Cyd's queens


@pytest.fixture
def table(card_room):
    """The jackpots hold 1,000 and 1,003."""
    card_room.table.configure(rake=10, jackpot=50)
    purse(card_room)
    legs = {ledger.PURSE: -2003, ROYAL: 1000, BAD_BEAT: 1003}
    ledger.post(card_room.bank.id, "rake", legs)
    yield card_room.table
    assert card_room.audit() == []


def jackpots(card_room):
    return [ledger.balance(card_room.bank.id, key) for key in (ROYAL, BAD_BEAT)]


def showdown(card_room, holes, board, names=("Ann", "Bob", "Cyd")):
    """The hole cards are the second player's first, and the first player's last."""
    clients = card_room.seat(*names)
    card_room.stack_deck(*holes, board=board)
    card_room.deal()
    for each in clients:
        each.send("poker auto muck on")
    for _ in range(12):
        check_down(*clients)
        card_room.wait(0 if not card_room.table.view()["pot"] else 3)
    return clients, [card_room.bank.balance(each.character) - 800 for each in clients]


def test_they_are_fed_from_the_rake_to_the_chip(card_room, table):
    table.configure(jackpot=30, small_blind=5, big_blind=10)
    clients, house = card_room.seat("Ann", "Bob"), purse(card_room)
    for _ in range(5):
        card_room.deal()
        check_down(*clients)
        for each in clients:
            each.send("muck")
    assert jackpots(card_room) == [1003, 1003]
    assert purse(card_room) == house + 5 * 2 - 3


def test_a_royal_flush_with_both_hole_cards_takes_its_jackpot(card_room, table, garden, admin):
    far = far_player(card_room, "Fay", garden)
    far.send("poker news on")
    (_, bob, _), won = showdown(card_room, ("As Ks", "7h 7d", "3c 2d"), "Qs Js Ts 5c 4h")
    assert won == [0, 1000, 0]
    assert "You win the royal flush jackpot of 1,000 chips!" in "".join(bob.markup)
    assert "Bob has won the royal flush jackpot of 1,000 chips at oak table" in far.read()
    assert jackpots(card_room) == [0, 1003]
    assert "+1,000, from a jackpot at oak table" in bob.send("chips log")
    report = finished(card_room, admin, "poker admin report")
    assert "Jackpots paid: -1,000" in report
    assert "In the bad beat jackpot: 1,003" in report


def test_a_bad_beat_is_shared_and_is_not_lost_by_mucking(card_room, table):
    holes, board = BEAT
    names = "Ann", "Bob", "Cyd", "Dee"
    _, won = showdown(card_room, (*holes, "7h 2c"), board, names)
    assert won == [125, 250, 503, 125]
    assert jackpots(card_room) == [1000, 0]


def test_a_royal_flush_that_beats_four_of_a_kind_wins_both(card_room, table):
    _, won = showdown(card_room, ("As Ks", *BEAT[0][1:]), BEAT[1])
    assert won == [250, 1250, 503]


@pytest.mark.parametrize(
    ("holes", "board"),
    [
        (("As 2h", "7h 7d", "3c 2d"), "Ks Qs Js Ts 4h"),  # one hole card in the royal flush
        (("9s 8s", "Qh 2h", "3c 2d"), "Qs Js Ts Qc Qd"),  # the loser's kicker is on the board
        (("8s 2h", "Qh Qd", "3c 2d"), "Qs Js Ts 9s Qc"),  # the winner plays one card
        (("9s 8s", "Qh Jd", "3c 2d"), "Qs Js Ts Qc 4h"),  # only a full house loses
    ],
)
def test_these_hands_win_nothing(card_room, table, holes, board):
    assert showdown(card_room, holes, board)[1] == [0, 0, 0]


@pytest.mark.parametrize("why", ["two players", "a bot", "no rake", "off"])
def test_nor_does_any_hand_at_such_a_table(card_room, table, why):
    table.configure(
        **{"a bot": {"bots": 1}, "no rake": {"rake": 0}, "off": {"jackpot": 0}}.get(why, {})
    )
    names = ("Ann", "Bob", "Cyd")[: 2 if why == "two players" else 3]
    holes = ("As Ks", "Qh Qd", "3c 2d", "7h 2c")[: len(names) + (why == "a bot")]
    clients, won = showdown(card_room, holes, BEAT[1], names)
    assert "a royal flush" in "".join(clients[0].markup)
    assert not any(won)


def test_a_royal_flush_that_nobody_calls_wins_nothing(card_room, table):
    ann, bob, cyd = clients = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("As Ks", *BEAT[0][1:], board=BEAT[1])
    card_room.deal()
    for line in ("call", "check", "check"):
        for each in (ann, bob, cyd) if line == "call" else (bob, cyd, ann):
            each.send("c")
    assert len(bob.gmcp[-1]["board"]) == 5
    for each, line in zip((bob, cyd, ann, bob), ("bet 2", "fold", "fold", "show"), strict=True):
        each.send(line)
    assert {card_room.bank.balance(each.character) for each in clients} == {800}


def test_they_are_shown_in_the_list_and_at_the_table(card_room, table, builder):
    (ann,), told = card_room.seat("Ann"), "Jackpots: royal flush 1,000, bad beat 1,003"
    for line in ("poker list", "poker", "table"):
        assert told in ann.send(line)
    assert ann.gmcp[-1]["jackpots"] == {"royal": 1000, "bad_beat": 1003}
    pictures = as_web_client(ann)
    assert "Jackpots. 50% of the rake" in ann.send("poker rules")
    ann.send("table")
    assert told in pictures[-1]["notes"]
    assert "neither feeds them nor wins them" in builder.send("poker admin set rake 0")
    assert "Jackpots" not in ann.send("poker list")


def test_the_audit_covers_them(card_room, table):
    account = Account.objects.filter(kind="royal")
    account.update(balance=1001)
    assert "The royal account" in card_room.audit()[0]
    account.update(balance=1000)
