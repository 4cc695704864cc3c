"""Random people at a random tournament table, with the invariants checked after every step."""

from collections import Counter
from functools import partial
from itertools import pairwise, product

import pytest

from poker_plugin.games.poker.variants import MENU, VARIANTS
from poker_plugin.table.step import PURSE
from tests.table import test_properties as cash
from tests.table.world import STAFF, World


def random_rules(rng, name, limit=None):
    seats = rng.randint(2, MENU.mix(name).max_seats)
    return {
        "variant": name,
        "limit": limit or rng.choice(cash.LIMITS),
        "seats": seats,
        "bots": rng.choice([0, 1, seats - 1, seats - 1]) * (name == "holdem"),
        "entry": rng.choice([0, 1, 33, 101]),
        "stack": rng.choice([21, 45, 150]),
        "level_time": rng.choice([10, 60]),
        "ante_level": rng.choice([0, 1, 2]),
        "payouts": rng.choice([(), (50, 50), (60, 30, 10)[:seats] if seats > 2 else (100,)]),
        "min_players": rng.choice([2, 2, 4]),
        "countdown": rng.choice([0, 10]),
        "wait": 20,
    }


def new_world(seed):
    world = World(seed, purse=[100_000, 120][seed % 2], game="tournament")
    world.change(**random_rules(world.rng, *cash.opening(seed)))
    return world


def random_step(world):
    rng, table = world.rng, world.table
    if table.running and not table.paused and world.actor > 0 and rng.random() < 0.5:
        verb, least, most = cash.random_option(world)
        return cash.make(world, verb, rng.choice([least, most]))
    if world.deadline is not None and rng.random() < (0.4 if table.field else 0.15):
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.01:
        world.change(**random_rules(rng, world.rules.variant))
    player = rng.choice([*cash.PEOPLE, *(s.player.id for s in table.seats if not s.player.bot)])
    return cash.pick(world, cash.common_choices(world, player, None))


varied_step = partial(cash.varied_step, random_step=random_step, random_rules=random_rules)


def check_tournament(before, table, step):
    if table.field:
        in_play = sum(seat.stack for seat in table.seats) + sum(e.stake for e in table.entrants)
        assert in_play == table.rules.stack * len(table.field)
        playing = [seat.player.id for seat in table.seats]
        assert len(playing) > 1
        assert max(playing) > 0
        out = [placing.player.id for placing in table.placings]
        assert sorted(playing + out) == sorted(player.id for player in table.field)
    if before.field and table.number == before.number and table.field:
        assert table.rules == before.rules
        assert table.level == before.level or table.hands > before.hands
        assert not step.transfers
    if deal := table.running:
        assert {each.seat for each in deal.entrants} == {seat.number for seat in table.seats}
        assert deal.record.setup.min_bet == table.playing.stakes(table.level).big_blind
        if deal.hand.showdown and not all(deal.hand.round.stacks):
            assert sorted(deal.hand.showdown.shown) == list(deal.hand.round.live)
    for result in step.results:
        assert sum(result.nets.values()) == 0
        bots = sum(net for player, net in result.nets.items() if player.bot)
        assert sum(chips for _player, chips in step.from_house) == -bots
    if step.results and table.placings:
        prizes = [placing.prize for placing in table.placings]
        assert all(better >= worse - 1 for better, worse in pairwise(prizes))
        assert table.placings[0].place == 1


def test_the_invariants_hold_whatever_people_do_and_the_rare_paths_are_reached():
    seen = Counter()
    for seed in cash.SEEDS:
        world = new_world(seed)
        total = sum(world.chips.values())
        for before, step in cash.steps(world, 500, varied_step):
            table = world.table
            cash.check_step(world, step, total)
            check_tournament(before, table, step)
            if table.hands > before.hands and table.number == before.number and table.deal:
                cash.check_blinds(before, table)
            seen.update(cash.kinds_of(step))
    rare = {"lapsed", "start_put_off", "returns", "only_bots_left", "prize_later", "deserted"}
    assert rare | {"entry_refunded", "wait_over", "hand_dead_button", "antes"} <= seen.keys()
    assert {"bring", "drawn", *product(VARIANTS, cash.LIMITS)} <= seen.keys()
    assert seen["tournament_over"] > 90


@pytest.mark.parametrize("seed", range(12))
def test_when_everybody_falls_silent_every_entry_is_paid_out_and_the_table_comes_to_rest(seed):
    world = new_world(seed)
    total = sum(world.chips.values())
    list(cash.steps(world, 60, varied_step))
    if world.table.paused:
        world.run(world.flow.unpause, STAFF)
    while world.deadline is not None:
        world.tick()
        assert world.now < 10_000
    assert not world.table.seats
    assert world.chips[PURSE] + sum(map(world.wallet, range(1, 14))) == total
