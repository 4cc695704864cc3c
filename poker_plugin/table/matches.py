"""A table where each seat has a match of its own, in match chips.

The stake and the most that the house could lose are set aside when a match starts. No bank chips
move again until it ends, or its player leaves.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from poker_plugin.engine.house import HOUSE, PLAYER, MatchGame, Retired, Terms, in_units
from poker_plugin.engine.protocol import Hand, Option, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.table import absence, seats
from poker_plugin.table.house import HouseFlow, nets_of, position_of, row_of
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import THE_HOUSE, Deal, Entrant, Player, Seat, Table, in_progress
from poker_plugin.table.step import Holder, Notice, Played, Report, Step, Tally
from poker_plugin.table.view import HOUSE_SEAT, MatchEnd, SeatRow, TableView


class Match(NamedTuple):
    """One player's match. It keeps the settings that it began with."""

    player: Player
    game: MatchGame | None  # None once the match is over, and its chips are paid out
    stacks: tuple[int, ...]  # in match chips, without the result of a hand in progress
    start: int  # the match chips that the stake bought
    stake: int = 0  # in bank chips, as is the next
    cover: int = 0  # what the house has set aside
    terms: Terms | None = None  # of the last hand
    deal: Deal[Hand] | None = None
    next_deal: float | None = None
    end: MatchEnd | None = None  # if it was played to its end

    @property
    def running(self) -> Deal[Hand] | None:
        return in_progress(self.deal)

    @property
    def worth(self) -> int:
        """What the player's match chips are worth in bank chips, rounded down."""
        return self.stake * self.stacks[PLAYER] // self.start


@dataclass(frozen=True)
class MatchState(Table):
    rules: MatchGame
    matches: tuple[Match, ...] = ()  # one for each seat

    @property
    def deals(self) -> list[Deal[Hand]]:
        return [match.deal for match in self.matches if match.deal]

    def match_of(self, player_id: int) -> Match:
        return next(match for match in self.matches if match.player.id == player_id)

    def holdings(self) -> dict[int, int]:
        chips = Counter({match.player.id: match.stake for match in self.matches})
        chips[THE_HOUSE.id] = sum(match.cover for match in self.matches)
        return dict(+chips)

    def chips_of(self, player_id: int) -> tuple[int, int]:
        return self.match_of(player_id).worth, 0

    def idle_seats(self) -> list[Seat]:
        return [s for s in self.seats if s.absence or not self.match_of(s.player.id).running]


MatchStep = Step[MatchState, MatchGame]
MatchView = TableView[MatchGame]


