"""Where a tournament has got to, for one viewer."""

from collections.abc import Sequence

from poker_plugin.engine.variant import MAX_SEATS
from poker_plugin.table.calendar import Moment, Zone
from poker_plugin.table.pace import seconds_until
from poker_plugin.table.tournament.state import TournamentState
from poker_plugin.table.view import Standing


def of(
    table: TournamentState,
    tables: Sequence[TournamentState],
    viewer: int | None,
    now: float,
    zone: Zone,
) -> Standing:
    """`tables` are all of the tournament's, the first one first."""
    first, rules = tables[0], table.rules

    def until(due: float | None) -> int | None:
        return None if due is None or table.paused else seconds_until(due, now)

    finishes = first.placings[:MAX_SEATS]
    finishes += tuple([each for each in first.placings[MAX_SEATS:] if each.player.id == viewer])
    if first.field:
        own = table.seat_of(viewer)
        stack = own.stack + table.stake_of(own.player.id) if own else 0
        return Standing(
            *("playing", table.level, table.stakes),
            until(None if is_top_level(table, first) else table.level_ends),
            *(first.prizes, finishes),
            left=first.left,
            average=first.chips_in_play // first.left,
            rank=1 + sum([_count_above(each, stack) for each in tables]) if own else 0,
            table=table.part + 1,
            tables=len(tables),
            late=until(first.late_ends),
            hand_for_hand=table.hand_for_hand,
        )
    if finishes:
        stage, prizes = "over", tuple([each.prize for each in first.placings if each.prize])
    else:
        expected = max(rules.quorum, len(first.entries) + len(rules.named_bots))
        stage, prizes = "registering", rules.prizes(min(expected, rules.capacity))
    return Standing(
        *(stage, table.level, table.stakes, until(first.starts), prizes, finishes),
        left=len(first.entries),
        start=Moment.at(first.starts, zone) if rules.is_timed and first.starts else None,
        entered=any(player.id == viewer for player in first.bookings),
        closed=rules.is_timed and first.starts is None,
    )


def is_top_level(table: TournamentState, first: TournamentState) -> bool:
    """Once the big blind would take every chip in play, it has no need to rise."""
    return table.stakes.big_blind >= first.chips_in_play


def _count_above(table: TournamentState, stack: int) -> int:
    """Whoever is in a hand has all their chips in it."""
    in_hands = sum([entrant.stake > stack for entrant in table.entrants])
    return in_hands + sum([seat.stack > stack for seat in table.seats])
