"""What one person may see of a poker table. Cards come only from the hand's own view for them."""

from functools import lru_cache
from typing import Any

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import DEALER, Option, Position, SeatView
from poker_plugin.engine.rankings import Made, Ranking
from poker_plugin.table.poker import premoves
from poker_plugin.table.poker.state import PokerDeal, PokerState
from poker_plugin.table.state import Seat
from poker_plugin.table.step import R
from poker_plugin.table.view import SeatRow, Share, TableView

# What a watcher saw of the state that was last viewed, since all at its table are about to view it.
_watched: tuple[PokerState | None, dict[str, Any], dict[int, SeatRow]] = None, {}, {}


def filled(
    view: TableView[R], table: PokerState, own: Seat | None, seconds: int, time_bank: int
) -> TableView[R]:
    global _watched
    if _watched[0] is not table:
        _watched = table, *_for_a_watcher(table)
    _table, facts, rows = _watched
    facts, deal = {**facts, "seconds": seconds, "time_bank": time_bank}, table.deal
    if own and own.owes and not own.will_post:
        rules = table.rules
        facts["missed_blinds"] = own.owes_big * rules.big_blind + own.owes_small * rules.small_blind
    if own and own.choices.game:
        facts["choice"] = own.choices.game
    if deal and own and (position := deal.position_of(own.player.id)) is not None:
        hand = deal.hand
        seen = hand.seat_view(position, own=True)
        rows = rows | {own.number: dealt_row(deal, position, seen, own, own=True)}
        facts["options"] = hand.options(position)
        if premoves.can_choose(hand, position):
            facts["owed"] = premoves.owed_by(hand, position)
        if deal.premoves and hand.turn and (premove := deal.premove_of(position)):
            facts["premove"] = Option(premove.verb, 0, premove.most)
    return view._replace(seats=tuple(rows.values()), **facts)


def _for_a_watcher(table: PokerState) -> tuple[dict[str, Any], dict[int, SeatRow]]:
    """Fields of a view, and its rows by seat."""
    deal, soon = table.deal, table.next_deal is not None
    variant = deal.hand.layout.variant if deal else table.playing.game.variant
    facts: dict[str, Any] = {"game": variant.name, "variant": variant, "dealing_soon": soon}
    if not deal:
        return facts, {seat.number: _row(seat) for seat in table.seats}
    hand, running = deal.hand, bool(deal.hand.turn)
    facts.update(
        button=table.button.button if table.button and variant.has_button else None,
        board=hand.board,
        pot=hand.pot,
        turn=tuple([deal.entrants[each].seat for each in hand.turn if each != DEALER]),
        running=running,
        dealt=True,
        # They differ from the one pot only once somebody is all-in.
        pots=tuple(pot.chips for pot in hand.pots()) if running and 0 in hand.round.stacks else (),
        stage=hand.layout.draws_so_far if variant.draws else 0,
        draw=0 if hand.discards is None else hand.layout.draws_so_far,
        complete=hand.layout.complete,
        shares=() if running else _shares(deal),
        rake=sum(deal.rake),
    )
    return facts, _watchers_rows(table, deal)


def dealt_row(
    deal: PokerDeal, position: Position, seen: SeatView, seat: Seat | None, own: bool = False
) -> SeatRow:
    """For an entrant and their seat, if they still have it."""
    hand, entrant = deal.hand, deal.entrants[position]
    layout, running, (stack, bet, cards, folded) = hand.layout, bool(hand.turn), seen
    if not seat:
        status = ("left" if stack else "all_in") if running else "" if stack else "out_of_chips"
        stack = 0 if running else stack
    elif running:
        status = "folded" if folded else _status(seat, stack) if stack else "all_in"
    else:
        stack, status = seat.stack, _status(seat, seat.stack)
    # What cards make is worked out only for a viewer who can see them all.
    known = own or (hand.showdown and position in hand.showdown.shown)
    whole = known and cards == layout.hands[position]
    return SeatRow(
        entrant.seat,
        seat.player if seat else entrant.player,
        stack,
        status,
        bet,
        cards,
        playing=running and not folded,
        added=seat.stack if seat and running else 0,
        won=0 if running else hand.awards()[position],
        up=layout.up[position] if cards else (),
        made=_made(layout.variant.rankings, cards, layout.board) if whole else (),
        drew=hand.drew(position) if layout.variant.draws and running and not folded else None,
        net=None if running else hand.payoffs()[position] - sum(deal.rake[position : position + 1]),
    )


def _shares(deal: PokerDeal) -> tuple[Share, ...]:
    """A hand that was shown is named even if all the others were mucked."""
    layout, showdown, shares = deal.hand.layout, deal.hand.showdown, []
    assert showdown
    for won in sorted(showdown.awards, key=lambda each: each.pot):
        made = won.made
        if not made and layout.complete and won.seat in showdown.shown:
            made = _made(layout.variant.rankings, layout.hands[won.seat], layout.board)
        shares.append(Share(deal.entrants[won.seat].player, won.chips, won.pot, made))
    return tuple(shares)


@lru_cache(maxsize=16)  # every move of a round asks again
def _made(rankings: tuple[Ranking, ...], cards: Cards, board: Cards) -> tuple[Made, ...]:
    return tuple(filter(None, [ranking.best(cards, board) for ranking in rankings]))


def _watchers_rows(table: PokerState, deal: PokerDeal) -> dict[int, SeatRow]:
    seats, rows = {seat.number: seat for seat in table.seats}, {}
    for position, entrant in enumerate(deal.entrants):
        seen, seat = deal.hand.seat_view(position), None if entrant.gone else seats[entrant.seat]
        # Someone who left while all-in is shown for as long as their hand can win.
        if seat or (deal.hand.turn and not seen.folded and entrant.seat not in seats):
            rows[entrant.seat] = dealt_row(deal, position, seen, seat)
    rows |= {number: _row(seat) for number, seat in seats.items() if number not in rows}
    return dict(sorted(rows.items()))


def _row(seat: Seat) -> SeatRow:
    return SeatRow(seat.number, seat.player, seat.stack, _status(seat, seat.stack))


def _status(seat: Seat, stack: int) -> str:
    waiting = "owes" if seat.owes and not seat.will_post else ""
    return seat.absence or (waiting if stack else "out_of_chips")
