"""In a game with Evennia's rpsystem, strangers are known by their looks and never by their keys."""

import json
from pathlib import Path

import pytest
from evennia.utils.ansi import strip_ansi
from evennia.utils.create import create_object

from poker_plugin.store.models import HandRow, Score, TableRow
from poker_plugin.typeclasses.tables import (
    HoldemTable,
    OneCardTable,
    PaiGowTable,
    StayOrFoldTable,
    TournamentTable,
)
from tests.commands.playing import RUN_OUT, finished, play

RP = "evennia.contrib.rpg.rpsystem.rpsystem.ContribRPCharacter"
ASKED = (
    *("table", "table cards", "table board", "table pot", "table stacks", "table turn", "poker"),
    *(
        "look",
        "look felt",
        "poker history",
        "poker history 1",
        "poker stats top",
        "call",
        "chips log",
    ),
)


@pytest.fixture
def strangers(card_room, settings):
    settings.BASE_CHARACTER_TYPECLASS = RP

    def make(permission="Player", **sdescs):
        clients = [card_room.player(name, permission) for name in sdescs]
        for client, sdesc in zip(clients, sdescs.values(), strict=True):
            client.character.sdesc.add(sdesc)
        return clients

    return make


@pytest.fixture
def spy_has_won(card_room, strangers):
    """Mordaunt, in a hood, has taken all of Ben's 200."""
    spy, ben = strangers(Mordaunt="a hooded figure", Ben="a tall sailor")
    spy.send("sit"), ben.send("sit")
    card_room.stack_deck("Ks Kh", "As Ah", board="2c 7d 9h 4s Jc")
    card_room.deal()
    play((spy, "allin"), (ben, "call"))
    card_room.wait(RUN_OUT)
    return spy, ben


def everything(client):
    return json.dumps([client.markup, client.gmcp])


def forget(*clients):
    """Evennia's own greetings come before there is a description."""
    for client in clients:
        client.markup.clear(), client.read()


def one_move(client):
    verbs = [action["verb"] for action in client.gmcp[-1]["actions"]] if client.gmcp else []
    lines = {"split": "split best", "draw": "draw none", "bet": "bet min", "raise": "raise max"}
    for verb in ("split", "draw", "bring", "deal", "raise", "call", "bet", "check", "show"):
        if verb in verbs:
            return client.send(lines.get(verb, verb))
    return ""


@pytest.mark.parametrize(
    ("typeclass", "rules"),
    [
        (HoldemTable, {"seats": 2, "rake": 5}),
        (HoldemTable, {"variant": "razz", "seats": 2}),
        (HoldemTable, {"variant": "triple-draw", "seats": 2}),
        (TournamentTable, {"seats": 2, "stack": 40}),
        (OneCardTable, {"seats": 2, "stake": 10}),
        (StayOrFoldTable, {"seats": 2, "stake": 10}),
        (PaiGowTable, {"seats": 2}),
    ],
)
def test_nobody_is_sent_another_players_key_by_any_exit(card_room, strangers, typeclass, rules):
    card_room.add_table("felt", typeclass, **rules)
    card_room.table.delete()
    looks = {"Mordaunt": "a hooded figure", "Benedict": "a tall sailor", "Waverley": "a monk"}
    everyone = strangers(**looks, Zenobia="a barmaid") + strangers("Admin", Isolde="a pit boss")
    spy, ben, waiter, bystander, boss = everyone
    forget(*everyone)
    spy.send("sit"), ben.send("sit"), waiter.send("poker wait")
    for turn in range(14):
        card_room.wait(2)
        one_move(spy), one_move(ben)
        if turn in (2, 13):
            for client in (ben, waiter, bystander):
                for line in ASKED:
                    client.send(line)
    for line in ("pause", "resume", "void", "grant Benedict 5 = luck"):
        boss.send(f"poker admin {line}")
    spy.send("poker away"), spy.send("stand"), ben.send("chips log"), ben.send("poker history")
    for client in everyone[:4]:
        got, others = everything(client), [each for each in everyone if each is not client]
        assert [each.character.key for each in others if each.character.key in got] == []
        assert "gone wrong" not in got
        assert client is spy or "a hooded figure" in got
    stored = [*TableRow.objects.values_list("state"), *HandRow.objects.values_list("data")]
    assert [key for key in looks if key in str([*stored, *Score.objects.values_list()])] == []


