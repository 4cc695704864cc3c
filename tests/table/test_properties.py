"""Random people at a random table, with the invariants checked after every step."""

from itertools import product

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.games.poker.variants import MENU, VARIANTS
from poker_plugin.table import absence, seats, waiting
from poker_plugin.table.cash import auto
from poker_plugin.table.poker import premoves, rotation
from poker_plugin.table.state import Player, Waiter
from tests.table import checks
from tests.table.world import STAFF, World

PEOPLE = range(1, 13)
LIMITS = "no-limit", "pot-limit", "fixed-limit"
# Only Hold'em has computer players, so it comes more often.
OPENING_GAMES = "holdem", "holdem", *MENU.names, "short-deck, holdem, razz"
SEEDS = range(len(OPENING_GAMES) * len(LIMITS))  # so that each game opens at each limit


def opening(seed):
    return OPENING_GAMES[seed % len(OPENING_GAMES)], LIMITS[seed % len(LIMITS)]


def random_rules(rng, name="holdem", limit=None):
    mix = MENU.mix(name)
    seats, limit = rng.randint(2, mix.max_seats), limit or rng.choice(LIMITS)
    straddles = any(
        leg.variant.has_blinds and (leg.limit if mix.rotates else limit) != "fixed-limit"
        for leg in mix.legs
    )
    return {
        "variant": name,
        "limit": limit,
        "straddle": rng.choice(["off", "optional", "always"]) if straddles else "off",
        "small_blind": rng.choice([1, 3, 5]),
        "big_blind": 5,
        "ante": rng.choice([0, 0, 2]),
        "min_buy_in": 7,
        "max_buy_in": rng.choice([30, 300]),
        "seats": seats,
        "bots": rng.choice([0, 0, 0, 1, seats - 1]) * (name == "holdem"),
        "rake": rng.choice([0, 20]),
    }


def random_step(world):
    """One thing that somebody does, allowed or not."""
    rng, deal = world.rng, world.table.deal
    player = rng.choice([*PEOPLE, *(each.id for each in world.table.humans)])
    if world.table.running and rng.random() < 0.03:
        return world.run(world.flow.leave, rng.choice(deal.entrants).player.id)
    if world.table.running and not world.table.paused and world.actor > 0 and rng.random() < 0.6:
        verb, least, most = random_option(world)
        return make(world, verb, rng.choice([least, least, most, rng.randint(least, most)]))
    if world.deadline is not None and rng.random() < 0.45:
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.01 and world.table.hands > 1:  # the opening rules get a whole hand
        world.change(**random_rules(rng, world.rules.variant))
    chips = rng.choice([None, rng.randint(1, 60)])
    choices = [
        *common_choices(world, player, chips),
        (5, world.flow.rebuy, player, chips, world.wallet(player)),
        (1, auto.top_up, player, chips),
        (2, auto.straddle, player, rng.random() < 0.8),
    ]
    return pick(world, choices)


def varied_step(world, random_step=random_step, random_rules=random_rules):
    """Now and then somebody's looks change, or the game does, or they try another game's move."""
    rng, luck = world.rng, world.rng.random()
    if luck < 0.005 and world.table.hands > 1:
        world.change(**random_rules(rng, rng.choice(OPENING_GAMES)))
    elif luck < 0.03:
        return rename(world)
    elif luck < 0.04:
        move = rng.choice([("bring",), ("draw", "none"), ("draw", "As 7"), ("allin",)])
        return world.type(world.actor if world.table.running else 1, *move)
    elif luck < 0.07 and world.table.seats:  # so that blinds are missed, and posted
        seat = rng.choice(world.table.seats)
        if seat.away or seat.owes:
            return world.run(world.flow.come_back, seat.player.id, True)
        if not seat.player.bot and rng.random() < 0.4:
            return world.run(absence.go_away, seat.player.id)
    return random_step(world)


def rename(world):
    player = world.rng.choice([1, *(each.id for each in world.table.humans)])
    return world.run(seats.rename, player, f"P{world.rng.randrange(20)}")


def random_option(world):
    """Staying in is the likeliest."""
    hand = world.table.deal.hand
    options = hand.options(hand.turn[0])
    return world.rng.choice([*options, *options[1:2] * 2])


def make(world, verb, amount):
    return (
        world.draw(amount or world.rng.choice([0, 5]))
        if verb == "draw"
        else world.act(verb, amount)
    )


def pick(world, choices):
    return world.run(*world.rng.choices(choices, [choice[0] for choice in choices])[0][1:])


def at_any_table(world, player, chips=None):
    """What people and staff do in every game, each with its weight."""
    who, patient = Player(player, f"P{player}"), world.rng.random() < 0.5
    return [
        (5, world.flow.sit, Waiter(who, chips), world.wallet(player), patient),
        (0.3, waiting.give_up, player),
        (1.5, world.flow.leave, player),
        (0.5, seats.watch, who),
        (1, absence.go_away, player),
        (4, world.flow.come_back, player, world.rng.random() < 0.5),
        (0.5, absence.disconnect, player, player % 2 == 0),
        (4, absence.reconnect, player),
        (0.2, world.flow.resume),
        (0.1, world.flow.void, STAFF),
        (0.1, world.flow.pause, STAFF),
        (10 * world.table.paused, world.flow.unpause, STAFF),
        (0.03, world.flow.close),
    ]


