import pytest

from poker_plugin.store import tables
from tests.commands.playing import RUN_OUT, check_down, play, stacks

NOW = "You can call 2, raise 4-200, or fold."
ACCEPTED = {
    **dict.fromkeys(
        [
            "raise 20",
            "RAISE 20",
            "raise20",
            "raise to 20",
            "raise to20",
            "bet 20",
            "BET 20",
            "bet20",
        ],
        "You raise to 20.",
    ),
    **dict.fromkeys(
        ["bet $20", "bet$20", "bet 20 chips", "raise by 18", "poker  bet20", "Poker Raise To 20"],
        "You raise to 20.",
    ),
    **dict.fromkeys(
        ["bet pot", "raise the pot", "raise to pot", "bet full pot"], "You raise to 7."
    ),
    **dict.fromkeys(
        ["bet half", "bet half pot", "bet half the pot", "bet 1/2 pot", "raise min"],
        "You raise to 4.",
    ),
    **dict.fromkeys(
        [
            "allin",
            "all in",
            "ALL-IN",
            "bet all",
            "raise all in",
            "bet max",
            "poker all in",
            "bet .2k",
        ],
        "You raise to 200, and are all-in.",
    ),
    **dict.fromkeys(["call", "call 2", "poker call"], "You call 2."),
    **dict.fromkeys(["fold", "poker fold"], "You fold."),
}
REFUSED = {
    "bet 0": "The amount must be more than zero.",
    "bet -5": "The amount cannot be negative.",
    "bet-5": "The amount cannot be negative.",
    "bet 4.5": "Chips come in whole numbers.",
    "bet 1,000": "The largest raise is to 200.",
    "bet 2k": "The largest raise is to 200.",
    "bet " + "9" * 40: "That is more chips than any table allows.",
    "bet " + "9" * 4000: "That is too long: a poker command takes at most 200 characters.",
    "bet lots": "'lots' is not an amount: use a number such as 20, 1,000 or 2k.",
    "bet {0}|r": "'{0}r' is not an amount: use a number such as 20, 1,000 or 2k.",
    "bet": "Say how much.",
    "raise to": "Say how much.",
    "call 5": "The call is 2.",
    "call all": "The call is 2.",
    "check": "You cannot check, as there is a bet to call.",
    "muck": "Hands are mucked at the showdown, and the betting is not over.",
    "fold now": "Type fold by itself, without 'now'.",
}


@pytest.mark.parametrize(("line", "reply"), ACCEPTED.items())
def test_moves_are_read_as_people_type_them(players, line, reply):
    assert players[0].send(line) == reply


def test_bad_moves_get_one_line_with_the_cause_and_the_choices_and_change_nothing(
    card_room, players
):
    ann, bob, _ = players
    before = tables.load(card_room.table.id)
    bob.read()
    assert {line: ann.send(line) for line in REFUSED} == {
        line: f"{cause} {NOW}" for line, cause in REFUSED.items()
    }
    assert ann.send("raise 3") == "The smallest raise is to 4. You can also call 2 or fold."
    assert bob.read() == ""
    assert bob.send("call") == (
        "It is not your turn. It is Ann's turn. "
        "To choose before your turn, type poker next and a move."
    )
    assert tables.load(card_room.table.id) == before


def test_large_amounts_at_a_large_table(card_room, settings):
    settings.POKER_STARTING_CHIPS = 10_000
    card_room.table.configure(max_buy_in=5000)
    ann, bob = card_room.seat("Ann", "Bob", chips=5000)
    card_room.deal()
    assert ann.send("bet 1,000") == "You raise to 1,000."
    assert bob.send("bet 2k") == "You raise to 2,000."


def test_the_prompt_says_all_that_the_decision_needs(players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "call"), (cyd, "check"), (bob, "raise 10"), (cyd, "fold"))
    assert ann.read().splitlines()[-5:] == [
        "Flop: As 7d 2c   Pot 6",
        "Bob bets 10.",
        "Cyd folds.",
        "Your turn (30 s). You hold Kd Kh, a pair of kings. Board As 7d 2c. "
        "Pot 16, your stack 198.",
        "  call 10, raise 20-198, or fold",
    ]
    assert cyd.send("check") == "It is not your turn. You have folded, and it is Ann's turn."


def test_a_call_with_nothing_to_call_is_not_taken_for_a_check(players):
    ann, bob, cyd = players
    play((ann, "call"), (bob, "call"))
    assert cyd.send("call") == "There is no bet to call. You can check, raise 4-200, or fold."


def test_moves_between_hands(card_room):
    (ann,) = card_room.seat("Ann")
    assert (
        ann.send("bet 5")
        == "No hand is being played. The next one starts when two players are ready."
    )
    card_room.seat("Bob")
    assert ann.send("fold") == "No hand is being played. Wait for the next one to be dealt."


def test_moves_without_a_seat(card_room):
    dee = card_room.player("Dee")
    assert "not available" in dee.send("bet 5")
    assert dee.send("poker bet 5") == "You are not seated at a table. Type sit to play."


def test_allin_facing_only_a_shorter_all_in_is_a_call(card_room):
    (ann,) = card_room.seat("Ann", chips=50)
    (bob,) = card_room.seat("Bob")
    card_room.deal()
    ann.send("allin")
    assert bob.send("raise 150").startswith("You cannot raise, as nobody has the chips to answer.")
    assert bob.send("allin").startswith("You call 48.\n")


