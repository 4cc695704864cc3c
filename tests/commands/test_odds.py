"""`poker odds` and the chances at an all-in, in the games other than Hold'em."""

import re

import pytest
from evennia.utils.ansi import strip_ansi
from twisted.internet.defer import Deferred

from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.runtime import advice
from tests.commands.playing import play
from tests.commands.test_variants import stay_in, verbs


def dealt(card_room, variant, *holes, board=""):
    card_room.table.configure(variant=variant, limit="no-limit", odds=True)
    clients = card_room.seat("Ann", "Bob", chips=40)
    if holes:
        card_room.stack_deck(*holes, board=board)
    card_room.deal()
    return clients


def shove(clients):
    for line in ("allin", "call"):
        play((next(client for client in clients if verbs(client)), line))


def chances(client):
    return re.findall(r"Chances: .*\.", strip_ansi("\n".join(client.markup)))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_variant_gives_odds_and_chances_before_each_street(card_room, variant):
    ann, bob = dealt(card_room, variant.name)
    told = ann.send("poker odds")
    assert re.match(r"Against one unknown hand your hand wins about \d+% of the pot", told)
    assert ("high half and the low" in told) == (len(variant.rankings) == 2)
    assert ("up card" in told) == variant.has_up_cards
    assert ("rule of thumb" in told) == bool(variant.draws)
    shove([ann, bob])
    while variant.draws and stay_in([ann, bob], "draw none"):
        pass
    card_room.wait(6)
    # Hands are turned up only after the last draw, when nothing is left to chance.
    assert len(chances(ann)) == (0 if variant.draws else len(variant.streets) - 1)


def test_chances_say_when_they_are_sampled_and_count_both_halves(card_room):
    # Ann flops four kings, and Bob can win only the low.
    clients = dealt(card_room, "omaha-hi-lo", "Ac 2d 9h Js", "Kc Kd Qh Qs", board="Kh Ks 7c 4d 8s")
    shove(clients)
    card_room.wait(6)
    first, flop, turn = chances(clients[0])
    assert re.fullmatch(r"Chances: Ann about \d+%, Bob about \d+%\.", first)
    # Two different ranks of 3, 4, 5, 6 and 8 give it to him: half of 160 in 820.
    assert flop == "Chances: Ann 90%, Bob 10%."
    assert turn == "Chances: Ann 80%, Bob 20%."  # half of 16 in 40


def test_chances_for_a_stud_card_that_has_come_since_are_dropped(card_room, monkeypatch):
    slow = []

    def in_thread(work):
        slow.append((Deferred(), work))
        return slow[-1][0]

    monkeypatch.setattr(advice, "in_thread", in_thread)
    clients = dealt(card_room, "razz")
    shove(clients)
    card_room.wait(1.5)
    for done, work in slow:
        done.callback(work())
    assert (len(slow), len(chances(clients[0]))) == (2, 1)
