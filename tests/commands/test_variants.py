"""The variants, as their players and their owner meet them."""

import re
from itertools import product
from pathlib import Path
from unittest.mock import patch

import pytest
from evennia.commands.cmdset import CmdSet
from evennia.commands.command import Command
from evennia.prototypes.spawner import spawn

from poker_plugin.engine import Refusal
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.store import tables
from poker_plugin.typeclasses.tables import CashTable, TournamentTable
from tests.commands.playing import check_down, finished, play, restart

NEW = [name for name in VARIANTS if name != "holdem"]


def own_cards(client):
    state = client.gmcp[-1]
    return next(seat["cards"] for seat in state["seats"] if seat["seat"] == state["you"])


def verbs(client):
    return [action["verb"] for action in client.gmcp[-1]["actions"]]


def stay_in(clients, draw="draw all"):
    """Make one move, and say whether there was one to make."""
    for client in clients:
        if client.gmcp[-1]["you"] in client.gmcp[-1]["turn"]:
            verb = next(v for v in ("draw", "bring", "check", "call", "show") if v in verbs(client))
            play((client, draw if verb == "draw" else verb))
            return True
    return False


def reload(card_room):
    tables._decoded.clear()  # a new Server has only the row
    restart(card_room)


@pytest.fixture
def razz(card_room):
    """Bob has the highest card up, and so the turn."""
    card_room.table.configure(variant="razz", small_blind=2, big_blind=8)
    clients = card_room.seat("Ann", "Bob", "Cyd")
    card_room.stack_deck("As 2s 3s", "4d 5d Kd", "6c 7c Kc")
    card_room.deal()
    yield clients
    assert card_room.audit() == []


@pytest.fixture
def drawing(card_room):
    """The first draw of triple draw, with Bob to choose."""
    card_room.table.configure(variant="triple-draw")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck("Kd Kh Th 4c 2s", "7s 5d 4d 3c 2h")
    card_room.deal()
    check_down(ann, bob)
    ann.read()
    yield ann, bob
    assert card_room.audit() == []


# Omaha.


def test_four_spades_in_the_hand_and_one_on_the_board_are_no_flush(card_room):
    card_room.table.configure(variant="omaha")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck("As Ks Qs 8s", "3c 3d 6h Jd", board="2s 7d 9h 4c Tc")
    card_room.deal()
    check_down(ann, bob)
    told = bob.read() + "".join(bob.markup)
    assert "flush" not in told
    assert "You show As Ks Qs 8s: ace high, king kicker." in bob.send("poker history 1")
    assert "You win the pot of 4 with a pair of threes, ten kicker (3d 3c Tc 9h 7d)." in ann.send(
        "poker history 1"
    )


# Razz.


def test_the_highest_card_brings_in_and_cannot_fold(razz):
    ann, bob, _cyd = razz
    assert bob.read().endswith(
        "You hold 4d 5d down, Kd up: king-five-four. Ann has 3s up. Cyd has Kc up. "
        "Pot 6, your stack 398. Yours is the worst card showing, so you must open the betting.\n"
        "  bring 2 or bet 8"
    )
    assert bob.gmcp[-1]["actions"] == [
        {"verb": "bring", "min": 2, "max": 2},
        {"verb": "bet", "min": 8, "max": 8},
    ]
    assert bob.send("fold").startswith("The betting must first be opened")
    assert bob.send("bring 5").startswith("The bring-in is 2.")
    ann.read()
    assert bob.send("bring it in") == "You bring in for 2."
    assert ann.read() == "Bob brings in for 2."


def test_a_bet_completes_the_bring_in(razz):
    ann, bob, cyd = razz
    play((bob, "bring"))
    assert cyd.read().endswith("call 2, bet 8 to complete, or fold")
    assert cyd.send("bet") == "You complete to 8."
    assert ann.read().endswith("call 8, raise 16, or fold")


def test_up_cards_are_for_everyone_and_down_cards_for_their_holder(card_room, razz):
    ann, _bob, _cyd = razz
    watcher = card_room.player("Wes")
    watcher.send("poker watch")
    assert [seat["cards"] for seat in ann.gmcp[-1]["seats"]] == [
        ["As", "2s", "3s"],
        ["??", "??", "Kd"],
        ["??", "??", "Kc"],
    ]
    assert (ann.gmcp[-1]["game"], ann.gmcp[-1]["button"]) == ("razz", None)
    assert [seat["up"] for seat in watcher.gmcp[-1]["seats"]] == [["3s"], ["Kd"], ["Kc"]]
    assert watcher.send("table board") == "Ann has 3s up. Bob has Kd up. Cyd has Kc up."
    watcher.session.protocol_flags["SCREENREADER"] = True
    assert "Seat 2, Bob: 398 chips, to act, king of diamonds up." in watcher.send("table")


