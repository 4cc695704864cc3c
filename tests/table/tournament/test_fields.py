"""Fields of 2 to 200 at random tables, with the invariants checked after every step."""

from collections import Counter
from contextlib import suppress
from itertools import pairwise

import pytest

from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.poker.variants import MENU, TournamentPoker
from poker_plugin.table import absence
from poker_plugin.table.state import Player
from poker_plugin.table.step import PURSE
from poker_plugin.text.card_styles import Style
from poker_plugin.text.display import Choice
from poker_plugin.text.gmcp import client_message
from poker_plugin.text.narration import narration
from tests.table import checks
from tests.table import test_properties as cash
from tests.table.tournament.field import Field
from tests.table.world import STAFF

SIZES = [2, 3, 4, 5, 7, 9, 10, 11, 12, 13, 17, 18, 19, 21, 25, 30, 37, 60, 101, 200]


def new_field(size, seed):
    field = Field(seed, purse=[100_000, 150][seed % 5 == 4])
    rng, name = field.rng, field.rng.choice(["holdem"] * 6 + ["omaha", "stud", "horse", "badugi"])
    seats = rng.randint(2, MENU.mix(name).max_seats)
    field.change(variant=name)
    field.change(
        seats=seats,
        max_players=min(200, size + 5),
        bots=rng.choice([0, 0, min(3, seats - 1)]) * (name == "holdem"),
        entry=rng.choice([0, 33, 100, 100]),
        stack=rng.choice([45, 100]),
        level_time=60,
        schedule="daily 00:10",
        late=rng.choice([0, 0, 40]),
        reentries=rng.choice([0, 2]),
        added=rng.choice([0, 501]),
    )
    field.elsewhere = {player for player in range(1, size + 1) if rng.random() < 0.1} - {1, 2}
    field.enter(*range(1, size + 1))
    return field


def random_step(field, size):
    rng, first = field.rng, field.first
    deciding = [t for t in field.tables.values() if t.running and field.at(t.part).actor > 0]
    if first.paused:
        return field.at(0).run(field.flow.unpause, STAFF)
    if deciding and rng.random() < 0.7:
        field.at(rng.choice(deciding).part)
        field.now += rng.random() / len(field.tables)
        verb, _least, most = cash.random_option(field)
        return cash.make(field, verb, most)
    if rng.random() < 0.85:
        return field.tick()
    out = [each.player.id for each in first.placings[:2] if not each.player.bot]
    player, chance = rng.choice([rng.randint(1, size + 8), *out]), rng.random()
    if chance < 0.02:
        return field.reload()
    if chance < 0.03:
        return field.at(0).run(field.flow.pause, STAFF)
    if chance < 0.6:
        return field.enter(player)
    if chance < 0.8:
        field.at(rng.choice([*field.tables]))
        return field.run(field.flow.watch, Player(player, f"P{player}"))
    what = rng.choice([field.flow.leave, absence.go_away, field.flow.come_back, absence.disconnect])
    return field.of(player).run(what, player)


def check_field(field, total):
    first, tables = field.first, [*field.tables.values()]
    held = {holder.player_id: n for holder, n in field.chips.items() if holder.kind == "seat" and n}
    assert held == first.holdings()
    assert sum(field.chips.values()) == total
    people = [player.id for table in tables for player in table.humans]
    assert len(people) == len(set(people))
    if not first.field:
        assert len(tables) == 1
        return
    stacks = [seat.stack for table in tables for seat in table.seats]
    stacks += [entrant.stake for table in tables for entrant in table.entrants]
    assert sum(stacks) == first.rules.stack * (len(first.field) + len(first.again))
    playing = [seat.player.id for table in tables for seat in table.seats]
    out = [each.player.id for each in (*first.placings, *first.fallen)]
    assert sorted(playing + out) == sorted(player.id for player in first.field)
    assert len({table.level_ends - table.level * 60 for table in tables}) == 1
    for table in tables:
        assert 0 < len({seat.number for seat in table.seats}) == len(table.seats)
        assert table.seats[-1].number <= first.rules.seats


def check_balance(field, table):
    """As a table deals, whatever is uneven waits on a hand in play at another."""
    others = [each for each in field.tables.values() if each.part != table.part]
    if table.hand_for_hand or any(each.running or each.uncalled for each in others):
        return False
    sizes = [len(table.deal.entrants), *(len(each.seats) for each in others)]
    sizes[0] = max(sizes[0], len(table.seats))
    assert max(sizes) - min(sizes) < 2
    assert sum(sizes) > (len(sizes) - 1) * table.rules.seats
    return bool(others)


def check_no_fuller_table_deals(before, table):
    """Nor does a table deal while it is one of the fullest, and has a player to spare."""
    sizes = [len(each.seats) for each in before.values()]
    own = len(before[table.part].seats)
    assert table.hand_for_hand or own < max(sizes) or own - min(sizes) < 2


