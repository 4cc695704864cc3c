"""Rotations, lists of games and dealer's choice, at a live table."""

import pytest
from evennia.prototypes.spawner import spawn

from poker_plugin.store import tables
from poker_plugin.typeclasses.tables import CashTable, TournamentTable
from tests.commands.playing import play
from tests.commands.test_variants import reload, verbs

FIXED = [(game, "fixed-limit") for game in ("holdem", "omaha-hi-lo", "razz", "stud", "stud-hi-lo")]
EIGHT = [("triple-draw", "fixed-limit"), *FIXED, ("holdem", "no-limit"), ("omaha", "pot-limit")]


def fold_round(card_room, clients, table=None):
    """Deal a hand and give it up. Returns its set-up, and who is at each position."""
    card_room.deal()
    deal = tables.load((table or card_room.table).id).table.deal
    while client := next((c for c in clients if c.gmcp[-1]["you"] in c.gmcp[-1]["turn"]), None):
        play((client, "bring" if "bring" in verbs(client) else "fold"))
    return deal


def dealt(card_room, clients, hands, table=None):
    deals = [fold_round(card_room, clients, table) for _ in range(hands)]
    return [(each.hand.layout.variant.name, each.hand.setup.limit) for each in deals]


@pytest.mark.parametrize("typeclass", [CashTable, TournamentTable])
@pytest.mark.parametrize(("rotation", "games"), [("horse", FIXED), ("eight-game", EIGHT)])
def test_each_game_has_its_own_limit_and_a_hand_for_each_player(
    card_room, rotation, games, typeclass
):
    settings = {"countdown": 0} if typeclass is TournamentTable else {}
    table = card_room.add_table("felt", typeclass, variant=rotation, **settings)
    clients = card_room.seat("Ann", "Bob", table=table)
    twice = [game for game in games for _ in clients]
    assert dealt(card_room, clients, len(twice) + 1, table) == [*twice, games[0]]
    assert card_room.audit() == []


def test_the_table_says_when_the_game_changes_and_what_the_stakes_are(card_room):
    card_room.table.configure(variant=["holdem", "razz"], small_blind=5, big_blind=10, ante=3)
    ann, bob = clients = card_room.seat("Ann", "Bob")
    assert "The game is now no-limit Hold'em, blinds 5/10.\n" in ann.read()
    assert "Next is Razz, after 2 more hands." in ann.send("table")
    fold_round(card_room, clients)
    card_room.deal()
    assert "Next is Razz, after this hand." in ann.send("table")
    assert ann.gmcp[-1]["rotation"] == {"left": 0, "next": "razz", "chooser": None}
    assert "The game is now fixed-limit Razz, bets 10/20, ante 3, bring-in 5.\n" in bob.send("fold")
    assert "The lowest five win" in ann.read()
    assert "mixed games, now fixed-limit Razz, bets 10/20" in ann.send("poker")
    assert "Low hands in Razz" in ann.send("poker hands")
    assert "no-limit Hold'em and Razz, in turn" in (rules := ann.send("poker rules"))
    assert "Razz at oak table" in rules
    assert "The game is Razz." in card_room.player("Cyd").send("sit")


def test_nobody_skips_or_repeats_a_blind_across_stud_games_and_reloads(card_room):
    card_room.table.configure(variant="holdem razz omaha")
    clients, big_blinds = card_room.seat("Ann", "Bob", "Cyd"), []
    for _ in range(9):
        deal = fold_round(card_room, clients)
        posts = [post for post in deal.hand.setup.posts if post.kind == "big_blind"]
        big_blinds += [deal.entrants[post.seat].player.name for post in posts]
        card_room.table.configure(clock=31)
        tables._decoded.clear()
    assert big_blinds == ["Cyd", "Ann", "Bob"] * 2


