import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table import absence, running
from poker_plugin.table.holdem import choices, plans, time_bank
from poker_plugin.table.step import Holder
from tests.table.world import World


def three(**rules):
    """P1 has the button and the turn, and P2 and P3 the blinds."""
    world = World(**rules)
    world.sit(1, 2, 3)
    world.tick()
    return world


def moves(world):
    return [move.action.verb for move in world.table.deal.record.moves]


def said(world):
    return [getattr(report.what, "key", "") for report in world.reports]


# P3, in the big blind, chooses; P1 calls or raises; P2 folds.
PLANS = {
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


@pytest.mark.parametrize(("plan", "raised", "made"), PLANS.values(), ids=PLANS)
def test_a_move_in_advance(plan, raised, made):
    world = three()
    world.run(plans.choose, 3, *plan)
    world.act("raise", raised) if raised else world.act("call")
    world.act("fold")
    assert moves(world)[2:3] == ([made] if made else [])
    assert ("next_lapsed_price" in said(world)) == (not made)
    assert not world.table.deal.plans


def test_a_move_in_advance_lapses_with_its_round():
    world = three()
    world.act("call")
    world.act("call")
    world.run(plans.choose, 2, "check/fold")
    world.act("check")
    assert (world.actor, len(world.table.deal.hand.board)) == (2, 3)
    assert "next_lapsed_street" in said(world)


def test_a_move_in_advance_does_not_outlive_its_hand():
    world = three()
    world.run(plans.choose, 3, "fold")
    world.next_hand()
    world.act("call")
    assert world.actor == 3


def test_a_move_in_advance_gives_nobody_more_time_and_is_in_no_other_view():
    world = three()
    world.now += 5
    before = [world.view(viewer) for viewer in (None, 1, 2)], world.deadline
    world.run(plans.choose, 3, "fold")
    assert ([world.view(viewer) for viewer in (None, 1, 2)], world.deadline) == before


def test_only_the_seconds_that_are_used_leave_the_time_bank_and_each_hand_gives_two_back():
    world = three()
    world.run(time_bank.draw, 1)
    with pytest.raises(Refusal, match="time_running"):
        world.run(time_bank.draw, 1)
    assert world.view(1).seconds == 90
    world.now += 50
    world.act("call")
    assert (world.view(1).time_bank, world.view(2).seconds) == (40, 30)
    world.next_hand()
    assert world.view(1).time_bank == 42


def test_standing_up_does_not_fill_the_time_bank():
    world = three()
    world.run(time_bank.draw, 1)
    world.now += 50
    world.run(running.leave, world.kind, 1)
    world.sit(1)
    assert world.view(1).time_bank == 40


@pytest.mark.parametrize(("connected", "waited"), [(True, 90), (False, 10)])
def test_an_automatic_time_bank_is_for_those_who_are_there(connected, waited):
    world = three()
    start = world.now
    world.run(choices.choose, 1, "time", True)
    if not connected:
        world.run(absence.disconnect, 1)
    while world.actor == 1:
        world.tick()
    assert world.now - start == waited


def test_a_stack_is_topped_up_between_hands_until_the_wallet_runs_dry():
    world = three()
    world.run(choices.top_up, 2, None)
    world.act("raise", 50)
    world.act("call")
    assert world.wallet(2) == 4800
    world.act("fold")
    world.chips[Holder("wallet", 2)] = 60
    world.act("fold")
    assert (world.table.seat_of(2).stack, world.wallet(2)) == (200, 10)
    world.tick()
    world.act("raise", 50)
    world.act("raise", 100)
    world.act("fold")
    world.act("fold")
    seat = world.table.seat_of(2)
    assert (seat.stack, world.wallet(2), seat.choices.top_up) == (160, 0, 0)
    assert said(world).count("top_up_short") == 1


def test_nobody_who_may_not_buy_chips_is_topped_up():
    world = three()
    world.run(choices.top_up, 2, None)
    world.unwelcome.add(2)
    world.next_hand()
    assert (world.wallet(2), said(world).count("top_up_barred")) == (4800, 1)


def test_a_straddle_is_live_and_acts_last():
    world = three(straddle="always")
    assert (world.actor, world.view(2).options[1:]) == (2, (("call", 3, 3), ("raise", 6, 200)))
    world.act("call")
    world.act("call")
    assert [option.verb for option in world.view(1).options] == ["fold", "check", "raise"]


def test_an_optional_straddle_is_posted_only_by_those_who_ask():
    world = three(straddle="optional")
    world.run(choices.straddle, 3, True)
    assert "straddle" not in world.next_hand()
    assert world.next_hand() == "button 3, small 1, big 2, straddle 3"


def test_there_is_no_straddle_heads_up_or_in_fixed_limit():
    world = World(straddle="always")
    world.sit(1, 2)
    assert "straddle" not in world.next_hand()
    with pytest.raises(Refusal, match="straddle_fixed"):
        World(straddle=True, limit="fixed-limit")