def test_allin_for_less_than_the_bet_is_a_call(card_room):
    (ann,) = card_room.seat("Ann")
    (bob,) = card_room.seat("Bob", chips=50)
    card_room.deal()
    ann.send("raise 100")
    assert bob.send("raise 200") == "You have too few chips to raise. You can call 48 or fold."
    assert bob.send("bet all").startswith("You call 48, and are all-in.\n")


def test_allin_does_not_slip_past_closed_betting(card_room):
    (ann,) = card_room.seat("Ann")
    (bob,) = card_room.seat("Bob", chips=50)
    (cyd,) = card_room.seat("Cyd")
    card_room.deal()
    play((ann, "raise 40"), (bob, "allin"), (cyd, "call"))
    assert ann.send("allin") == (
        "You cannot raise, as nobody has made a full raise since you acted. "
        "You can call 10 or fold."
    )


def test_pot_limit(card_room):
    card_room.table.configure(limit="pot-limit")
    ann, _ = card_room.seat("Ann", "Bob")
    card_room.deal()
    assert ann.send("allin") == (
        "This is pot-limit, and your stack is more than you may put in. "
        "You can call 1, raise 4-6, or fold."
    )
    assert ann.send("bet pot") == "You raise to 6."


def test_fixed_limit(card_room):
    card_room.table.configure(limit="fixed-limit")
    ann, _ = card_room.seat("Ann", "Bob")
    card_room.deal()
    assert (
        ann.send("raise 9") == "The only raise allowed is to 4. You can call 1, raise 4, or fold."
    )
    assert ann.send("raise") == "You raise to 4."


def test_show_during_the_betting_is_private(players):
    ann, bob, _ = players
    bob.read()
    assert ann.send("show") == "You hold Kd Kh, a pair of kings."
    assert bob.read() == ""


def test_at_the_showdown_a_leading_hand_is_shown_and_a_beaten_one_is_asked(players):
    ann, bob, cyd = players
    check_down(*players)
    assert cyd.read().splitlines()[-3:] == [
        "Bob shows Qs Qh: a pair of queens, ace kicker.",
        "Your turn (10 s). You hold Js Jh, a pair of jacks. Board As 7d 2c 9h 4s. "
        "A better hand is showing.",
        "  show or muck",
    ]
    assert cyd.send("bet 5") == "The betting is over. You can show or muck."
    assert cyd.send("muck").splitlines() == [
        "You muck.",
        "Ann shows Kd Kh: a pair of kings, ace kicker.",
        "Ann wins the pot of 6 with a pair of kings, ace kicker (Kh Kd As 9h 7d).",
    ]
    assert "Js" not in str([ann.markup, ann.gmcp, bob.markup, bob.gmcp])
    assert stacks(ann) == {"Ann": 204, "Bob": 198, "Cyd": 198}


def test_a_beaten_hand_may_be_shown(players):
    ann, _, cyd = players
    check_down(*players)
    cyd.send("show")
    assert "Cyd shows Js Jh" in ann.read()


def test_a_beaten_hand_is_mucked_when_nothing_is_said(card_room, players):
    check_down(*players)
    card_room.wait(10)
    heard = players[0].read()
    assert "Cyd mucks.\nYou show Kd Kh" in heard
    assert "out of time" not in heard


def test_a_winner_may_show_until_the_next_hand_and_a_folder_may_not(players):
    ann, bob, cyd = players
    play((ann, "fold"), (bob, "fold"))
    assert bob.send("show") == "You hold Qs Qh, a pair of queens."
    assert cyd.send("show") == "You show Js Jh: a pair of jacks."
    assert ann.read().endswith("Cyd wins the pot of 2.\nCyd shows Js Jh: a pair of jacks.")


def test_side_pots_and_split_pots_are_told(card_room):
    (ann,) = card_room.seat("Ann", chips=50)
    bob, cyd = card_room.seat("Bob", "Cyd", chips=100)
    card_room.stack_deck("Ks Kh", "Kd Kc", "As Ah", board="2c 7d 9h 4s Jc")
    card_room.deal()
    play((ann, "allin"), (bob, "allin"), (cyd, "call"))
    card_room.wait(RUN_OUT)
    assert ann.read().splitlines()[-3:] == [
        "Bob takes 50, a share of the side pot, "
        "with a pair of kings, jack kicker (Ks Kh Jc 9h 7d).",
        "Cyd takes 50, a share of the side pot, "
        "with a pair of kings, jack kicker (Kd Kc Jc 9h 7d).",
        "You win the main pot of 150 with a pair of aces, jack kicker (As Ah Jc 9h 7d).",
    ]


def test_the_clock_warns_then_folds_or_checks(card_room, players):
    ann, bob, cyd = players
    ann.read()
    card_room.wait(19.9)
    assert ann.read() == ""
    card_room.wait(0.2)
    assert ann.read().splitlines() == [
        f"10 seconds left before you fold. {NOW}",
        "Type poker time for up to 60 seconds more.",
    ]
    card_room.wait(10)
    assert ann.read() == "You are out of time.\nYou fold."
    bob.send("call")
    card_room.wait(30)
    assert "10 seconds left before you check." in cyd.read()
    assert "Cyd is out of time.\nCyd checks.\nFlop" in bob.read()


def test_a_refused_move_or_a_look_buys_no_time(card_room, players):
    ann = players[0]
    card_room.wait(25)
    ann.send("bet 0")
    assert "Your turn (5 s)" in ann.send("table")
    card_room.wait(5)
    assert "You fold." in ann.read()
