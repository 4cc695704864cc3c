"""Razz at a table: antes and a bring-in, in place of a button and blinds."""

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.table import absence
from poker_plugin.table.poker import premoves
from tests.table.world import World, moves, said, three


def razz(**rules):
    return three(variant="razz", small_blind=4, big_blind=10, **rules)


def in_turn(world):
    deal = world.table.deal
    return [deal.entrants[position].player.id for position in deal.hand.round.ring]


STAKES = {
    "a quarter of the big blind": ({"small_blind": 10, "big_blind": 20}, 5, 10),
    "rounded down": ({"small_blind": 4, "big_blind": 10}, 2, 4),
    "at least one chip": ({}, 1, 1),
    "as the owner has set them": ({"big_blind": 10, "ante": 1, "bring_in": 3}, 1, 3),
}


@pytest.mark.parametrize(("rules", "ante", "bring_in"), STAKES.values(), ids=STAKES)
def test_everyone_antes_one_brings_in_and_there_is_no_button(rules, ante, bring_in):
    world = three(variant="razz", **rules)
    view = world.view(world.actor)
    assert world.table.deal.record.setup.posts == tuple(("ante", at, ante) for at in range(3))
    assert (view.options[0], view.button) == (("bring", bring_in, bring_in), None)
    assert "hand_no_button" in said(world)


def test_a_tournaments_ante_and_bring_in_rise_with_its_levels():
    rules = World(game="tournament", variant="razz").rules
    assert [rules.stakes(level)[2:] for level in (1, 2, 4)] == [(5, 10), (7, 15), (25, 50)]


def test_nobody_owes_a_blind_for_coming_late_sitting_out_or_standing_up():
    world = razz()
    world.sit(4)
    world.run(absence.go_away, 2)
    for _ in range(3):
        world.next_hand()
    world.run(world.flow.come_back, 2)
    world.run(world.flow.leave, 1)
    world.sit(1)
    assert not any(seat.owes for seat in world.table.seats)
    assert world.next_hand() == "ante 2, ante 3, ante 4, ante 5"


def test_blinds_that_were_missed_before_it_are_not_owed():
    world = World()
    world.sit(1, 2, 3, 4)
    world.next_hand()
    world.run(absence.go_away, 4)
    world.next_hand()
    world.run(world.flow.come_back, 4)
    assert world.table.seat_of(4).owes_big
    world.change(variant="razz")
    assert world.next_hand() == "ante 1, ante 2, ante 3, ante 4"
    assert not world.table.seat_of(4).owes


def test_the_button_and_the_blinds_go_on_afterwards_from_where_they_were():
    world = three()
    world.change(variant="razz")
    assert [world.next_hand() for _ in range(2)] == ["ante 1, ante 2, ante 3"] * 2
    world.change(variant="holdem")
    assert world.next_hand() == "button 2, small 3, big 1"


def test_a_time_out_brings_in():
    world = razz()
    opener = world.actor
    while world.actor == opener:
        world.tick()
    assert (moves(world), world.table.seat_of(opener).time_outs) == (["bring"], 1)
    assert world.view(None).row(opener).bet == 4


def test_leaving_does_not_dodge_the_bring_in():
    world = razz()
    opener = world.actor
    world.run(world.flow.leave, opener)
    assert (moves(world), world.wallet(opener)) == (["bring", "leave"], 5000 - 2 - 4)
    assert world.view(world.actor).option("call") == ("call", 4, 4)


def test_leaving_before_somebody_elses_bring_in_costs_only_the_ante():
    world = razz()
    opener, other, _last = in_turn(world)
    deadline = world.deadline
    world.now += 5
    world.run(world.flow.leave, other)
    assert (world.wallet(other), world.actor, world.deadline) == (4998, opener, deadline)


@pytest.mark.parametrize("verb", ["fold", "check/fold", "call"])
def test_whoever_must_bring_in_cannot_choose_another_move_in_advance(verb):
    world = razz()
    with pytest.raises(Refusal, match="bring_first"):
        world.run(premoves.choose, world.actor, verb)


PREMOVES = {
    "a call is of the bring-in": (("call",), "bring", ["call"]),
    "a call lapses if the bet is completed": (("call",), "bet", []),
    "a call with a limit is of the full bet too": (("call", 10), "bet", ["call"]),
    "check or fold folds": (("check/fold",), "bring", ["fold"]),
}


@pytest.mark.parametrize(("premove", "opening", "made"), PREMOVES.values(), ids=PREMOVES)
def test_a_move_chosen_before_the_bring_in(premove, opening, made):
    world = razz()
    world.run(premoves.choose, in_turn(world)[1], *premove)
    world.act(opening)
    assert moves(world)[1:] == made
    assert ("next_lapsed_price" in said(world)) == (not made)


def test_nobody_can_choose_to_check_behind_a_bring_in_that_is_still_to_come():
    world = razz()
    with pytest.raises(Refusal, match="next_cannot_check"):
        world.run(premoves.choose, in_turn(world)[1], "check")


def test_an_absent_tournament_player_brings_in_and_is_folded_at_their_next_turn():
    world = World(game="tournament", variant="razz", countdown=0)
    world.sit(1, 2)
    world.tick()
    absent = world.actor
    world.run(absence.go_away, absent)
    assert moves(world) == ["bring"]
    world.act("call")
    if world.table.running:
        world.act("check")
    assert moves(world)[-1] == "fold"
    assert world.table.seat_of(absent).stack == 1500 - 5 - 10
