import pytest
from evennia.objects.objects import DefaultRoom
from evennia.utils.create import create_object

from poker_plugin import signals
from poker_plugin.typeclasses.tables import TournamentTable
from tests.commands.playing import RUN_OUT, restart


@pytest.fixture
def pine(card_room):
    yield card_room.add_table("pine", TournamentTable, countdown=10)
    assert card_room.audit() == []


@pytest.fixture
def pair(card_room, pine):
    """Heads-up in the first hand. The first has the turn, and aces."""
    clients = card_room.seat("Ann", "Bob", table=pine)
    card_room.stack_deck("Kd Kh", "Ad Ah", board="2c 3d 7h 8s Jc")
    card_room.wait(10)
    card_room.deal()
    return sorted(clients, key=lambda client: not client.gmcp[-1]["actions"])


def test_entering_and_withdrawing(card_room, pine):
    ann = card_room.player("Ann")
    assert "pine: no-limit Hold'em tournament, entry 100." in ann.send("poker")
    assert "The entry here is 100 chips" in ann.send("sit pine 50")
    assert "You enter the tournament for 100 chips." in ann.send("sit pine")
    assert ann.send("fold") == "The tournament has not started yet."
    assert ann.send("poker rebuy") == "Chips cannot be added in a tournament."
    assert "only for cash tables" in ann.send("poker auto topup")
    assert "Entries are open.\nPrizes: 200 for first." in ann.send("table")
    assert ann.send("stand") == "You leave pine with 100 chips."
    assert card_room.bank.balance(ann.character) == 1000


def test_it_is_played_to_its_payout_and_only_bank_chips_are_signalled(card_room, pine, pair):
    (winner, loser), heard = pair, []

    def listen(results, **_):
        heard.append(results)

    assert "Level 1. The blinds are 10 and 20. The next level is in 5 minutes." in winner.read()
    signals.hand_finished.connect(listen)
    winner.send("allin")
    assert "You show Kd Kh" in loser.send("call")
    card_room.wait(RUN_OUT)
    signals.hand_finished.disconnect(listen)
    assert "You win the tournament, with a prize of 200." in winner.read()
    assert "You finish second." in loser.read()
    assert heard == [{winner.character: 100, loser.character: -100}]
    assert [card_room.bank.balance(each.character) for each in pair] == [1100, 900]
    assert loser.gmcp[-1]["tournament"]["finishes"][1]["name"] == loser.character.key
    assert "Ad Ah" in loser.send("table")
    assert "You show Kd Kh" in loser.send("poker history last")
    assert "You enter the tournament" in loser.send("sit")


def test_a_latecomer_can_wait_for_the_next_one(card_room, pine, pair):
    cyd = card_room.player("Cyd")
    assert "A tournament is being played." in cyd.send("poker")
    assert "Type poker wait to enter the next one" in cyd.send("sit pine")
    assert "number 1 on the waiting list" in cyd.send("poker wait pine")
    pair[0].send("allin")
    pair[1].send("call")
    card_room.wait(RUN_OUT)
    assert "You enter the tournament" not in cyd.read()
    assert len(cyd.gmcp[-1]["board"]) == 5  # the last hand stays on show
    card_room.wait(8)
    assert "You enter the tournament" in cyd.read()


def test_who_stands_up_can_play_elsewhere_and_come_back(card_room, pine, pair):
    first, second = pair
    assert "are still in the tournament" in second.send("stand")
    assert "Type sit to go back to your seat." in second.send("poker watch pine")
    assert "You sit down at oak table" in second.send("sit oak")
    first.send("call")
    card_room.deal()
    assert second.read() == ""
    second.send("stand")
    assert "You are back in your seat at pine." in second.send("sit pine")
    assert card_room.bank.balance(second.character) == 900


def test_a_break_keeps_a_player_from_coming_back(card_room, pine, pair):
    pair[1].send("poker break 2 hours confirm")
    assert "You are on a break" in pair[1].send("sit pine")


def test_a_reload_keeps_the_hand_the_level_and_a_move_in_advance(card_room, pine, pair):
    first, second = pair
    second.send("poker next check")
    restart(card_room)
    assert "The next level is in 5 minutes." in first.send("table")
    assert "Flop: 2c 3d 7h" in first.send("call")


