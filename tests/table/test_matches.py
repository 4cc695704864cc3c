from dataclasses import replace

from poker_plugin.table import seats
from poker_plugin.table.matches import Match
from poker_plugin.table.step import PURSE
from tests.table.world import World, lose_the_rules, said


def test_a_match_that_ends_with_the_deal_of_its_last_hand_prompts_for_another():
    world = World(game="one-card")
    world.sit(1)
    while world.table.match_of(1).game:
        (match,) = world.table.matches
        world.table = replace(world.table, matches=(match._replace(stacks=(1, 3999)),))
        world.tick()
    assert said(world)[-2:] == ["match_lost", "prompt"]


def test_a_player_whose_name_changes_keeps_one_match_and_is_paid_under_the_new_name():
    world = World(game="stay-or-fold", stake=100)
    world.sit(1)
    world.type(1, "deal")
    world.run(seats.rename, 1, "a stranger")
    step = world.run(world.flow.leave, 1)
    assert (world.table.matches, world.table.holdings()) == ((), {})
    assert [player.name for player, _won in step.from_house] == ["a stranger"]
    assert world.wallet(1) + world.chips[PURSE] == 105_000


def test_a_match_whose_hand_has_lost_its_rules_ends_where_it_stood():
    world = World(game="stay-or-fold", stake=100)
    world.sit(1)
    world.type(1, "deal")
    world.restore(lambda data: lose_the_rules(Match(*data["matches"][0])._asdict()))
    world.run()
    assert (world.wallet(1), world.chips[PURSE], world.table.holdings()) == (5000, 100_000, {})
    assert said(world)[-3:] == ["void", "match_paid", "prompt"]
