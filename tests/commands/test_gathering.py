"""Finding a game from afar, hearing of one, and the people at a table."""

import pytest
from evennia.commands.command import Command
from evennia.utils.ansi import parse_ansi
from evennia.utils.create import create_channel

from poker_plugin.runtime import limits
from poker_plugin.text.markup import columns
from poker_plugin.text.messages.words import VERBS
from poker_plugin.typeclasses.tables import HoldemTable, PaiGowTable, TournamentTable
from tests.commands.playing import another_character, far_player, finished
from tests.runtime.checks import mistakes


@pytest.fixture
def far(card_room, garden):
    return far_player(card_room, "Fay", garden)


@pytest.fixture
def listener(far):
    far.send("poker news on")
    return far


def masked(monkeypatch):
    def get_player_name(self, character, looker):
        return character.db.mask or character.key

    monkeypatch.setattr(HoldemTable, "get_player_name", get_player_name)


# The list.


def test_the_list_has_live_games_then_coming_tournaments_then_the_rest(card_room, far):
    card_room.add_table("late", TournamentTable, schedule="daily 20:00", max_players=50)
    card_room.add_table("early", TournamentTable, schedule="daily 15:00", entry=0)
    card_room.seat("Ann", table=card_room.add_table("felt", PaiGowTable))
    card_room.seat("Bob", "Cyd", table=card_room.add_table("elm", variant="omaha", seats=3))
    lines = far.send("poker list").splitlines()
    assert [line.split(",")[0] for line in lines[1:-1:3]] == [
        *("elm", "felt", "early", "late", "oak table")
    ]
    assert lines[1:4] == [
        "elm, in card room.",
        "  pot-limit Omaha, blinds 1/2, buy-in 40 to 400.",
        "  2 playing. One seat is free.",
    ]
    assert "starts in 73 minutes, at 1970-01-12 15:00 UTC" in lines[9]
    assert "Bob" not in "".join(lines)


def test_it_is_paged(card_room, far):
    for number in range(6):
        card_room.add_table(f"table {number}")
    assert far.send("poker list").endswith("For more, type poker list 2.")
    assert far.send("poker list page 2").startswith("Poker games, page 2:\ntable 5, in")
    assert far.send("poker list 3") == "The list has no page 3."
    assert "for a later page" in far.send("poker list 0")


@pytest.mark.parametrize("flags", [{"SCREENWIDTH": {0: 40}}, {"SCREENREADER": True}])
def test_it_fits_forty_columns_and_reads_as_sentences(card_room, far, flags):
    card_room.table.configure(rake=5, jackpot=50, bots=2)
    far.session.protocol_flags.update(flags)
    lines = far.send("poker list").splitlines()
    if "SCREENWIDTH" in flags:
        assert max(map(columns, lines)) <= 40
    else:
        assert all(line[-1] in ".:" and not set("/%") & set(line) for line in lines)


@pytest.mark.parametrize(
    ("what", "lock"),
    [("table", "view:false()"), ("table", "sit:false();watch:false()"), ("room", "view:false()")],
)
def test_locks_hide_a_table_from_the_list_the_news_and_invitations(card_room, listener, what, lock):
    ann = card_room.player("Ann", "Builder")
    getattr(card_room, what).locks.add(lock.replace("false()", "perm(Builder)"))
    assert listener.send("poker list") == "No poker games are listed."
    ann.send("sit")
    ann.send("poker invite Fay")
    assert listener.read() == ""
    assert "oak table" in ann.send("poker list")


def test_a_table_is_listed_unless_it_is_old_or_its_owner_says_not(card_room, listener, builder):
    assert "listed set to off" in builder.send("poker admin set listed off")
    assert "on or off" in builder.send("poker admin set listed maybe")
    card_room.seat("Ann")
    assert listener.send("poker list") == "No poker games are listed."
    card_room.table.attributes.remove("listed")
    card_room.table.at_object_creation()  # as `update` does
    assert listener.send("poker list") == "No poker games are listed."
    card_room.table.db.listed = "yes"
    assert "oak table" in listener.send("poker list")
    card_room.table.location = builder.character
    assert listener.send("poker list") == "No poker games are listed."


def test_from_afar_nothing_is_bought_sold_or_bet_and_nobody_moves(card_room, gold, far, garden):
    far.character.db.gold = 50
    gold.grant(far.character, 500, "a test")
    lines = [f"{verb}{rest}" for verb in VERBS for rest in ("", " 100", " oak")]
    for line in (*lines, "chips buy 100", "chips sell all", f"sit {card_room.table.dbref}"):
        answer = far.send(f"poker {line}")
        assert answer
        assert "gone wrong" not in answer
    assert (far.character.db.gold, far.character.location) == (50, garden)
    assert far.send("poker chips") == "You have 500 chips."
    assert "granted" in far.send("poker chips log")
    assert "not available" in far.send("chips")
    assert "poker list" in far.send("help poker")


