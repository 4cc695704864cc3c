"""Where the button and the blinds go, who is dealt in, and who owes what.

The big blind moves on by one player each hand. The small blind and the button follow where it
was, even onto an empty seat, so nobody skips a blind or pays one twice.
"""

from collections.abc import Sequence
from typing import NamedTuple

from poker_plugin.engine.layout import Post
from poker_plugin.engine.variant import MAX_SEATS, Variant
from poker_plugin.table.poker.state import Button, PokerDeal
from poker_plugin.table.state import Seat
from poker_plugin.table.view import Stakes


class Lineup(NamedTuple):
    button: Button | None  # None in a game that has none
    dealt: tuple[Seat, ...]  # from the left of the button, with what they owed before this hand
    seats: tuple[Seat, ...]  # all of them, with what they owe after it


def line_up(variant: Variant, seats: Sequence[Seat], last: Button | None) -> Lineup:
    """Arrange the next hand. At least two seats are ready."""
    if not variant.has_blinds:
        return _without_blinds(variant, tuple(map(_paid_up, seats)), last)
    if sum(seat.ready and not seat.owes for seat in seats) < 2:
        # There is no game to wait for or to pay into, so those who are here start afresh.
        seats = [_paid_up(seat) if seat.ready else seat for seat in seats]
    ready = [seat for seat in seats if seat.ready]
    last = last or Button(0, ready[0].number, ready[len(ready) > 2].number)
    big = clockwise(ready, after=last.big)[0].number
    dealt = [seat for seat in ready if seat.number == big or seat.will_post or not seat.owes]
    # Nobody comes in between the button and the small blind, if three can play without them.
    placed = [seat for seat in dealt if not _between(last.small, seat.number, last.big)]
    if len(dealt) == 2:
        # Heads-up the button posts the small blind, and the big blind still moves on.
        other = next(seat.number for seat in dealt if seat.number != big)
        button = Button(other, other, big)
    elif _between(big, last.small, last.big) and len(placed) > 2:
        button, dealt = Button(last.small, last.big, big), placed
    else:
        # The table is growing from two, so the button goes to whoever is before the small blind.
        button = Button(clockwise(dealt, after=last.big - 1)[-1].number, last.big, big)
    after = [_paid_up(seat) if seat in dealt else _missed(seat, last, button) for seat in seats]
    return Lineup(button, tuple(clockwise(dealt, after=button.button)), tuple(after))


def _without_blinds(variant: Variant, seats: tuple[Seat, ...], last: Button | None) -> Lineup:
    """Any button moves on by one player. The blinds' places are kept, for a game that has them."""
    ready = [seat for seat in seats if seat.ready]
    if not variant.has_button:
        return Lineup(None, tuple(ready), seats)
    button = clockwise(ready, after=last.button if last else 0)[0].number
    dealt = clockwise(ready, after=button)
    small, big = dealt[::-1] if len(dealt) == 2 else dealt[:2]
    return Lineup(Button(button, small.number, big.number), tuple(dealt), seats)


def forced_bets(lineup: Lineup, stakes: Stakes) -> tuple[Post, ...]:
    """The antes, the blinds, and the missed blinds: the big one live, the small one dead."""
    positions = {seat.number: at for at, seat in enumerate(lineup.dealt)}
    posts = [Post("ante", at, stakes.ante) for at in positions.values() if stakes.ante]
    if not lineup.button:
        return tuple(posts)
    button, small, big = lineup.button
    if not stakes.small_blind:
        return (*posts, Post("button_blind", positions[button], stakes.big_blind))
    if small in positions:
        posts.append(Post("small_blind", positions[small], stakes.small_blind))
    posts.append(Post("big_blind", positions[big], stakes.big_blind))
    for at, seat in enumerate(lineup.dealt):
        if seat.number in (small, big):
            continue
        if seat.owes_big:
            posts.append(Post("live_post", at, stakes.big_blind))
        # A short stack pays the dead blind last, so that what it has plays for a pot.
        spare = seat.stack - stakes.ante - (stakes.big_blind if seat.owes_big else 1)
        if seat.owes_small and spare > 0:
            posts.append(Post("dead_blind", at, min(stakes.small_blind, spare)))
    return tuple(posts)


def straddle(
    lineup: Lineup, stakes: Stakes, always: bool, last: PokerDeal | None
) -> tuple[Post, ...]:
    """Twice the big blind from the player after it, who must keep a chip to play with."""
    if not lineup.button or len(lineup.dealt) < 3:
        return ()
    seat, amount = clockwise(lineup.dealt, after=lineup.button.big)[0], 2 * stakes.big_blind
    willing = always or seat.choices.straddle
    if not willing or seat.owes or seat.stack <= amount + stakes.ante:
        return ()
    # When the big blind is on somebody who was not in the last hand, it falls to the same seat.
    if last and any(
        post.kind == "straddle" and last.entrants[post.seat].player.id == seat.player.id
        for post in last.hand.setup.posts
    ):
        return ()
    return (Post("straddle", lineup.dealt.index(seat), amount),)


def _paid_up(seat: Seat) -> Seat:
    return seat._replace(owes_big=False, owes_small=False, will_post=False)


def _missed(seat: Seat, last: Button, now: Button) -> Seat:
    """A seat that sits this hand out, with the blinds that pass it by."""
    if _between(last.big, seat.number, now.big):
        return seat._replace(owes_big=True, owes_small=True)
    return seat._replace(owes_small=True) if seat.number == now.small else seat


def clockwise(seats: Sequence[Seat], after: int) -> list[Seat]:
    return sorted(seats, key=lambda seat: (seat.number - after - 1) % MAX_SEATS)


def _between(start: int, number: int, end: int) -> bool:
    return 0 < (number - start) % MAX_SEATS < (end - start) % MAX_SEATS
