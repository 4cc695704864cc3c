import pytest

from tests.commands.playing import RUN_OUT, check_down, play, stacks

SITTING = {
    "sit": ("oak table", 200),
    "SIT 150": ("oak table", 150),
    "sit150": ("oak table", 150),
    "sit $150": ("oak table", 150),
    "sit down": ("oak table", 200),
    "sit oak": ("oak table", 200),
    "sit table": ("oak table", 200),
    "sit Oak Table 40": ("oak table", 40),
    "sit down at the oak table with 400 chips": ("oak table", 400),
    "poker sit oak .3k": ("oak table", 300),
}
NOT_SITTING = {
    "sit 39": "The buy-in here is 40 to 400 chips.",
    "sit 1,000": "The buy-in here is 40 to 400 chips.",
    "sit 0": "The amount must be more than zero.",
    "sit -50": "The amount cannot be negative.",
    "sit oak 50.5": "Chips come in whole numbers.",
    "sit oak lots": "'lots' is not an amount: use a number such as 20, 1,000 or 2k.",
    "sit pine": "There is no table called 'pine' here. Choose oak table.",
    "sit pine 100": "There is no table called 'pine' here. Choose oak table.",
}


@pytest.mark.parametrize(("line", "seat"), SITTING.items())
def test_sit(card_room, line, seat):
    ann = card_room.player("Ann")
    assert "You sit down at {}, in seat 1, with {} chips.".format(*seat) in ann.send(line)
    assert card_room.table.bank.balance(ann.character) == 1000 - seat[1]


def test_sit_is_refused_with_the_cause(card_room):
    ann = card_room.player("Ann")
    ann.send("chips")
    assert {line: ann.send(line) for line in NOT_SITTING} == NOT_SITTING
    assert ann.send("chips") == "You have 1,000 chips."


def test_sit_needs_the_chips(card_room, settings):
    settings.POKER_STARTING_CHIPS = 100
    ann = card_room.player("Ann")
    assert ann.send("sit 150").endswith("You have only 100 chips. Name 40 to 100.")
    assert "with 100 chips" in ann.send("sit")


def test_a_full_table(card_room):
    card_room.table.configure(seats=2)
    card_room.seat("Ann", "Bob")
    assert "All 2 seats are taken." in card_room.player("Cyd").send("sit")


def test_ten_can_play(card_room):
    card_room.table.configure(seats=10)
    clients = card_room.seat(*"ABCDEFGHIJ")
    card_room.deal()
    check_down(*clients)
    card_room.wait(100)
    assert any("the pot" in line for line in clients[0].markup)
    assert card_room.audit() == []


def test_several_tables_in_one_room(card_room, players):
    ann = players[0]
    card_room.add_table("table 2")
    card_room.add_table("table 2")
    dee, eve = card_room.player("Dee"), card_room.player("Eve")
    assert dee.send("sit") == (
        "Which table? Choose oak table, table 2-1, or table 2-2, as in sit oak table."
    )
    assert dee.send("sit table 2").startswith("Which table? Choose table 2-1 or table 2-2")
    assert "with 50 chips" in dee.send("sit table 2-2 50")
    eve.send("sit table 2-2")
    card_room.deal()
    assert ann.send("sit table 2-1") == "You already have a seat at oak table. Type stand first."
    assert dee.send("raise 10") == "You raise to 10."
    assert ann.read() == ""
    assert ann.send("raise 20") == "You raise to 20."
    assert "20" not in dee.read()


def test_a_table_that_is_carried_cannot_be_played_at(card_room, builder):
    builder.send("create pine:poker_plugin.typeclasses.tables.HoldemTable")
    assert builder.send("sit pine") == "pine must stand in the same room as you. Drop it first."
    builder.send("drop pine")
    assert "You sit down at pine" in builder.send("sit pine")