def common_choices(world, player, chips):
    """And at any poker table."""
    rng = world.rng
    premove = rng.choice([("fold",), ("check",), ("check/fold",), ("call",), ("call", 20)])
    return [
        *at_any_table(world, player, chips),
        (6, premoves.choose, player, *premove),
        (0.5, premoves.cancel, player),
        (2, world.flow.take_time, player),
        (3 * world.rules.mix.chosen, rotation.choose, player, rng.choice(MENU.names)),
        (1, seats.choose, player, rng.choice(["muck", "time"]), rng.random() < 0.7),
        (2, world.flow.act, player, Request(rng.choice(["fold", "call", "show", "muck"]))),
    ]


def steps(world, count, random_step=random_step):
    for _ in range(count):
        before = world.table
        try:
            yield before, random_step(world)
        except Refusal as refusal:
            checks.check_refusal(world, refusal)
            assert world.table is before


def check_blinds(before, table):
    """The big blind moves on, and the hand is dealt clockwise from the button."""
    seats = [entrant.seat for entrant in table.deal.entrants]
    if not table.deal.hand.layout.variant.has_button:
        assert [post.kind for post in table.deal.record.setup.posts] == ["ante"] * len(seats)
        assert (table.button, seats) == (before.button, sorted(seats))
        assert not any(seat.owes for seat in table.seats)
        return
    button, small, big = table.button
    assert seats == sorted(seats, key=lambda seat: (seat - button - 1) % 10)
    if not table.deal.hand.layout.variant.has_blinds:
        *antes, blind = table.deal.record.setup.posts
        assert (len(antes), blind) == (
            len(seats),
            ("button_blind", len(seats) - 1, antes[0].amount),
        )
        assert seats[-1] == button
        assert not before.button or button != before.button.button
        return
    assert not before.button or big != before.button.big
    if len(seats) == 2:
        assert seats == [big, small] == [big, button]
    else:
        assert seats.index(big) == (small in seats)


def check_step(world, step, total):
    checks.check_chips(world, total)
    checks.check_secrecy(world, step)
    checks.check_facts(step)
    checks.check_words(world, step, PEOPLE)
    if world.rng.random() < 0.03:
        checks.check_names(world, step)
    checks.check_waiting(world)
    checks.check_storage(world)
    checks.check_nothing_is_due(world)


def kinds_of(step):
    """What is reported, and each variant and limit that a hand has ended under."""
    yield from (getattr(what, "event", what)[0] for what, *_ in step.reports)
    for played in step.finished:
        yield played.record.game.variant.name, played.record.setup.limit


def new_world(seed, purse=100_000):
    world = World(seed, purse)
    world.change(**random_rules(world.rng, *opening(seed)))
    return world


def test_the_invariants_hold_whatever_people_do_and_the_rare_paths_are_reached():
    seen = set()
    for seed in SEEDS:
        world = new_world(seed, purse=[100_000, 120][seed % 2])
        total = sum(world.chips.values())
        for before, step in steps(world, 700, varied_step):
            table = world.table
            check_step(world, step, total)
            if table.hands > before.hands:
                check_blinds(before, table)
            if (deal := table.running) and not table.paused:
                assert 0 < world.deadline - world.now <= table.rules.clock + deal.extra + 1e-6
            seen.update(kinds_of(step))
        assert world.table.hands >= 3, seed
    rare = {"split", "dead_blind", "live_post", "hand_dead_button", "paid_after_leaving", "muck"}
    rare |= {"rake", "pauses", "voids", "straddle", "waits", "waits_for_bot", "wait_over"}
    rare |= {"next_lapsed_price", "next_lapsed_street", "time_drawn"}
    rare |= {"absent", "time_out", "warning", "waiting_for_button", "void"}
    rare |= {"new_variant", "bring", "complete", "pat", "drawn", "hand_plays_on"}
    rare |= {"button_blind", "chooses", "chosen_for_later", "choose_next"}
    assert (rare | {*product(VARIANTS, LIMITS)}) - seen == set()


LAST_CARDS = {
    name: "river" if each.board_cards else "reshuffle" if each.draws else "common"
    for name, each in VARIANTS.items()
}


@pytest.mark.parametrize("limit", LIMITS)
@pytest.mark.parametrize(("variant", "rare"), LAST_CARDS.items())
def test_the_invariants_hold_when_a_full_table_plays_to_the_end_of_the_deck(variant, rare, limit):
    world = World(LIMITS.index(limit), variant=variant, limit=limit, min_buy_in=3)
    total, seen = sum(world.chips.values()), set()
    for player in PEOPLE[: world.rules.seats]:
        world.sit(player, chips=world.rng.choice([3, 9, 60]))
    world.tick()
    while world.table.running:
        if world.actor:
            options = [each for each in world.view(world.actor).options if each.verb != "fold"]
            verb, least, most = world.rng.choice([options[0], *options])
            step = make(world, verb, world.rng.choice([least, most]))
        else:
            step = world.tick()
        check_step(world, step, total)
        checks.check_names(world, step)
        seen.update(kinds_of(step))
    assert {rare, "show", (variant, limit)} <= seen


@pytest.mark.parametrize("seed", range(20))
def test_when_everybody_falls_silent_the_table_pays_them_and_comes_to_rest(seed):
    world = new_world(seed)
    total = sum(world.chips.values())
    list(steps(world, 150, varied_step))
    if world.table.paused:
        world.run(world.flow.unpause, STAFF)
    for _ in range(2000):
        if world.deadline is None:
            break
        world.tick()
    assert world.deadline is None
    assert sum(not seat.player.bot for seat in world.table.seats) <= 1
    checks.check_chips(world, total)
