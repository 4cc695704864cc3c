"""Random people at the tables of the house, with the invariants checked after every step."""

import json
from dataclasses import replace
from functools import partial

import pytest

from poker_plugin.engine import Refusal
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.table import kinds, running
from poker_plugin.table.telling import wording
from poker_plugin.text.card_styles import Style
from poker_plugin.text.gmcp import client_message
from tests.table.test_properties import at_any_table, check_chips, pick
from tests.table.world import World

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


def random_step(world):
    rng = world.rng
    player = rng.choice([*PEOPLE, *(seat.player.id for seat in world.table.seats * 5)])
    if world.table.seat_of(player) and rng.random() < 0.7:
        return world.run(running.act, world.kind, player, *typed_move(world, player))
    if world.deadline is not None and rng.random() < 0.3:
        return world.tick()
    world.now += rng.random()
    if rng.random() < 0.03:
        world.rules = replace(world.rules, **GAMES[world.kind.name](rng))
    rebuy = 2, world.kind.flow.rebuy, player, None, world.wallet(player)
    return pick(world, [*at_any_table(world, player), rebuy])


def steps(world, count):
    world.rules = replace(world.rules, **GAMES[world.kind.name](world.rng))
    for _ in range(count):
        try:
            yield random_step(world)
        except Refusal as refusal:
            assert world.kind.voice.cause(refusal, world.view(None), Style.LETTERS)  # noqa: PT017


def check_viewers(world, step):
    table, voice = world.table, world.kind.voice
    plays = [each.play for each in getattr(table, "matches", [table]) if each.play]
    for viewer in (player.id for player in table.humans):
        view, style = world.view(viewer), world.rng.choice(list(Style))
        allowed = {c for p in plays for c in p.game.may_see(p.hand, p.place_of(viewer))}
        seen = {card for row in view.seats for card in row.cards + row.board}
        assert seen | set(view.board) <= allowed | {HIDDEN}
        heard = [r for r in step.reports if r.to is None or viewer in r.to]
        words = wording(
            voice, heard, viewer, partial(world.view, viewer), True, style
        ) + voice.screen(view, style)
        assert "{" not in words
        assert json.loads(json.dumps(client_message(view))) == client_message(view)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", GAMES)
def test_the_invariants_hold_whatever_people_do(game, seed):
    world = World(seed, purse=[10**7, 1200][seed % 2], game=game)
    total = sum(world.chips.values())
    for step in steps(world, 400):
        table = world.table
        check_chips(world, total)
        check_viewers(world, step)
        assert kinds.decode(world.stored()) == (world.kind, table)
        again = world.run()
        assert (again.table, again.reports, again.transfers) == (table, [], [])
    assert world.table.hands >= 3


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_when_everybody_falls_silent_the_table_pays_them_and_comes_to_rest(game, seed):
    world = World(seed, purse=10**7, game=game)
    total = sum(world.chips.values())
    list(steps(world, 100))
    if world.table.paused:
        world.run(running.unpause, world.kind, "Bea")
    for _ in range(2000):
        if world.deadline is None:
            break
        world.tick()
    assert (world.deadline, world.table.seats, world.table.holdings()) == (None, (), {})
    check_chips(world, total)
