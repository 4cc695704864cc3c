"""Tournaments with a set start, late entry and several tables, by their commands."""

import json
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from evennia.utils.create import create_object

from poker_plugin.engine import Refusal
from poker_plugin.runtime import clocks, transaction
from poker_plugin.store import ledger, tables
from poker_plugin.store.models import SideRow
from poker_plugin.typeclasses.tables import TournamentTable, table_of
from tests.commands.playing import restart
from tests.releases.recording import as_web_client

WAIT = 600  # seconds until the start


def soon(seconds=WAIT):
    return datetime.fromtimestamp(clocks.now() + seconds, UTC).isoformat()


@pytest.fixture
def pine(card_room):
    settings = {"seats": 3, "max_players": 20, "stack": 100, "clock": 600, "ante_level": 0}
    yield card_room.add_table("pine", TournamentTable, starts=soon(), **settings)
    assert card_room.audit() == []


def enter(card_room, pine, count):
    return card_room.seat(*[f"P{number}" for number in range(count)], table=pine)


def start(card_room, pine, count):
    """With a hand dealt at every table."""
    clients = enter(card_room, pine, count)
    card_room.wait(WAIT + 5)
    return clients


def at(pine, clients, number):
    """Those who are seated at one table, from the left of its button."""
    table = transaction.load(pine).at(number - 1).table
    by_id = {each.character.id: each for each in clients}
    return [by_id[each.player.id] for each in table.deal.entrants if not each.gone]


def play(pine, seated, verb_of):
    while turn := [c for c in seated if (v := pine.view(c.character))["you"] in v["turn"]]:
        turn[0].send(verb_of(turn[0]))


def knock_out(card_room, pine, seated):
    """In a hand with stacked cards: the last two are all-in, and any first one folds."""
    play(pine, seated, lambda each: "allin" if each in seated[-2:] else "fold")
    card_room.wait(3 * 1.5)


def stack(card_room, *sizes):
    for size in sizes:
        card_room.stack_deck(*["5c 6d", "7d 2c", "As Ah"][-size:], board="Kd 9s 4h Jc 3s")


def test_an_entry_outlasts_leaving_logging_out_and_other_play(card_room, pine, garden):
    ann, bob, cyd = enter(card_room, pine, 3)
    assert "It starts in 10 minutes, at 1970-01-12 13:56 UTC." in ann.read()
    ann.character.move_to(garden)
    card_room.disconnect(bob)
    assert cyd.send("sit oak").startswith("You sit down at oak table")
    assert ann.send("poker chips") == (
        "You have 900 chips.\nYou have entered the tournament at pine, in card room."
    )
    assert "go to its room" in ann.send("poker stand")
    card_room.wait(WAIT - 1)
    assert "Your tournament at pine starts in 5 minutes." in ann.read()
    card_room.wait(2)
    assert "has started without you" in ann.read()
    assert "has started without you" in cyd.read()
    assert (ann.character.location, table_of(cyd.character)) == (garden, card_room.table)
    assert "Type stand first" in cyd.send("sit pine")
    ann.character.move_to(card_room.room)
    assert "You are back in your seat" in ann.send("sit pine")
    card_room.connect(bob)
    assert "started without you" in (told := bob.read())
    assert "You are still in it" in told


def test_someone_who_never_comes_is_blinded_off_and_told_at_their_next_login(card_room, pine):
    pine.configure(level_time=10)
    ann, bob = enter(card_room, pine, 2)
    card_room.disconnect(bob)
    card_room.wait(WAIT)
    while pine.view()["tournament"]["stage"] == "playing":
        play(pine, [ann], lambda _: "allin")
        card_room.wait(2)
    card_room.connect(bob)
    told = bob.read()
    assert "your seat paid the blinds. You finished second" in told or "You won the" in told
    assert sum(card_room.bank.balance(each.character) for each in (ann, bob)) == 2000


def test_standing_takes_an_entry_back_but_not_from_a_watcher_or_another_seat(card_room, pine):
    ann, bob, cyd = enter(card_room, pine, 3)
    assert ann.send("stand") == "You take back your entry of 100 chips at pine."
    bob.send("poker watch pine")
    assert "You are still entered." in bob.send("stand")
    cyd.send("sit oak")
    assert cyd.send("poker stand pine").startswith("You take back your entry")
    assert table_of(cyd.character) == card_room.table
    assert cyd.send("sit pine").startswith("You enter the tournament")
    assert pine.view()["tournament"]["entries"] == 2


def test_a_break_or_a_ban_gives_an_entry_back(card_room, pine, admin):
    ann, bob = enter(card_room, pine, 2)
    ann.send("poker break 1 day confirm")
    admin.send("poker admin ban P1")
    assert [card_room.bank.balance(each.character) for each in (ann, bob)] == [1000, 1000]


