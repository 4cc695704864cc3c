from dataclasses import replace

import pytest

from poker_plugin.engine import Refusal, parse_cards
from poker_plugin.engine.layout import stacked_deck
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.export import to_phh
from poker_plugin.games.poker.variants import TournamentPoker
from poker_plugin.history.results import replay_file
from poker_plugin.table import absence
from poker_plugin.table.poker import premoves
from poker_plugin.table.step import PURSE
from tests.table.world import STAFF, World, lose_the_rules


def started(*players, purse=100_000, **rules):
    """A tournament whose first hand has been dealt."""
    world = World(purse=purse, game="tournament", **rules)
    world.sit(*players)
    while not world.table.running:
        world.tick()
    return world


def showdown(world, hands):
    """In the next hand, each of these players has such a stack and cards, and goes all-in."""
    while world.table.running:
        world.act("fold") if world.actor > 0 else world.tick()
    seats = [seat._replace(stack=hands[seat.player.id][0]) for seat in world.table.seats]
    world.table = before = replace(world.table, seats=tuple(seats))
    world.tick()
    holes = [parse_cards(hands[each.player.id][1]) for each in world.table.deal.entrants]
    world.table, world.shuffle = (
        before,
        lambda _: stacked_deck(holes, parse_cards("2c 3d 7h 8s Jc")),
    )
    step = world.tick()
    while deal := world.table.running:
        if world.actor > 0:
            verb, _least, most = deal.hand.options(deal.hand.turn[0])[-1]
            step = world.act(verb, most)
        else:
            step = world.tick()
    return step


def check_or_call(_view, options, _rng):
    return Action(options[1].verb)


def places(world):
    return [(each.player.id, each.place, each.prize) for each in world.table.placings]


def wallets(world, *players):
    return [world.wallet(player) - 5000 for player in players]


def test_it_counts_down_once_there_are_enough_players_and_starts_sooner_when_full():
    world = World(game="tournament", seats=4, min_players=3)
    world.sit(1, 2)
    assert world.deadline == 900
    world.sit(3)
    assert world.deadline == 60
    world.run(world.flow.leave, 3)
    assert (world.deadline, wallets(world, 1, 2, 3)) == (900, [-100, -100, 0])
    world.sit(3, 4)
    assert world.deadline == world.pace.hand_pause
    world.tick()
    assert [seat.stack for seat in world.table.seats] == [1500] * 4


def test_entries_go_back_if_it_never_starts():
    world = World(game="tournament", wait=120)
    world.sit(1)
    world.tick()
    assert (world.now, wallets(world, 1), world.table.seats, world.deadline) == (120, [0], (), None)


def test_seats_are_drawn_at_random():
    seats = set()
    for seed in range(40):
        world = World(seed, game="tournament", countdown=0)
        world.sit(1, 2)
        seats.add(world.table.seat_of(1).number)
    assert seats == {1, 2, 3, 4, 5, 6}


def test_a_change_of_settings_waits_for_the_next_tournament():
    world = World(game="tournament")
    world.sit(1)
    world.rules = replace(world.rules, entry=500, seats=2)
    world.sit(2, 3)
    assert wallets(world, 1, 2, 3) == [-100] * 3
    world.run(world.flow.void, STAFF)
    world.sit(1)
    assert wallets(world, 1, 2, 3) == [-500, 0, 0]


def test_a_level_starts_with_the_next_hand_and_brings_antes():
    world = started(1, 2, level_time=10, clock=600, ante_level=2)
    world.now += 11
    world.act("call")
    assert world.table.deal.hand.options(0)[2].min == 40
    world.next_hand()
    assert [(kind, chips) for kind, _, chips in world.table.deal.record.setup.posts] == [
        *[("ante", 3), ("ante", 3)],
        *[("small_blind", 15), ("big_blind", 30)],
    ]


