"""Where the button and the blinds go, who is dealt in, and who owes what.

The big blind moves on by one player each hand. The small blind and the button follow where it
was, even onto an empty seat, so nobody skips a blind or pays one twice.
"""

from collections.abc import Sequence
from typing import NamedTuple

from poker_plugin.games.holdem import Post
from poker_plugin.games.holdem.layout import MAX_SEATS
from poker_plugin.table.holdem.rules import Rules
from poker_plugin.table.holdem.state import Deal, Positions
from poker_plugin.table.state import Seat
from poker_plugin.text.table_view import Blinds


class Lineup(NamedTuple):
    positions: Positions
    dealt: tuple[Seat, ...]  # from the left of the button, with what they owed before this hand
    seats: tuple[Seat, ...]  # all of them, with what they owe after it


def line_up(seats: Sequence[Seat], last: Positions | None) -> Lineup:
    """Arrange the next hand. At least two seats are ready."""
    if sum(seat.ready and not seat.owes for seat in seats) < 2:
        # There is no game to wait for or to pay into, so those who are here start afresh.
        seats = [_paid_up(seat) if seat.ready else seat for seat in seats]
    ready = [seat for seat in seats if seat.ready]
    last = last or Positions(0, ready[0].number, ready[len(ready) > 2].number)
    big = clockwise(ready, after=last.big)[0].number
    dealt = [seat for seat in ready if seat.number == big or seat.will_post or not seat.owes]
    # Nobody comes in between the button and the small blind, if three can play without them.
    placed = [seat for seat in dealt if not _between(last.small, seat.number, last.big)]
    if len(dealt) == 2:
        # Heads-up the button posts the small blind, and the big blind still moves on.
        other = next(seat.number for seat in dealt if seat.number != big)
        positions = Positions(other, other, big)
    elif _between(big, last.small, last.big) and len(placed) > 2:
        positions, dealt = Positions(last.small, last.big, big), placed
    else:
        # The table is growing from two, so the button goes to whoever is before the small blind.
        positions = Positions(clockwise(dealt, after=last.big - 1)[-1].number, last.big, big)
    after = [_paid_up(seat) if seat in dealt else _missed(seat, last, positions) for seat in seats]
    return Lineup(positions, tuple(clockwise(dealt, after=positions.button)), tuple(after))


def forced_bets(lineup: Lineup, blinds: Blinds) -> tuple[Post, ...]:
    """The antes, the blinds, and the missed blinds: the big one live, the small one dead."""
    places = {seat.number: place for place, seat in enumerate(lineup.dealt)}
    _button, small, big = lineup.positions
    posts = [Post("ante", place, blinds.ante) for place in places.values() if blinds.ante]
    if small in places:
        posts.append(Post("small_blind", places[small], blinds.small_blind))
    posts.append(Post("big_blind", places[big], blinds.big_blind))
    for place, seat in enumerate(lineup.dealt):
        if seat.number in (small, big):
            continue
        if seat.owes_big:
            posts.append(Post("live_post", place, blinds.big_blind))
        # A short stack pays the dead blind last, so that what it has plays for a pot.
        spare = seat.stack - blinds.ante - (blinds.big_blind if seat.owes_big else 1)
        if seat.owes_small and spare > 0:
            posts.append(Post("dead_blind", place, min(blinds.small_blind, spare)))
    return tuple(posts)


def straddle(lineup: Lineup, rules: Rules, last: Deal | None) -> tuple[Post, ...]:
    """Twice the big blind from the player after it, who must keep a chip to play with."""
    if rules.straddle == "off" or len(lineup.dealt) < 3:
        return ()
    seat, amount = clockwise(lineup.dealt, after=lineup.positions.big)[0], 2 * rules.big_blind
    willing = rules.straddle == "always" or seat.choices.straddle
    if not willing or seat.owes or seat.stack <= amount + rules.ante:
        return ()
    # When the big blind is on somebody who was not in the last hand, it falls to the same seat.
    if last and any(
        post.kind == "straddle" and last.entrants[post.seat].player == seat.player
        for post in last.record.setup.posts
    ):
        return ()
    return (Post("straddle", lineup.dealt.index(seat), amount),)


def _paid_up(seat: Seat) -> Seat:
    return seat._replace(owes_big=False, owes_small=False, will_post=False)


def _missed(seat: Seat, last: Positions, now: Positions) -> Seat:
    """A seat that sits this hand out, with the blinds that pass it by."""
    if _between(last.big, seat.number, now.big):
        return seat._replace(owes_big=True, owes_small=True)
    return seat._replace(owes_small=True) if seat.number == now.small else seat


def clockwise(seats: Sequence[Seat], after: int) -> list[Seat]:
    return sorted(seats, key=lambda seat: (seat.number - after - 1) % MAX_SEATS)


def _between(start: int, number: int, end: int) -> bool:
    return 0 < (number - start) % MAX_SEATS < (end - start) % MAX_SEATS
