import csv
import json

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.text import explain
from poker_plugin.typeclasses.tables import PaiGowTable
from tests.commands.playing import leave_in_purse, play, purse, restart

PAIRS = "Ks Kd Th Tc 9c 4d 2s"
QUADS = "7s 7h 7d 7c As Qd 3c"
DEALER = "Qs Jh 8d 6c 5s 3h 2d"
ACE_HIGH = "Ah Jh 8d 6c 5s 3h 2d"


@pytest.fixture
def table(card_room):
    yield card_room.add_table("curved table", PaiGowTable)
    assert card_room.audit() == []


@pytest.fixture
def ann(card_room, table):
    return card_room.seat("Ann", table=table)[0]


def bet(card_room, player, line="bet 25", cards=f"{PAIRS} {DEALER}"):
    card_room.stack_cards(cards)
    return player.send(line)


@pytest.mark.parametrize(
    "low", ["Th Tc", "10h 10c", "10♥ 10♣", "th tc", "10 10", "t t", "best", "house"]
)
def test_a_low_hand_is_read_as_people_type_it(card_room, ann, low):
    bet(card_room, ann)
    told = ann.send(f"split {low}")
    assert "(a pair of kings) and Th Tc (a pair of tens)" in told
    assert "You win 25." in told


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("split Ks Kd", "That is a foul: the low hand, a pair of kings, would beat the high hand,"),
        ("split As 2s", "You do not hold As."),
        ("split 9 9", "You hold only one"),
        ("split Kd", "The low hand is two cards, not 1."),
        ("split foo bar", "'foo' is not a card"),
        ("bet 10", "A round is being played"),
    ],
)
def test_a_bad_split_is_explained_and_changes_nothing(card_room, ann, line, answer):
    bet(card_room, ann)
    assert ann.send(line).startswith(answer)
    assert "You win 25." in ann.send("split 13d 9c") + ann.send("split best")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("bet", "You have no last bet to repeat."),
        ("bet 4", "The main bet is 5 to 100."),
        ("bet fortune 5", "A main bet of 5 to 100 comes first."),
        ("bet 10 fortune 26", "The Fortune bet is 1 to 25."),
        ("bet 10 fortune", "Say how much to bet on Fortune."),
        ("bet 10 progressive 2", "Progressive costs exactly 1."),
        ("split best", "You have no cards to split."),
    ],
)
def test_a_bad_bet_changes_nothing(ann, line, answer):
    assert ann.send(line).startswith(answer)
    assert ann.gmcp[-1]["hand"] == 0


def test_side_bets_and_envy_are_paid_and_nobody_sees_anothers_cards_early(card_room, table, ann):
    (bob,) = card_room.seat("Bob", table=table)
    start = purse(card_room)
    bet(card_room, ann, "bet 25 fortune 5", f"{PAIRS} {QUADS} {DEALER}")
    bob.send("bet 10 fortune 2 acehigh 5 progressive")
    play((bob, "split 7s 7h"), (ann, "table"))
    assert "7s" not in str(ann.markup + ann.gmcp)
    assert "You are paid 5 in Envy of Bob, who has four of a kind." in ann.send("split best")
    stacks = [seat["stack"] for seat in ann.gmcp[-1]["seats"] if seat["seat"]]
    assert stacks == [200 + 25 - 5 + 5, 200 + 10 + 50 - 5 + 74]
    assert purse(card_room) == start + 400 - sum(stacks)


def test_an_ace_high_dealer_pushes_and_a_bare_bet_repeats(card_room, ann):
    told = bet(card_room, ann, "bet 25 acehigh 5", f"{PAIRS} {ACE_HIGH}")
    assert "every main bet pushes" in told
    assert "You win 25 on Ace-high" in told
    assert ann.send("bet").startswith("You bet 25 and 5 on Ace-high.")


def test_a_time_out_plays_the_best_split(card_room, ann):
    bet(card_room, ann)
    card_room.wait(30)
    assert "You win 25." in ann.read()


def test_someone_who_does_not_bet_holds_up_one_round_only(card_room, table, ann):
    card_room.seat("Bob", table=table)
    assert "or in 15 seconds" in bet(card_room, ann)
    card_room.wait(15)
    ann.send("split best")
    assert "Round 2." in ann.send("bet")


