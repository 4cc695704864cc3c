"""Random people at a random table, with the invariants checked after every step."""

import json
from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.protocol import Action
from poker_plugin.table import absence, chairs, kinds, running, waiting
from poker_plugin.table.holdem import choices as standing
from poker_plugin.table.holdem import plans, seating, time_bank
from poker_plugin.table.state import Guest, Player
from poker_plugin.table.step import Staged
from poker_plugin.table.telling import wording
from poker_plugin.text.card_styles import Style
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.wording import explain
from tests.table.world import World

PEOPLE = range(1, 13)


def random_rules(rng):
    seats = rng.randint(2, 10)
    limit = rng.choice(["no-limit", "pot-limit", "fixed-limit"])
    return {
        "limit": limit,
        "straddle": "off" if limit == "fixed-limit" else rng.choice(["off", "optional", "always"]),
        "small_blind": rng.choice([1, 3, 5]),
        "big_blind": 5,
        "ante": rng.choice([0, 0, 2]),
        "min_buy_in": 7,
        "max_buy_in": rng.choice([30, 300]),
        "seats": seats,
        "bots": rng.choice([0, 0, 0, 1, seats - 1]),
        "rake": rng.choice([0, 20]),
    }


def random_step(world):
    """One thing that somebody does, allowed or not."""
    rng, deal = world.rng, world.table.deal
    player = rng.choice([*PEOPLE, *(each.id for each in world.table.humans)])
    if world.table.running and rng.random() < 0.03:
        return world.run(seating.leave, rng.choice(deal.entrants).player.id)
    if world.table.running and not world.table.paused and world.actor > 0 and rng.random() < 0.6:
        options = deal.hand.options(deal.hand.turn[0])
        verb, least, most = rng.choice([*options, options[1], options[1]])
        return world.act(verb, rng.choice([least, least, most, rng.randint(least, most)]))
    if world.deadline is not None and rng.random() < 0.45:
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.01:
        world.rules = replace(world.rules, **random_rules(rng))
    chips = rng.choice([None, rng.randint(1, 60)])
    choices = [
        *common_choices(world, player, chips),
        (5, chairs.rebuy, player, chips, world.wallet(player)),
        (1, standing.top_up, player, chips),
        (2, standing.straddle, player, rng.random() < 0.8),
    ]
    return pick(world, choices)


def pick(world, choices):
    return world.run(*world.rng.choices(choices, [choice[0] for choice in choices])[0][1:])


def at_any_table(world, player, chips=None):
    """What people and staff do in every game, each with its weight."""
    who, patient = Player(player, f"P{player}"), world.rng.random() < 0.5
    return [
        (5, waiting.sit, world.kind, Guest(who, chips), world.wallet(player), patient),
        (0.3, waiting.give_up, player),
        (1.5, running.leave, world.kind, player),
        (0.5, chairs.watch, who),
        (1, absence.go_away, player),
        (4, absence.come_back, player, world.rng.random() < 0.5),
        (0.5, absence.disconnect, player),
        (4, absence.reconnect, player),
        (0.2, running.resume, world.kind),
        (0.1, running.void, world.kind, "Bea"),
        (0.1, running.pause, "Bea"),
        (10 * world.table.paused, running.unpause, world.kind, "Bea"),
        (0.03, running.close, world.kind),
    ]


def common_choices(world, player, chips):
    """And at any Hold'em table."""
    rng = world.rng
    plan = rng.choice([("fold",), ("check",), ("check/fold",), ("call",), ("call", 20)])
    return [
        *at_any_table(world, player, chips),
        (6, plans.choose, player, *plan),
        (0.5, plans.cancel, player),
        (2, time_bank.draw, player),
        (1, standing.choose, player, rng.choice(["muck", "time"]), rng.random() < 0.7),
        (2, world.kind.flow.act, player, Action(rng.choice(["fold", "call", "show", "muck"]))),
    ]


def steps(world, count, random_step=random_step):
    for _ in range(count):
        before = world.table
        try:
            yield before, random_step(world)
        except Refusal as refusal:
            assert explain(refusal)  # noqa: PT017
            assert world.table is before


def check_chips(world, total):
    seats = {
        holder.player_id: n for holder, n in world.chips.items() if holder.kind == "seat" and n
    }
    assert seats == world.table.holdings()
    assert sum(world.chips.values()) == total


