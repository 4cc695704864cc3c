"""Who is moved, and to which seat."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from poker_plugin.table.calendar import next_start
from poker_plugin.table.poker.button import clockwise
from poker_plugin.table.tournament import seating
from tests.table.tournament.field import Field


def started(seed, players, seats):
    field = Field(seed, seats=seats, max_players=200, schedule="daily 00:10", clock=600)
    field.enter(*range(1, players + 1))
    field.until(lambda: field.first.field)
    field.deal()
    return field


def fold_away(field, part):
    while field.at(part).table.running:
        field.act("fold")


@pytest.mark.parametrize("seed", range(20))
def test_the_next_big_blind_moves_to_the_free_seat_that_has_it_soonest(seed):
    field = started(seed, 12, 6)
    for part in (0, 1):
        fold_away(field, part)
    out = {seat.number for seat in field.rng.sample(field.first.seats, 2)}
    field.at(0).run(seating.vacate, out)
    short, full = field.tables[0], field.tables[1]
    mover = clockwise(full.seats, after=full.button.big)[0].player
    field.tick()
    assert field.sizes == [5, 5]
    number = field.first.seat_of(mover.id).number
    assert number == min(out, key=lambda each: (each - short.button.big - 1) % 6)
    field.until(lambda: field.first.running)
    deal = field.first.deal
    posts = {post.kind: deal.entrants[post.seat].player for post in deal.hand.setup.posts}
    assert posts.get("small_blind") != mover


def test_the_draw_puts_anybody_anywhere():
    seats = set()
    for seed in range(80):
        field = started(seed, 5, 3).of(1)
        seats.add((field.table.part, field.table.seat_of(1).number))
    assert len(seats) == 6


def test_a_schedule_keeps_its_hour_when_the_clocks_change():
    zone = ZoneInfo("Europe/London")
    before = datetime(2030, 3, 30, 20, 0, tzinfo=zone).timestamp()
    assert next_start("", "daily 20:00", before, zone) - before == 23 * 3600
    assert next_start("", "sat 20:00", before, zone) - before == 7 * 24 * 3600 - 3600
    assert next_start("2030-03-30 21:00", "sat 20:00", before, zone) - before == 3600