def test_the_clock_brings_in(card_room, razz):
    _ann, bob, _cyd = razz
    card_room.wait(30)
    assert "before you bring in" in (told := bob.read())
    assert told.endswith("You are out of time.\nYou bring in for 2.")


# Triple draw.


def test_a_pair_is_called_bad_where_only_a_low_wins(drawing):
    ann, bob = drawing
    assert "2h, seven-five low." in ann.send("table cards")
    assert "2s, a pair of kings (bad here)." in bob.send("table cards")


@pytest.mark.parametrize(
    ("typed", "thrown"),
    [
        ("Kd Kh", "Kd Kh"),
        ("k♦, 10H", "Kd Th"),
        ("KdKh", "Kd Kh"),
        ("K K", "Kh Kd"),
        ("kings and ten", "Kh Kd Th"),
        ("Kd K", "Kd Kh"),
        ("10", "Th"),
        ("2s", "2s"),
        ("all", "Kh Kd Th 4c 2s"),
    ],
)
def test_discards_are_read_as_people_type_them(drawing, typed, thrown):
    ann, bob = drawing
    assert bob.send(f"draw {typed}") == f"You throw away {thrown}."
    assert ann.read().startswith(f"Bob draws {len(thrown.split())}.\n")


@pytest.mark.parametrize("typed", ["none", "pat", "NONE", "stand pat", "0"])
def test_standing_pat(drawing, typed):
    ann, bob = drawing
    assert bob.send(f"draw {typed}") == "You stand pat."
    assert ann.read().startswith("Bob stands pat.")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("draw", "Name the cards to throw away"),
        ("draw 2", "'2' does not say which cards."),
        ("draw three cards", "'three cards' does not say which cards."),
        ("draw K", "That could mean any of Kh Kd, so give the suit too."),
        ("draw Q", "You hold no queen."),
        ("draw T T", "That names the ten more often than you hold it."),
        ("draw 7s", "You do not hold 7s."),
        ("draw Kd Kd", "That names Kd twice."),
        ("draw sword", "'sword' is not a card"),
        ("check", "This is the draw, and the betting comes after it."),
        ("poker next fold", "A move can be chosen in advance once the draw is over."),
    ],
)
def test_a_draw_that_is_not_clear_gets_its_cause_and_changes_nothing(drawing, line, cause):
    ann, bob = drawing
    before = bob.gmcp[-1]
    assert bob.send(line).startswith(cause)
    assert bob.gmcp[-1] is before
    assert ann.read() == ""


def test_new_cards_come_once_all_have_chosen_and_only_their_holder_hears_them(card_room, drawing):
    ann, bob = drawing
    assert bob.gmcp[-1]["actions"] == [{"verb": "draw", "min": 0, "max": 5}]
    card_room.table.act(bob.character, "draw", "Kd Kh")
    assert own_cards(bob) == ["Th", "4c", "2s"]
    play((ann, "draw none"))
    assert [seat["drew"] for seat in ann.gmcp[-1]["seats"]] == [0, 2]
    assert "?? ?? ?? ?? ??  drew 2" in ann.send("table")
    new = set(own_cards(bob)) - {"Th", "4c", "2s"}
    assert len(new) == 2
    play((bob, "bet"), (ann, "fold"))
    ann.send("poker history 1")
    got = str(ann.markup + ann.gmcp)
    assert [card for card in {"Kd", "Kh", *new} if f"{card}|" in got or f"'{card}'" in got] == []
    assert "You throw away Kd Kh." in bob.send("poker history 1")


def test_a_click_for_one_draw_does_nothing_at_the_next(drawing):
    ann, bob = drawing
    bob.session.protocol_flags["MXP"] = True
    bob.send("table")
    click = bob.markup[-1].partition("|lc" + "poker click")[2].partition("|lt")[0]
    play((bob, f"poker click{click}"), (ann, "draw none"))
    check_down(ann, bob)
    assert bob.send(f"poker click{click}").startswith("That click was for an earlier moment")


