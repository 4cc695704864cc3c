"""A table where all who have bet play the same round against the house, for their seats' chips.

With each bet the house sets aside the most that it could lose to it, so every win can be paid.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from poker_plugin.engine.house import Retired, RoundGame, RoundHand
from poker_plugin.engine.protocol import Option, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.table import absence, seats
from poker_plugin.table.house import HouseFlow, nets_of, position_of, row_of
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.state import THE_HOUSE, Deal, Entrant, Player, Seat, Table, in_progress
from poker_plugin.table.step import Played, Step
from poker_plugin.table.view import HOUSE_SEAT, SeatRow, TableView

BIG_WIN = 10  # times the largest main bet: a profit that the whole room hears about


class Bet(NamedTuple):
    """A player's latest wager. It is on the coming or the running round if it has cover."""

    player_id: int
    wager: tuple[int, ...]
    cover: int = 0


@dataclass(frozen=True)
class RoundState(Table):
    rules: RoundGame[Any]
    bets: tuple[Bet, ...] = ()
    deal: Deal[RoundHand] | None = None
    next_deal: float | None = None
    jackpot: int = 0
    passed: tuple[int, ...] = ()  # the players who let a round pass, and have not bet since

    @property
    def running(self) -> Deal[RoundHand] | None:
        return in_progress(self.deal)

    @property
    def deals(self) -> list[Deal[RoundHand]]:
        return [self.deal] if self.deal else []

    @property
    def entrants(self) -> tuple[Entrant, ...]:
        return self.running.entrants if self.running else self.void

    @property
    def placed(self) -> dict[int, Bet]:
        return {bet.player_id: bet for bet in self.bets if bet.cover}

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """Who has yet to bet. Someone who let the last round pass is not missed."""
        able = [seat for seat in self.seats if seat.present and seat.stack >= self.rules.min_bet]
        return tuple(s for s in able if s.player.id not in (*self.passed, *self.placed))

    def holdings(self) -> dict[int, int]:
        cover = sum(bet.cover for bet in self.bets)
        return super().holdings() | ({THE_HOUSE.id: cover} if cover else {})

    def chips_of(self, player_id: int) -> tuple[int, int]:
        stake, seat = self.stake_of(player_id), self.seat_of(player_id)
        staked = sum(self.placed[player_id].wager) if stake else 0
        return (seat.stack if seat else 0) + stake - staked, staked

    def idle_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.player.id not in self.placed]


RoundStep = Step[RoundState, RoundGame[Any]]
RoundView = TableView[RoundGame[Any]]


