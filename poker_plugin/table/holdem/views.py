"""What one person may see of a table. Cards come only from the hand's own view for them."""

from poker_plugin.engine.protocol import DEALER, Option, SeatView
from poker_plugin.table.holdem import plans, time_bank
from poker_plugin.table.holdem.state import Deal, HoldemState
from poker_plugin.table.holdem.turns import turn_deadline
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.state import Seat
from poker_plugin.text.table_view import SeatRow, TableView


def view_of(table: HoldemState, viewer: int | None, name: str, now: float, pace: Pace) -> TableView:
    deal, running, own = table.deal, table.running, table.seat_of(viewer)
    place = deal.place_of(viewer) if deal else None
    hand = deal.hand.view(place) if deal else None
    waiting = [each for each in running.hand.turn if each != DEALER] if running else []
    seats, rows = {seat.number: seat for seat in table.seats}, {}
    for entrant, seen in zip(deal.entrants, hand.seats, strict=True) if deal and hand else ():
        if not entrant.gone:
            rows[entrant.seat] = _dealt_row(seats[entrant.seat], seen, bool(running))
        elif running and not seen.folded and entrant.seat not in seats:
            # Someone who left while all-in is shown for as long as their hand can win.
            facts = "left" if seen.stack else "all_in", seen.bet, seen.cards, True
            rows[entrant.seat] = SeatRow(entrant.seat, entrant.player.name, 0, *facts)
    if deal and not running:
        for entrant, won in zip(deal.entrants, deal.hand.awards(), strict=True):
            if won and not entrant.gone:
                rows[entrant.seat] = rows[entrant.seat]._replace(won=won)
    plan = running.plan_of(place) if running and running.plans else None
    rows |= {number: _row(seat) for number, seat in seats.items() if number not in rows}
    return TableView(
        name=name,
        game="holdem",
        rules=table.rules,
        hand=table.hands,
        you=own.number if own else None,
        seats=tuple(rows[number] for number in sorted(rows)),
        button=table.positions.button if deal and table.positions else None,
        board=hand.board if hand else (),
        pot=hand.pot if hand else 0,
        turn=tuple(running.entrants[each].seat for each in waiting) if running else (),
        seconds=seconds_until(turn_deadline(table, running, pace), now) if running else 0,
        options=deal.hand.options(place) if deal and place is not None else (),
        running=bool(running),
        dealing_soon=table.next_deal is not None,
        pots=_pots(running) if running else (),
        owed=_owed(running, place) if running and place is not None else None,
        plan=plan and Option(plan.verb, 0, plan.most),
        time_bank=time_bank.available(table, own) if own else 0,
    )


def _owed(deal: Deal, place: int) -> int | None:
    return plans.owed_by(deal.hand, place) if plans.can_plan(deal.hand, place) else None


def _pots(deal: Deal) -> tuple[int, ...]:
    """They differ from the one pot only once somebody is all-in."""
    return () if all(deal.hand.round.stacks) else tuple(pot.chips for pot in deal.hand.pots())


def _row(seat: Seat) -> SeatRow:
    return SeatRow(seat.number, seat.player.name, seat.stack, _status(seat, seat.stack))


def _dealt_row(seat: Seat, seen: SeatView, running: bool) -> SeatRow:
    if not running:
        return _row(seat)._replace(bet=seen.bet, cards=seen.cards)
    status = "folded" if seen.folded else _status(seat, seen.stack) if seen.stack else "all_in"
    playing = seen.bet, seen.cards, not seen.folded
    return SeatRow(seat.number, seat.player.name, seen.stack, status, *playing, seat.stack)


def _status(seat: Seat, stack: int) -> str:
    waiting = "owes" if seat.owes and not seat.will_post else ""
    return seat.absence or (waiting if stack else "out_of_chips")