def test_with_too_few_the_entries_go_back_and_a_schedule_comes_round_again(card_room, pine):
    pine.configure(starts="none", schedule="daily 2pm")
    (ann,) = enter(card_room, pine, 1)
    card_room.wait(900)
    assert "News from pine:\nToo few players came" in ann.read()
    assert "It starts in 24 hours, at 1970-01-13 14:00 UTC." in ann.send("sit pine")


def test_one_set_start_is_played_once(card_room, pine):
    card_room.wait(WAIT)
    assert card_room.player("Ann").send("sit pine").endswith("No tournament is planned here.")


def test_times_are_in_the_games_zone(card_room, pine, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    pine.configure(starts="1970-01-13T08:00")
    assert "in 9 hours, at 1970-01-13 08:00 JST" in enter(card_room, pine, 1)[0].read()


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("starts tomorrow", "is not a date and a time"),
        ("starts 1970-02-01", "is not a date and a time"),
        ("starts 1970-01-02 10:00", "has passed: it is now 1970-01-12 13:46 UTC"),
        ("starts 1970-02-01T10:00+02:00", "starts set to 1970-02-01 10:00+02:00"),
        ("schedule sat 8", "is not a schedule"),
        ("schedule daily 24:00", "is not a schedule"),
        ("schedule mon 20:00 thu 21:00", "is not a schedule"),
        ("schedule every Saturday at 8 PM", "schedule set to sat 20:00"),
        ("schedule hourly", "schedule set to every 60 minutes"),
        ("schedule every 25 min", "go evenly into a day"),
        ("max players 201", "from 0 to 200"),
        ("max_players 1", "from 2 to 200"),
        ("players 20", "players set to 20"),
        ("late 20 minutes", "late set to 1200"),
        ("reentries 2", "until late is set"),
    ],
)
def test_settings_as_staff_type_them(pine, builder, typed, answer):
    assert answer in builder.send(f"poker admin set pine {typed}")


def test_a_prototype_plans_its_first_tournament(card_room, builder):
    path = "poker_plugin.typeclasses.tables.TournamentTable"
    builder.send(f'spawn {{"key": "elm", "typeclass": "{path}", "schedule": "Daily 14:00"}}')
    assert "The next tournament starts in 13 minutes" in builder.send("poker list")


def test_one_account_has_one_entry_and_a_field_has_its_limit(card_room, pine):
    pine.configure(max_players=2)
    ann, bob = enter(card_room, pine, 2)
    assert ann.send("sit pine") == "You have already entered this tournament."
    assert card_room.player("Cyd").send("sit pine").endswith("is full, with 2 players.")
    bob.send("stand")
    alt = create_object("evennia.objects.objects.DefaultCharacter", "Alt", card_room.room)
    alt.account = ann.account
    card_room.bank.grant(alt, 100, "a test")
    with pytest.raises(Refusal, match="already entered this tournament, as P0"):
        pine.sit(alt)


def test_with_no_set_start_it_counts_down_once_there_are_enough(card_room, pine):
    pine.configure(starts="", min_players=7, countdown=30)
    clients = enter(card_room, pine, 7)
    assert "Your tournament at pine starts in 30 seconds." in clients[0].read()
    card_room.wait(35)
    assert [len(at(pine, clients, number)) for number in (1, 2, 3)] == [3, 2, 2]


def test_the_screen_the_picture_and_gmcp_give_the_standing(card_room, pine):
    stack(card_room, 3, 2, 2)
    clients = start(card_room, pine, 7)
    loser, winner = at(pine, clients, 2)
    knock_out(card_room, pine, [loser, winner])
    pictures = as_web_client(winner)
    assert (
        "This is table 2 of 3. 6 players are left, and the average stack is 116. You are first in "
        "chips. The next prize is 140, for third."
    ) in winner.send("table")
    assert "First of 6, average 116, next prize 140 for third" in str(pictures[-1])
    other = at(pine, clients, 1)[0]
    other.send("table")
    told = other.gmcp[-1]["tournament"]
    assert (told["rank"], told["left"], told["table"], told["tables"]) == (2, 6, 1, 3)


def test_the_picture_offers_an_entry_only_until_it_is_made(card_room, pine):
    pine.configure(starts=soon(3 * 3600))
    ann = card_room.player("Ann")
    pictures = as_web_client(ann)
    ann.send("poker watch pine")
    assert pictures[-1]["controls"]["buttons"][0]["label"] == "Sit (100 chips)"
    assert "Starts in 3 hours" in pictures[-1]["notes"]
    ann.send("sit")
    assert pictures[-1]["controls"] == {"why": "You have already entered this tournament."}


