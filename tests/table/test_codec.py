import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table import codec
from poker_plugin.table.state import Deal
from tests.table.world import World, lose_the_rules


def test_a_hand_whose_rules_are_gone_is_voided_and_refunded():
    world = World()
    world.sit(1, 2, 3)
    world.tick()
    world.act("raise", 50)
    world.run(world.flow.leave, 1)
    world.restore(lose_the_rules)
    assert world.table.holdings() == {1: 50, 2: 200, 3: 200}
    world.run()
    assert world.wallet(1) == 5000
    assert [seat.stack for seat in world.table.seats] == [200, 200]
    assert world.next_hand() == "button 3, small 3, big 2"


def test_a_finished_hand_whose_rules_are_gone_is_not_paid_again():
    world = World()
    world.sit(1, 2)
    world.tick()
    world.act("fold")
    world.restore(lose_the_rules)
    world.run()
    assert [seat.stack for seat in world.table.seats] == [199, 201]


def test_a_table_from_a_later_release_is_not_guessed_at():
    with pytest.raises(codec.UnknownFormat, match="needs a later poker_plugin"):
        World().restore(lambda data: data.update(format=codec.FORMAT_VERSION + 1))


def lose_the_variant(data):
    data["rules"]["variant"] = "snap"
    Deal(*data["deal"]).record["game"]["settings"]["variant"] = "snap"


def test_a_tournament_whose_variant_is_gone_refunds_the_entry_that_was_paid():
    world = World(game="tournament", variant="razz", entry=500, countdown=0)
    world.sit(1, 2)
    world.tick()
    world.restore(lose_the_variant)
    assert world.table.holdings() == {1: 500, 2: 500}
    world.run()
    assert (world.wallet(1), world.wallet(2), world.table.holdings()) == (5000, 5000, {})


def test_a_poker_table_whose_stored_settings_are_refused_is_not_given_others():
    world = World(game="tournament", entry=500)
    world.sit(1)
    with pytest.raises(Refusal, match="bad_range"):
        world.restore(lambda data: data["rules"].update(clock=0))


def test_a_house_table_whose_game_has_dropped_a_setting_is_read_with_the_usual_ones():
    world = World(game="pai-gow", min_bet=10)
    world.sit(1, chips=300)
    world.restore(lambda data: data["rules"].update(dropped=1))
    assert (world.table.rules, world.table.holdings()) == (world.flow.rules(), {1: 300})
