"""Player n takes seat n throughout."""

from poker_plugin.table import absence
from tests.table.world import World


def started(count, **rules):
    world = World(**rules)
    world.sit(*range(1, count + 1))
    world.next_hand()
    return world


def test_the_button_and_the_blinds_go_round():
    world = World()
    world.sit(1, 2, 3)
    assert [world.next_hand() for _ in range(4)] == [
        "button 1, small 2, big 3",
        "button 2, small 3, big 1",
        "button 3, small 1, big 2",
        "button 1, small 2, big 3",
    ]


def test_heads_up_the_button_posts_the_small_blind_and_is_dealt_last():
    world = World()
    world.sit(1, 2)
    assert world.next_hand() == "button 1, small 1, big 2"
    assert world.table.running.entrants[-1].seat == world.actor == 1
    assert world.next_hand() == "button 2, small 2, big 1"


def test_when_the_big_blind_leaves_the_small_blind_and_then_the_button_are_dead():
    world = started(5)
    world.run(world.flow.leave, 3)
    assert world.next_hand() == "button 2, big 4"
    assert world.table.running.record.setup.missing_blind == 1
    assert world.next_hand() == "button 3, small 4, big 5"
    assert world.next_hand() == "button 4, small 5, big 1"


def test_nobody_posts_the_big_blind_twice_when_the_table_shrinks_to_two():
    for leaver, expected in [
        (1, "button 3, small 3, big 2"),
        (2, "button 3, small 3, big 1"),
        (3, "button 2, small 2, big 1"),
    ]:
        world = started(3)
        world.run(world.flow.leave, leaver)
        assert world.next_hand() == expected


def test_a_third_player_is_dealt_in_at_once_wherever_the_button_is():
    world = started(2)
    world.sit(3)
    assert world.next_hand() == "button 1, small 2, big 3"
    world = started(2)
    world.next_hand()
    world.sit(3)
    assert world.next_hand() == "button 3, small 1, big 2"


def test_nobody_comes_in_between_the_button_and_the_small_blind():
    world = started(5)
    world.run(world.flow.leave, 4)
    assert world.next_hand() == "button 2, small 3, big 5"
    world.sit(6)
    assert world.table.seat_of(6).number == 4
    assert world.next_hand() == "button 3, small 5, big 1"
    assert world.dealt == [1, 2, 3, 5]
    world.next_hand()
    assert world.dealt == [1, 2, 3, 4, 5]


def missed_both_blinds():
    world = started(5)
    world.run(absence.go_away, 4)
    assert world.next_hand() == "button 2, small 3, big 5"
    assert world.next_hand() == "button 3, small 5, big 1"
    return world


def test_who_missed_the_blinds_waits_for_the_big_blind():
    world = missed_both_blinds()
    world.run(world.flow.come_back, 4)
    for _ in range(2):
        world.next_hand()
        assert 4 not in world.dealt
    assert world.next_hand() == "button 2, small 3, big 4"
    assert not world.table.seat_of(4).owes


def test_or_posts_the_big_one_live_and_the_small_one_dead():
    world = missed_both_blinds()
    world.run(world.flow.come_back, 4, True)
    assert world.next_hand() == "button 5, small 1, big 2, live_post 4, dead 4"
    assert world.next_hand() == "button 1, small 2, big 3"


def test_who_missed_only_the_small_blind_posts_it_dead():
    world = started(5)
    world.run(absence.go_away, 3)
    assert world.next_hand() == "button 2, big 4"
    world.run(world.flow.come_back, 3, True)
    assert world.next_hand() == "button 3, small 4, big 5, dead 3"


def test_standing_up_does_not_shake_off_missed_blinds():
    world = missed_both_blinds()
    world.run(world.flow.leave, 4)
    world.sit(4)
    assert world.table.seat_of(4).owes_big


def test_missed_blinds_are_forgiven_when_there_would_be_no_game():
    world = missed_both_blinds()
    world.run(world.flow.come_back, 4)
    for player in (1, 2, 3):
        world.run(world.flow.leave, player)
    assert world.next_hand() == "button 5, small 5, big 4"


def test_a_newcomer_posts_in_fixed_limit_only():
    for limit, posts in [("fixed-limit", ", live_post 5"), ("no-limit", ""), ("pot-limit", "")]:
        world = started(4, limit=limit)
        world.sit(5)
        assert world.next_hand() == "button 2, small 3, big 4" + posts
        assert 5 in world.dealt