def test_a_games_own_poker_command_keeps_all_but_these_verbs(card_room, far):
    class CmdPoker(Command):
        key = "poker"

        def func(self):
            self.msg("You stir the fire.")

    far.character.cmdset.cmdset_stack[0].add(CmdPoker())
    far.character.cmdset.update()
    assert {far.send(line) for line in ("poker", "poker call")} == {"You stir the fire."}
    assert far.send("poker list").startswith("Poker games:")


def test_chat_on_a_channel_called_poker_is_still_chat(card_room, far):
    create_channel("poker").connect(far.account)
    for chat in ("who wants a game?", "list your winnings", "say when", "news is slow", "host it"):
        assert chat in far.send(f"poker {chat}")
    assert far.send("poker list").endswith("type sit.")


# The news.


def test_news_is_off_until_it_is_asked_for(card_room, far):
    (ann,) = card_room.seat("Ann")
    assert far.read() == ""
    assert far.send("poker news").startswith("Poker news is off.")
    far.send("poker news on")
    card_room.seat("Bob", table=card_room.add_table("elm"))
    assert far.read() == (
        "Poker news: Bob is waiting for opponents at elm, in card room: "
        "no-limit Hold'em, blinds 1/2."
    )
    far.send("poker news off")
    card_room.seat("Cyd", table=card_room.add_table("ash"))
    assert far.read() == ""
    assert "news" not in ann.read()


def test_tournaments_are_told_as_they_open_and_before_they_start(card_room, listener):
    card_room.add_table("pine", TournamentTable, schedule="daily 14:00")
    assert "Entries are open at pine" in listener.read()
    card_room.wait(600)
    assert "The tournament at pine, in card room, starts in 5 minutes" in listener.read()
    card_room.seat("Ann", table=card_room.add_table("elm", TournamentTable))
    assert "Ann has entered the tournament at elm" in listener.read()


def test_nobody_can_flood_the_news(card_room, listener):
    tables = [card_room.add_table(f"table {number}") for number in range(9)]
    ann = card_room.player("Ann")
    for table in tables * 2:
        table.sit(ann.character)
        table.stand(ann.character)
    assert listener.read().count("Poker news") == 1
    for number, table in enumerate(tables):
        card_room.seat(f"P{number}", table=table)
    assert listener.read().count("Poker news") == 5


def test_news_names_a_player_as_the_table_sees_them(card_room, listener, monkeypatch):
    masked(monkeypatch)
    ann, bob = card_room.player("Ann"), card_room.player("Bob")
    ann.character.db.mask = "a hooded figure"
    bob.character.locks.add("view:false()")
    ann.send("sit")
    card_room.add_table("elm").sit(bob.character)
    first, second = listener.read().splitlines()
    assert first.startswith("Poker news: A hooded figure is waiting")
    assert second.startswith("Poker news: Somebody is waiting")


def test_someone_on_a_break_hears_no_news_and_no_invitation(card_room, listener):
    listener.send("poker break 1 day confirm")
    (ann,) = card_room.seat("Ann")
    ann.send("poker invite Fay")
    assert listener.read() == ""


def test_an_owner_can_send_it_to_a_channel_instead(card_room, listener, settings):
    settings.POKER_NEWS_CHANNEL = "Tavern"
    assert "There is no channel 'Tavern'" in mistakes()
    gus = card_room.player("Gus")
    create_channel("Tavern").connect(gus.account)
    private = card_room.add_table("elm")
    private.locks.add("sit:perm(Player);watch:perm(Player)")
    card_room.seat("Bob", table=private)
    card_room.seat("Ann")
    assert [line for line in gus.read().splitlines() if "waiting" in line] == [
        "[Tavern] Ann is waiting for opponents at oak table, in card room: "
        "no-limit Hold'em, blinds 1/2."
    ]
    assert listener.read() == ""
    assert listener.send("poker news on").endswith("on the channel Tavern.")


# Invitations.


def test_an_invitation_says_where_the_game_is(card_room, far):
    (ann,) = card_room.seat("Ann")
    assert "garden" not in ann.send("poker invite fay")
    assert far.read().startswith("Ann invites you to play at oak table, in card room: no-limit")
    bob = card_room.player("Bob")
    assert ann.send("poker invite bo") == "You invite Bob to the game."
    assert "Ann invites you to play at oak table:" in bob.read()
    assert "Sit at a table first" in bob.send("poker invite Fay")
    assert "already at the table" in ann.send("poker invite Ann")