def test_the_games_own_draw_is_hidden_only_where_there_are_draws(card_room):
    class Draw(Command):
        key = "draw"

        def func(self):
            self.msg("You draw your sword.")

    ann, _bob = card_room.seat("Ann", "Bob")
    commands = CmdSet()
    commands.add(Draw)
    ann.character.cmdset.add(commands)
    assert ann.send("draw") == "You draw your sword."
    card_room.table.configure(variant="triple-draw")
    card_room.deal()
    assert ann.send("draw").startswith("This is not a draw.")


# Stud, hi-lo and short deck.


@pytest.mark.parametrize(("typeclass", "bets"), [(CashTable, [20, 40]), (TournamentTable, [20])])
def test_an_open_pair_allows_the_big_bet_except_in_a_tournament(card_room, typeclass, bets):
    settings = {"countdown": 0} if typeclass is TournamentTable else {"max_buy_in": 2000}
    table = card_room.add_table("felt", typeclass, variant="stud", big_blind=20, **settings)
    clients = card_room.seat("Ann", "Bob", table=table)
    card_room.stack_cards("2c 3c 4d 5d Kh 9s 7c Ks 8h")
    card_room.deal()
    assert stay_in(clients) and stay_in(clients)  # noqa: PT018
    [pair] = [each for each in clients if verbs(each)]
    assert [each["min"] for each in pair.gmcp[-1]["actions"] if each["verb"] == "bet"] == bets
    if len(bets) == 2:
        assert pair.send("bet 30") == (
            "With a pair showing, the bet is 20 or 40. You can check, bet 20, bet 40, or fold."
        )
        assert pair.send("bet max") == "You bet 40."


def test_a_hi_lo_hand_is_named_both_ways_and_so_is_each_half(card_room):
    card_room.table.configure(variant="omaha-hi-lo")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck("Ks Kh Qd Jd", "As 2s 9h 9d", board="Kd 7c 4h 8s Tc")
    card_room.deal()
    check_down(ann, bob)
    heard = ann.send("poker history 1")
    assert "a pair of nines and a low draw." in "".join(ann.markup)
    assert "a pair of nines and eight-seven low." in "".join(ann.markup)
    assert "three of a kind, kings, and no low." in "".join(bob.markup)
    assert "Bob wins 2, the high half of the pot, with three of a kind, kings, ten" in heard
    assert "You win 2, the low half of the pot, with eight-seven-four-two-ace low (8s 7c" in heard


def test_a_pot_with_no_low_says_so(card_room):
    card_room.table.configure(variant="omaha-hi-lo")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck("As 2s 9h 9d", "Ks Kh Qd 3d", board="Kd 7c 4h Js Jc")
    card_room.deal()
    check_down(ann, bob)
    assert bob.read().endswith("(Ks Kh Kd Js Jc). There is no low.")


def test_short_deck_has_antes_and_one_blind_on_the_button(card_room):
    card_room.table.configure(variant="short-deck", ante=5)
    ann, bob, cyd = card_room.seat("Ann", "Bob", "Cyd")
    for button, opener in ((ann, bob), (bob, cyd), (cyd, ann)):
        card_room.deal()
        assert "You have the button.\nEveryone antes 5.\nYou post the blind, 5." in button.read()
        assert {"verb": "call", "min": 5, "max": 5} in opener.gmcp[-1]["actions"]
        assert all(card[0] not in "2345" for each in (ann, bob, cyd) for card in own_cards(each))
        for _ in range(2):
            play((next(each for each in (ann, bob, cyd) if "fold" in verbs(each)), "fold"))


# Every variant.


@pytest.mark.parametrize("variant", NEW)
def test_a_newcomer_is_told_what_wins_in_two_lines(card_room, variant):
    card_room.table.configure(variant=variant)
    [told] = [
        line for line in card_room.player("Ann").send("sit").splitlines() if "game is" in line
    ]
    assert told.startswith(f"The game is {VARIANTS[variant].title}. You ")
    assert ("lowest" in told) == any(each.low for each in VARIANTS[variant].rankings)
    assert len(told) <= 2 * 100


