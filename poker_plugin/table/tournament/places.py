"""Who finishes where, and the end of a tournament: with prizes, or with refunds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from poker_plugin.engine.pots import share
from poker_plugin.table.poker.bot_seats import count_against_the_house
from poker_plugin.table.poker.button import clockwise
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.seats import MAX_WATCHERS, add_watcher, await_reload
from poker_plugin.table.state import Seat
from poker_plugin.table.step import Result, Tally
from poker_plugin.table.tournament.state import TournamentStep
from poker_plugin.table.view import Placing


def pay_hand(step: TournamentStep, deal: PokerDeal) -> PokerDeal:
    """No bank chip moves until the last hand."""
    for entrant, stack in zip(deal.entrants, deal.hand.round.stacks, strict=True):
        step.put(step.seat_of(entrant.player.id)._replace(stack=stack))
    seats = [step.seat_of(entrant.player.id) for entrant in deal.entrants]
    if out := [seat for seat in seats if not seat.stack]:
        left = [seat for seat in seats if seat.stack]
        # With no person left, every prize to come is the house's, whichever bot would win it.
        over = len(left) == 1 or all(seat.player.bot for seat in left)
        stakes = {entrant.seat: entrant.stake for entrant in deal.entrants}
        _place(step, out, lambda seat: (stakes[seat.number],), over)
        if over:
            if len(left) > 1:
                step.announce("only_bots_left")
            end(step)
    assert step.table.deal is not None
    return step.table.deal


def end(step: TournamentStep) -> None:
    """Place those who are left, and pay the prizes. Nobody gains a place by being absent."""
    seats = clockwise(step.table.seats, step.table.button.button if step.table.button else 0)
    _place(step, seats, lambda seat: (not seat.left, seat.present, seat.stack), True)
    table = step.table
    placings = {placing.player.id: placing for placing in table.placings}
    field = [placings[player.id] for player in table.field]  # under the names that they ended with
    nets = {player: prize - table.rules.entry for player, _place, prize, _seat in field}
    step.settle("prizes", {player.id: net for player, net in nets.items()}, str(table.number))
    count_against_the_house(step, nets)
    step.results.append(Result(table.hands, nets, table.deal))
    step.places = {placing.player: placing.place for placing in table.placings}
    for player, place, prize, _seat in field:
        step.tallies.append(Tally(player, table.rules.name, 1, place == 1, nets[player]))
        step.cash_out(player, prize)
        if prize and not player.bot:
            step.tell(player, "prize_paid", amount=prize)
    if table.placings[0].place < table.placings[1].place:
        step.tell_room("tournament_won", table.placings[0].player)
    _clear(step)
    step.announce("tournament_over")
    if table.waiting:
        step.table = replace(
            step.table, reopens=step.context.now + 2 * step.context.pace.hand_pause
        )


def call_off(step: TournamentStep) -> None:
    """Give every entry back, those of players who were out too."""
    if not (entries := step.table.entries):
        return
    step.announce("tournament_off")
    for seat in step.table.seats:
        _unseat(step, seat)
    for player in entries:
        step.cash_out(player, step.table.rules.entry)
        if step.table.rules.entry and not player.bot:
            step.tell(player, "entry_refunded", amount=step.table.rules.entry)
    _clear(step)
    step.table = replace(step.table, deal=None, void=(), placings=(), level=1)


def _place(
    step: TournamentStep, seats: Sequence[Seat], rank: Callable[[Seat], tuple[int, ...]], over: bool
) -> None:
    """Give these seats the lowest places that are open. Equals share the prizes of theirs."""
    prizes = step.table.rules.prizes(len(step.table.field))
    for _rank, equals in groupby(sorted(seats, key=rank), rank):
        tied, worst = list(equals), len(step.table.seats)
        place = worst - len(tied) + 1
        shares = share(sum(prizes[place - 1 : worst]), range(len(tied)))
        for seat, prize in zip(tied, shares.values(), strict=True):
            step.table = replace(
                step.table,
                placings=(Placing(seat.player, place, prize, seat.number), *step.table.placings),
            )
            facts = {"place": place, "amount": prize, "tied": len(tied) > 1}
            step.announce("finishes", seat.player, **facts)
            if seat.left:  # and so hears nothing that is announced
                step.tell(seat.player, "news_from")
                step.tell(seat.player, "finishes", **facts)
            if prize and not over and not seat.player.bot:
                step.tell(seat.player, "prize_later")
            if _unseat(step, seat) and not over:
                step.tell(seat.player, "watches")


def _unseat(step: TournamentStep, seat: Seat) -> bool:
    """Whether the player goes on to watch, as they do if they are there."""
    step.table = replace(
        step.table, seats=tuple(each for each in step.table.seats if each.number != seat.number)
    )
    if deal := step.table.deal:
        entrants = (e._replace(gone=True) if e.seat == seat.number else e for e in deal.entrants)
        step.table = replace(step.table, deal=deal._replace(entrants=tuple(entrants)))
    reloading = seat.offline_since is not None and step.context.now < seat.reloading_until
    there = not (seat.player.bot or seat.left) and (seat.offline_since is None or reloading)
    if watches := there and len(step.table.watchers) < MAX_WATCHERS:
        add_watcher(step, seat.player)
        await_reload(step, seat.player.id, seat.reloading_until if reloading else None)
    return watches


def _clear(step: TournamentStep) -> None:
    step.table = replace(step.table, field=(), starts=None, lapses=None, abandoned=None)
    step.table = replace(step.table, next_deal=None, level_ends=None)
