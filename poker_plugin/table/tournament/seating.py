"""Who sits at which of a tournament's tables: the draw, newcomers, balancing and breaking.

The first table is never broken, and so is the final one. A player is moved only between their
hands, and both of their tables change in one step.
"""

from collections.abc import Sequence
from dataclasses import replace

from poker_plugin.table import seats
from poker_plugin.table.poker import rotation
from poker_plugin.table.poker.button import clockwise
from poker_plugin.table.state import Player, Seat
from poker_plugin.table.tournament.state import TournamentState, TournamentStep

_MOVES_AT_ONCE = 4


def draw(step: TournamentStep, everyone: Sequence[Seat]) -> None:
    """At random, over the fewest tables that hold them, as evenly as can be."""
    rng, size = step.context.rng, step.table.rules.seats
    count = -(-len(everyone) // size)
    everyone = rng.sample(everyone, len(everyone)) if count > 1 else everyone
    for part in range(count):
        there, own = _open_table(step, part) if part else step, everyone[part::count]
        drawn = zip(own, rng.sample(range(1, size + 1), len(own)), strict=True)
        placed = tuple(sorted([seat._replace(number=number) for seat, number in drawn]))
        uncalled = tuple([seat.player.id for seat in placed if seat.left])
        there.table = replace(there.table, seats=placed, uncalled=uncalled)


def seat_newcomer(step: TournamentStep, seat: Seat) -> TournamentStep:
    """In a random seat, at one of the shortest tables or else a new one. Returns its step."""
    tables, rng = step.tables, step.context.rng
    there = step.at(_shortest(step, tables).part)
    if not (free := _free_seats(there.table)):
        there = _open_table(step, max(table.part for table in tables) + 1)
        free = _free_seats(there.table)
    there.put(seat._replace(number=rng.choice(free).number))
    plan_deal(there)
    return there


def even_out(step: TournamentStep) -> bool:
    """Break one table, or move a few players, of those that are between hands. False if neither."""
    tables = step.tables
    if sum(len(table.seats) for table in tables) > (len(tables) - 1) * step.table.rules.seats:
        moved = [_move_one(step) for _ in range(_MOVES_AT_ONCE)] if len(tables) > 1 else ()
        return any(moved)
    if idle := [table for table in tables if table.part and _is_idle(table)]:
        _break(step.at(min(idle, key=lambda table: (len(table.seats), -table.part)).part))
    return bool(idle)


def plan_deal(step: TournamentStep, least: int = 2) -> None:
    """If the table has nothing else to wait for."""
    table = step.table
    if len(table.seats) >= least and _is_idle(table) and not table.hand_for_hand:
        deal_soon(step)


def deal_soon(step: TournamentStep) -> None:
    if step.table.next_deal is None:
        rotation.prepare(step)
        step.table = replace(step.table, next_deal=step.context.now + step.context.pace.hand_pause)


def show_to_seat(step: TournamentStep, player: Player) -> None:
    key = "seat_at_table" if step.first.sides else "seat_drawn"
    step.tell(player, key, seat=step.seat_of(player.id).number, number=step.table.part + 1)
    rotation.welcome(step, player.id)


def stop_watching(step: TournamentStep, player_id: int) -> None:
    """At whichever table, with no word of it."""
    for table in step.tables:
        if table.is_watching(player_id):
            seats.stop_waiting(step.at(table.part), player_id)
            seats.remove_watcher(step.at(table.part), player_id)


def vacate(step: TournamentStep, numbers: set[int]) -> None:
    table = step.table
    step.table = replace(table, seats=tuple([s for s in table.seats if s.number not in numbers]))
    if deal := table.deal:
        entrants = [e._replace(gone=True) if e.seat in numbers else e for e in deal.entrants]
        step.table = replace(step.table, deal=deal._replace(entrants=tuple(entrants)))


def close(step: TournamentStep) -> None:
    """A side table, with everyone who is still at it."""
    first = step.at(0)
    first.table = replace(first.table, dealt=max(first.table.dealt, step.table.hands))
    step.table = replace(step.table, seats=(), watchers=(), reloading=(), deal=None, next_deal=None)
    step.remove_table()


def _open_table(step: TournamentStep, part: int) -> TournamentStep:
    first = step.first
    table = TournamentState(first.rules, part=part, number=first.number)
    return step.add_table(replace(table, level=first.level, level_ends=first.level_ends))


def _break(step: TournamentStep) -> None:
    table, rng, first = step.table, step.context.rng, step.at(0)
    close(step)
    for seat in rng.sample(table.seats, len(table.seats)):
        there = step.at(_shortest(step, step.tables).part)
        _arrive(there, seat, rng.choice(_free_seats(there.table)).number, "rehoused")
    reloading = dict(table.reloading)
    for watcher in table.watchers:
        if len(first.table.watchers) >= seats.MAX_WATCHERS:
            step.tell(watcher, "stops_watching")
            continue
        seats.add_watcher(first, watcher)
        seats.await_reload(first, watcher.id, reloading.get(watcher.id))
        first.tell(watcher, "watches_instead")
    if not first.table.sides:
        first.announce("final_table")


def _move_one(step: TournamentStep) -> bool:
    """The player who is due for the big blind, to the free seat that will have it soonest.

    A table gives up no more than its share while a fuller one is only waiting for its hand to end.
    """
    tables = step.tables
    sizes = [len(table.seats) for table in tables]
    over = min(max(sizes) - 1, -(-sum(sizes) // len(sizes)))
    full = [t for t in tables if _is_idle(t) and len(t.seats) > max(over, min(sizes) + 1)]
    if not full:
        return False
    here = step.at(max(full, key=lambda table: len(table.seats)).part)
    there = step.at(_shortest(step, tables).part)
    seat = _next_big_blind(step, here.table, here.table.seats)
    vacate(here, {seat.number})
    here.tell_all(here.table.humans, "moved_away", name=seat.player, number=there.table.part + 1)
    free = _next_big_blind(step, there.table, _free_seats(there.table))
    _arrive(there, seat, free.number, "moved")
    return True


def _next_big_blind(step: TournamentStep, table: TournamentState, among: Sequence[Seat]) -> Seat:
    """In a game with no blinds, the seats are all alike."""
    if table.button and table.playing.game.variant.has_blinds:
        return clockwise(among, after=table.button.big)[0]
    return step.context.rng.choice(among)


def _arrive(step: TournamentStep, seat: Seat, number: int, notice: str) -> None:
    """A choice of game was made for the other table's turn."""
    step.put(seat._replace(number=number, choices=seat.choices.having("game", "")))
    others = [player for player in step.table.humans if player.id != seat.player.id]
    step.tell_all(others, "moved_here", name=seat.player, seat=number, stack=seat.stack)
    if seat.left:
        step.tell(seat.player, "news_from")
    if not seat.player.bot:
        step.tell(seat.player, notice, number=step.table.part + 1, seat=number)
    if step.table.rules.mix.rotates and not (seat.left or seat.player.bot):
        rotation.welcome(step, seat.player.id)
    plan_deal(step)


def _shortest(step: TournamentStep, tables: Sequence[TournamentState]) -> TournamentState:
    least = min(len(table.seats) for table in tables)
    return step.context.rng.choice([table for table in tables if len(table.seats) == least])


def _free_seats(table: TournamentState) -> list[Seat]:
    taken, nobody = {seat.number for seat in table.seats}, Player(0, "")
    return [Seat(n, nobody, 0) for n in range(1, table.rules.seats + 1) if n not in taken]


def _is_idle(table: TournamentState) -> bool:
    return not (table.running or table.uncalled or table.void)