@pytest.mark.parametrize(
    ("variant", "typeclass"),
    [
        *product(["omaha", "razz", "triple-draw"], [CashTable, TournamentTable]),
        *product(["short-deck", "stud-hi-lo", "five-card-draw", "badugi"], [CashTable]),
    ],
)
def test_a_hand_survives_a_reload_before_every_move(card_room, variant, typeclass):
    table = card_room.add_table("felt", typeclass, variant=variant)
    clients = card_room.seat(*"ABCDEF", table=table)
    card_room.wait(8 if typeclass is TournamentTable else 4)
    while True:
        before = [(own_cards(each), each.gmcp[-1]["actions"]) for each in clients]
        reload(card_room)
        for each in clients:
            each.send("table")
        assert [(own_cards(each), each.gmcp[-1]["actions"]) for each in clients] == before
        if not stay_in(clients) or not clients[0].gmcp[-1]["turn"]:
            break
    history = clients[0].send("poker history 1")
    assert " wins " in history or " win " in history or "a share of" in history
    assert ("The deck has run out" in history) == bool(VARIANTS[variant].draws)
    assert clients[0].gmcp[-1]["game"] == variant
    assert card_room.audit() == []


@pytest.mark.parametrize("variant", NEW)
def test_a_tournament_is_played_to_its_prize(card_room, variant):
    table = card_room.add_table("felt", TournamentTable, variant=variant, stack=60, countdown=0)
    clients = card_room.seat("Ann", "Bob", table=table)
    for _ in range(2000):
        if clients[0].gmcp[-1]["tournament"]["stage"] == "over":
            break
        if not stay_in(clients, "draw none"):
            card_room.wait(4)
    assert sorted(table.bank.balance(each.character) for each in clients) == [900, 1100]
    assert card_room.audit() == []


@pytest.mark.parametrize(
    ("variant", "phrases"),
    [
        ("omaha", ["4 cards face down", "exactly 2 of your own cards and 3", "pot-limit"]),
        ("razz", ["a card face up, 3 times", "An ace is low", "highest card that is face up"]),
        ("omaha-hi-lo", ["half of the pot", "none above 8", "If nobody has a low"]),
        ("short-deck", ["flush, full house", "a straight to the nine", "button also"]),
        ("stud", ["lowest card that is face up", "The best five of your 7 cards"]),
        ("badugi", ["4 cards face down", "different suits and ranks", "draw none"]),
        ("triple-draw", ["a draw, 3 times", "An ace is always high", "draw none", "third round"]),
    ],
)
def test_the_rule_sheet_is_the_variants_own(card_room, variant, phrases):
    ann = card_room.player("Ann")
    for name, typeclass in {"felt": CashTable, "baize": TournamentTable}.items():
        card_room.add_table(name, typeclass, variant=variant)
        sheet = ann.send(f"poker rules {name}")
        assert [phrase for phrase in phrases if phrase not in sheet] == []
        assert "Texas" not in sheet
        assert ("blind" in sheet) == VARIANTS[variant].has_button
        assert ("river" in sheet) == bool(VARIANTS[variant].board_cards)
        assert ("a pair showing" in sheet) == (variant == "stud" and typeclass is CashTable)


@pytest.mark.parametrize("variant", NEW)
def test_bots_play_and_every_hint_can_be_typed(card_room, builder, variant):
    card_room.table.configure(variant=variant, hints=True)
    for level in ("novice", "shark"):
        assert "now plays" in builder.send(f"poker admin bot add {level}")
    (ann,) = card_room.seat("Ann")
    card_room.deal()
    with patch("evennia.utils.logger.log_err") as log:
        while ann.gmcp[-1]["hand"] < 4:
            offered = {each["verb"] for each in ann.gmcp[-1]["actions"]}
            if offered & {"fold", "draw", "bring"}:
                (move,) = re.findall(r"^The shark would (.*?)\. ", ann.send("poker hint"))
                assert ann.send(move).startswith("You "), move
            else:
                card_room.wait(3)
    assert (log.call_args, card_room.audit()) == (None, [])


def test_results_are_kept_by_variant_and_all_are_exported(card_room, builder, settings, tmp_path):
    settings.GAME_DIR = str(tmp_path)
    card_room.table.configure(variant="omaha")
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.deal()
    card_room.table.configure(variant="holdem")
    play((ann, "fold"))
    assert "The game is now no-limit Hold'em, blinds 1/2." in bob.read()
    card_room.deal()
    play((bob, "fold"))
    assert "Hold'em: 1 hand, 1 won, up 1." in (stats := ann.send("poker stats"))
    assert "Omaha: 1 hand, 0 won, down 1." in stats
    assert "1. Bob, up 1" in ann.send("poker stats top omaha")
    assert ": Omaha." in ann.send("poker history 1")
    assert finished(card_room, builder, "poker admin export").startswith("Wrote 2 of oak table's")
    [file] = Path(tmp_path).rglob("*.phhs")
    assert file.read_text().startswith("[1]")


