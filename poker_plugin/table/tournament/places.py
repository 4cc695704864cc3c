"""Who finishes where, and the end of a tournament: with prizes, or with refunds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from poker_plugin.engine.pots import share
from poker_plugin.table.calendar import next_start
from poker_plugin.table.poker.bot_seats import from_the_house
from poker_plugin.table.poker.button import clockwise
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.seats import MAX_WATCHERS, add_watcher, await_reload
from poker_plugin.table.state import THE_HOUSE, Entrant, Player, Seat
from poker_plugin.table.step import Result, Seconds
from poker_plugin.table.tournament import payments, seating
from poker_plugin.table.tournament.state import Payment, TournamentStep
from poker_plugin.table.view import Placing


class _Finisher(NamedTuple):
    rank: tuple[int, ...]  # the higher finishes better
    player: Player
    seat: int
    told: bool = True


def pay_hand(step: TournamentStep, deal: PokerDeal) -> PokerDeal:
    """No bank chip moves until the last hand."""
    for entrant, stack in zip(deal.entrants, deal.hand.round.stacks, strict=True):
        step.put(step.seat_of(entrant.player.id)._replace(stack=stack))
    if out := [e for e in deal.entrants if not step.seat_of(e.player.id).stack]:
        _knock_out(step, out)
    return step.table.deal or deal


def place_the_fallen(step: TournamentStep) -> None:
    """Those who went out at any table, in a round of hand for hand."""
    first = step.at(0)
    fallen, first.table = first.table.fallen, replace(first.table, fallen=())
    for placing, tied in _place(first, [_Finisher((e.stake,), e.player, e.seat) for e in fallen]):
        watched = (table.part for table in step.tables if table.is_watching(placing.player.id))
        _tell_place(step.at(next(watched, 0)), placing, tied, over=False)


def renumber(step: TournamentStep) -> None:
    """Of the first table, when the field has grown or the prizes have been fixed."""
    table, placings = step.table, list[Placing]()
    prizes = () if table.late_ends is not None else table.prizes
    for _place, equals in groupby(table.placings, lambda each: each.place):
        place, tied = table.left + len(placings) + 1, list(equals)
        shares = reversed(_shares(prizes, place, len(tied)))
        placings += [p._replace(place=place, prize=n) for p, n in zip(tied, shares, strict=True)]
    step.table = replace(table, placings=tuple(placings))


def close_late_entry(step: TournamentStep) -> None:
    if step.first.late_ends is not None:
        first = step.at(0)
        first.table = replace(first.table, late_ends=None)
        renumber(first)


def end(step: TournamentStep) -> None:
    """Place those who are left, and pay the prizes. Nobody gains a place by being absent."""
    first, deal = step.at(0), step.table.deal
    place_the_fallen(step)
    close_late_entry(step)
    left = [each for table in step.tables for each in _survivors(step.at(table.part))]
    for placing, tied in _place(first, left):
        if placing.told:
            _tell_place(first, placing, tied, over=True)
    _clear_tables(first, "tournament_ended")
    table = first.table
    nets = {each.player: each.prize - table.paid_by(each.player) for each in table.placings}
    won, best = {player.id: net for player, net in nets.items()}, table.placings[0].player.id
    # The house's part has a posting of its own, for the report. It goes by way of the winner.
    first.settle("added", {THE_HOUSE.id: -table.added, best: table.added}, str(table.number))
    won[best] -= table.added
    first.settle("prizes", won, str(table.number))
    first.results.append(Result(max(table.hands, table.dealt), nets, deal))
    first.places.update({placing.player: placing.place for placing in table.placings})
    house, equals = from_the_house(nets), Counter(placing.place for placing in table.placings)
    owed = [
        Payment(p, prize, "prize_paid", told, place, equals[place] > 1, nets[p], house.get(p, 0))
        for p, place, prize, _seat, told in table.placings
    ]
    payments.wind_up(first, owed)
    if equals[1] == 1:
        first.tell_room("tournament_won", table.placings[0].player)
    rules, now, pace = step.context.rules, step.context.now, step.context.pace
    more = not rules.is_timed or next_start(rules.starts, rules.schedule, now, pace.zone)
    first.announce("tournament_over" if more and not table.home else "tournament_ended")
    if table.waiting:
        first.table = replace(first.table, reopens=now + 2 * pace.hand_pause)


def call_off(step: TournamentStep) -> None:
    """Give every entry back, those of players who were out too."""
    first = step.at(0)
    if not first.table.entries:
        return
    entries = first.table.entries
    # Those who entered in their seats are either there, or need to hear only of their chips.
    here = [player for table in step.tables for player in table.humans]
    told = here if first.table.rules.takes_bookings else entries
    first.announce("tournament_off")
    _clear_tables(first, "tournament_off")
    first.table = replace(first.table, field=entries)
    payments.refund(first, "entry_refunded", [player.id for player in told])
    first.table = replace(first.table, deal=None, void=(), placings=(), level=1)


def _knock_out(step: TournamentStep, out: Sequence[Entrant]) -> None:
    first, gone = step.at(0), {entrant.player.id for entrant in out}
    seats = {seat.player.id: seat for table in step.tables for seat in table.seats}
    left = [seat.player for player_id, seat in seats.items() if player_id not in gone]
    beaten = [*(seats[each].player for each in gone), *(p.player for p in first.table.placings)]
    # With no person left, every prize to come is the house's, whichever bot would win it.
    over = len(left) == 1 or all(player.bot for player in left)
    over = over and not any(map(first.table.may_enter_again, beaten))
    if over:
        close_late_entry(step)
    if step.table.hand_for_hand:
        named = [entrant._replace(player=seats[entrant.player.id].player) for entrant in out]
        first.table = replace(first.table, fallen=(*first.table.fallen, *named))
        for entrant in named:
            step.announce("out_hand_for_hand", entrant.player)
            _unseat(step, seats[entrant.player.id], tell=not over)
    else:
        final = first.table.late_ends is None
        finishers = [_Finisher((e.stake,), seats[e.player.id].player, e.seat, final) for e in out]
        for placing, tied in _place(first, finishers):
            _tell_place(step, placing, tied, over)
            _unseat(step, seats[placing.player.id], tell=not over)
    if over:
        if len(left) > 1:
            step.announce("only_bots_left")
        end(step)


def _survivors(step: TournamentStep) -> list[_Finisher]:
    """A hand that is still being played there counts for nothing."""
    table = step.table
    if table.running:
        step.table = replace(table, deal=None)
        step.announce("void")
    return [
        _Finisher(
            (not seat.left, seat.present, seat.stack + table.stake_of(seat.player.id)),
            *(seat.player, seat.number),
            told=not table.part,
        )
        for seat in clockwise(table.seats, table.button.button if table.button else 0)
    ]


def _place(first: TournamentStep, finishers: Sequence[_Finisher]) -> list[tuple[Placing, bool]]:
    """Give them the lowest places that are open, the worst first, each with whether it is a tie."""
    table, placed = first.table, list[tuple[Placing, bool]]()
    prizes = () if table.late_ends is not None else table.prizes
    for _rank, equals in groupby(sorted(finishers, key=lambda f: f.rank), lambda f: f.rank):
        tied = list(equals)
        place = table.left - len(placed) - len(tied) + 1
        for each, prize in zip(tied, _shares(prizes, place, len(tied)), strict=True):
            placed.append((Placing(each.player, place, prize, each.seat, each.told), len(tied) > 1))
    new = [placing for placing, _tied in reversed(placed)]
    first.table = replace(table, placings=(*new, *table.placings))
    return placed


def _shares(prizes: Sequence[int], place: int, equals: int) -> list[int]:
    """Equals share the prizes of their places."""
    return [*share(sum(prizes[place - 1 : place - 1 + equals]), range(equals)).values()]


def _tell_place(step: TournamentStep, placing: Placing, tied: bool, over: bool) -> None:
    """While late entry is open, a place may yet change, and is told again at the end."""
    player, first, now = placing.player, step.first, step.context.now
    key = "finishes" if placing.told else "out_for_now"
    facts = {"place": placing.place, "amount": placing.prize, "tied": tied}
    step.announce(key, player, **facts)
    if not player.bot and all(each.id != player.id for each in step.table.humans):
        step.tell(player, "news_from")  # they hear nothing that is announced
        step.tell(player, key, **facts)
    if first.late_ends is not None and first.may_enter_again(player):
        step.tell(player, "may_enter_again", wait=Seconds(first.late_ends - now))
    if placing.prize and not over and not player.bot:
        step.tell(player, "prize_later")


def _clear_tables(first: TournamentStep, notice: str) -> None:
    """Those at a side table leave it. At the first they go on watching."""
    for side in map(first.at, first.table.sides):
        side.tell_all(side.table.humans, notice)
        seating.close(side)
    for seat in first.table.seats:
        _unseat(first, seat, tell=False)


def _unseat(step: TournamentStep, seat: Seat, tell: bool) -> None:
    """The player goes on to watch, if they are there."""
    seating.vacate(step, {seat.number})
    reloading = seat.offline_since is not None and step.context.now < seat.reloading_until
    there = not (seat.player.bot or seat.left) and (seat.offline_since is None or reloading)
    if there and len(step.table.watchers) < MAX_WATCHERS:
        add_watcher(step, seat.player)
        await_reload(step, seat.player.id, seat.reloading_until if reloading else None)
        if tell:
            step.tell(seat.player, "watches")