class Matches(HouseFlow[MatchState, MatchGame, Hand]):
    name = "matches"
    state = MatchState
    shared = False

    def seat(self, step: MatchStep, player: Player, chips: int | None, wallet: int) -> None:
        if step.table.seat_of(player.id):
            raise Refusal("already_seated")
        if chips not in (None, step.context.rules.stake):
            raise Refusal("match_buy_in")
        seats.take(step, Seat(seats.free_seat(step), player, 0), "sits_match")
        _start(step, player, wallet)
        _await_hand(step, player.id)

    def rebuy(self, step: MatchStep, player_id: int, chips: int | None, wallet: int) -> None:
        step.seat_of(player_id)
        raise Refusal("match_rebuy")

    def play(self, step: MatchStep, player_id: int, request: Request) -> None:
        absence.attend(step, player_id)
        match = step.table.match_of(player_id)
        if deal := match.running:
            self.move_as_asked(step, deal, PLAYER, request)
        elif request.verb != "deal":
            raise Refusal("no_hand_yet")
        elif request.typed:
            raise Refusal("no_arguments", verb=request.verb, typed=request.typed)
        else:
            if not match.game:
                wallet = step.balance(Holder("wallet", player_id))
                _start(step, step.seat_of(player_id).player, wallet)
            step.moves.append(Played(match.player, request.verb))
            self._deal(step, player_id)
        _await_hand(step, player_id)

    def unseat(self, step: MatchStep, player_id: int, reason: str = "leaves") -> None:
        """A hand in progress is first played out as the clock would, so leaving gains nothing."""
        seat = step.seat_of(player_id)
        if deal := step.table.match_of(player_id).running:
            self.play_out(step, deal, PLAYER)
        _pay_out(step, player_id)
        others = tuple(each for each in step.table.matches if each.player.id != player_id)
        step.table = replace(step.table, matches=others)
        seats.vacate(step, seat, 0, f"{reason}_match")

    def call_off(self, step: MatchStep) -> None:
        """Void the hands in progress. A match whose rules are gone ends where it stood."""
        lost = {entrant.player.id for entrant in step.table.void}
        step.table = replace(step.table, void=())
        for match in step.table.matches:
            if match.running or match.player.id in lost:
                step.tell(match.player, "void")
                _put(step, match._replace(deal=None))
                if match.player.id in lost:
                    _pay_out(step, match.player.id)
                _await_hand(step, match.player.id)

    def catch_up(self, step: MatchStep) -> None:
        if step.table.rules != step.context.rules:
            step.table = replace(step.table, rules=step.context.rules)
        pace = step.context.pace
        for player_id in [match.player.id for match in step.table.matches]:
            due = _time_next_hand(step, player_id)
            deal = step.table.match_of(player_id).running
            if due is not None and step.context.now >= _once_heard(
                step.table, player_id, due, pace
            ):
                deal = self._deal(step, player_id)  # an ante of every chip ends it at once
            if deal:
                self.play_what_is_due(step, deal)
                _await_hand(step, player_id)
            _time_next_hand(step, player_id)

    def next_due(self, table: MatchState, pace: Pace) -> float | None:
        times = [self.next_alarm(table, deal, pace) for deal in table.deals if deal.hand.turn]
        times += [
            _once_heard(table, match.player.id, match.next_deal, pace)
            for match in table.matches
            if match.next_deal is not None
        ]
        return min(times, default=None)

    def restart_clocks(self, step: MatchStep) -> None:
        for match in step.table.matches:
            _put(step, match._replace(next_deal=None))
            self.restart_clock(step, match.deal)

    def keep(self, step: MatchStep, deal: Deal[Hand]) -> None:
        _put(step, step.table.match_of(deal.entrants[PLAYER].player.id)._replace(deal=deal))

    def settle(self, step: MatchStep, deal: Deal[Hand]) -> Deal[Hand]:
        """Move the match chips, and see if the match is over too."""
        player = step.seat_of(deal.entrants[PLAYER].player.id).player
        match = step.table.match_of(player.id)
        game = match.game
        assert game
        stacks = tuple(map(sum, zip(match.stacks, deal.hand.payoffs(), strict=True)))
        if min(stacks) < 0 or sum(stacks) != sum(match.stacks):
            raise ValueError(f"{game.name} made the stacks {stacks} of {match.stacks}")
        step.score(game.name, deal, nets_of(deal), real=False)
        _put(step, match := match._replace(stacks=stacks))
        chips, house = (in_units(stack, game.places) for stack in stacks)
        _report(step, player, "standing", chips=chips, house=house)
        if (winner := game.winner(stacks)) is not None:
            step.announce("match_won" if winner == PLAYER else "match_lost", player)
            if match.worth > match.stake:
                step.tell_room("big_win", player, amount=match.worth - match.stake)
            _put(step, match._replace(end=MatchEnd(winner == PLAYER, match.stake, match.worth)))
            _pay_out(step, player.id)
        return deal

    def without_lost_hands(self, table: MatchState) -> MatchState:
        matches, void = [], list(table.void)
        for match in table.matches:
            games = match.game, match.deal and match.deal.record.game
            if any(isinstance(game, Retired) for game in games):
                void += [Entrant(0, match.player, match.stake)] if match.game else []
                match = match._replace(game=None, deal=None)
            matches.append(match)
        return replace(table, matches=tuple(matches), void=tuple(void))

    def own_view(
        self, table: MatchState, view: MatchView, own: Seat | None, now: float, pace: Pace
    ) -> MatchView:
        """A player sees their own hand, and the others' standing. A watcher sees every hand."""
        rows = [row for s in table.seats for row in _rows(s, table.match_of(s.player.id), own)]
        view = view._replace(seats=tuple(rows), places=table.rules.places)
        if not own:
            first = next((deal for deal in table.deals if deal.hand.turn), None)
            return self.with_deal(view, table, first, own, now, pace) if first else view
        match = table.match_of(own.player.id)
        if match.deal:
            view = self.with_deal(view, table, match.deal, own, now, pace)
        view = view._replace(rules=match.game or table.rules, in_match=match.game is not None)
        if match.running:
            return view
        soon = match.next_deal is not None
        turn = () if soon else (own.number,)
        return view._replace(options=(Option("deal"),), turn=turn, dealing_soon=soon)

    def _deal(self, step: MatchStep, player_id: int) -> Deal[Hand]:
        match, seat = step.table.match_of(player_id), step.seat_of(player_id)
        assert match.game
        terms = match.game.terms(match.stacks, match.terms, step.context.rng)
        _put(step, match._replace(terms=terms, next_deal=None))
        _report(step, seat.player, "match_hand", number=step.table.hands + 1)
        entrant = Entrant(seat.number, seat.player, match.stacks[PLAYER])
        return self.deal_against(step, match.game, [entrant], match.stacks[HOUSE], terms)