@pytest.mark.parametrize("how", ["offline", "hidden", "masked", "unwilling", "deaf", "unknown"])
def test_the_answer_is_the_same_whether_or_not_it_arrives(card_room, far, monkeypatch, how):
    masked(monkeypatch)
    (ann,) = card_room.seat("Ann")
    arrived = ann.send("poker invite Fay")
    assert far.read()
    limits.spent.clear()
    {
        "offline": lambda: card_room.disconnect(far),
        "hidden": lambda: far.character.locks.add("view:false()"),
        "masked": lambda: far.character.attributes.add("mask", "a hooded figure"),
        "unwilling": lambda: far.send("poker invite off"),
        "deaf": lambda: far.account.locks.add("msg:false()"),
        "unknown": lambda: setattr(far.character, "key", "Gus"),
    }[how]()
    far.read()
    assert ann.send("poker invite Fay") == arrived
    assert far.read() == ""


def test_a_mask_in_the_room_is_not_lifted_by_the_games_search(card_room, monkeypatch):
    masked(monkeypatch)
    (ann,), bob = card_room.seat("Ann"), card_room.player("Bob")
    bob.character.db.mask = "a hooded figure"
    assert ann.send("poker invite Bob").startswith("If 'Bob' can be reached")
    assert ann.send("poker invite a hooded figure") == "You invite a hooded figure to the game."


def test_nobody_can_be_flooded_with_invitations(card_room, far):
    ann, *others = card_room.seat("Ann", "Bob", "Cyd", "Dee", "Eve")
    answers = [finished(card_room, ann, "poker invite Fay") for _ in range(11)]
    assert answers[-1] == "That is too often. Try again in 10 minutes."
    assert far.read().count("invites you") == 1
    for other in others:
        other.send("poker invite Fay")
    assert far.read().count("invites you") == 2


# At the table.


def test_who_names_players_and_watchers_as_the_viewer_sees_them(card_room, monkeypatch):
    masked(monkeypatch)
    card_room.table.configure(seats=2)
    ann, bob = card_room.seat("Ann", "Bob")
    cyd, dee, eve = (card_room.player(name) for name in ("Cyd", "Dee", "Eve"))
    bob.character.db.mask = dee.character.db.mask = "a hooded figure"
    eve.character.locks.add("view:false()")
    for client, line in (cyd, "poker wait"), (dee, "poker watch"), (eve, "poker watch"):
        client.send(line)
    assert ann.send("poker who") == (
        "At oak table:\n  Seated: Ann and a hooded figure.\n  Waiting for a seat: Cyd.\n"
        "  Watching: a hooded figure."
    )
    card_room.table.locks.add("watch:false()")
    assert "private table" in card_room.player("Gus").send("poker who")


def test_talk_reaches_the_table_and_no_further(card_room, players, monkeypatch):
    masked(monkeypatch)
    (ann, bob, _), dee, eve = players, card_room.player("Dee"), card_room.player("Eve")
    dee.send("poker watch")
    ann.character.db.mask = "a hooded figure"
    for each in (bob, eve):
        each.read()
    assert ann.send("poker say Nice   hand!") == "You say to the table, 'Nice hand!'"
    assert bob.read() == dee.read() == "a hooded figure says to the table, 'Nice hand!'"
    dee.send("poker say thanks")
    assert bob.read() == "Dee, who is watching, says to the table, 'thanks'"
    assert eve.read() == ""
    assert "Sit at a table" in eve.send("poker say hello")


@pytest.mark.parametrize(
    ("typed", "heard"),
    [
        ("|rred|n |lcfold|ltclick|le", "red click"),
        ("||lcallin||ltx||le", "x"),
        ("one|/You win the pot.", "oneYou win the pot."),
        ("{name} $eval(6*7) <b>", "{name} $eval(6*7) <b>"),
        ("\x1b[31mx\x07", "x"),
    ],
)
def test_talk_stays_text(players, settings, monkeypatch, typed, heard):
    settings.FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED = True
    monkeypatch.setattr(
        "evennia.server.sessionhandler._FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED", True
    )
    players[0].send(f"poker say {typed}")
    assert parse_ansi(players[1].markup[-1], mxp=True) == f"Ann says to the table, '{heard}'"


def test_talk_is_limited_for_each_account_and_the_game_can_silence_it(card_room, monkeypatch):
    ann, bob = card_room.seat("Ann", "Bob")
    for _ in range(4):
        ann.send("poker say hi")
    another_character(card_room, ann, "Alt")
    ann.send("poker watch")
    assert ann.send("poker say hi") == "That is too often. Try again in 10 seconds."
    for _ in range(45):
        card_room.wait(1)
        ann.send("poker say hi")
    assert bob.read().count("says to the table") == 15
    monkeypatch.setattr(bob.character, "at_pre_say", lambda *_, **__: None)
    assert bob.send("poker say hi") == ""