# Setting a variant.


@pytest.mark.parametrize("typed", ["triple-draw", "Triple Draw", "triple_draw", "2-7 triple draw"])
def test_a_variant_resets_the_limit_and_the_seats_and_says_so(card_room, builder, typed):
    assert builder.send(f"poker admin set variant {typed}") == (
        "oak table: variant set to triple-draw, from the next hand. "
        "That also sets limit to fixed-limit and seats to 6."
    )
    builder.send("poker admin set variant Hold'em")
    assert (card_room.table.db.limit, card_room.table.db.seats) == ("no-limit", 9)


def test_a_limit_and_seats_that_are_given_with_the_variant_stay(card_room):
    card_room.table.configure(variant="razz", limit="pot-limit", seats=5)
    assert (card_room.table.db.limit, card_room.table.db.seats) == ("pot-limit", 5)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"variant": "canasta"}, "Choose one of these, or several: holdem, omaha, omaha-hi-lo,"),
        ({"variant": ["razz", 7]}, "'7' is not a variant"),
        ({"variant": []}, "is not a variant"),
        ({"variant": "razz, canasta"}, "'canasta' is not a variant"),
        ({"variant": "razz " * 31}, "at most 30 games"),
        ({"variant": "razz, dealers-choice"}, "cannot be part of a list"),
        ({"variant": "pot-limit holdem"}, "set variant to holdem, and then limit to pot-limit"),
        ({"variant": "eight-game", "seats": 7}, "only 6 seats of 2-7 Triple Draw"),
        ({"variant": "horse", "straddle": "always"}, "None of these games can have a straddle"),
        ({"variant": "short-deck", "straddle": "always"}, "Short Deck has no blinds"),
        ({"variant": "razz", "seats": 9}, "only 8 seats of Razz"),
        ({"variant": "razz", "bring_in": 3}, "cannot be more than the small bet"),
        ({"variant": "razz", "limit": "no-limit", "straddle": "always"}, "Razz has no blinds"),
    ],
)
def test_settings_that_no_hand_could_follow_are_refused(card_room, settings, cause):
    with pytest.raises(Refusal, match=cause):
        card_room.table.configure(**settings)
    assert card_room.table.db.variant == "holdem"


def test_a_prototype_needs_only_the_variant(card_room):
    typeclass = "poker_plugin.typeclasses.tables.CashTable"
    prototype = {"key": "felt", "typeclass": typeclass, "location": card_room.room.dbref}
    [table] = spawn(prototype | {"variant": "razz"})
    assert (table.db.limit, table.db.seats) == ("fixed-limit", 8)
    assert "fixed-limit Razz, bets 2/4, ante 1, bring-in 1" in card_room.player("Ann").send("poker")


@pytest.mark.parametrize(
    ("variant", "holes", "board", "hand"),
    [
        ("holdem", ("2s 2d", "Kh 9h"), "Ah 7h 3c", "ace high and a flush draw"),
        ("holdem", ("2s 2d", "9h 8h"), "Th 7h 9c", "nines, a flush draw, and a straight draw"),
        ("omaha", ("2s 2d 2h 2c", "Kh Ks 9c 8d"), "Ah 7h 3h", "a pair of kings"),
        ("omaha", ("2s 2d 2h 2c", "Kh Ks 9c 8d"), "Th 7d 3c", "kings and a straight draw"),
    ],
)
def test_the_prompt_names_a_draw_until_the_river(card_room, variant, holes, board, hand):
    card_room.table.configure(variant=variant)
    ann, bob = card_room.seat("Ann", "Bob")
    card_room.stack_deck(*holes, board=f"{board} 4s 4d")
    card_room.deal()
    play((ann, "call"), (bob, "check"), (bob, "check"))
    assert f"{hand}. Board {board}." in ann.read()
    play((ann, "check"), (bob, "check"), (ann, "check"))
    ann.read()
    play((bob, "check"))
    assert "draw" not in (prompt := ann.read())
    assert "Your turn" in prompt
