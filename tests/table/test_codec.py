import json

import pytest

from poker_plugin.table import codec, kinds
from poker_plugin.table.holdem import seating
from tests.table.world import World


def restore(world, change):
    data = json.loads(world.stored())
    change(data)
    world.table = kinds.decode(json.dumps(data))[1]


def lose_the_rules(data):
    data["deal"]["record"]["rules"] = 0


def test_a_hand_whose_rules_are_gone_is_voided_and_refunded():
    world = World()
    world.sit(1, 2, 3)
    world.tick()
    world.act("raise", 50)
    world.run(seating.leave, 1)
    restore(world, lose_the_rules)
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
    restore(world, lose_the_rules)
    world.run()
    assert [seat.stack for seat in world.table.seats] == [199, 201]


def test_a_table_from_a_later_release_is_not_guessed_at():
    with pytest.raises(codec.UnknownFormat, match="needs a later poker_plugin"):
        restore(World(), lambda data: data.update(format=codec.FORMAT_VERSION + 1))