def test_a_bet_writes_only_its_own_table_and_is_heard_only_there(card_room, pine):
    clients = start(card_room, pine, 7)
    mover, other = at(pine, clients, 2)[-1], at(pine, clients, 1)[0]
    other.read()
    with CaptureQueriesContext(connection) as queries:
        assert mover.send("call") == "You call 10."
    writes = [each["sql"] for each in queries if not each["sql"].startswith("SELECT")]
    assert [each.split()[:2] for each in writes] == [["UPDATE", "poker_plugin_siderow"]]
    assert other.read() == ""


def test_anyone_can_watch_any_table_and_follows_one_that_closes(card_room, pine):
    stack(card_room, 3, 2, 2)
    clients = start(card_room, pine, 7)
    wes = card_room.player("Wes")
    assert "Choose 1, 2, or 3." in wes.send("poker watch pine 4")
    assert "This is table 3 of 3." in wes.send("poker watch pine table 3")
    assert "This is table 2 of 3." in wes.send("poker watch 2")
    assert all(seat["cards"] == ["??", "??"] for seat in wes.gmcp[-1]["seats"])
    assert "Watching: Wes." in wes.send("poker who")
    assert "already have a seat" in at(pine, clients, 1)[0].send("poker watch pine 2")
    knock_out(card_room, pine, at(pine, clients, 2))
    card_room.wait(4)
    assert "That table is closed, so you watch table 1." in wes.read()


def test_a_move_is_one_transaction_and_is_neither_standing_nor_sitting(
    card_room, pine, listen, monkeypatch
):
    stack(card_room, 3, 2, 2)
    clients, signals = start(card_room, pine, 7), []
    loser, mover = at(pine, clients, 2)
    knock_out(card_room, pine, [loser, mover])
    for name in ("player_sat", "player_stood"):
        listen(name, lambda character, **_: signals.append(character))
    before, write = transaction.load(pine), tables._write
    with monkeypatch.context() as patch:
        patch.setattr(
            tables, "_write", lambda s, step, t: step.table.part != 2 and write(s, step, t)
        )
        card_room.wait(4)
    assert transaction.load(pine) == before
    card_room.wait(10)
    assert "you are moved to table 3, seat" in mover.read()
    assert mover.gmcp[-1]["tournament"]["table"] == 3
    assert (signals, table_of(mover.character), SideRow.objects.count()) == ([], pine, 1)
    assert mover.send("fold").startswith("It is not your turn")


def test_hand_for_hand_ranks_by_the_stacks_that_the_hand_began_with(card_room, pine, listen):
    pine.configure(seats=2, payouts=(50, 30, 20))
    stack(card_room, 2, 2, 2, 2, 2)
    clients, places = start(card_room, pine, 4), {}
    listen("tournament_finished", lambda **facts: places.update(facts["places"]))
    assert "Hand for hand." in clients[0].read()
    (_, with_90), (other, with_80) = at(pine, clients, 1), at(pine, clients, 2)
    with_90.send("fold")
    card_room.wait(30)
    assert with_90.read() == ""
    assert with_90.markup[-1].endswith("Waiting for the other tables.")
    for client, line in (with_80, "call"), (other, "raise 40"), (with_80, "fold"):
        client.send(line)
    card_room.wait(4)
    for number in (1, 2):  # the larger stack is the first to go
        knock_out(card_room, pine, at(pine, clients, number))
    assert "You finish third, with a prize of 80." in with_90.read()
    assert "You finish fourth." in with_80.read()
    while not places:
        play(pine, clients, lambda _: "allin")
        card_room.wait(2)
    assert sorted(places.values()) == [1, 2, 3, 4]
    assert (places[with_90.character], places[with_80.character]) == (3, 4)


def test_those_who_go_out_together_at_two_tables_share_and_hear_of_it(card_room, pine):
    pine.configure(seats=2, payouts=(50, 30, 20))
    stack(card_room, 2, 2)
    clients = start(card_room, pine, 4)
    one, two = at(pine, clients, 1), at(pine, clients, 2)
    knock_out(card_room, pine, one)
    assert "Your place is settled when every table has finished" in one[0].read()
    knock_out(card_room, pine, two)
    for loser in (one[0], two[0]):
        assert "You finish equal third, with a prize of 40." in loser.read()
    told = two[1].read()
    assert told.index("You win the pot") < told.index("you are moved to table 1")
    assert "This is the final table." in told


def test_late_entry_and_re_entry_grow_the_prizes_until_they_close(card_room, pine):
    pine.configure(late=60, reentries=1, added=50, seats=2)
    stack(card_room, 2)
    clients = start(card_room, pine, 2)
    loser, _winner = at(pine, clients, 1)
    knock_out(card_room, pine, at(pine, clients, 1))
    assert "second for now" in loser.read()
    assert "You enter the tournament again for 100 chips" in loser.send("sit pine")
    cyd = card_room.player("Cyd")
    assert "You are at table 2" in cyd.send("sit pine")
    assert cyd.gmcp[-1]["tournament"]["prizes"] == [450]
    card_room.wait(60)
    assert "Late entry is closed. 3 players have entered.\nPrizes: 450 for first." in cyd.read()
    assert "its entries are closed" in card_room.player("Dee").send("sit pine")


