"""What a screen reader is told with no setting changed, and how the table waits for it."""

import pytest

from benchmarks import listener
from poker_plugin.runtime import conf
from tests.commands.playing import check_down, play


@pytest.fixture
def trio(card_room):
    """As `players`, but Ann has a screen reader. She has two hearts, and the flop has two more."""
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    ann.session.protocol_flags["SCREENREADER"] = True
    card_room.stack_deck("Qs Qd", "Js Jd", "Kh 9h", board="Ah 7h 2c 3d 4s")
    ann.read()
    card_room.deal()
    return ann, bob, cyd


def seconds_until(card_room, client, words):
    for seconds in range(1, 200):
        card_room.wait(1)
        if words in client.read():
            return seconds
    raise AssertionError(f"{words!r} never came")


@pytest.mark.parametrize("game", listener.GAMES)
def test_a_listener_never_times_out(card_room, game):
    heard = listener.listen(card_room, game, hands=8, seed=1)
    assert heard.turns >= 5
    assert heard.time_outs == 0
    assert heard.rate <= (listener.SPEECH if game in listener.SELF_PACED else listener.TARGET)


def test_the_same_listener_times_out_at_a_table_that_does_not_wait(card_room, monkeypatch):
    monkeypatch.setattr("poker_plugin.runtime.ears.note", lambda *args, **kwargs: None)
    heard = listener.listen(card_room, "holdem", hands=8, seed=1, style="full")
    assert heard.time_outs
    assert heard.rate > listener.SPEECH


def test_a_prompt_starts_with_the_price_and_the_options(card_room, trio):
    ann, bob, cyd = trio
    assert "\nYour turn. You can call 2, raise 4 to 200, or fold. You hold king of" in ann.read()
    card_room.wait(20)
    play((ann, "call"), (bob, "fold"), (cyd, "check"), (cyd, "bet 4"))
    assert ann.read().splitlines() == [
        "The flop is ace of hearts, seven of hearts, and two of clubs. Pot 5.",
        "Cyd bets 4.",
        "Your turn. You can call 4, raise 8 to 198, or fold. You hold ace high and a flush draw. "
        "One opponent. Pot 9, your stack 198. 30 seconds left.",
    ]
    assert ann.send("table").startswith("Your turn. You can call 4,")


def test_after_a_fold_there_is_only_the_result(card_room, trio):
    ann, bob, cyd = trio
    play((ann, "fold"), (bob, "raise 10"))
    check_down(bob, cyd)
    card_room.wait(10)
    assert ann.read() == "Bob wins the pot of 20."


def test_nor_are_the_chances_of_others_who_are_all_in_read_out(card_room, trio):
    ann, bob, cyd = trio
    ann.send("fold")
    play((bob, "allin"), (cyd, "call"))
    seconds_until(card_room, bob, "%")
    seconds_until(card_room, bob, "You win")
    assert ann.read() == "Bob wins the pot of 400 with a pair of queens, ace kicker."


def test_a_listener_who_asks_for_all_is_told_all(trio):
    ann, bob, cyd = trio
    ann.send("poker style full")
    play((ann, "fold"), (bob, "call"), (cyd, "check"))
    assert ann.read().startswith("Bob calls 1.\nCyd checks.\nThe flop is ace of hearts")


def test_the_clock_starts_when_the_prompt_has_been_heard(card_room, trio):
    assert 40 < seconds_until(card_room, trio[0], "You are out of time") < 55
    assert seconds_until(card_room, trio[1], "You are out of time") == 30


def test_asking_for_more_to_hear_buys_a_limited_time(card_room, trio):
    ann, bob, _ = trio
    for _ in range(30 + int(conf.pace().speech_wait)):
        for line in ("table", "poker rules", "poker away", "poker back"):
            ann.send(line)
        card_room.wait(1)
    assert "Ann folds." in bob.read()


def test_the_next_hand_waits_for_the_result_to_be_heard_but_not_for_a_watcher(card_room, players):
    ann, bob, cyd = players
    wes = card_room.player("Wes")
    wes.session.protocol_flags["SCREENREADER"] = True
    wes.send("poker watch")
    play((ann, "fold"), (bob, "fold"))
    assert seconds_until(card_room, ann, "Hand 2.") == conf.pace().hand_pause
    ann.session.protocol_flags["SCREENREADER"] = True
    check_down(ann, bob, cyd)
    for client in players:
        client.send("muck")
    assert seconds_until(card_room, bob, "Hand 3.") > conf.pace().hand_pause + 5


def test_an_owners_own_prompt_is_used_for_speech_until_they_word_that_too(trio, settings):
    ann = trio[0]
    settings.POKER_MESSAGES = {"prompt": "Arr! {options}"}
    assert "Arr! You can call 2," in ann.send("table")
    settings.POKER_MESSAGES = {"prompt": "Arr! {options}", "prompt_in_words": "Hark! {options}"}
    assert ann.send("table").startswith("Hark! You can call 2,")


def test_an_owner_limits_the_wait(card_room, settings, trio):
    settings.POKER_SPEECH_WAIT = 5
    trio[2].send("poker next check")  # a step, at which the table reads its settings
    assert seconds_until(card_room, trio[0], "You are out of time") == 35
