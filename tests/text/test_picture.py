"""What the web client is sent. tests/browser has what it does with it."""

import random
import re

import pytest

from poker_plugin.engine import format_cards
from poker_plugin.runtime.seating import sight_of
from poker_plugin.text.web.page import installer, removal
from poker_plugin.typeclasses.tables import table_of
from tests.commands.playing import RUN_OUT, check_down, play
from tests.text.web_page import Page, opened

TABLES = "poker_plugin.typeclasses.tables."


def test_the_script_is_sent_once_and_each_update_is_small(card_room):
    clients = card_room.seat(*(f"Player{number}" for number in range(9)))
    page = Page(clients[0])
    card_room.deal()
    for client in (*clients[3:], *clients[:2]):
        client.send("call")
    assert page.html[0] == installer()
    assert len(page.html) == 10
    assert max(map(len, page.html[1:])) < 2000


def test_the_script_holds_nothing_that_jquery_or_the_page_would_take_for_markup():
    body = installer().removeprefix('<script class="poker-update">')
    assert re.findall(r"<[\w/!]\w*", body) == ["</script"]
    assert re.findall(r"https?:[^\"]*|url\(|innerHTML", body) == ["http://www.w3.org/2000/svg"]


@pytest.mark.parametrize(
    "flags",
    [
        {"protocol": "telnet"},
        {"SCREENREADER": True},
        {"CLIENTNAME": "Evennia Webclient (websocket [gmcp.mudstandards.org])"},
    ],
)
def test_only_a_browser_that_is_looked_at_gets_a_picture(players, flags):
    page = opened(players[0], **flags)
    assert "There is no picture here" in players[0].send("poker picture")
    players[0].send("stand")
    assert page.html == []


def test_an_owner_can_switch_the_picture_off(players, settings):
    settings.POKER_WEB_PICTURE = False
    page = opened(players[0])
    players[0].send("stand")
    assert page.html == []


def test_turning_a_screen_reader_on_takes_the_picture_away(players):
    page = opened(players[0], protocol="ajax/comet")
    players[0].session.protocol_flags["SCREENREADER"] = True
    players[0].send("call")
    play((players[1], "call"))
    assert page.html[2:] == [removal()]


def test_the_picture_follows_the_players_style(players):
    page = opened(players[0])
    players[0].send("poker style colours")
    players[0].send("poker picture")
    assert page.picture["four"]
    players[0].send("poker style words")
    players[0].send("table")
    assert page.html[-1] == removal()


def test_leaving_takes_it_away_and_a_glance_at_another_table_does_not(card_room, players):
    card_room.add_table("elm table")
    page = opened(players[0])
    players[0].send("poker table elm")
    assert page.picture["title"] == "oak table"
    players[0].send("stand")
    assert page.html[-1] == removal()


def test_going_out_of_character_takes_it_away_and_coming_back_restores_it(players):
    ann = players[0]
    page = opened(ann)
    ann.account.unpuppet_object(ann.session)
    assert page.html[-1] == removal()
    ann.account.puppet_object(ann.session, ann.character)
    assert "Fold" in page.buttons


def test_a_name_cannot_end_the_script_or_call_a_function(card_room, settings, monkeypatch):
    monkeypatch.setattr(
        "evennia.server.sessionhandler._FUNCPARSER_PARSE_OUTGOING_MESSAGES_ENABLED", True
    )
    name = '</script><!--"\\ $eval(1+1) \u00e9'
    page = opened(card_room.seat("Ann", name)[0])
    assert page.scene["seats"][1]["name"] == name
    assert page.html[-1].count("<") == 2


def test_the_viewer_comes_first_and_has_the_common_sizes(players):
    play((players[0], "raise 10"))
    page = opened(players[1])
    assert [seat["name"] for seat in page.scene["seats"]] == ["Bob", "Cyd", "Ann"]
    assert {"Fold", "Call 9"} <= page.buttons.keys()
    assert page.controls["wager"]["sizes"] == [
        ["Min", 18],
        ["½ pot", 21],
        ["¾ pot", 26],
        ["Pot", 32],
        ["All in", 200],
    ]


def test_fixed_limit_has_one_size(card_room):
    card_room.table.configure(limit="fixed-limit")
    page = opened(card_room.seat("Ann", "Bob")[0])
    card_room.deal()
    assert "wager" not in page.controls
    page.click("Raise to 4")


def test_a_move_in_advance_is_a_switch_that_outlasts_other_peoples_moves(players):
    ann, bob, cyd = players
    page = opened(cyd)
    early = page.buttons["Check or fold in turn"]["command"]
    play((ann, "call"))
    page.send(early)
    assert page.buttons["Check or fold in turn"]["on"]
    page.click("Check or fold in turn")
    assert not page.buttons["Check or fold in turn"]["on"]
    page.click("Check in turn")
    assert "Cyd checks" in bob.send("call")


def test_a_call_in_advance_is_of_the_whole_big_blind_when_that_is_short(card_room):
    card_room.table.configure(min_buy_in=7)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.seat("Cyd", chips=7)
    card_room.table.configure(small_blind=5, big_blind=10, min_buy_in=10)
    page = opened(bob)
    card_room.deal()
    page.click("Call 5 in turn")
    assert "Bob calls 5" in ann.send("call")


def test_no_move_in_advance_is_offered_at_the_showdown(players):
    check_down(*players)
    offered = [label for client in players for label in opened(client).buttons]
    assert "Muck" in offered
    assert not [label for label in offered if "in turn" in label]


