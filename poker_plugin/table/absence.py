"""Players who keep their seat but are not playing: away, disconnected or out of chips."""

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seating
from poker_plugin.table.state import TIME_OUTS_ALLOWED
from poker_plugin.table.step import Step
from poker_plugin.text.wording import duration


def go_away(step: Step, player_id: int) -> None:
    seat = step.seat_of(player_id)
    if seat.away:
        raise Refusal("already_away")
    step.put(seat._replace(away=True))
    step.announce("away", seat.player, wait=duration(step.context.pace.absence_limit))


def come_back(step: Step, player_id: int, post: bool = False) -> None:
    """Play again. Who has missed blinds waits for the big blind, unless they choose to post."""
    seat = step.seat_of(player_id)
    if not seat.away and not seat.owes:
        raise Refusal("not_away")
    step.put(seat._replace(away=False, time_outs=0, will_post=post and seat.owes))
    if seat.away:
        step.announce("back", seat.player)
    if seat.owes:
        rules = step.context.rules
        owed = seat.owes_big * rules.big_blind + seat.owes_small * rules.small_blind
        step.tell(seat.player, "will_post" if post else "owes_blinds", amount=owed)


def time_out(step: Step, player_id: int) -> None:
    """Count a turn that ran out. Someone known to be absent gets no second one."""
    seat = step.seat_of(player_id)
    step.announce("time_out", seat.player)
    absent = seat.away or seat.offline_since is not None
    step.put(seat._replace(time_outs=TIME_OUTS_ALLOWED if absent else seat.time_outs + 1))
    if not absent and seat.time_outs + 1 >= TIME_OUTS_ALLOWED:
        go_away(step, player_id)


def disconnect(step: Step, player_id: int) -> None:
    """The player's connection is gone. Their seat and hand are kept for a while."""
    seat = step.table.seat_of(player_id)
    if seat is None:
        seating.leave(step, player_id)
    elif seat.offline_since is None:
        step.put(seat._replace(offline_since=step.context.now))
        step.announce("offline", seat.player)


def reconnect(step: Step, player_id: int) -> None:
    seat = step.table.seat_of(player_id)
    if seat and seat.offline_since is not None:
        step.put(seat._replace(offline_since=None, time_outs=seat.time_outs if seat.away else 0))
        step.announce("online", seat.player)


def cash_out_the_long_absent(step: Step) -> None:
    """Start or stop each seat's absence, and free the seats whose time is up."""
    now = step.context.now
    for player in [seat.player for seat in step.table.seats]:
        seat = step.seat_of(player.id)
        has_chips = seat.stack or step.table.stake_of(player.id)
        if has_chips and not seat.away and seat.offline_since is None:
            if seat.idle_since is not None:
                step.put(seat._replace(idle_since=None))
        elif seat.idle_since is None:
            step.put(seat._replace(idle_since=now))
        elif now >= seat.idle_since + step.context.pace.absence_limit:
            seating.leave(step, player.id, "absent")
