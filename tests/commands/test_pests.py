"""One bored player stops no table, floods no room and takes no chips off a table."""

import pytest

from poker_plugin.commands import poker
from poker_plugin.store.models import Posting
from poker_plugin.typeclasses.tables import (
    OneCardTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
    table_of,
)
from tests.commands.playing import another_character, play, rich

TOO_FAST = "That is 30 such commands in a minute. Try again in 60 seconds."


def is_seated(table, client):
    return client.character in table.players


def offered(client):
    state = client.gmcp[-1]
    return [each["verb"] for each in state["actions"]] if state["you"] in state["turn"] else []


def play_for(card_room, client, seconds):
    for _ in range(seconds // 2):
        card_room.wait(2)
        if verb := next((v for v in ("check", "call", "muck") if v in offered(client)), None):
            client.send(verb)


def back_and_away(card_room, pest):
    pest.send("poker back")
    pest.send("poker away")


def in_and_out(card_room, pest):
    card_room.connect(pest)
    card_room.disconnect(pest)


def up_and_down(card_room, pest):
    for line in ("stand", "sit", "poker away"):
        pest.send(line)


@pytest.mark.parametrize("trick", [back_and_away, in_and_out])
def test_coming_back_for_a_moment_keeps_no_seat(card_room, trick):
    card_room.table.configure(seats=2)
    _ann, pest = card_room.seat("Ann", "Pest")
    card_room.disconnect(pest) if trick is in_and_out else pest.send("poker away")
    (cyd := card_room.player("Cyd")).send("poker wait")
    for _ in range(3):
        card_room.wait(199)
        trick(card_room, pest)
    assert is_seated(card_room.table, pest)
    card_room.wait(3)
    assert (is_seated(card_room.table, pest), is_seated(card_room.table, cyd)) == (False, True)


def test_nor_does_standing_and_sitting(card_room):
    _ann, pest = card_room.seat("Ann", "Pest")
    pest.send("poker away")
    card_room.wait(300)
    up_and_down(card_room, pest)
    card_room.wait(300)
    assert not is_seated(card_room.table, pest)
    pest.send("sit")
    assert "Your seat is kept for 60 seconds" in pest.send("poker away")
    card_room.wait(60 + 600)
    pest.send("sit")
    assert "Your seat is kept for 10 minutes" in pest.send("poker away")


@pytest.mark.parametrize("lines", [["poker back post"], ["poker next fold", "poker next off"]])
def test_nor_does_running_out_of_time_for_ever(card_room, lines):
    ann, pest = card_room.seat("Ann", "Pest")
    for _ in range(15 * 6):
        play_for(card_room, ann, 10)
        for line in lines if not offered(pest) else lines[:1] * (len(lines) == 1):
            pest.send(line)
    assert not is_seated(card_room.table, pest)


@pytest.mark.parametrize("typeclass", [OneCardTable, StayOrFoldTable, PaiGowTable, TournamentTable])
@pytest.mark.parametrize("trick", [back_and_away, up_and_down])
def test_no_other_table_is_held_either(card_room, typeclass, trick):
    card_room.table.delete()
    table = card_room.add_table("elm", typeclass)
    if typeclass is TournamentTable:
        table.configure(min_players=3)
    _ann, pest = card_room.seat("Ann", "Pest", table=table)
    pest.send("poker away")
    for _ in range(2):
        card_room.wait(250)
        trick(card_room, pest)
    card_room.wait(101)
    assert not is_seated(table, pest)
    assert card_room.audit() == []


@pytest.mark.parametrize("line", ["fold", "poker next fold"])
def test_one_move_gives_all_the_time_again(card_room, line):
    ann, _bob = card_room.seat("Ann", "Bob")
    ann.send("poker away")
    card_room.wait(590)
    ann.send("poker back")
    card_room.deal()
    card_room.wait(20)
    play((ann, line))
    assert "Your seat is kept for 10 minutes" in ann.send("poker away")


def test_waiting_alone_for_an_opponent_is_no_absence(card_room):
    (ann,) = card_room.seat("Ann")
    back_and_away(card_room, ann)
    ann.send("poker back")
    card_room.wait(3000)
    assert "Your seat is kept for 10 minutes" in ann.send("poker away")


@pytest.mark.parametrize("rules", [{}, {"max_players": 20}], ids=["seats", "bookings"])
def test_nobody_puts_off_a_start_twice(card_room, rules):
    card_room.table.delete()
    table = card_room.add_table("pine", TournamentTable, **rules)
    ann, pest = card_room.seat("Ann", "Pest", table=table)
    card_room.wait(59)
    pest.send("stand")
    assert table.bank.balance(pest.character) == 1000
    another_character(card_room, pest, "Twin")
    table.bank.grant(pest.character, 100, "a test")
    assert "you have put this start off once" in pest.send("sit")
    card_room.wait(59)
    assert "Nobody can put off a start twice" in pest.send("stand")
    card_room.wait(0)
    assert ann.gmcp[-1]["tournament"]["stage"] == "playing"
    assert (table.bank.balance(pest.character), card_room.audit()) == (0, [])


def test_leaving_that_puts_nothing_off_is_always_refunded(card_room):
    table = card_room.add_table("pine", TournamentTable)
    *_, cyd = card_room.seat("Ann", "Bob", "Cyd", table=table)
    for _ in range(3):
        cyd.send("stand")
        assert table.bank.balance(cyd.character) == 1000
        cyd.send("sit pine")


LOOPS = {
    "seats": ("stand", "sit oak"),
    "watching": ("stand", "poker watch oak"),
    "absence": ("poker away", "poker back"),
    "short forms": ("sit out", "sitin"),
    "rebuys": ("poker rebuy 1", "buyin oak 1"),
    "trade": ("chips buy 10", "chips sell 10"),
}


@pytest.mark.parametrize("loop", LOOPS.values(), ids=LOOPS)
def test_thirty_changes_a_minute_are_all_that_an_account_can_type(card_room, gold, loop):
    pest = rich(card_room, "Pest")
    gold.buy(pest.character, 500)
    card_room.table.sit(pest.character)
    for line in loop * 15:
        assert "such commands" not in pest.send(line)
    postings = Posting.objects.count()
    for line in ("poker rebuy 1", "chips buy 10", "poker away", "poker watch"):
        assert pest.send(line) == TOO_FAST
    assert Posting.objects.count() == postings
    assert "such commands" not in pest.send("stand")
    assert not table_of(pest.character)
    another_character(card_room, pest, "Twin")
    assert pest.send("sit") == TOO_FAST
    card_room.wait(60)
    assert "such commands" not in pest.send("sit")


def test_a_move_in_turn_is_never_refused_and_a_changed_bet_is(card_room):
    table = card_room.add_table("fir", PaiGowTable)
    pest, ann = card_room.seat("Pest", "Ann", table=table)
    for bet in range(5, 36):
        assert f"You bet {bet}" in pest.send(f"bet {bet}")
    assert pest.send("bet 50").startswith(TOO_FAST)
    card_room.stack_cards("As Ah Kd Kc 9s 9h 5d 4c 2d 2c Qs Qh Jd Jc 8s 8h 7d 7c 6s 6h 3d")
    play((ann, "bet 5"), (pest, "split best"), (ann, "split best"), (pest, "bet 5"))


@pytest.mark.parametrize(
    "line", ["poker", "poker history", "poker odds", "chips log", "sit 1", "poker xyz"]
)
def test_what_costs_the_game_much_is_limited_by_itself(players, line):
    ann = players[0]
    for _ in range(30):
        assert "such commands" not in ann.send(line)
    assert ann.send(line) == TOO_FAST
    assert "such commands" not in ann.send("poker stats")
    play((ann, "call"), (ann, "stand"))


@pytest.mark.parametrize("line", ["stand", "stand up", "poker stand oak", "leave the table"])
def test_no_way_of_leaving_is_refused(card_room, line):
    (ann,) = card_room.seat("Ann")
    assert [ann.send("poker stand xyz") for _ in range(31)][-1] == TOO_FAST
    assert ann.send(line).startswith("You leave oak table")


def test_staff_may_look_things_up_without_limit(builder):
    assert not any("such commands" in builder.send("poker history") for _ in range(40))


def test_the_owner_can_lift_the_limit(card_room, settings):
    settings.POKER_COMMANDS_A_MINUTE = 0
    (ann,) = card_room.seat("Ann")
    assert all(ann.send("poker rebuy 1") == "You add 1 chip." for _ in range(40))


def test_every_command_is_limited_or_has_its_cost_measured(card_room):
    from benchmarks.load.costs import REPEATABLE
    from poker_plugin.commands.base import MoveCommand

    measured = {line.removeprefix("poker ").split()[0] for line in REPEATABLE}
    for name, kind in poker._BY_NAME.items():
        if not issubclass(kind, MoveCommand) and name not in ("admin", "say"):  # talk has its own
            assert name in measured or kind().counts_as(""), name


def test_selling_chips_is_no_way_to_come_back_with_fewer(card_room, gold):
    ann = rich(card_room, "Ann", gold=30)
    for line in ("chips buy 300", "sit 300", "stand", "chips sell 250"):
        ann.send(line)
    card_room.wait(600)
    refusal = "You left here with 300 chips less than an hour ago. Bring at least 300, or wait for "
    assert ann.send("sit oak 50") == ann.send("sit") == f"{refusal}50 minutes."
    ann.send("chips buy 250")
    assert "with 300 chips" in ann.send("sit")


def test_nor_is_a_second_character_or_an_entry_elsewhere(card_room):
    pine = card_room.add_table("pine", TournamentTable, max_players=20, entry=900)
    (ann,) = card_room.seat("Ann", chips=300)
    ann.send("stand")
    pine.sit(ann.character)
    assert "Bring at least 300" in ann.send("sit oak")
    another_character(card_room, ann, "Twin")
    card_room.bank.grant(ann.character, 50, "a test")
    assert "Bring at least 300" in ann.send("sit oak 50")
    card_room.bank.grant(ann.character, 400, "a test")
    assert "you must bring at least 300" in ann.send("sit oak 50")


def test_chips_that_are_really_gone_need_not_be_brought_back(card_room):
    (ann,) = card_room.seat("Ann", chips=300)
    ann.send("stand")
    card_room.bank.take(ann.character, 750, "a fine")
    assert "with 250 chips" in ann.send("sit")