def test_a_rotation_keeps_its_place_across_a_reload_and_starts_afresh_once_empty(card_room):
    card_room.table.configure(variant="horse")
    clients = card_room.seat("Ann", "Bob")
    dealt(card_room, clients, 3)
    reload(card_room)
    assert dealt(card_room, clients, 2) == FIXED[1:3]
    for line in ("stand", "sit"):
        for client in clients:
            client.send(line)
    assert dealt(card_room, clients, 1) == FIXED[:1]


def test_a_straddle_is_only_for_the_games_that_can_have_one(card_room):
    card_room.table.configure(variant="limit holdem, holdem, razz", straddle="always")
    clients = card_room.seat("Ann", "Bob", "Cyd")
    posts = [fold_round(card_room, clients).hand.setup.posts for _ in range(9)]
    straddles = [any(post.kind == "straddle" for post in each) for each in posts]
    assert straddles == [False] * 3 + [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("H.O.R.S.E.", "horse"),
        ("8-game", "eight-game"),
        ("Dealer's Choice", "dealers-choice"),
        ("Omaha/8", "omaha-hi-lo"),
        ("razz, razz", "razz"),
        ("stud hi lo razz", "stud-hi-lo, razz"),
        ("stud, limit hold'em, and PLO", "stud, fixed-limit holdem, omaha"),
        ("['badugi', 'short deck']", "badugi, short-deck"),
    ],
)
def test_a_list_is_read_as_staff_type_it(card_room, builder, typed, kept):
    assert f"variant set to {kept}, from" in builder.send(f"poker admin set variant {typed}")
    assert card_room.table.db.variant == kept


def test_a_prototype_takes_a_list(card_room):
    prototype = {"key": "felt", "typeclass": "poker_plugin.typeclasses.tables.CashTable"}
    [table] = spawn(prototype | {"location": card_room.room.dbref, "variant": ["stud", "badugi"]})
    clients = card_room.seat("Ann", "Bob", table=table)
    assert table.db.seats == 8
    assert [game for game, _ in dealt(card_room, clients, 3, table)] == ["stud", "stud", "badugi"]


def test_the_choice_passes_to_the_left_and_nobody_is_waited_for(card_room):
    card_room.table.configure(variant="dealers-choice")
    [ann] = card_room.seat("Ann")
    assert ann.send("poker choose Badugi") == "You choose Badugi, for when it is your turn."
    clients = [ann, *card_room.seat("Bob")]
    bob = clients[1]
    assert "Ann chooses Badugi.\nThe game is now fixed-limit Badugi" in bob.read()
    card_room.deal()
    assert "You choose the next game: type poker choose" in bob.read()
    before = ann.read(), len(ann.gmcp)
    bob.send("poker choose pot-limit holdem")
    assert (ann.read(), len(ann.gmcp)) == ("", before[1]), "a choice is private until its turn"
    play((ann, "fold"))
    assert dealt(card_room, clients, 5) == [
        ("badugi", "fixed-limit"),
        *[("holdem", "pot-limit")] * 2,
        *[("omaha", "pot-limit")] * 2,  # Ann chose nothing, and this is next on the list
    ]


def test_the_chooser_can_change_the_game_until_it_is_dealt_but_not_put_it_off(card_room):
    card_room.table.configure(variant="dealers-choice")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.wait(3)
    assert "The game is now fixed-limit Razz" in ann.send("poker choose razz")
    for game in ["stud", "razz"] * 3:
        card_room.wait(1)
        ann.send(f"poker choose {game}")
    assert (bob.gmcp[-1]["hand"], bob.gmcp[-1]["game"]) == (1, "razz")


def test_a_choice_that_cannot_be_made_is_explained(card_room):
    [ann] = card_room.seat("Ann")
    assert (
        ann.send("poker choose razz") == "Players choose the game only at a dealer's choice table."
    )
    card_room.table.configure(variant="dealers-choice")
    assert "one of these: holdem, omaha, omaha-hi-lo," in ann.send("poker choose")
    for typed in ("canasta", "horse", "razz stud"):
        assert ann.send(f"poker choose {typed}").startswith(f"'{typed}' is not a game that is")
    assert "Low hands in Badugi" in ann.send("poker hands badugi")
