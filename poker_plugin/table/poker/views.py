"""What one person may see of a poker table. Cards come only from the hand's own view for them."""

from functools import lru_cache

from poker_plugin.engine.cards import Cards
from poker_plugin.engine.protocol import DEALER, Option, Position, SeatView
from poker_plugin.engine.rankings import Made, Ranking
from poker_plugin.table.poker import premoves
from poker_plugin.table.poker.state import PokerDeal, PokerState
from poker_plugin.table.state import Seat
from poker_plugin.table.step import R
from poker_plugin.table.view import SeatRow, Share, TableView

# The rows of the state that was last viewed, since everyone at its table is about to view it too.
_watched: tuple[PokerState | None, dict[int, SeatRow]] = None, {}


def filled(
    view: TableView[R], table: PokerState, own: Seat | None, seconds: int, time_bank: int
) -> TableView[R]:
    deal, soon = table.deal, table.next_deal is not None
    variant = deal.hand.layout.variant if deal else table.playing.game.variant
    if own and own.owes and not own.will_post:
        missed = own.owes_big * table.rules.big_blind + own.owes_small * table.rules.small_blind
        view = view._replace(missed_blinds=missed)
    if own and own.choices.game:
        view = view._replace(choice=own.choices.game)
    if not deal:
        return view._replace(
            game=variant.name,
            variant=variant,
            seats=tuple(map(_row, table.seats)),
            dealing_soon=soon,
            time_bank=time_bank,
        )
    hand, position = deal.hand, deal.position_of(own.player.id) if own else None
    running = bool(hand.turn)
    premove = deal.premove_of(position) if running and deal.premoves else None
    owed = None
    if position is not None and premoves.can_choose(hand, position):
        owed = premoves.owed_by(hand, position)
    return view._replace(
        game=variant.name,
        variant=variant,
        seats=_rows(table, deal, position),
        button=table.button.button if table.button and variant.has_button else None,
        board=hand.board,
        pot=hand.pot,
        turn=tuple([deal.entrants[each].seat for each in hand.turn if each != DEALER]),
        seconds=seconds,
        options=() if position is None else hand.options(position),
        running=running,
        dealt=True,
        dealing_soon=soon,
        # They differ from the one pot only once somebody is all-in.
        pots=tuple(pot.chips for pot in hand.pots()) if running and 0 in hand.round.stacks else (),
        stage=hand.layout.draws_so_far if variant.draws else 0,
        draw=0 if hand.discards is None else hand.layout.draws_so_far,
        owed=owed,
        premove=premove and Option(premove.verb, 0, premove.most),
        time_bank=time_bank,
        complete=hand.layout.complete,
        shares=() if running else _shares(deal),
        rake=sum(deal.rake),
    )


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


def _rows(table: PokerState, deal: PokerDeal, viewer: Position | None) -> tuple[SeatRow, ...]:
    """What a watcher sees, but for the viewer's own cards."""
    global _watched
    if _watched[0] is not table:
        _watched = table, _watchers_rows(table, deal)
    rows = _watched[1]
    if viewer is not None:
        entrant = deal.entrants[viewer]
        seen, seat = deal.hand.seat_view(viewer, own=True), table.seat_of(entrant.player.id)
        rows = rows | {entrant.seat: dealt_row(deal, viewer, seen, seat, own=True)}
    return tuple(rows.values())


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
