"""A home game. What its host asks for waits for the hand, or the tournament, that is in play."""

from collections.abc import Callable
from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.state import Home, Player
from poker_plugin.table.step import R, Step, T, TableStep


def begin(step: TableStep, host: Player, private: bool) -> None:
    _keep(step, Home(host, private))
    step.tell_room("home_set_up", host)


def check_open(step: TableStep, player: Player) -> None:
    """Whoever still has a seat can come back to it."""
    if step.table.home and step.table.home.closing and not step.table.seat_of(player.id):
        raise Refusal("home_closing")


def dismiss(step: TableStep, player: Player) -> None:
    home = _home(step)
    if player.id in home.dismissed:
        raise Refusal("home_dismissed")
    _keep(step, home._replace(dismissed=(*home.dismissed, player.id)))
    if step.table.in_play and step.table.seat_of(player.id):
        step.announce("dismissed_soon", player)


def end(step: TableStep) -> None:
    home = _home(step)
    if home.closing:
        raise Refusal("home_closing")
    _keep(step, home._replace(closing=True))
    if step.table.in_play:
        step.announce("home_ends_soon")


def catch_up(step: Step[T, R], leave: Callable[[Step[T, R], int, str], None]) -> bool:
    """Whether anybody was sent away."""
    table, home, now = step.table, _home(step), step.context.now
    expires = None if table.seats else home.expires or now + step.context.pace.empty_home
    home = home._replace(expires=expires, closing=home.closing or now >= (expires or now + 1))
    seated = [] if table.in_play else [seat.player for seat in table.seats]
    going = [
        player
        for player in (*table.watchers, *seated)
        if player.id in home.dismissed or (home.closing and not table.in_play)
    ]
    for player in going:
        leave(step, player.id, "closed" if home.closing else "dismissed")
    over = home.closing and not (step.table.seats or step.table.holdings())
    if over and not home.over:
        step.tell_room("home_gone", None)
        step.tell_all(going, "home_gone")
    staying = tuple(filter(step.table.seat_of, home.dismissed))
    _keep(
        step, home._replace(dismissed=staying, over=over, expires=None if home.closing else expires)
    )
    return bool(going)


def _home(step: TableStep) -> Home:
    assert step.table.home
    return step.table.home


def _keep(step: TableStep, home: Home) -> None:
    if home != step.table.home:
        step.table = replace(step.table, home=home)
