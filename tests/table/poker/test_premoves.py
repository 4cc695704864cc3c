import pytest

from poker_plugin.table.poker import premoves
from tests.table.world import moves, said, three

# P3, in the big blind, chooses; P1 calls or raises; P2 folds.
PREMOVES = {
    "a check is made": (("check",), None, "check"),
    "a check lapses against a raise": (("check",), 4, None),
    "check or fold checks": (("check/fold",), None, "check"),
    "check or fold folds": (("check/fold",), 4, "fold"),
    "a fold binds even when a check is free": (("fold",), None, "fold"),
    "a call is made at its limit": (("call", 8), 10, "call"),
    "a call is made below its limit": (("call", 8), 5, "call"),
    "a call lapses past its limit": (("call", 8), 11, None),
    "a call checks when there is no bet": (("call", 8), None, "check"),
    "a call of more than the stack is all-in": (("call", 10**12), 200, "call"),
}


@pytest.mark.parametrize(("premove", "raised", "made"), PREMOVES.values(), ids=PREMOVES)
def test_a_move_in_advance(premove, raised, made):
    world = three()
    world.run(premoves.choose, 3, *premove)
    world.act("raise", raised) if raised else world.act("call")
    world.act("fold")
    assert moves(world)[2:3] == ([made] if made else [])
    assert ("next_lapsed_price" in said(world)) == (not made)
    assert not world.table.deal.premoves


def test_a_move_in_advance_lapses_with_its_round():
    world = three()
    world.act("call")
    world.act("call")
    world.run(premoves.choose, 2, "check/fold")
    world.act("check")
    assert (world.actor, len(world.table.deal.hand.board)) == (2, 3)
    assert "next_lapsed_street" in said(world)


def test_a_move_in_advance_does_not_outlive_its_hand():
    world = three()
    world.run(premoves.choose, 3, "fold")
    world.next_hand()
    world.act("call")
    assert world.actor == 3


def test_a_move_in_advance_gives_nobody_more_time_and_is_in_no_other_view():
    world = three()
    world.now += 5
    before = [world.view(viewer) for viewer in (None, 1, 2)], world.deadline
    world.run(premoves.choose, 3, "fold")
    assert ([world.view(viewer) for viewer in (None, 1, 2)], world.deadline) == before
