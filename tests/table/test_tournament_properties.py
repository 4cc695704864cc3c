"""Random people at a random tournament table, with the invariants checked after every step."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from poker_plugin.table import kinds, running
from poker_plugin.table.step import PURSE
from tests.table import test_properties as cash
from tests.table.world import World


def random_rules(rng):
    seats = rng.randint(2, 10)
    return {
        "limit": rng.choice(["no-limit", "pot-limit", "fixed-limit"]),
        "seats": seats,
        "bots": rng.choice([0, 0, 1, seats - 1]),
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
    world.rules = replace(world.rules, **random_rules(world.rng))
    return world


def random_step(world):
    rng, table = world.rng, world.table
    if table.running and not table.paused and world.actor > 0 and rng.random() < 0.5:
        options = table.deal.hand.options(table.deal.hand.turn[0])
        verb, least, most = rng.choice([*options, options[1], options[1]])
        return world.act(verb, rng.choice([least, most]))
    if world.deadline is not None and rng.random() < (0.4 if table.field else 0.15):
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.01:
        world.rules = replace(world.rules, **random_rules(rng))
    player = rng.choice([*cash.PEOPLE, *(s.player.id for s in table.seats if not s.player.bot)])
    return cash.pick(world, cash.common_choices(world, player, None))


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
        assert deal.record.setup.min_bet == table.rules.blinds(table.level).big_blind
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
    for seed in range(16):
        world = new_world(seed)
        total = sum(world.chips.values())
        for before, step in cash.steps(world, 500, random_step):
            table = world.table
            cash.check_chips(world, total)
            cash.check_secrecy(world, step)
            cash.check_words(world, step)
            cash.check_waiting(world)
            check_tournament(before, table, step)
            assert kinds.decode(world.stored()) == (world.kind, table)
            if table.hands > before.hands and table.number == before.number and table.deal:
                cash.check_blinds(before, table)
            again = world.run()
            assert (again.table, again.reports, again.transfers) == (table, [], []), seed
            seen.update(getattr(what, "event", what)[0] for what, *_ in step.reports)
    rare = {"lapsed", "start_put_off", "returns", "only_bots_left", "prize_later", "deserted"}
    assert rare | {"entry_refunded", "wait_over", "hand_dead_button", "antes"} <= seen.keys()
    assert seen["tournament_over"] > 30


@pytest.mark.parametrize("seed", range(12))
def test_when_everybody_falls_silent_every_entry_is_paid_out_and_the_table_comes_to_rest(seed):
    world = new_world(seed)
    total = sum(world.chips.values())
    list(cash.steps(world, 60, random_step))
    if world.table.paused:
        world.run(running.unpause, world.kind, "Bea")
    while world.deadline is not None:
        world.tick()
        assert world.now < 10_000
    assert not world.table.seats
    assert world.chips[PURSE] + sum(map(world.wallet, range(1, 14))) == total