def test_someone_who_sits_during_a_hand_waits_for_the_next(card_room, players):
    dee = card_room.player("Dee")
    assert dee.send("sit").splitlines()[-2] == "You will be dealt in after this hand."
    assert (
        dee.send("call") == "It is not your turn. You are not in this hand, and it is Ann's turn."
    )
    assert dee.send("show") == "You hold no cards now."


def test_stand_folds_at_once_and_takes_the_rest_of_the_stack(players):
    ann, _, cyd = players
    assert cyd.send("stand up") == "You leave oak table with 198 chips.\nYou fold."
    assert cyd.send("chips") == "You have 998 chips."
    assert "Cyd leaves the table.\nCyd folds." in ann.read()
    assert "not available" in cyd.send("fold")
    assert cyd.send("poker stand") == "You are not at a table. Type poker to see what is here."


def test_a_hand_that_is_all_in_plays_on_and_is_paid_after_its_player_stands(card_room, players):
    ann, bob, cyd = players
    ann.send("allin")
    assert ann.send("stand").endswith(
        "Your hand stays in. Anything it wins is added to your chips."
    )
    play((bob, "call"), (cyd, "fold"))
    card_room.wait(RUN_OUT)
    assert "You get back 402 chips from your last hand at oak table." in ann.read()
    assert ann.send("chips") == "You have 1,202 chips."


def test_standing_and_sitting_again_within_a_hand_gives_no_cards_back(card_room, players):
    ann, bob, cyd = players
    play((cyd, "stand"), (cyd, "sit"))
    assert cyd.send("show") == "You hold no cards now."
    play((ann, "fold"))
    assert stacks(bob) == {"Ann": 200, "Bob": 202, "Cyd": 200}


def test_who_comes_back_within_the_hour_brings_what_they_left_with(card_room):
    (ann,) = card_room.seat("Ann", chips=300)
    ann.send("stand")
    assert ann.send("sit 100") == (
        "You left here with 300 chips less than an hour ago, so you must bring at least 300."
    )
    assert "with 300 chips" in ann.send("sit")
    ann.send("stand")
    card_room.wait(3600)
    assert "with 100 chips" in ann.send("sit 100")


def test_chips_added_during_a_hand_play_from_the_next(card_room, players):
    ann, bob, cyd = players
    assert ann.send("poker rebuy") == "Say how many chips to add, up to 200."
    assert ann.send("poker rebuy -5") == "The amount cannot be negative."
    assert ann.send("poker rebuy 201") == "You can add 1 to 200 chips."
    assert ann.send("poker rebuy 200") == "You add 200 chips, for the next hand."
    assert ann.send("poker rebuy 1") == "You cannot add chips to a stack of 400 or more."
    assert ann.send("allin") == "You raise to 200, and are all-in."
    assert ann.send("chips") == "You have 600 chips, 200 more at oak table, and 200 in the pot."
    play((bob, "fold"), (cyd, "fold"))
    assert stacks(ann)["Ann"] == 400
    assert "at most 400, so you take back 3 chips of those that you added." in ann.read()
    assert card_room.bank.balance(ann.character) == 603


def test_a_rebuy_during_a_hand_is_measured_by_the_chips_not_yet_bet(card_room):
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd", chips=400)
    card_room.deal()
    play((ann, "raise 150"), (bob, "call"), (cyd, "call"), (bob, "bet 20"), (cyd, "call"))
    play((ann, "fold"))
    assert ann.send("poker rebuy 151") == "You can add 1 to 150 chips."
    assert ann.send("poker rebuy 150") == "You add 150 chips, for the next hand."
    play((bob, "bet 2"), (cyd, "fold"))
    assert (stacks(ann)["Ann"], card_room.bank.balance(ann.character)) == (400, 450)


