"""Random people at the tables of the house, with the invariants checked after every step."""

import json
from dataclasses import replace
from functools import partial

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.text.card_styles import Style
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.narration import narration
from tests.table import checks
from tests.table.test_properties import at_any_table, pick, rename
from tests.table.world import STAFF, World

PEOPLE = range(1, 8)
WAGERS = ("", "5", "100 fortune 25", "10 acehigh 3 progressive", "1", "all")
GAMES = {
    "one-card": lambda rng: {"stake": rng.choice([0, 7, 500]), "seats": rng.randint(1, 5)},
    "stay-or-fold": lambda rng: {"stake": rng.choice([0, 7, 500]), "prize": rng.choice([9, 300])},
    "pai-gow": lambda rng: {"jackpot_growth": rng.choice([0, 50]), "seats": rng.randint(1, 6)},
}


def typed_move(world, player):
    rng, options = world.rng, world.view(player).options
    if not options or rng.random() < 0.1:
        return rng.choice(world.kind.voice.verbs), rng.choice(["", "3", "x"])
    verb, least, most = rng.choice([*options, options[-1]])
    if verb == "split":
        return verb, rng.choice(["best", "house", "A K"])
    if world.kind.name == "pai-gow":
        return verb, rng.choice(WAGERS)
    return verb, rng.choice(["min", "max", "pot"]) if most > least else ""


def random_step(world, player):
    rng = world.rng
    if world.table.seat_of(player) and rng.random() < 0.7:
        return world.type(player, *typed_move(world, player))
    if rng.random() < 0.05:
        return rename(world)
    if world.deadline is not None and rng.random() < 0.3:
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.03:
        world.rules = replace(world.rules, **GAMES[world.kind.name](rng))
    rebuy = 2, world.flow.rebuy, player, None, world.wallet(player)
    return pick(world, [*at_any_table(world, player), rebuy])


def steps(world, count):
    world.rules = replace(world.rules, **GAMES[world.kind.name](world.rng))
    for _ in range(count):
        player = world.rng.choice([*PEOPLE, *(seat.player.id for seat in world.table.seats * 5)])
        try:
            yield random_step(world, player)
        except Refusal as refusal:
            checks.check_refusal(world, refusal, player)


def check_viewers(world, step):
    table, voice = world.table, world.kind.voice
    for viewer in (player.id for player in table.humans):
        view, style = world.view(viewer), world.rng.choice(list(Style))
        allowed = {
            c for d in table.deals for c in d.record.game.may_see(d.hand, d.position_of(viewer))
        }
        seen = {card for row in view.seats for card in row.cards + row.board}
        assert seen | set(view.board) <= allowed | {HIDDEN}
        heard = [r for r in step.reports if r.to is None or viewer in r.to]
        reader = world.viewer(viewer, style)
        words = narration(voice, heard, partial(world.view, viewer), True, reader)
        words += voice.screen(view, reader)
        assert "{" not in checks.check_masked(words)
        assert json.loads(json.dumps(client_message(view, reader))) == client_message(view, reader)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_the_invariants_hold_whatever_people_do(game, seed):
    world = World(seed, purse=[10**7, 1200][seed % 2], game=game)
    total = sum(world.chips.values())
    for step in steps(world, 400):
        checks.check_chips(world, total)
        check_viewers(world, step)
        checks.check_facts(step)
        if world.rng.random() < 0.03:
            checks.check_names(world, step)
        checks.check_storage(world)
        checks.check_nothing_is_due(world)
    assert world.table.hands >= 3


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_when_everybody_falls_silent_the_table_pays_them_and_comes_to_rest(game, seed):
    world = World(seed, purse=10**7, game=game)
    total = sum(world.chips.values())
    list(steps(world, 100))
    if world.table.paused:
        world.run(world.flow.unpause, STAFF)
    for _ in range(2000):
        if world.deadline is None:
            break
        world.tick()
    assert (world.deadline, world.table.seats, world.table.holdings()) == (None, (), {})
    checks.check_chips(world, total)
