import pytest

from poker_plugin.bots.poker.view import Habits
from poker_plugin.games import kinds
from poker_plugin.table import absence
from poker_plugin.table.step import PURSE
from tests.table.world import World


def names(world):
    return [seat.player.name for seat in world.table.seats]


def test_there_are_none_unless_the_owner_seats_them():
    world = World()
    world.sit(1)
    assert names(world) == ["P1"]
    assert world.deadline is None


def test_they_come_with_a_person_and_the_houses_chips_and_go_with_them():
    world = World(purse=1000, bots=2)
    world.run()
    assert names(world) == []
    world.sit(1)
    assert names(world) == ["P1", "Cog (bot)", "Gear (bot)"]
    assert world.chips[PURSE] == 600
    world.run(world.flow.leave, 1)
    assert (names(world), world.chips[PURSE]) == ([], 1000)


def test_they_do_not_sit_without_money():
    world = World(purse=239, bots=2)
    world.sit(1)
    assert names(world) == ["P1", "Cog (bot)"]


def test_they_give_up_a_seat_to_a_person():
    world = World(seats=2, bots=1)
    world.sit(1)
    world.tick()
    world.sit(2)
    assert names(world) == ["P1", "Cog (bot)"]
    world.act("fold")
    assert names(world) == ["P1", "P2"]


def test_they_do_not_play_among_themselves():
    world = World(bots=3)
    world.sit(1)
    world.run(absence.go_away, 1)
    world.tick()
    assert (world.table.hands, names(world)) == (0, [])


def test_they_play_sensibly_enough_to_beat_someone_who_always_calls():
    world = World(bots=1)
    world.sit(1)
    while world.table.hands < 150:
        deal = world.table.running
        if deal and world.actor == 1:
            world.act(deal.hand.options(deal.hand.turn[0])[1].verb)
        elif not deal and not world.table.seat_of(1).stack:
            world.run(world.flow.rebuy, 1, None, world.wallet(1))
        else:
            free = deal and any(o.verb == "check" for o in deal.hand.options(deal.hand.turn[0]))
            reports = world.tick().reports
            assert not (free and reports[0].what.event.kind == "fold")
    assert world.wallet(1) + world.table.holdings()[1] < 4500


@pytest.mark.parametrize("bots", [1, 2, 4])
@pytest.mark.parametrize("at_once", [False, True])
def test_standing_up_after_every_hand_dodges_no_blind(bots, at_once):
    world, paid = World(bots=bots), []
    world.sit(1)
    for _ in range(10):
        while not (deal := world.table.running) or deal.position_of(1) is None:
            world.tick()
        paid.append(sum(p.amount for p in deal.record.setup.posts if p.seat == deal.position_of(1)))
        world.run(world.flow.leave, 1)
        while world.table.running and not at_once:
            world.tick()
        world.sit(1)
    assert sum(paid) >= 10 * 3 / (bots + 1)


def test_standing_up_before_each_big_blind_dodges_none_among_people():
    world, paid = World(), []
    world.sit(1, 2, 3, 4)
    for _ in range(12):
        world.next_hand()
        deal = world.table.running
        if (place := deal.position_of(1)) is not None:
            paid.append(sum(post.amount for post in deal.record.setup.posts if post.seat == place))
            world.run(world.flow.leave, 1)
        elif not world.table.seat_of(1):
            world.sit(1)
    assert len(paid) > 3
    assert min(paid[1:]) > 0


def test_they_remember_someone_who_stands_up_and_sits_down():
    world = World(bots=1)
    world.sit(1)
    world.tick()
    world.act("fold")
    world.run(world.flow.leave, 1)
    assert kinds.decode(world.stored())[1] == world.table
    world.sit(1)
    assert Habits(*world.table.seat_of(1).habits[:6]) == Habits(folds=1)