class Rounds(HouseFlow[RoundState, RoundGame[Any], RoundHand]):
    name = "rounds"
    state = RoundState

    def seat(self, step: RoundStep, player: Player, chips: int | None, wallet: int) -> None:
        if step.table.seat_of(player.id):
            raise Refusal("already_seated")
        game = step.context.rules
        chips = seats.purchase(chips, game.min_buy_in, game.max_buy_in, game.usual_buy_in, wallet)
        number = seats.free_seat(step, warm=[entrant.seat for entrant in step.table.entrants])
        seats.take(step, Seat(number, player, chips))
        step.tell(player, "wait_for_round" if step.table.running else "prompt")

    def rebuy(self, step: RoundStep, player_id: int, chips: int | None, wallet: int) -> None:
        seats.rebuy(step, player_id, chips, wallet)

    def come_back(self, step: RoundStep, player_id: int, post: bool = False) -> None:
        seat = step.seat_of(player_id)
        if seat.away or player_id not in step.table.passed:
            super().come_back(step, player_id)
        else:
            step.tell(seat.player, "awaited_again")
        _await_again(step, player_id)

    def play(self, step: RoundStep, player_id: int, request: Request) -> None:
        """A wager on the next round, or a move in this one."""
        absence.attend(step, player_id)
        deal = step.table.running
        if request.verb == "bet":
            request.check_understood()
            if deal:
                raise Refusal("round_running")
            _await_again(step, player_id)
            _bet(step, step.seat_of(player_id), request)
        elif not deal or (position := deal.position_of(player_id)) is None:
            raise Refusal(step.table.rules.not_dealt_in)
        else:
            self.move_as_asked(step, deal, position, request)

    def unseat(self, step: RoundStep, player_id: int, reason: str = "leaves") -> None:
        """A wager on the coming round is taken back. One on this round stands, and is played."""
        if (deal := step.table.running) and (position := deal.position_of(player_id)) is not None:
            self.play_out(step, deal, position)
        behind, staked = step.table.chips_of(player_id)
        seat = step.seat_of(player_id)
        if (deal := step.table.deal) and (position := deal.position_of(player_id)) is not None:
            self.keep(step, deal.left_by(position, deal.entrants[position].stake - staked))
        seats.vacate(step, seat, behind, reason)
        _await_again(step, player_id)
        if staked:
            step.tell(seat.player, "hand_plays_on")
        elif all(entrant.player.id != player_id for entrant in step.table.entrants):
            _put(step, player_id, None)

    def call_off(self, step: RoundStep) -> None:
        if entrants := step.table.entrants:
            step.announce("void")
            step.table = replace(step.table, deal=None, void=())
            _hand_back(step, entrants, [0] * len(entrants))

    def catch_up(self, step: RoundStep) -> None:
        table, now = step.table, step.context.now
        due = _bets_close(table, step.context.pace)
        if table.next_deal is not None and not table.placed:
            step.table = replace(table, next_deal=None)
        elif due is not None and (now >= due or not table.awaited):
            self._deal(step)
        if deal := step.table.running:
            self.play_what_is_due(step, deal)
        if not step.table.placed and step.table.rules != step.context.rules:
            step.table = replace(step.table, rules=step.context.rules)

    def next_due(self, table: RoundState, pace: Pace) -> float | None:
        deal = table.running
        return self.next_alarm(table, deal, pace) if deal else _bets_close(table, pace)

    def restart_clocks(self, step: RoundStep) -> None:
        self.restart_clock(step, step.table.deal)
        if step.table.next_deal is not None:
            seconds = _betting_time(step.table, step.context.pace)
            step.table = replace(step.table, next_deal=step.context.now + seconds)

    def keep(self, step: RoundStep, deal: Deal[RoundHand]) -> None:
        step.table = replace(step.table, deal=deal)

    def settle(self, step: RoundStep, deal: Deal[RoundHand]) -> Deal[RoundHand]:
        step.score(step.table.rules.name, deal, nets_of(deal))
        step.table = replace(step.table, jackpot=deal.hand.jackpot)
        _hand_back(step, deal.entrants, deal.hand.payoffs()[:-1])
        return deal

    def without_lost_hands(self, table: RoundState) -> RoundState:
        if table.deal and isinstance(table.deal.record.game, Retired):
            return replace(table, deal=None, void=table.entrants)
        return table

    def own_view(
        self, table: RoundState, view: RoundView, own: Seat | None, now: float, pace: Pace
    ) -> RoundView:
        wagers = (bet.wager for bet in table.bets if own and bet.player_id == own.player.id)
        view = view._replace(jackpot=table.jackpot, wager=tuple(next(wagers, ())))
        rows = {seat.number: row_of(seat, seat.stack) for seat in table.seats}
        if deal := table.deal:
            view = self.with_deal(view, table, deal, own, now, pace)
            *players, house = deal.hand.view(position_of(deal, own)).seats
            nets = [0] * len(players) if view.running else deal.hand.payoffs()[:-1]
            rows[HOUSE_SEAT] = SeatRow(HOUSE_SEAT, THE_HOUSE, 0, cards=house.cards)
            for entrant, seen, won in zip(deal.entrants, players, nets, strict=True):
                if not entrant.gone:
                    row = rows[entrant.seat]
                    row = row._replace(cards=seen.cards, playing=view.running, won=won)
                    if view.running:
                        row = row._replace(stack=seen.stack, bet=seen.bet, added=row.stack)
                    else:
                        row = row._replace(net=won)
                    rows[entrant.seat] = row
        if not view.running:
            for seat in table.seats:
                bet = sum(placed.wager) if (placed := table.placed.get(seat.player.id)) else 0
                rows[seat.number] = rows[seat.number]._replace(stack=seat.stack - bet, bet=bet)
            view = _open_for_bets(view, table, own, now, pace)
        return view._replace(seats=tuple(rows[number] for number in sorted(rows)))

    def _deal(self, step: RoundStep) -> None:
        table = step.table
        for seat in table.awaited:
            step.table = replace(step.table, passed=(*step.table.passed, seat.player.id))
            step.tell(seat.player, "round_passed")
        playing = [seat for seat in table.seats if seat.player.id in table.placed]
        for seat in playing:
            step.put(seat._replace(stack=0))
        bets = [table.placed[seat.player.id] for seat in playing]
        entrants = [Entrant(seat.number, seat.player, seat.stack) for seat in playing]
        terms = {"wagers": [list(bet.wager) for bet in bets], "jackpot": table.jackpot}
        step.table = replace(step.table, next_deal=None)
        step.announce("round", number=table.hands + 1)
        self.deal_against(step, table.rules, entrants, sum(bet.cover for bet in bets), terms)