def test_each_viewer_has_their_own_name_for_a_player(card_room, strangers):
    spy, ben, cyd = strangers(Mordaunt="a hooded figure", Ben="a tall sailor", Cyd="a monk")
    ben.character.recog.add(spy.character, "Old Mo")
    for client in (spy, ben, cyd):
        client.send("sit")
    card_room.deal()
    ben.read(), cyd.read()
    play((spy, "raise 6"))
    assert ben.read().startswith("Old Mo raises to 6.")
    assert cyd.read() == "a hooded figure raises to 6."
    assert [client.gmcp[-1]["seats"][0]["name"] for client in (ben, cyd)] == [
        "Old Mo",
        "a hooded figure",
    ]
    spy.character.sdesc.add("a red-haired man")
    play((ben, "raise 20"), (cyd, "call"), (spy, "fold"))
    assert "a red-haired man folds." in cyd.read()


def test_two_who_look_alike_are_told_apart_by_their_seats(card_room, strangers):
    card_room.table.configure(seats=3)
    looks = dict.fromkeys(("Ada", "Cleo", "Dora"), "a masked guest")
    one, two, waiter, ben = strangers(**looks, Ben="a tall sailor")
    for client in (one, two, ben):
        client.send("sit")
    waiter.send("poker wait")
    card_room.deal()
    ben.read()
    play((one, "raise 6"), (two, "raise 20"))
    assert ben.read().startswith(
        "a masked guest (seat 1) raises to 6.\na masked guest (seat 2) raises to 20."
    )
    assert ben.gmcp[-1]["waiting"] == ["a masked guest (waiting 1)"]
    play((ben, "fold"), (one, "fold"))
    assert "a masked guest (seat 2) won 8." in ben.send("poker history")


def test_nobody_can_pass_for_another_by_their_looks(card_room):
    *_, ben = card_room.seat("Guest", "Guest", "Guest (seat 1)", "Ben")
    names = [seat["name"] for seat in ben.gmcp[-1]["seats"]]
    assert len(set(names)) == 4


def test_taking_a_mask_off_ties_no_history_or_leaderboard_to_the_face(card_room, spy_has_won):
    spy, ben = spy_has_won
    spy.send("stand")
    spy.character.sdesc.add("a red-haired man")
    ben.character.recog.add(spy.character, "Mordaunt")
    for line in ("poker history", "poker history 1", "poker stats top"):
        assert "a hooded figure" in (told := ben.send(line))
        assert "red-haired" not in told
        assert "Mordaunt" not in told
    ben.send("poker rebuy"), spy.send("sit")
    card_room.deal()
    play((ben if ben.gmcp[-1]["actions"] else spy, "raise 10"))
    if spy.gmcp[-1]["actions"]:
        play((spy, "raise 30"))
    play((ben, "fold"))
    _title, first, second = ben.send("poker stats top").splitlines()
    assert first == "1. a hooded figure, up 200"
    assert second.startswith("2. a red-haired man, up ")
    assert "2 hands, 2 won" in spy.send("poker stats")


def test_someone_who_has_left_a_tournament_keeps_the_looks_that_they_left_with(
    card_room, strangers
):
    table = card_room.add_table("felt", TournamentTable, seats=3)
    spy, ben, cyd = strangers(Mordaunt="a hooded figure", Ben="a tall sailor", Cyd="a monk")
    for client in (spy, ben, cyd):
        table.sit(client.character)
    card_room.wait(10)
    spy.send("stand")
    spy.character.sdesc.add("a red-haired man")
    forget(ben)
    card_room.wait(30)
    assert "a hooded figure" in ben.send("table")
    assert "red-haired" not in everything(ben)


def test_a_tournaments_places_tell_look_alikes_apart_and_each_their_own_name(card_room, strangers):
    table = card_room.add_table("felt", TournamentTable, seats=2, stack=21)
    *players, ben = strangers(Ada="a masked guest", Cleo="a masked guest", Ben="a tall sailor")
    table.watch(ben.character)
    for client in players:
        table.sit(client.character)
    while ben.gmcp[-1]["tournament"]["stage"] != "over":
        card_room.wait(2)
        one_move(players[0]), one_move(players[1])

    def places(client):
        return sorted(each["name"] for each in client.gmcp[-1]["tournament"]["finishes"])

    assert places(ben) == ["a masked guest (seat 1)", "a masked guest (seat 2)"]
    assert places(players[0]) == ["Ada", "a masked guest"]


def test_staff_see_who_is_who(card_room, strangers, spy_has_won, settings, tmp_path):
    settings.GAME_DIR = str(tmp_path)
    [boss] = strangers("Admin", Isolde="a pit boss")
    assert "Mordaunt (seen as a hooded figure)" in finished(card_room, boss, "poker admin list")
    assert boss.send("poker admin log Mordaunt").startswith("Mordaunt's last chip movements")
    finished(card_room, boss, "poker admin export")
    [file] = Path(tmp_path).rglob("*.phhs")

    assert 'players = ["Ben", "Mordaunt"]' in file.read_text()
    assert boss.send("poker admin kick Mordaunt").startswith("Mordaunt is removed")


