"""A table of each game, in the middle of a hand that is played for chips."""

import re
from typing import NamedTuple

import pytest

from poker_plugin.typeclasses.tables import HoldemTable, OneCardTable, PaiGowTable, StayOrFoldTable
from tests.commands.playing import play
from tests.commands.test_pai_gow import DEALER, PAIRS, QUADS
from tests.commands.test_stay_or_fold import WIN


class Scene(NamedTuple):
    table: object
    ann: object  # it is her turn
    bob: object
    move: str  # one that she can make
    secrets: str  # cards that Bob may not see

    def bob_saw_a_secret(self):
        received = str(self.bob.markup + self.bob.gmcp)
        return bool(re.search(rf"(\b|\|[wr])({self.secrets.replace(' ', '|')})\b", received))


def _holdem(room):
    table = room.add_table("felt", HoldemTable, rake=5)
    ann, bob = room.seat("Ann", "Bob", table=table)
    room.stack_deck("Qs Qh", "Kd Kh", board="As 7d 2c 9h 4s")
    room.deal()
    play((ann, "raise 20"), (bob, "call"), (bob, "bet 10"))
    return Scene(table, ann, bob, "fold", "Kd Kh 9h 4s")


def _one_card(room):
    table = room.add_table("felt", OneCardTable, stake=100, dealer="classic")
    ann, bob = room.seat("Ann", "Bob", table=table)
    bob.send("poker away")
    room.stack_cards("2s 9h")
    ann.send("deal")
    room.wait(1)
    return Scene(table, ann, bob, ann.gmcp[-1]["actions"][0]["verb"], "2s")


def _stay_or_fold(room):
    table = room.add_table("felt", StayOrFoldTable, stake=100)
    ann, bob = room.seat("Ann", "Bob", table=table)
    room.stack_cards(WIN)
    play((ann, "deal"), (ann, "flop"))
    return Scene(table, ann, bob, "turn", "As Ah Kd Qd")


def _pai_gow(room):
    table = room.add_table("felt", PaiGowTable)
    ann, bob = room.seat("Ann", "Bob", table=table)
    room.stack_cards(f"{PAIRS} {QUADS} {DEALER}")
    play((ann, "bet 25 fortune 5"), (bob, "bet 10 progressive"))
    return Scene(table, ann, bob, "split best", PAIRS)


@pytest.fixture(params=[_holdem, _one_card, _stay_or_fold, _pai_gow], ids=lambda f: f.__name__[1:])
def scene(request, card_room):
    yield request.param(card_room)
    assert card_room.audit() == []
