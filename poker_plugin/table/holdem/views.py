"""What one person may see of a table. Cards come only from the hand's own view for them."""

from poker_plugin.engine.protocol import DEALER
from poker_plugin.table.holdem.flow import turn_deadline
from poker_plugin.table.holdem.state import CashTable
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.state import Seat
from poker_plugin.text.table_view import SeatRow, TableView


def view_of(table: CashTable, viewer: int | None, name: str, now: float, pace: Pace) -> TableView:
    deal, running, own = table.deal, table.running, table.seat_of(viewer)
    place = deal.place_of(viewer) if deal else None
    hand = deal.hand.view(place) if deal else None
    waiting = [each for each in running.hand.turn if each != DEALER] if running else []
    rows = {seat.number: _row(seat) for seat in table.seats}
    for entrant, seen in zip(deal.entrants, hand.seats, strict=True) if deal and hand else ():
        row = rows.get(entrant.seat)
        if entrant.gone:
            # Someone who left while all-in is shown for as long as their hand can win.
            if row or seen.folded or not running:
                continue
            row = SeatRow(entrant.seat, entrant.player.name, 0, "left")
        assert row is not None
        status = row.status
        if running:
            status = "folded" if seen.folded else "all_in" if not seen.stack else status
            row = row._replace(stack=0 if entrant.gone else seen.stack, added=row.stack)
        rows[entrant.seat] = row._replace(
            status="" if running and status == "out_of_chips" else status,
            bet=seen.bet,
            cards=seen.cards,
            playing=bool(running) and not seen.folded,
        )
    return TableView(
        name=name,
        game=table.rules.name,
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
    )


def _row(seat: Seat) -> SeatRow:
    waiting = "owes" if seat.owes and not seat.will_post else ""
    status = seat.absence or (waiting if seat.stack else "out_of_chips")
    return SeatRow(seat.number, seat.player.name, seat.stack, status)