def test_a_pause_draws_no_split_that_was_not_made(card_room):
    table = card_room.add_table("pg", TABLES + "PaiGowTable")
    page = opened(card_room.seat("Ann", table=table)[0])
    card_room.stack_cards("2c 3d 5h 7s 9c Jd Qh As Ah Kd Kc 8c 6d 4h")
    page.send("bet 20")
    card_room.player("Sam", "Developer").send("poker admin pause pg")
    assert page.controls["say"] == "The table is paused."
    assert page.scene["seats"][0]["hands"] == [{"cards": "Qh Jd 9c 7s 5h 3d 2c"}]


def test_someone_who_is_away_can_come_back(card_room):
    page = opened(card_room.seat("Ann")[0])
    page.send("poker away")
    page.click("I am back")
    assert page.buttons == {}


def test_someone_who_cannot_afford_a_pai_gow_bet_can_rebuy(card_room):
    table = card_room.add_table("pg", TABLES + "PaiGowTable")
    page = opened(card_room.seat("Ann", chips=20, table=table)[0])
    card_room.stack_cards("2c 3d 5h 7s 9c Jd Qh As Ah Kd Kc 8c 6d 4h")
    page.send("bet 20")
    page.send("split best")
    page.click("Rebuy")
    assert page.controls["wager"]["label"] == "Bet"


def test_a_watcher_sees_the_winning_five_and_no_mucked_hand(card_room, players):
    watcher = card_room.player("Wes")
    page = Page(watcher)
    watcher.send("poker watch")
    check_down(*players)
    play((players[2], "muck"))
    assert page.scene["five"] == "7d 9h Kd Kh As"
    assert page.scene["seats"][0]["won"] == "+6"
    assert page.scene["aside"] == "a pair of kings, ace kicker"
    assert "Js" not in "".join(page.html[1:])


def test_side_pots_are_named(card_room):
    clients = [card_room.seat(f"P{chips}", chips=chips)[0] for chips in (50, 100, 100)]
    page = opened(clients[0])
    card_room.deal()
    for client in clients:
        client.send("allin")
    assert page.scene["aside"] == "Main pot 150, side 100"
    card_room.wait(RUN_OUT)
    assert "pot" not in page.scene["aside"]


def test_a_bet_after_the_bring_in_is_called_completing(card_room):
    card_room.table.configure(variant="razz")
    ann, bob = pages = [opened(client) for client in card_room.seat("Ann", "Bob")]
    card_room.stack_deck("4d 5d Kd", "As 2s 3s")
    card_room.deal()
    assert [*ann.buttons] == ["Bring in 1", "Bet 2", "+60 s"]
    ann.click("Bring in 1")
    bob.click("Complete to 2")
    assert "Raise to 4" in ann.buttons
    ann.click("Call 1")
    assert [page for page in pages if "Bet 2" in page.buttons]


def test_a_tournament_with_no_blinds_counts_down_to_higher_bets(card_room):
    table = card_room.add_table("cup", TABLES + "TournamentTable", variant="razz", countdown=0)
    page = opened(card_room.seat("Ann", "Bob", table=table)[0])
    card_room.deal()
    assert page.picture["countdown"][0] == "Bets rise in"


def test_a_masked_winner_finds_their_own_name_on_the_podium(card_room, settings):
    settings.BASE_CHARACTER_TYPECLASS = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPCharacter"
    table = card_room.add_table("cup", TABLES + "TournamentTable", countdown=0)
    card_room.stack_deck("As Ah", "7c 2d", board="Ad Ks 9h 4s Jc")
    pages = {name: opened(card_room.seat(name, table=table)[0]) for name in ("Ann", "Bob")}
    card_room.deal()
    for _ in pages:
        next(page for page in pages.values() if "Fold" in page.buttons).send("allin")
    card_room.wait(RUN_OUT)
    for name, page in pages.items():
        won = any(seat["name"] == name and "won" in seat for seat in page.scene["seats"])
        assert page.scene["podium"] == [f"1. {name if won else 'A normal person'} wins 200"]


@pytest.mark.parametrize(
    ("game", "settings"),
    [(game, {}) for game in ("Holdem", "OneCard", "StayOrFold", "PaiGow", "Tournament")]
    + [
        (game, {"variant": variant})
        for game in ("Cash", "Tournament")
        for variant in ("omaha", "razz", "triple-draw")
    ],
)
def test_every_button_works_and_no_card_is_sent_that_the_view_lacks(card_room, game, settings):
    table, rng = card_room.add_table("own", f"{TABLES}{game}Table", **settings), random.Random(3)
    clients = [*card_room.seat("Ann", "Bob", table=table), card_room.player("Wes")]
    table.watch(clients[2].character)
    pages, clicks = [opened(client) for client in clients], 0
    card_room.wait(60 if game == "Tournament" else 0)
    for _ in range(25):
        card_room.wait(2)
        for client, page in zip(clients, pages, strict=True):
            if not table_of(client.character):
                continue
            view = sight_of(table, client.character).view
            seen = format_cards(c for row in view.seats for c in row.cards + row.board + view.board)
            assert set(re.findall(r"\b[2-9TJQKA][cdhs]\b", page.html[-1])) <= set(seen.split())
            commands = [each["command"] for each in page.buttons.values() if "on" not in each]
            if wager := page.controls.get("wager"):
                chips = rng.choice(wager["sizes"][:-1] or wager["sizes"])[1]
                commands.append(f"{wager['command']} {view.amount(chips)}")
            if draw := page.controls.get("draw"):
                thrown = rng.sample(view.row(view.you).cards, rng.randrange(len(draw["labels"])))
                commands.append(f"{draw['command']} {format_cards(thrown) or 'none'}")
            if split := page.controls.get("split"):
                commands += [f"{page.controls['pick']} {low}" for _, low in split["advised"]]
            if commands and view.you:
                page.send(rng.choice(commands))
                clicks += 1
    assert clicks > 12
