"""Paying out a tournament that is over or off: at once if it is small, or else in several steps."""

from collections.abc import Iterable
from dataclasses import replace

from poker_plugin.engine.variant import MAX_SEATS
from poker_plugin.table.state import THE_HOUSE
from poker_plugin.table.step import Tally
from poker_plugin.table.tournament.state import Payment, TournamentStep

_AT_ONCE = 5  # entrants


def refund(step: TournamentStep, notice: str, here: Iterable[int] = ()) -> None:
    """Every entry and re-entry, and what the purse added. Those who are `here` know why."""
    table, told = step.table, set(here)
    step.cash_out(THE_HOUSE, table.added)
    owed = [Payment(p, table.paid_by(p), notice, p.id in told) for p in table.entries]
    wind_up(step, owed)


def wind_up(step: TournamentStep, owed: Iterable[Payment]) -> None:
    """Of the first table, whose seats' accounts now hold just these payments."""
    step.table = replace(step.table, owed=(*step.table.owed, *owed), seats=())
    step.table = replace(step.table, bookings=(), field=(), again=(), added=0, fallen=())
    step.table = replace(step.table, starts=None, lapses=None, abandoned=None, late_ends=None)
    step.table = replace(step.table, next_deal=None, level_ends=None)
    step.table = replace(step.table, uncalled=(), hand_for_hand=False)
    if len(step.table.owed) <= MAX_SEATS:
        pay(step, most=None)


def pay(step: TournamentStep, most: int | None = _AT_ONCE) -> None:
    owed = step.table.owed
    if not owed:
        return
    step.table = replace(step.table, owed=owed[most:] if most else ())
    for player, chips, notice, told, place, tied, net, from_house in owed[:most]:
        step.cash_out(player, chips)
        step.from_house += [(player, from_house)] * bool(from_house)
        if place:
            step.tallies.append(Tally(player, step.table.rules.name, 1, place == 1, net))
        if player.bot:
            continue
        if not told and not step.table.is_watching(player.id):
            step.tell(player, "news_from")
        if not told and place:
            step.tell(player, "finishes", place=place, amount=chips, tied=tied)
        elif not told and notice != "lapsed":
            step.tell(player, "tournament_off")
        if chips or notice == "lapsed":
            step.tell(player, notice, amount=chips)