@pytest.mark.parametrize(
    ("holes", "stack", "wallet"), [(("Ks Kh", "As Ah"), 400, 800), (("As Ah", "Ks Kh"), 200, 600)]
)
def test_chips_added_while_all_in_play_only_if_there_is_room(card_room, holes, stack, wallet):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck(*holes, board="2c 7d 9h 4s Jc")
    card_room.deal()
    play((ann, "allin"), (ann, "poker rebuy 200"), (bob, "call"))
    card_room.wait(RUN_OUT)
    assert (stacks(ann)["Ann"], card_room.bank.balance(ann.character)) == (stack, wallet)
    assert card_room.audit() == []


def test_the_busted_rebuy_or_lose_the_seat(card_room, players):
    ann, bob, cyd = players
    play((ann, "allin"), (bob, "call"), (cyd, "call"))
    card_room.wait(RUN_OUT)
    assert "You have no chips left here. Type poker rebuy" in bob.read()
    assert bob.send("poker rebuy 10") == "You can add 40 to 400 chips."
    card_room.wait(599)
    assert bob.send("poker rebuy") == "You add 200 chips."
    card_room.wait(1)
    assert "You were gone too long" in cyd.read()


def test_away_and_back(card_room, players):
    ann, bob, cyd = players
    assert ann.send("poker back") == "You are not away, and owe no blinds."
    assert "Your seat is kept for 10 minutes" in ann.send("poker away")
    assert ann.send("poker away").startswith("You are already away.")
    play((ann, "fold"), (bob, "fold"))
    card_room.deal()
    assert ann.send("show") == "You hold no cards now."
    assert "To pay 3 and play the next hand instead: poker back post" in ann.send("poker back")
    assert ann.send("poker back now").startswith("Type poker back, or poker back post")
    assert ann.send("poker back post") == "You will post 3 and play the next hand."
    play((cyd, "fold"))
    card_room.deal()
    assert "You post 2 to be dealt in.\nYou pay a missed small blind, 1." in ann.read()


def test_two_time_outs_in_a_row_mean_away_and_then_the_seat_is_cashed_out(card_room):
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    card_room.wait(30)
    card_room.deal()
    bob.send("call")
    card_room.wait(30)
    assert "Ann is away.\nAnn checks.\nFlop" in (heard := bob.read())
    assert heard.count("Ann checks.") == 2  # she is not waited for again
    bob.send("bet 2")
    card_room.wait(600)
    assert "You were gone too long, so you leave oak table with 197 chips." in ann.read()
    assert ann.send("chips") == "You have 997 chips."


def test_a_watcher_sees_the_bets_and_no_cards(card_room, players):
    dee = card_room.player("Dee")
    assert "  1  Ann  200  ?? ??  button, to act" in dee.send("poker watch")
    assert dee.send("poker watch") == "You are already watching this table."
    players[0].send("call")
    assert dee.read() == "Ann calls 2."
    assert dee.send("poker call") == "You are not seated at a table. Type sit to play."
    assert dee.send("stand") == "You stop watching oak table."
    players[1].send("call")
    assert dee.read() == ""


def test_a_watcher_may_sit_at_that_table_or_another(card_room):
    card_room.add_table("pine")
    dee = card_room.player("Dee")
    dee.send("poker watch oak")
    assert dee.send("sit pine 5").endswith("The buy-in here is 40 to 400 chips.")
    assert dee.send("table").startswith("oak table")
    assert dee.send("sit pine").startswith("You stop watching oak table.\nYou sit down at pine")
    play((dee, "stand"), (dee, "poker watch oak"), (dee, "sit"))
    assert dee.send("fold").startswith("No hand is being played.")


def test_a_lone_player_gets_a_game_from_a_computer_player(card_room):
    card_room.table.configure(bots=1)
    ann = card_room.player("Ann")
    assert "Cog (bot), a computer player, sits down" in ann.send("sit")
    card_room.deal()
    ann.send("call")
    card_room.wait(1)
    assert ann.read().startswith(("Cog (bot) checks.", "Cog (bot) raises"))
    assert card_room.audit() == []
