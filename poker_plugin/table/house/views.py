"""What one person may see of a table against the house. Cards come only from the hands' views."""

from collections.abc import Iterator

from poker_plugin.engine.protocol import Option
from poker_plugin.games.house import HOUSE, PLAYER
from poker_plugin.table.house import plays
from poker_plugin.table.house.state import Match, MatchTable, Play, RoundTable
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.state import Seat, Table
from poker_plugin.text.catalogue import IN_USE
from poker_plugin.text.table_view import HOUSE_SEAT, SeatRow, TableView


def match_view(
    table: MatchTable, viewer: int | None, name: str, now: float, pace: Pace
) -> TableView:
    """A player sees their own hand, and the others' standing. A watcher sees every hand."""
    own = table.seat_of(viewer)
    rows: list[SeatRow] = []
    for seat in table.seats:
        rows += _match_rows(seat, table.match_of(seat.player.id), viewer, own in (None, seat))
    view = _bare_view(table, viewer, name)._replace(seats=tuple(rows), places=table.rules.places)
    followed = [table.match_of(own.player.id)] if own else [m for m in table.matches if m.running]
    if not followed:
        return view
    match = followed[0]
    if match.play:
        view = _with_play(view, table, match.play, viewer, now, pace)
    if not own:
        return view
    view = view._replace(rules=match.game or table.rules, in_match=match.game is not None)
    if match.running:
        return view
    soon = match.next_deal is not None
    turn = () if soon else (own.number,)
    return view._replace(options=(Option("deal"),), turn=turn, dealing_soon=soon)


def round_view(
    table: RoundTable, viewer: int | None, name: str, now: float, pace: Pace
) -> TableView:
    view = _bare_view(table, viewer, name)._replace(jackpot=table.jackpot)
    rows = {seat.number: _row(seat, seat.stack) for seat in table.seats}
    if play := table.play:
        view = _with_play(view, table, play, viewer, now, pace)
        *players, house = play.hand.view(play.place_of(viewer)).seats
        nets = [0] * len(players) if view.running else play.hand.payoffs()[:-1]
        rows[HOUSE_SEAT] = _house_row(0)._replace(cards=house.cards)
        for entrant, seen, won in zip(play.entrants, players, nets, strict=True):
            if not entrant.gone:
                row = rows[entrant.seat]._replace(cards=seen.cards, playing=view.running, won=won)
                if view.running:
                    row = row._replace(stack=seen.stack, bet=seen.bet, added=row.stack)
                rows[entrant.seat] = row
    if not view.running:
        for seat in table.seats:
            staked = sum(bet.wager) if (bet := table.placed.get(seat.player.id)) else 0
            rows[seat.number] = rows[seat.number]._replace(stack=seat.stack - staked, bet=staked)
        view = _open_for_bets(view, table, table.seat_of(viewer), now)
    return view._replace(seats=tuple(rows[number] for number in sorted(rows)))


def _open_for_bets(view: TableView, table: RoundTable, own: Seat | None, now: float) -> TableView:
    least, most = table.rules.min_bet, min(table.rules.max_bet, own.stack if own else 0)
    return view._replace(
        pot=sum(sum(bet.wager) for bet in table.placed.values()),
        turn=tuple(seat.number for seat in table.awaited),
        seconds=0 if table.next_deal is None else seconds_until(table.next_deal, now),
        options=(Option("bet", least, most),) if least <= most else (),
        dealing_soon=table.next_deal is not None,
    )


def _match_rows(seat: Seat, match: Match, viewer: int | None, followed: bool) -> Iterator[SeatRow]:
    own = _row(seat, match.stacks[PLAYER])
    house = _house_row(match.stacks[HOUSE], against=seat.number)
    if match.play and followed:
        hand = match.play.hand.view(match.play.place_of(viewer))
        own, house = (
            row._replace(stack=seen.stack, bet=seen.bet, cards=seen.cards)
            for row, seen in zip((own, house), hand.seats, strict=True)
        )
        house = house._replace(board=hand.board, pot=hand.pot)
        if not match.running:
            own = own._replace(won=match.play.hand.payoffs()[PLAYER])
    status = own.status or ("" if match.game else "match_over")
    yield own._replace(playing=bool(match.running), status=status)
    if followed:
        yield house


def _with_play(
    view: TableView, table: Table, play: Play, viewer: int | None, now: float, pace: Pace
) -> TableView:
    place, turn = play.place_of(viewer), play.hand.turn
    hand = play.hand.view(place)
    numbers = [*(entrant.seat for entrant in play.entrants), HOUSE_SEAT]
    times = [plays.deadline(table, play, at, pace) for at in ([place] if place in turn else turn)]
    return view._replace(
        hand=play.number,
        board=hand.board,
        pot=hand.pot,
        turn=tuple(numbers[each] for each in turn),
        seconds=seconds_until(max(times, default=now), now),
        options=() if place is None else play.hand.options(place),
        running=bool(turn),
        moves=sum(move.seat == place for move in play.record.moves),
    )


def _bare_view(table: Table, viewer: int | None, name: str) -> TableView:
    own = table.seat_of(viewer)
    return TableView(name, table.rules.name, table.rules, table.hands, own.number if own else None)


def _house_row(stack: int, against: int | None = None) -> SeatRow:
    return SeatRow(HOUSE_SEAT, IN_USE["house"]["row_house"], stack, against=against)


def _row(seat: Seat, stack: int) -> SeatRow:
    return SeatRow(seat.number, seat.player.name, stack, seat.absence)
