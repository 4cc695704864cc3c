import pytest

from poker_plugin.table import seats
from poker_plugin.table.cash import auto
from tests.table.world import World, said, three


def crowded(**rules):
    """Seven people are playing Hold'em."""
    world = World(**rules)
    world.sit(*range(1, 8))
    world.tick()
    return world


def fold_to_the_end(world):
    while world.table.running:
        world.act("fold") if world.actor > 0 else world.tick()


def test_a_new_variant_starts_with_the_next_hand_and_is_announced():
    world = three()
    world.change(variant="omaha")
    world.act("call")
    assert (world.view(1).game, len(world.view(1).row(1).cards)) == ("holdem", 2)
    world.next_hand()
    assert (world.view(1).game, len(world.view(1).row(1).cards)) == ("omaha", 4)
    assert said(world).count("new_variant") == 1


def test_a_variant_waits_until_its_deck_can_serve_all_who_are_seated():
    world = crowded()
    world.change(variant="triple-draw")
    world.next_hand()
    assert (world.view(1).game, len(world.dealt)) == ("holdem", 7)
    world.run(world.flow.leave, 7)
    world.next_hand()
    assert (world.view(1).game, len(world.dealt)) == ("triple-draw", 6)


def test_while_a_variant_waits_a_top_up_goes_by_the_new_buy_in_as_a_rebuy_does():
    world = crowded()
    world.run(auto.top_up, 2, None)
    world.change(variant="triple-draw", max_buy_in=100)
    fold_to_the_end(world)
    assert (world.table.seat_of(2).stack, world.wallet(2)) == (199, 4800)


def test_while_a_variant_waits_computer_players_leave_and_none_is_seated():
    world = crowded(bots=2)
    world.change(variant="triple-draw", bots=0)
    world.run(world.flow.leave, -1)
    fold_to_the_end(world)
    assert [seat.player.id for seat in world.table.seats] == [1, 2, 3, 4, 5, 6, 7]


def test_a_player_whose_name_changes_in_a_hand_plays_on_and_is_dealt_the_next_under_it():
    world = three()
    world.run(seats.rename, 3, "a stranger")
    world.act("fold")
    (played,) = world.act("fold").finished
    assert world.table.seat_of(3).stack == 201
    assert [player.name for player in played.players] == ["P2", "P3", "P1"]
    world.tick()
    assert [each.player.name for each in world.table.deal.entrants] == ["a stranger", "P1", "P2"]


@pytest.mark.parametrize(("variant", "raked"), [("razz", 4), ("triple-draw", 6)])
def test_a_pot_is_raked_once_a_second_street_is_dealt(variant, raked):
    world = three(variant=variant, small_blind=5, big_blind=10, rake=20, rake_cap=50)
    while not world.table.deal.hand.layout.street:
        world.act(world.view(world.actor).option("bring", "call", "check").verb)
    while world.table.running:
        world.act(world.view(world.actor).options[0].verb)
    assert sum(world.table.deal.rake) == raked
    assert sum(seat.stack for seat in world.table.seats) == 1200 - raked


@pytest.mark.parametrize("variant", ["razz", "triple-draw"])
def test_a_pot_that_is_won_on_the_first_street_is_not_raked(variant):
    world = three(variant=variant, small_blind=5, big_blind=10, rake=20)
    while world.table.running:
        world.act(world.view(world.actor).options[0].verb)
    assert (world.table.deal.rake, sum(seat.stack for seat in world.table.seats)) == ((), 1200)