def check_secrecy(world, step):
    deal = world.table.deal
    if deal is None:
        return
    shown = [move.seat for move in deal.record.moves if move.action.verb == "show"]
    public = {
        *deal.hand.board,
        *(card for place in shown for card in deal.record.setup.hole(place)),
    }
    for viewer in [None, *(player.id for player in world.table.humans)]:
        places = [at for at, each in enumerate(deal.entrants) if each.player.id == viewer]
        allowed = public.union(*map(deal.record.setup.hole, places))
        view = world.view(viewer)
        seen = {*view.board, *(card for row in view.seats for card in row.cards)} - {HIDDEN}
        for what, _about, to, _room in step.reports:
            if isinstance(what, Staged) and (to is None or viewer in to):
                seen |= set(what.event.cards)
        assert seen <= allowed


def check_words(world, step):
    style = world.rng.choice(list(Style))
    voice = world.kind.voice
    for report in step.reports:
        listener = world.rng.choice(report.to or [99, *PEOPLE])
        view = world.view(listener)
        words = wording(voice, [report], listener, partial(world.view, listener), True, style)
        if isinstance(report.what, Staged):
            assert words.endswith((".", *"0123456789"))
        elif report.what.key == "prompt" and not view.paused:
            assert words in voice.screen(view, style)
            assert json.loads(json.dumps(client_message(view)))["actions"]
        else:
            assert words


def check_waiting(world):
    table = world.table
    assert len(set(table.humans)) == len(table.humans)
    assert {guest.player for guest in table.waiting} <= set(table.watchers)
    assert not table.waiting or table.paused or not table.has_room(world.rules)


def check_blinds(before, table):
    """The big blind moves on, and the hand is dealt clockwise from the button."""
    button, small, big = table.positions
    seats = [entrant.seat for entrant in table.deal.entrants]
    assert seats == sorted(seats, key=lambda seat: (seat - button - 1) % 10)
    assert not before.positions or big != before.positions.big
    if len(seats) == 2:
        assert seats == [big, small] == [big, button]
    else:
        assert seats.index(big) == (small in seats)


@pytest.mark.parametrize("seed", range(40))
def test_the_invariants_hold_whatever_people_do(seed):
    world = World(seed, purse=[100_000, 120][seed % 2])
    world.rules = replace(world.rules, **random_rules(world.rng))
    total = sum(world.chips.values())
    for before, step in steps(world, 700):
        table = world.table
        check_chips(world, total)
        check_secrecy(world, step)
        check_words(world, step)
        assert kinds.decode(world.stored()) == (world.kind, table)
        if table.hands > before.hands:
            check_blinds(before, table)
        if table.running and not table.paused:
            assert 0 < world.deadline - world.now <= table.rules.clock + table.running.extra + 1e-6
        check_waiting(world)
        # Nothing is left due, so a stale timer does nothing.
        again = world.run()
        assert (again.table, again.reports, again.transfers) == (table, [], [])
    assert world.table.hands >= 3


@pytest.mark.parametrize("seed", range(20))
def test_when_everybody_falls_silent_the_table_pays_them_and_comes_to_rest(seed):
    world = World(seed)
    world.rules = replace(world.rules, **random_rules(world.rng))
    total = sum(world.chips.values())
    list(steps(world, 150))
    if world.table.paused:
        world.run(running.unpause, world.kind, "Bea")
    for _ in range(2000):
        if world.deadline is None:
            break
        world.tick()
    assert world.deadline is None
    assert sum(not seat.player.bot for seat in world.table.seats) <= 1
    check_chips(world, total)


def test_the_random_people_reach_the_rare_paths():
    seen = Counter()
    for seed in range(24):
        world = World(seed)
        world.rules = replace(world.rules, **random_rules(world.rng))
        for _before, step in steps(world, 700):
            seen.update(getattr(what, "event", what)[0] for what, *_ in step.reports)
    rare = {"split", "dead_blind", "live_post", "hand_dead_button", "paid_after_leaving", "muck"}
    rare |= {"rake", "pauses", "voids", "straddle", "waits", "waits_for_bot", "wait_over"}
    rare |= {"next_lapsed_price", "next_lapsed_street", "time_drawn"}
    assert rare | {"absent", "time_out", "warning", "waiting_for_button", "void"} <= seen.keys()