def test_leaving_in_a_round_lets_the_bet_stand(card_room, table, ann):
    (bob,) = card_room.seat("Bob", table=table)
    bet(card_room, ann, cards=f"{PAIRS} {QUADS} {DEALER}")
    play((bob, "bet 5"), (ann, "stand"), (bob, "split best"))
    assert card_room.bank.balance(ann.character) == 1025


def test_the_house_takes_no_bet_that_it_could_not_pay(card_room, ann):
    leave_in_purse(card_room, 150_000)
    assert ann.send("bet 5 progressive").startswith("The house could not pay if that won")
    assert "Round 1." in ann.send("bet 5 fortune 25")


def test_a_new_banks_purse_covers_a_full_table_of_the_largest_bets(card_room, table):
    for player in card_room.seat(*"ABCDEF", table=table):
        told = player.send("bet 100 fortune 25 acehigh 25 progressive")
    assert "Round 1." in told


def test_a_reload_keeps_the_round(card_room, ann):
    bet(card_room, ann)
    restart(card_room)
    assert f"Your turn (30 s). You hold {PAIRS}." in ann.read()
    assert "which wins" in ann.send("poker hint")


def test_staff_export_the_rounds_as_a_session(card_room, ann, builder, settings, tmp_path):
    settings.GAME_DIR = tmp_path
    bet(card_room, ann)
    ann.send("split best")
    builder.send("poker admin export curved")
    card_room.wait(0)
    (path,) = tmp_path.glob("server/poker_exports/*.csv")
    (row,) = csv.DictReader(path.read_text().splitlines())
    assert (row["result"], row["player_end_bank"]) == ("Player Wins", "225")
    assert json.loads(row["winnings"])["ante"] == 50


def test_options_are_settings(card_room, ann, builder):
    builder.send("poker admin set curved foul loses")
    builder.send("poker admin set curved fortune off")
    assert "Warning" in builder.send("poker admin set curved ace_high_pays 40 15 9")
    assert ann.send("bet 5 fortune 1").startswith("This table has no Fortune bet.")
    bet(card_room, ann)
    assert "That is a foul. You lose 25." in ann.send("split Ks Kd")


def test_a_refusal_of_the_game_can_be_explained_to_a_program(card_room, table, ann):
    bet(card_room, ann)
    with pytest.raises(Refusal) as refused:
        table.act(ann.character, "split", "Ks Kd")
    assert explain(refused.value).startswith("That is a foul: the low hand, a pair of kings")


@pytest.mark.parametrize(("word", "chips"), [("minimum", 5), ("maximum", 100)])
def test_a_bet_may_name_an_end_of_its_range(card_room, ann, word, chips):
    bet(card_room, ann, f"bet {word}")
    assert ann.gmcp[-1]["pot"] == chips


def test_a_pause_gives_no_more_time_to_bet_than_the_clock(card_room, table, builder):
    table.configure(clock=5)
    ann, _ = card_room.seat("Ann", "Bob", table=table)
    ann.send("bet 25")
    builder.send("poker admin pause curved")
    builder.send("poker admin resume curved")
    assert "resumed" in ann.read()
    assert ann.gmcp[-1]["seconds"] == 5


def test_a_time_out_on_a_split_does_not_shut_a_player_out_of_the_next_round(card_room, table, ann):
    [bob] = card_room.seat("Bob", table=table)
    card_room.stack_cards(f"{PAIRS} {QUADS} {DEALER}")
    play((ann, "bet 5"), (bob, "bet 5"), (bob, "split best"))
    card_room.wait(30)
    assert "You are out of time." in ann.read()
    assert "The cards are dealt when all have bet" in bob.send("bet 5")
    assert "You are dealt" in ann.send("bet 5")


@pytest.mark.parametrize(("line", "awaited"), [("table", False), ("poker back", True)])
def test_whoever_lets_a_round_pass_is_told_how_to_be_waited_for(
    card_room, table, ann, line, awaited
):
    [bob] = card_room.seat("Bob", table=table)
    bet(card_room, bob)
    card_room.wait(15)
    assert "the next ones will not wait for you. To be waited for again, bet or" in ann.read()
    play((bob, "split best"))
    ann.send(line)
    assert ("You are dealt" not in bet(card_room, bob)) == awaited
