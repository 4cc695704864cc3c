"""Triple draw at a table. P1 has the button, so P2 draws first."""

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table import absence, seats
from poker_plugin.table.poker import premoves
from poker_plugin.table.state import Player
from tests.table.world import World, moves, said, three


def to_the_draw(world):
    while world.table.deal.hand.is_betting:
        world.act(world.view(world.actor).option("call", "check").verb)
    return world


def drawing():
    return to_the_draw(three(variant="triple-draw"))


def with_p1_all_in():
    world = World(variant="triple-draw", limit="no-limit")
    world.sit(1, chips=40)
    world.sit(2, 3)
    world.tick()
    world.act("raise", 40)
    return to_the_draw(world)


def test_a_time_out_stands_pat():
    world = drawing()
    held = world.view(2).row(2).cards
    while world.actor == 2:
        world.tick()
    assert (world.view(2).row(2).cards, world.table.seat_of(2).time_outs) == (held, 1)
    assert (moves(world)[3:], world.view(3).seconds) == (["draw"], 30)


def test_a_discard_and_its_replacement_are_told_to_their_owner_alone():
    world = drawing()
    world.run(seats.watch, Player(9, "P9"))
    steps = world.draw(2), world.draw(0), world.draw(0)
    told = [
        (r.what.event, r.to) for step in steps for r in step.reports if hasattr(r.what, "event")
    ]
    secret = [(event.kind, len(event.cards), to) for event, to in told if event.cards]
    assert secret == [("discard", 2, (2,)), ("drawn", 2, (2,))]


@pytest.mark.parametrize(("leaver", "waited_for"), [(2, 3), (3, 1), (1, 3)])
def test_leaving_in_a_draw_folds_and_the_draw_goes_on(leaver, waited_for):
    world = drawing()
    world.draw(3)
    world.run(world.flow.leave, leaver)
    assert (world.wallet(leaver), world.actor) == (4998, waited_for)
    while not world.table.deal.hand.is_betting:
        world.draw(1)
    assert [len(row.cards) for row in world.view(None).seats] == [5, 5]


def test_the_last_player_in_a_draw_wins_when_the_others_leave():
    world = drawing()
    world.draw(3)
    world.run(world.flow.leave, 3)
    world.run(world.flow.leave, 1)
    assert (world.table.running, world.table.seat_of(2).stack) == (None, 204)


def test_a_player_who_is_all_in_still_draws():
    world = with_p1_all_in()
    world.draw(0)
    world.draw(0)
    assert (world.actor, world.view(1).options) == (1, (("draw", 0, 5),))


def test_someone_who_leaves_all_in_stands_pat_with_no_wait_and_can_win():
    world = with_p1_all_in()
    held, start = world.view(1).row(1).cards, world.now
    world.run(world.flow.leave, 1)
    assert "hand_plays_on" in said(world)
    while (deal := world.table.running) and not deal.hand.showdown:
        world.act("check") if deal.hand.is_betting else world.draw(5)
    while world.table.running:
        world.act("show")
    hand = world.table.deal.hand
    assert (hand.layout.hands[2], world.now) == (held, start)
    assert (2 in hand.showdown.shown, world.wallet(1)) == (True, 4960 + hand.awards()[2])


def test_a_move_in_advance_lapses_at_the_draw_and_none_is_chosen_during_it():
    world = three(variant="triple-draw")
    world.act("call")
    world.run(premoves.choose, 1, "check/fold")
    to_the_draw(world)
    assert ("next_lapsed_street" in said(world), world.table.deal.premoves) == (True, ())
    assert [world.view(player).owed for player in (1, 2, 3)] == [None] * 3
    for player in (2, 3):
        with pytest.raises(Refusal, match="next_drawing"):
            world.run(premoves.choose, player, "fold")


def test_a_move_can_be_chosen_in_advance_once_the_draw_is_over():
    world = drawing()
    for _ in range(3):
        world.draw(1)
    world.run(premoves.choose, 3, "check")
    world.act("check")
    assert (moves(world)[-2:], world.actor) == (["check", "check"], 1)


def test_an_absent_tournament_player_stands_pat_and_is_then_folded():
    world = World(game="tournament", variant="triple-draw", countdown=0)
    world.sit(1, 2)
    world.tick()
    absent = to_the_draw(world).actor
    world.run(absence.go_away, absent)
    assert (moves(world)[2:], world.actor) == (["draw"], 3 - absent)
    world.draw(1)
    assert (moves(world)[-1], world.table.seat_of(absent).stack) == ("fold", 1480)


def test_a_half_made_draw_and_the_reshuffle_that_ends_it_survive_a_reload():
    worlds = kept, reloaded = World(variant="triple-draw"), World(variant="triple-draw")
    for world in worlds:
        world.sit(1, 2, 3, 4, 5, 6)
        world.tick()
        to_the_draw(world)
    for _ in range(6):
        kept.draw(5)
        reloaded.draw(5)
        reloaded.restore()
        assert reloaded.table.deal.hand == kept.table.deal.hand
    hands = reloaded.table.deal.hand.layout.hands
    assert len({card for hand in hands for card in hand}) == 30
    assert "reshuffle" in [r.what.event.kind for r in reloaded.reports if hasattr(r.what, "event")]
