"""A computer player in its seat: its name, pauses and moves, and what it learns."""

from functools import lru_cache
from itertools import count
from typing import TYPE_CHECKING, Any
from zlib import crc32

from poker_plugin.bots import roster
from poker_plugin.bots.holdem import habits, players
from poker_plugin.bots.holdem.view import Habits, HoldemView, deeds_of, view_of
from poker_plugin.engine.protocol import Action, validate
from poker_plugin.table.holdem.state import Deal
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import Player, Table
from poker_plugin.table.step import AnyStep

if TYPE_CHECKING:
    from poker_plugin.bots.holdem.advice import Advice


def bots_of(rules: Any) -> dict[str, roster.Bot]:
    """Those that a table's `roster` and `bots` ask for, by the names that they sit under."""
    return _bots(rules.roster, rules.bots)


def new_player(table: Table, name: str) -> Player:
    """A computer player's id lasts for as long as it has its seat."""
    used = {seat.player.id for seat in table.seats}
    return Player(next(number for number in count(-1, -1) if number not in used), name)


def pause(table: Table, deal: Deal, pace: Pace) -> float:
    """Uneven, and longer over a raise. It depends on no card, so it gives nothing away."""
    wager, whim = deal.hand.round.wager, crc32(b"%d %d" % (table.hands, len(deal.record.moves)))
    longest = 1.0 if wager.aggressor is None else 2.5
    return pace.bot_pause * longest * (0.5 + whim % 51 / 100)


def view(table: Table, deal: Deal, place: int) -> HoldemView:
    return view_of(deal.hand, place, deeds_of(deal.record), _habits(table, deal))


def decide(step: AnyStep, deal: Deal) -> Action:
    """The policy may be the owner's. If it fails, the seat does what a time-out would."""
    place = deal.hand.turn[0]
    name, options = deal.entrants[place].player.name, deal.hand.options(place)
    level = bots_of(step.table.rules).get(name, roster.Bot("regular")).level
    try:
        policy = step.context.policy(level)
        action = policy(view(step.table, deal, place), options, step.context.rng)
        if not isinstance(action, Action):
            raise TypeError(f"it returned a {type(action).__name__}, not an Action")
        amount = validate(options, action)
        return Action(str(action.verb), amount or None)
    except Exception as error:
        step.faults.append((f"The computer player {name} ({level}) made no legal move", error))
        return deal.hand.default(place)


def advice(table: Any) -> "Advice":
    """The shark's, for whoever is to bet, from that seat's view alone."""
    from poker_plugin.bots.holdem.advice import advise  # it loads NumPy

    deal = table.running
    place = deal.hand.turn[0]
    return advise(players.genome_of("shark"), view(table, deal, place), deal.hand.options(place))


def learn(step: AnyStep, deal: Deal) -> None:
    """Count the bets of a finished hand, if there is a computer player or a hint to use them."""
    table = step.table
    if any(each.player.bot for each in deal.entrants) or table.rules.hints:
        counted = habits.after_hand(_habits(table, deal), deeds_of(deal.record))
        for entrant, own in zip(deal.entrants, counted, strict=True):
            if not entrant.gone and (seat := step.table.seat_of(entrant.player.id)):
                step.put(seat._replace(habits=tuple(own)))


def _habits(table: Table, deal: Deal) -> tuple[Habits, ...]:
    seats = [table.seat_of(entrant.player.id) for entrant in deal.entrants]
    return tuple(Habits(*seat.habits) if seat else Habits() for seat in seats)


@lru_cache(maxsize=256)
def _bots(entries: tuple[str, ...], extra: int) -> dict[str, roster.Bot]:
    return {f"{bot.name} (bot)": bot for bot in roster.line_up(entries, extra)}
