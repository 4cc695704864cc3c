from poker_plugin.text.questions import QUESTIONS
from poker_plugin.typeclasses.tables import OneCardTable, PaiGowTable
from tests.commands.playing import play
from tests.commands.sweep import add_house_tables


def answers(client, start="table"):
    return [client.send(f"{start} {question}") for question in QUESTIONS]


def test_each_question_gets_one_answer(card_room, players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "fold"), (cyd, "check"), (cyd, "bet 10"))
    card_room.wait(7)
    assert (
        answers(ann)
        == answers(ann, "poker table")
        == [
            "You hold Kd Kh, a pair of kings.",
            "Board: As 7d 2c.",
            "The pot is 15. It costs you 10 to call.",
            "You have 198.\nBob has 199, folded.\nCyd has 188.",
            "It is your turn, with 23 seconds left. You can call 10, raise 20-198, or fold.",
        ]
    )
    assert answers(card_room.player("Dee"), "poker table oak") == [
        "No player's cards are face up.",
        "Board: As 7d 2c.",
        "The pot is 15.",
        "Ann has 198.\nBob has 199, folded.\nCyd has 188.",
        "It is Ann's turn, with 23 seconds left.",
    ]


def test_an_empty_table_of_any_game_has_answers(card_room):
    dee = card_room.player("Dee")
    add_house_tables(card_room)
    for name in ("oak", "ash", "elm", "fir"):
        assert answers(dee, f"poker table {name}") == [
            "No player's cards are face up.",
            "The dealer has no cards now." if name == "fir" else "There are no shared cards now.",
            "Nobody has a bet down." if name == "fir" else "There is nothing in the pot.",
            "Nobody is seated.",
            "It is nobody's turn, as no hand is being played.",
        ]


def test_in_one_card_poker_nobody_learns_the_players_card(card_room):
    table = card_room.add_table("ash", OneCardTable)
    card_room.stack_cards("Ks 7h")
    ann, _ = card_room.seat("Ann", "Bob", table=table)
    card_room.deal()
    assert answers(ann) == [
        "You cannot see your own card.",
        "The dealer's card is 7h.",
        "The pot is 2.00.",
        "You have 19.00.\nThe dealer has 19.00.\nBob has 20.00.",
        "It is your turn, with 30 seconds left. You can check or bet 0.01-19.00.",
    ]
    cards, board, pot, stacks, turn = answers(card_room.player("Dee"), "poker table ash")
    assert cards == "No player's cards are face up."
    assert board.startswith("Ann's hand: The dealer's card is 7h.\nBob's hand: The dealer's card")
    assert pot == "Ann's hand: The pot is 2.00.\nBob's hand: The pot is 2.00."
    assert stacks.startswith("Ann has 19.00.\nThe dealer has 19.00 against Ann.\n")
    assert turn == "Ann and Bob are each playing a hand of their own."


def test_pai_gow_has_bets_for_a_pot_and_the_dealers_hands_for_a_board(card_room):
    ann, bob = card_room.seat("Ann", "Bob", table=card_room.add_table("fir", PaiGowTable))
    card_room.stack_cards(" ".join(rank + suit for rank in "AKQJT97" for suit in "shd"))
    play((ann, "bet 10 fortune 2"), (bob, "bet 5"))
    cards, board, pot, _, turn = answers(ann)
    assert cards.startswith("You hold A")
    assert board.startswith("The dealer has ")
    assert pot == "You have bet 12.\nBob has bet 5."
    assert turn.startswith("It is your turn")
    assert card_room.player("Dee").send("poker table fir turn") == (
        "The table is waiting for Ann and Bob, with 30 seconds left."
    )


def test_questions_and_the_names_of_tables_are_told_apart(card_room, players, builder):
    ann = players[0]
    card_room.add_table("pot limit")
    card_room.add_table("deep stacks")
    assert ann.send("table POT?") == "The pot is 3. It costs you 2 to call."
    assert ann.send("table pot limit").startswith("pot limit: no-limit")
    assert ann.send("table deep stacks").startswith("deep stacks: no-limit")
    assert ann.send("table deep stacks stacks") == "Nobody is seated."
    assert ann.send("table blinds").endswith("ask for its cards, board, pot, stacks, or turn.")
    assert "as in poker table oak table pot." in builder.send("poker table pot")
    builder.send("poker admin pause oak")
    assert ann.send("table turn") == "The game is paused."


def test_a_private_table_answers_no_stranger(card_room, players):
    card_room.table.locks.add("watch:false()")
    refusal = "oak table is a private table, and you may not watch it."
    assert set(answers(card_room.player("Dee"), "poker table")) == {refusal}