def _start(step: MatchStep, player: Player, wallet: int) -> None:
    game = step.context.rules
    stacks = game.opening_stacks()
    cover = game.stake * sum(stacks) // stacks[PLAYER] - game.stake
    if wallet < game.stake:
        raise Refusal("cannot_afford", least=game.stake, wallet=wallet)
    if game.stake:
        step.require_may_bet(player)
    if cover and step.purse() < cover:
        raise Refusal("house_short_match")
    step.buy_in(player, game.stake)
    step.buy_in(THE_HOUSE, cover)
    key, chips = "match_starts" if game.stake else "match_starts_free", stacks[PLAYER]
    step.tell(player, key, stake=game.stake, chips=in_units(chips, game.places))
    _put(step, Match(player, game, stacks, stacks[PLAYER], game.stake, cover))


def _pay_out(step: MatchStep, player_id: int) -> None:
    match, player = step.table.match_of(player_id), step.seat_of(player_id).player
    won = match.worth - match.stake
    step.settle("match", {player_id: won, THE_HOUSE.id: -won})
    step.from_house.append((player, won))
    if won:
        step.tallies.append(Tally(player, step.table.rules.name, 0, 0, won))
    step.cash_out(player, match.worth)
    step.cash_out(THE_HOUSE, match.cover - won)
    if match.stake:
        step.tell(player, "match_paid", amount=match.worth, stake=match.stake)
    _put(step, match._replace(game=None, stake=0, cover=0, next_deal=None))


def _await_hand(step: MatchStep, player_id: int) -> None:
    match = step.table.match_of(player_id)
    if not match.running and not (match.game and match.game.deals_itself):
        step.tell(match.player, "prompt")


def _time_next_hand(step: MatchStep, player_id: int) -> float | None:
    """Start or stop the wait before a hand that deals itself. Returns when it ends."""
    match, due = step.table.match_of(player_id), None
    dealing = match.game and match.game.deals_itself and step.seat_of(player_id).present
    if dealing and not match.running:
        due = step.context.now + step.context.pace.hand_pause
        due = due if match.next_deal is None else match.next_deal
    if due != match.next_deal:
        _put(step, match._replace(next_deal=due))
    return due


def _once_heard(table: MatchState, player_id: int, due: float, pace: Pace) -> float:
    return pace.once_heard(due, [table.seat_of(player_id)])


def _put(step: MatchStep, match: Match) -> None:
    others = [each for each in step.table.matches if each.player.id != match.player.id]
    matches = sorted([*others, match], key=lambda each: each.player.id)
    step.table = replace(step.table, matches=tuple(matches))


def _report(step: MatchStep, player: Player, key: str, **facts: object) -> None:
    to = tuple(each.id for each in (player, *step.table.watchers))
    step.reports.append(Report(Notice(key, facts), player, to))


def _rows(seat: Seat, match: Match, viewer: Seat | None) -> Iterator[SeatRow]:
    own, followed = row_of(seat, match.stacks[PLAYER]), viewer in (None, seat)
    house = SeatRow(HOUSE_SEAT, THE_HOUSE, match.stacks[HOUSE], against=seat.number)
    if match.deal and followed:
        hand = match.deal.hand.view(position_of(match.deal, viewer))
        own, house = (
            row._replace(stack=seen.stack, bet=seen.bet, cards=seen.cards)
            for row, seen in zip((own, house), hand.seats, strict=True)
        )
        house = house._replace(board=hand.board, pot=hand.pot)
        if not match.running:
            net = match.deal.hand.payoffs()[PLAYER]
            own = own._replace(won=net, net=net)
    status = own.status or ("" if match.game else "match_over")
    yield own._replace(playing=bool(match.running), status=status, match_end=match.end)
    if followed:
        yield house