def _betting_time(table: RoundState, pace: Pace) -> float:
    return min(pace.betting, table.rules.clock)


def _bets_close(table: RoundState, pace: Pace) -> float | None:
    """Once there is a bet. The others have their time from when they have heard the last round."""
    if table.next_deal is None:
        return None
    opened = table.next_deal - _betting_time(table, pace)
    return table.next_deal + (pace.once_heard(opened, table.awaited) - opened)


def _await_again(step: RoundStep, player_id: int) -> None:
    if player_id in step.table.passed:
        others = tuple(each for each in step.table.passed if each != player_id)
        step.table = replace(step.table, passed=others)


def _bet(step: RoundStep, seat: Seat, request: Request) -> None:
    """A request with no stakes is for the player's last wager again."""
    if not step.table.placed:
        step.table = replace(step.table, rules=step.context.rules)
    table, player = step.table, seat.player
    last = next((bet for bet in table.bets if bet.player_id == player.id), None)
    least, most = table.rules.min_bet, table.rules.max_bet
    if request.stakes:
        main = request.end_of(least, min(most, seat.stack))
        wager = request.stakes if main is None else (main, *request.stakes[1:])
    elif last:
        wager = last.wager
    else:
        raise Refusal("no_last_bet", least=least, most=most)
    table.rules.check_wager(wager, seat.stack)
    step.require_may_bet(player)
    if len(table.placed.keys() - {player.id}) >= table.rules.seats:
        raise Refusal("round_full")  # the number of seats has been changed
    cover = table.rules.cover(wager, table.jackpot)
    if cover > step.purse() + (last.cover if last else 0):
        raise Refusal("house_short")
    _put(step, player.id, Bet(player.id, wager, cover))
    step.announce("wager", player, wager=wager)
    step.moves.append(Played(player, request.verb, sum(wager)))
    if table.next_deal is None:
        seconds = _betting_time(step.table, step.context.pace)
        step.table = replace(step.table, next_deal=step.context.now + seconds)
        if step.table.awaited:
            step.announce("bets_close", seconds=round(seconds))


def _put(step: RoundStep, player_id: int, bet: Bet | None) -> None:
    """Replace a player's bet, and the house's cover for it."""
    old = step.table.placed.get(player_id)
    step.cash_out(THE_HOUSE, old.cover if old else 0)
    step.buy_in(THE_HOUSE, bet.cover if bet else 0)
    others = tuple(each for each in step.table.bets if each.player_id != player_id)
    step.table = replace(step.table, bets=(*others, bet) if bet else others)


def _hand_back(step: RoundStep, entrants: Sequence[Entrant], nets: Sequence[int]) -> None:
    """Return the chips of a round: to the seats, the wallets of those who left, and the purse."""
    won = {entrant.player.id: net for entrant, net in zip(entrants, nets, strict=True)}
    step.settle("round", won | {THE_HOUSE.id: -sum(nets)}, str(step.table.hands))
    step.cash_out(THE_HOUSE, sum(bet.cover for bet in step.table.bets) - sum(nets))
    seated = [bet for bet in step.table.bets if step.table.seat_of(bet.player_id)]
    step.table = replace(step.table, bets=tuple(bet._replace(cover=0) for bet in seated))
    for entrant, net in zip(entrants, nets, strict=True):
        seats.hand_back(step, entrant, entrant.stake + net)
        step.from_house.append((entrant.player, net))
        if net >= BIG_WIN * step.table.rules.max_bet:
            step.tell_room("big_win", entrant.player, amount=net)
    for seat in step.table.seats:
        if seat.present:
            step.tell(seat.player, "prompt")


def _open_for_bets(
    view: RoundView, table: RoundState, own: Seat | None, now: float, pace: Pace
) -> RoundView:
    least, most = table.rules.min_bet, min(table.rules.max_bet, own.stack if own else 0)
    return view._replace(
        pot=sum(sum(bet.wager) for bet in table.placed.values()),
        turn=tuple(seat.number for seat in table.awaited),
        seconds=seconds_until(_bets_close(table, pace) or now, now),
        options=(Option("bet", least, most),) if least <= most else (),
        dealing_soon=table.next_deal is not None,
    )