@pytest.mark.parametrize("in_a_hand", [True, False])
def test_a_level_does_not_run_while_the_table_is_paused_or_the_server_is_down(in_a_hand):
    world = started(1, 2)
    world.now += 20
    world.act("call" if in_a_hand else "fold")
    world.run(world.flow.pause, STAFF)
    for operation in [(world.flow.resume,), (world.flow.unpause, STAFF)]:
        world.now += 5000
        world.run(*operation)
    world.now += 5000
    world.run(world.flow.resume)
    assert (world.table.level, world.view(1).tournament.seconds) == (1, 280)


def test_the_absent_pay_their_blinds_and_are_folded_even_when_a_check_is_free():
    world = started(1, 2)
    present, absent = world.actor, 3 - world.actor
    world.run(absence.go_away, absent)
    world.act("call")
    assert world.table.seat_of(absent).stack == 1480
    world.tick()
    assert world.table.seat_of(present).stack == 1530


def test_somebody_who_stands_up_stays_in_hears_no_cards_and_can_come_back():
    world = started(1, 2, 3)
    world.run(world.flow.leave, 3)
    world.reports.clear()
    world.next_hand()
    assert len(world.dealt) == 3
    assert not [report for report in world.reports if 3 in (report.to or ())]
    world.sit(3)
    assert (world.table.seat_of(3).present, wallets(world, 3)) == (True, [-100])


def test_of_two_who_go_out_together_the_bigger_stack_finishes_higher():
    world = started(1, 2, 3, payouts=(50, 30, 20))
    step = showdown(world, {1: (300, "Kd Kh"), 2: (4000, "Ad Ah"), 3: (200, "Qd Qh")})
    assert places(world) == [(2, 1, 150), (1, 2, 90), (3, 3, 60)]
    assert wallets(world, 1, 2, 3) == [-10, 50, -40]
    assert [sorted(result.nets.values()) for result in step.results] == [[-40, -10, 50]]


def test_equal_stacks_share_their_prizes_to_the_chip():
    world = started(1, 2, 3, entry=11, payouts=(67, 33))
    showdown(world, {1: (250, "Kd Kh"), 2: (4000, "Ad Ah"), 3: (250, "Qd Qh")})
    assert sorted(each[1:] for each in places(world)) == [(1, 22), (2, 5), (2, 6)]


def test_a_void_refunds_those_who_were_out_too():
    world = started(1, 2, 3)
    step = showdown(world, {1: (500, "Kd Kh"), 2: (2000, "Ad Ah"), 3: (2000, "Ac As")})
    assert (places(world), step.results) == ([(1, 3, 0)], [])
    step = world.run(world.flow.void, STAFF)
    assert (wallets(world, 1, 2, 3), step.results, world.deadline) == ([0, 0, 0], [], None)


def test_a_tournament_whose_hand_has_lost_its_rules_is_refunded():
    world = started(1, 2)
    world.restore(lose_the_rules)
    assert world.table.holdings() == {1: 100, 2: 100}
    world.run()
    assert (wallets(world, 1, 2), world.table.holdings()) == ([0, 0], {})


@pytest.mark.parametrize(("players", "raises"), [((1, 2, 3), 2), ((1, 2), 6)])
def test_the_fixed_limit_cap_lifts_only_when_two_are_left_in_the_tournament(
    players, raises, tmp_path
):
    world = started(*players, limit="fixed-limit", max_raises=2)
    if len(players) == 3:
        world.act("fold")
    made = 0
    while made < 6 and world.view(world.actor).option("raise"):
        world.act("raise")
        made += 1
    assert made == raises
    phh = to_phh(world.act("fold").finished[0], "oak")
    assert 'event = "Sit-and-go 1"\nlevel = 1' in phh
    (tmp_path / "oak.phhs").write_text(phh)
    (result,) = replay_file(tmp_path / "oak.phhs")
    assert (result.verdict, result.history.setup.cap_lifts) == ("matches", len(players) == 2)


def test_computer_players_enter_at_the_start_as_far_as_the_purse_goes():
    world = World(purse=250, game="tournament", bots=4)
    world.sit(1)
    assert len(world.table.seats) == 1
    world.tick()
    assert (len(world.table.field), world.chips[PURSE]) == (3, 50)


