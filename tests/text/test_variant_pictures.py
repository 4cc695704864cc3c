"""What the picture adds for the games other than Hold'em, and for rotations."""

import pytest

from tests.commands.playing import check_down
from tests.commands.test_variants import stay_in
from tests.releases.recording import TABLES
from tests.text.web_page import opened


def open_pair(card_room):
    """Fourth street, with the page of the player who shows a pair, and then the other's."""
    card_room.table.configure(variant="stud", big_blind=20, max_buy_in=2000)
    clients = card_room.seat("Ann", "Bob")
    card_room.stack_cards("2c 3c 4d 5d Kh 9s 7c Ks 8h")
    card_room.deal()
    for _ in clients:
        stay_in(clients)
    return sorted(map(opened, clients), key=lambda page: "Check" not in page.buttons)


@pytest.mark.parametrize(("label", "said"), [("Bet 20", "You bet 20."), ("Bet 40", "You bet 40.")])
def test_an_open_pair_has_a_button_for_each_size(card_room, label, said):
    pair, _ = open_pair(card_room)
    assert pair.client.send(pair.buttons[label]["command"]) == said


def test_the_big_raise_does_not_take_the_place_of_a_free_move(card_room):
    pair, other = open_pair(card_room)
    pair.click("Bet 20")
    slots = {label: each.get("slot", 0) for label, each in other.buttons.items()}
    assert slots == {"Fold": 0, "+60 s": 1, "Call 20": 2, "Raise to 40": 3, "Raise to 60": -1}


def test_each_half_of_a_pot_has_its_line(card_room):
    card_room.table.configure(variant="omaha-hi-lo")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck("Ks Kh Qd Jd", "As 2s 9h 9d", board="Kd 7c 4h 8s Tc")
    card_room.deal()
    check_down(ann, bob)
    assert opened(ann).picture["result"] == [
        "Bob wins 2 with three of a kind, kings, ten kicker.",
        "Ann wins 2 with eight-seven-four-two-ace low.",
    ]


@pytest.mark.parametrize(
    ("variant", "stakes"),
    [
        ("holdem", "Level 1, blinds 10/20"),
        ("short-deck", "Short Deck. Level 1, ante 5, button blind 5"),
        ("horse", "fixed-limit Hold'em. Level 1, blinds 10/20"),
    ],
)
def test_a_tournaments_heading_has_its_game_and_forced_bets(card_room, variant, stakes):
    table = card_room.add_table("felt", f"{TABLES}TournamentTable", variant=variant, countdown=0)
    ann, _ = card_room.seat("Ann", "Bob", table=table)
    card_room.deal()
    assert opened(ann).picture["stakes"] == stakes


def test_the_next_game_is_named_and_the_menu_says_what_wins(card_room):
    card_room.table.configure(variant="badugi, razz")
    page = opened(card_room.seat("Ann", "Bob")[0])
    assert page.picture["notes"] == ["Next is Razz, after 2 more hands."]
    page.send("poker picture menu")
    menu = page.picture["sheet"]["menu"]
    assert "different suits and ranks" in menu["about"]
    assert "games" not in menu


def test_a_game_is_chosen_from_the_menu(card_room):
    card_room.table.configure(variant="dealers-choice")
    pages = [opened(client) for client in card_room.seat("Ann", "Bob")]
    [page] = [each for each in pages if "Choose a game" in each.buttons]

    def games():
        page.send("poker picture menu")
        return {each["label"]: each for each in page.picture["sheet"]["menu"]["games"]["buttons"]}

    for button in games().values():
        assert "You choose" in page.client.send(button["command"])
    page.client.send(games()["Razz"]["command"])
    assert [label for label, each in games().items() if each["on"]] == ["Razz"]
    assert "Choose a game" not in page.buttons
