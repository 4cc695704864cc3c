import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table.cash import auto
from poker_plugin.table.step import Holder
from tests.table.world import World, said, three


def test_a_stack_is_topped_up_between_hands_until_the_wallet_runs_dry():
    world = three()
    world.run(auto.top_up, 2, None)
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
    world.run(auto.top_up, 2, None)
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
    world.run(auto.straddle, 3, True)
    assert "straddle" not in world.next_hand()
    assert world.next_hand() == "button 3, small 1, big 2, straddle 3"


def test_there_is_no_straddle_heads_up_or_in_fixed_limit():
    world = World(straddle="always")
    world.sit(1, 2)
    assert "straddle" not in world.next_hand()
    with pytest.raises(Refusal, match="straddle_fixed"):
        World(straddle=True, limit="fixed-limit")