def test_nobody_past_the_days_limit_enters_against_computer_players():
    world = World(game="tournament", bots=1)
    world.barred.add(1)
    with pytest.raises(Refusal, match="win_limit"):
        world.sit(1)


def test_it_ends_with_the_hand_in_which_the_last_person_goes_out():
    world = started(1, bots=3)
    hands = {-1: (2000, "Ad Ah"), -2: (2000, "Ac As"), -3: (1995, "Kc Ks"), 1: (5, "4d 9h")}
    world.policy = lambda _level: check_or_call
    step = showdown(world, hands)
    assert (places(world)[-1], world.deadline) == ((1, 4, 0), None)
    assert world.chips[PURSE] == 100_100
    assert [chips for _player, chips in step.from_house] == [-100]


def test_a_chip_leader_gains_nothing_by_walking_away_from_computer_players():
    world = started(1, bots=3)
    while world.table.running:
        world.act("fold") if world.actor > 0 else world.tick()
    seats = [seat._replace(stack=300 if seat.player.bot else 5100) for seat in world.table.seats]
    world.table, left = replace(world.table, seats=tuple(seats)), world.now
    world.policy = lambda _level: check_or_call
    world.run(world.flow.leave, 1)
    while world.deadline is not None:
        world.tick()
    assert places(world)[-1] == (1, 4, 0)
    assert 60 <= world.now - left < 90


def test_the_last_player_at_the_table_need_not_blind_the_others_away():
    world = started(1, 2, clock=600)
    world.run(world.flow.leave, 1)
    while world.table.field:
        world.act("fold") if world.table.running and world.actor == 2 else world.tick()
    assert (places(world), world.now < 140) == ([(2, 1, 200), (1, 2, 0)], True)


@pytest.mark.parametrize("payouts", [(), (100,), (34, 33, 33), (50, 20, 10, 10, 5, 5)])
def test_the_prizes_add_up_to_the_entries(payouts):
    for entry in (1, 7, 100, 10**9):
        for players in range(2, 11):
            prizes = TournamentPoker(entry=entry, payouts=payouts, seats=10).prizes(players)
            assert (sum(prizes), len(prizes) <= players) == (entry * players, True)
            assert list(prizes) == sorted(prizes, reverse=True)


@pytest.mark.parametrize("payouts", [(60, 30), (30, 70), (100, 0), (110, -10), "100", (50.0, 50)])
def test_payouts_that_make_no_sense_are_refused(payouts):
    with pytest.raises(Refusal, match="bad_payouts"):
        TournamentPoker(payouts=payouts)


def test_a_seat_that_its_player_has_left_folds_whatever_they_chose_before():
    world = started(1, 2, 3)
    last = world.table.deal.entrants[1].player.id
    world.run(premoves.choose, last, "call", 10**6)
    world.run(world.flow.leave, last)
    world.act("raise", 1500)
    world.act("fold")
    assert world.table.deal.record.moves[-1].action.verb == "fold"
    assert world.table.seat_of(last).stack == 1480


def test_only_first_place_counts_as_a_win_even_with_no_prize():
    step = showdown(started(1, 2, entry=0), {1: (1500, "As Ah"), 2: (1500, "Ks Kh")})
    assert [tally.player.id for tally in step.tallies if tally.won] == [1]


@pytest.mark.parametrize("hands", range(1, 4))
def test_an_early_end_gives_the_odd_chip_from_the_left_of_the_button(hands):
    world = started(1, 2, 3, entry=11, payouts=(67, 33))
    while world.table.running or world.table.hands < hands:
        world.act("fold") if world.table.running else world.tick()
    first, second, _button = [each.player.id for each in world.table.deal.entrants]
    stacks = {first: 1000, second: 1000}
    seats = [s._replace(stack=stacks.get(s.player.id, 2500), away=True) for s in world.table.seats]
    world.table = replace(world.table, seats=tuple(seats), abandoned=world.now)
    world.tick()
    assert wallets(world, first, second) == [6 - 11, 5 - 11]