def check_words(field, step):
    rng, voice = field.rng, field.kind.voice
    for each in step.steps:
        field.table = each.table
        for report in each.reports[:12]:
            listener = rng.choice(report.to or [999, *(p.id for p in each.table.humans)])
            view, viewer = field.view(listener), field.viewer(listener, rng.choice(list(Style)))
            words = narration(voice, [report], lambda v=view: v, True, viewer, Choice(full=True))
            checks.check_masked(words + voice.screen(view, viewer))
            checks.check_masked(str(client_message(view, viewer)))
            checks.check_masked(str(field.kind.picture(view, voice, viewer).whole()))
        checks.check_facts(each)
    field.at(step.table.part)


def play_out(size, seed, seen):
    field = new_field(size, seed)
    total, start = sum(field.chips.values()), field.chips.copy()
    field.until(lambda: field.first.field)
    assert max(field.sizes) - min(field.sizes) < 2
    assert len(field.sizes) == -(-len(field.first.field) // field.rules.seats)
    pool, hands = 0, Counter()
    while field.first.field:
        before, first = field.tables, field.first
        with suppress(Refusal):
            step = random_step(field, size)
            check_field(field, total)
            keys = {getattr(r.what, "key", "") for each in step.steps for r in each.reports}
            if keys - seen.keys() or field.rng.random() < 0.02:
                check_words(field, step)
            seen.update(keys)
            table, was = step.table, before[step.table.part]
            if table.hands > was.hands and table.running:
                hands[table.hands] += 1
                seen["balanced deals"] += check_balance(field, table)
                check_no_fuller_table_deals(before, table)
            if table.running and was.running and not step.moves and table.hands == was.hands:
                assert table.deal.entrants == was.deal.entrants  # nobody is moved out of a hand
        pool = first.rules.entry * (len(first.field) + len(first.again)) + first.added
    assert max(hands.values(), default=1) == 1
    field.until(lambda: not field.first.owed)
    check_field(field, total)
    placings = field.first.placings
    assert sum(each.prize for each in placings) == pool
    assert all(a.prize >= b.prize - 1 and a.place <= b.place for a, b in pairwise(placings))
    assert all(each.place == 1 + sum(p.place < each.place for p in placings) for each in placings)
    assert {each.player.id for each in placings} == {player.id for player in first.field}
    assert not field.first.holdings()
    for each in placings:
        if 0 < each.player.id <= size:
            paid = field.rules.entry * first.again.count(each.player.id)
            wallet = next(n for h, n in start.items() if h == ("wallet", each.player.id))
            assert field.wallet(each.player.id) == wallet - paid + each.prize
    told = Counter(r.about.id for r in field.reports if getattr(r.what, "key", "") == "finishes")
    assert all(told[player.id] for player in first.field if not player.bot)
    return field


def test_chips_are_conserved_tables_stay_balanced_and_the_prizes_add_up():
    seen = Counter()
    for seed, size in enumerate(SIZES + SIZES[:16] * 2):
        play_out(size, seed, seen)
    rare = {"moved", "rehoused", "final_table", "hand_for_hand", "out_hand_for_hand"}
    rare |= {"enters_late", "enters_again", "late_closed", "starts_without", "watches_instead"}
    assert rare | {"in_the_prizes", "out_for_now", "waiting_for_button"} <= seen.keys()
    assert seen["balanced deals"] > 50


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("how", ["silence", "void"])
def test_however_it_stops_every_chip_goes_back_to_a_wallet_or_the_purse(how, seed):
    field = new_field(23, seed)
    total = sum(field.chips.values())
    field.until(lambda: field.first.field)
    for _ in range(60):
        with suppress(Refusal):
            random_step(field, 23)
    if how == "void":
        field.at(0).run(field.flow.void, STAFF)
    elif field.first.paused:
        field.at(0).run(field.flow.unpause, STAFF)
    field.until(lambda: not (field.first.field or field.first.owed))
    check_field(field, total)
    wallets = [field.wallet(player) for player in range(1, 211)]
    assert field.chips[PURSE] + sum(wallets) == total
    assert how != "void" or set(wallets) == {5000}


@pytest.mark.parametrize("entry", [1, 7, 100])
def test_about_a_sixth_is_paid_by_a_table_that_falls_and_adds_up(entry):
    rules = TournamentPoker(entry=entry, max_players=200, added=13)
    for players in range(2, 201):
        prizes = rules.prizes(players, again=players // 3)
        assert sum(prizes) == entry * (players + players // 3) + 13
        assert list(prizes) == sorted(prizes, reverse=True)
        assert players < 18 or abs(len(prizes) - players / 6) <= 0.5
        assert prizes[-1] >= entry
