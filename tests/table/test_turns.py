import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table import absence, seats
from tests.table.world import three


def test_only_the_seconds_that_are_used_leave_the_time_bank_and_each_hand_gives_two_back():
    world = three()
    world.run(world.flow.take_time, 1)
    with pytest.raises(Refusal, match="time_running"):
        world.run(world.flow.take_time, 1)
    assert world.view(1).seconds == 90
    world.now += 50
    world.act("call")
    assert (world.view(1).time_bank, world.view(2).seconds) == (40, 30)
    world.next_hand()
    assert world.view(1).time_bank == 42


def test_standing_up_does_not_fill_the_time_bank():
    world = three()
    world.run(world.flow.take_time, 1)
    world.now += 50
    world.run(world.flow.leave, 1)
    world.sit(1)
    assert world.view(1).time_bank == 40


@pytest.mark.parametrize(("connected", "waited"), [(True, 90), (False, 10)])
def test_an_automatic_time_bank_is_for_those_who_are_there(connected, waited):
    world = three()
    start = world.now
    world.run(seats.choose, 1, "time", True)
    if not connected:
        world.run(absence.disconnect, 1)
    while world.actor == 1:
        world.tick()
    assert world.now - start == waited