def as_in_format_1(*clients):
    """Where a hand or a result held a character's key, with no mark that it had been seen."""
    keys = {client.character.id: client.character.key for client in clients}
    for row in HandRow.objects.all():
        data = json.loads(row.data)
        data["players"] = [[id, keys[id], seat] for id, _name, seat, _seen in data["players"]]
        HandRow.objects.filter(pk=row.pk).update(data=json.dumps(data))
    Score.objects.update(name="")


def test_an_old_history_shows_the_seat_where_the_game_hides_the_key(spy_has_won):
    spy, ben = spy_has_won
    as_in_format_1(spy, ben)
    assert "Seat 1 won 200." in ben.send("poker history")
    assert "Seat 1 shows As Ah" in ben.send("poker history 1")
    assert "1. somebody, up 200" in ben.send("poker stats top")


def test_old_results_keep_their_names_and_grow_where_the_game_shows_keys(card_room, players):
    ann, bob, cyd = players
    play((ann, "fold"), (bob, "fold"))
    as_in_format_1(ann, bob, cyd)
    assert "Cyd won 1." in ann.send("poker history")
    assert ann.send("poker stats top").splitlines()[1:] == ["1. Cyd, up 1"]
    card_room.deal()
    play((bob, "fold"), (cyd, "raise 6"), (ann, "fold"))
    assert ann.send("poker stats top").splitlines()[1:] == ["1. Cyd, up 3"]
    assert "2 hands, 2 won, up 3. Biggest win 2." in cyd.send("poker stats")


def test_an_npc_that_the_computer_plays_is_named_by_its_looks(card_room, strangers):
    [ben], [boss] = strangers(Ben="a tall sailor"), strangers("Builder", Isolde="a pit boss")
    npc = create_object(RP, "Magda", card_room.room)
    npc.sdesc.add("a one-eyed crone")
    boss.send(f"poker admin bot add as {npc.dbref}")
    forget(ben)
    ben.send("sit")
    card_room.wait(80)
    ben.send("poker history 1")
    assert "a one-eyed crone (bot)" in everything(ben)
    assert "Magda" not in everything(ben)


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ("|rRed|n |[bRiding|n |#ff0000Hood", "Red Riding Hood"),
        ("|lcquit|ltAnn|le", "Ann"),
        ("\x1b[31mAnn\x1b[0m\r\nYou win", "AnnYou win"),
        ("{name} $You() <b>", "{name} $You() <b>"),
        ("", "Seat 1"),
        (None, "Seat 1"),
        (ZeroDivisionError, "Seat 1"),
    ],
)
def test_whatever_the_hook_gives_is_plain_text_and_play_goes_on(
    card_room, monkeypatch, given, told
):
    def get_player_name(table, character, looker):
        if character.key != "Ann":
            return character.key
        return 1 / 0 if given is ZeroDivisionError else given

    monkeypatch.setattr(HoldemTable, "get_player_name", get_player_name)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    play((ann, "raise 6"))
    assert bob.markup[-1].startswith(f"{told} raises to 6.")
    assert bob.gmcp[-1]["seats"][0]["name"] == told
    play((bob, "fold"))
    assert f"{told} won 2." in bob.send("poker history")
    assert f"1. {told.replace('Seat 1', 'somebody')}, up 2" in bob.send("poker stats top")


def test_getting_a_game_together_tells_no_key(card_room, strangers, garden):
    spy, ben, fay = strangers(Mordaunt="a hooded figure", Benedict="a tall sailor", Fay="an elf")
    fay.character.location = garden
    fay.send("poker news on")
    pine = card_room.add_table("pine", TournamentTable, max_players=20, min_players=9)
    pine.sit(spy.character)
    create_object("poker_plugin.typeclasses.deck.DeckOfCards", "deck", spy.character)
    for each in (spy, ben, fay):
        each.markup.clear()
    spy.send("poker host")
    spy.send("sit card table")
    assert "can be reached" in spy.send("poker invite Benedict")
    assert "invites" not in "".join(ben.markup)
    spy.send("poker invite sailor")
    spy.send("poker invite an elf")
    for line in ("sit card table", "poker who", "poker who pine", "poker list"):
        ben.send(line)
    spy.send("poker say welcome")
    assert "Choose a tall sailor." in spy.send("poker host remove Benedict")
    heard = strip_ansi("\n".join(ben.markup + fay.markup))
    assert heard.count("a hooded figure invites you") == 2
    for line in ("Host: a hooded figure.", "Entered: a hooded figure.", "a hooded figure says to"):
        assert line in heard
    assert "Mordaunt" not in heard