@pytest.mark.parametrize("how", ["void", "delete", "deleted character"])
def test_calling_it_off_refunds_everybody(card_room, pine, pair, builder, how):
    first, second = pair
    first.send("raise 500")
    if how == "deleted character":
        second.character.delete()
    pine.delete() if how == "delete" else builder.send("poker admin void pine")
    assert "Your entry of 100 chips at pine goes back to you." in first.read()
    assert card_room.bank.balance(first.character) == 1000


def test_what_computer_players_win_or_lose_is_in_the_report(card_room, pine, admin):
    pine.configure(bots=1)
    (ann,) = card_room.seat("Ann", table=pine)
    card_room.wait(10)
    ann.send("stand")
    card_room.wait(90)
    assert "News from pine:\nYou finish second." in ann.read()
    admin.send("poker admin report")
    card_room.wait(1)
    assert "Computer players in tournaments: 100" in "\n".join(admin.markup)


SETTINGS = {
    "payouts 50% 30% 20%": ("payouts", (50, 30, 20)),
    "payouts usual": ("payouts", ()),
    "levels 2 minutes": ("level_time", 120),
    "players 4": ("min_players", 4),
    "ante level off": ("ante_level", 0),
    "entry 0": ("entry", 0),
}


def test_staff_change_its_settings(pine, builder):
    for line, (name, value) in SETTINGS.items():
        builder.send(f"poker admin set pine {line}")
        assert pine.attributes.get(name) == value
    assert "add up to 100" in builder.send("poker admin set pine payouts 60 30")
    assert "must be more than the big blind" in builder.send("poker admin set pine stack 20")
    assert "It takes 4 to 6 players" in builder.send("poker rules pine")


def test_a_name_of_one_word_is_listed_as_a_table(card_room, pine):
    room = card_room.player("Ann").send("look")
    assert "an oak table" in room
    assert "the pine table" in room


def test_closing_the_card_room_refunds_it_and_says_nothing_of_a_pause(card_room, pair, admin):
    first, _second = pair
    first.read()
    admin.send("poker admin close for good")
    card_room.wait(1)
    told = first.read()
    assert "Your entry of 100 chips at pine goes back to you." in told
    assert "The house takes back your 1,000 play chips." in told
    assert "paused" not in told


def test_who_stood_up_earlier_is_warned_once_that_it_will_end(card_room, pine):
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd", table=pine)
    card_room.wait(10)
    card_room.deal()
    ann.send("stand")
    cyd.read()
    for told in (bob.send("stand"), ann.read(), cyd.read()):
        assert told.count("Unless somebody comes back to play within 60 seconds") == 1


def test_a_move_in_advance_is_refused_while_the_hand_would_be_folded(pair):
    first, second = pair
    second.send("poker away")
    assert "Type poker back first." in second.send("poker next call any")
    second.send("poker back")
    second.send("poker next call any")
    first.send("raise 60")
    assert "You call 40." in second.read()


def test_sitting_just_after_the_end_points_to_the_waiting_list(card_room, pine, pair):
    card_room.player("Cyd").send("poker wait pine")
    pair[0].send("allin")
    pair[1].send("call")
    card_room.wait(RUN_OUT)
    assert pair[0].send("sit pine").startswith("Entries open in a few seconds")
    assert "number 2 on the waiting list" in pair[0].send("poker wait pine")


def test_a_computer_player_that_is_removed_before_the_start_stays_out(card_room, pine, builder):
    pine.configure(roster=["novice Tom", "novice Mag"])
    (ann,) = card_room.seat("Ann", table=pine)
    assert "once any tournament in play is over" in builder.send("poker admin bot remove pine Tom")
    card_room.wait(10)
    assert {seat["name"] for seat in ann.gmcp[-1]["seats"]} == {"Ann", "Mag (bot)"}


def test_a_winner_who_came_back_under_a_new_name_has_the_win(card_room, pair):
    stayer, leaver = pair
    stayer.send("stand")
    stayer.character.key = "Lady Jane"
    stayer.send("sit pine")
    leaver.send("stand")
    card_room.wait(200)
    assert "1 played, 1 won" in stayer.send("poker stats")


def test_moving_the_table_refunds_players_who_are_all_disconnected(card_room, pine, pair):
    for client in pair:
        card_room.disconnect(client)
    pine.move_to(create_object(DefaultRoom, "cellar"), quiet=True)
    assert [card_room.bank.balance(client.character) for client in pair] == [1000, 1000]