def test_a_sit_and_go_at_one_table_takes_late_entries_too(card_room, pine):
    pine.configure(starts="", max_players=0, late=60, countdown=0)
    stack(card_room, 2)
    clients = enter(card_room, pine, 2)
    card_room.deal()
    assert "You have drawn seat" in card_room.player("Cyd").send("sit pine")
    loser, winner = at(pine, clients, 1)
    knock_out(card_room, pine, [loser, winner])
    assert loser.send("sit pine") == "You are out of this tournament, and it has no re-entry."
    assert "is full" in card_room.player("Dee").send("sit pine")


def test_added_chips_come_from_the_purse_and_count_towards_the_days_limit(card_room, pine):
    pine.configure(added=500, starts="", schedule="daily 13:56 18:00")
    card_room.bank.configure(win_limit=400)
    stack(card_room, 2)
    clients = enter(card_room, pine, 2)
    purse = ledger.balance(card_room.bank.id, ledger.PURSE)
    card_room.wait(WAIT)
    loser, winner = at(pine, clients, 1)
    knock_out(card_room, pine, [loser, winner])
    assert card_room.bank.balance(winner.character) == 1600
    assert ledger.balance(card_room.bank.id, ledger.PURSE) == purse - 500
    assert "today's limit" in winner.send("sit pine")


@pytest.mark.parametrize("how", ["void", "pause and void", "delete"])
def test_calling_it_off_gives_everything_back(card_room, pine, builder, how):
    pine.configure(added=50)
    clients = start(card_room, pine, 14)
    if how == "delete":
        pine.delete()
    for word in how.split(" and ") if how != "delete" else ():
        builder.send(f"poker admin {word} pine")
    card_room.wait(0)
    assert {card_room.bank.balance(each.character) for each in clients} == {1000}
    assert ledger.balance(card_room.bank.id, ledger.PURSE) == 10_000_000
    assert all("The tournament is called off." in each.read() for each in clients)
    assert not SideRow.objects.exists()


def test_a_pause_and_a_restart_stop_every_tables_clock(card_room, pine, builder):
    pine.configure(clock=30, late=100)
    clients = start(card_room, pine, 7)
    builder.send("poker admin pause pine")
    card_room.wait(500)
    builder.send("poker admin resume pine")
    restart(card_room, down_for=500)
    card_room.wait(1)
    assert not any("out of time" in each.read() for each in clients)
    for number in (1, 2, 3):
        view = pine.view(at(pine, clients, number)[0].character)
        assert (view["seconds"], view["tournament"]["level"]) == (29, 1)
        assert view["tournament"]["late"] > 90


@pytest.mark.parametrize(("down", "stage"), [(WAIT + 100, "playing"), (WAIT + 4000, "registering")])
def test_a_start_that_the_server_missed_waits_for_people_or_is_off(card_room, pine, down, stage):
    ann, _bob = enter(card_room, pine, 2)
    restart(card_room, down_for=down)
    card_room.wait(30)
    assert pine.view()["tournament"]["stage"] == "registering"
    card_room.wait(31)
    assert pine.view()["tournament"]["stage"] == stage
    assert card_room.bank.balance(ann.character) == (900 if stage == "playing" else 1000)


def test_each_table_has_its_own_recent_hands_and_any_can_be_heard(card_room, pine):
    clients = start(card_room, pine, 4)
    for number in (1, 2):
        play(pine, at(pine, clients, number), lambda _: "fold")
    own, other = (at(pine, clients, number)[0] for number in (2, 1))
    listed = own.send("poker history")
    assert ("Hand 2," in listed, "Hand 1," in listed) == (True, False)
    assert "You are dealt" in own.send("poker history last")
    assert "dealt" not in other.send("poker history 2")


def test_the_audit_finds_a_stack_or_a_table_that_is_wrong(card_room, pine, builder):
    clients = start(card_room, pine, 7)
    row = SideRow.objects.get(part=1)
    state = json.loads(row.state)
    state["seats"][0][2] += 5
    SideRow.objects.filter(pk=row.pk).update(state=json.dumps(state))
    assert card_room.audit() == [f"Table #{pine.id} has 705 tournament chips in play, not 700."]
    row.delete()
    assert "cannot be read" in card_room.audit()[0]
    assert "is void, and refunded" in builder.send("poker admin void pine")
    assert {card_room.bank.balance(each.character) for each in clients} == {1000}
