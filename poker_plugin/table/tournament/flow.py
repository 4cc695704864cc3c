"""What a tournament does by itself: it starts, deals, raises the blinds, and ends if abandoned."""

from dataclasses import replace

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.poker import bot_seats, rotation
from poker_plugin.table.poker.button import forced_bets, line_up
from poker_plugin.table.poker.flow import PokerFlow
from poker_plugin.table.poker.state import PokerDeal
from poker_plugin.table.poker.views import dealt_row
from poker_plugin.table.state import Player, Seat
from poker_plugin.table.step import Seconds
from poker_plugin.table.tournament import entries, places
from poker_plugin.table.tournament.rules import TournamentRules
from poker_plugin.table.tournament.state import TournamentState, TournamentStep
from poker_plugin.table.view import Standing, TableView

TournamentView = TableView[TournamentRules]


class Tournament(PokerFlow[TournamentState, TournamentRules]):
    name = "sit-and-go"
    state = TournamentState

    def seat(self, step: TournamentStep, player: Player, chips: int | None, wallet: int) -> None:
        entries.sit(step, player, chips, wallet)

    def rebuy(self, step: TournamentStep, player_id: int, chips: int | None, wallet: int) -> None:
        step.seat_of(player_id)
        raise Refusal("tournament_rebuy")

    def unseat(self, step: TournamentStep, player_id: int, reason: str = "leaves") -> None:
        entries.leave(step, player_id, reason)

    def call_off(self, step: TournamentStep) -> None:
        places.call_off(step)

    def settle(self, step: TournamentStep, deal: PokerDeal) -> PokerDeal:
        bot_seats.learn(step, deal)
        return places.pay_hand(step, deal)

    def event(self, table: TournamentState) -> tuple[int, ...]:
        return table.number, table.level

    def next_rules(self, table: TournamentState, asked: TournamentRules) -> TournamentRules:
        """A tournament keeps the rules under which its first entry was paid."""
        return table.rotation.rules(table.rules) if table.seats else asked.for_game("")

    def catch_up(self, step: TournamentStep) -> None:
        if not step.table.field:
            entries.catch_up(step)
        if step.table.field:
            self._play(step)
            if not step.table.field:
                entries.catch_up(step)

    def next_due(self, table: TournamentState, pace: Pace) -> float | None:
        if table.field:
            return super().next_due(table, pace)
        if table.reopens is not None:
            return table.reopens
        return table.lapses if table.starts is None else table.starts

    def restart_clocks(self, step: TournamentStep) -> None:
        """The level goes on from where it was at the last move. Every other wait starts afresh."""
        table, now = step.table, step.context.now
        if table.deal and table.level_ends is not None:
            step.table = replace(table, level_ends=table.level_ends + now - table.deal.since)
        if table.lapses is not None:
            step.table = replace(step.table, starts=None, lapses=now + table.rules.wait)
        step.table = replace(step.table, abandoned=None)
        super().restart_clocks(step)

    def own_view(
        self, table: TournamentState, view: TournamentView, own: Seat | None, now: float, pace: Pace
    ) -> TournamentView:
        view = super().own_view(table, view, own, now, pace)
        rows = list(view.seats)
        if (deal := table.deal) and not view.running:
            # Those who finished in the last hand are shown with it, as a watcher saw them.
            for position, seen in enumerate(deal.hand.view(None).seats):
                if deal.entrants[position].gone:
                    rows.append(dealt_row(deal, position, seen, None))
        rows.sort(key=lambda row: row.seat)
        return view._replace(seats=tuple(rows), tournament=_standing(table, now))

    def _play(self, step: TournamentStep) -> None:
        now = step.context.now
        self.play_on(step)
        _watch_for_desertion(step)
        if step.table.field and self.is_time_to_deal(step):
            if step.table.abandoned is not None and now >= step.table.abandoned:
                step.announce("abandoned")
                places.end(step)
                return
            self._deal(step)
            self.play_on(step)
            _watch_for_desertion(step)
        if step.table.field and not step.table.running and step.table.next_deal is None:
            rotation.prepare(step)
            step.table = replace(step.table, next_deal=now + step.context.pace.hand_pause)

    def _deal(self, step: TournamentStep) -> None:
        _raise_blinds(step)
        table, stakes = step.table, step.table.stakes
        # Everyone is dealt in, so the button sees no absence.
        everyone = [Seat(seat.number, seat.player, seat.stack) for seat in table.seats]
        lineup = line_up(table.playing.game.variant, everyone, table.button)
        posts, heads_up = forced_bets(lineup, stakes), len(table.seats) == 2
        lineup = lineup._replace(seats=table.seats)
        self.deal_to(step, lineup, stakes, posts, cap_lifts=heads_up, open_pairs=False)


def _raise_blinds(step: TournamentStep) -> None:
    before, rules, now = step.table, step.table.rules, step.context.now
    ends = now + rules.level_time if before.level_ends is None else before.level_ends
    while now >= ends and not step.table.at_top_level:
        step.table = replace(step.table, level=step.table.level + 1)
        ends += rules.level_time
    step.table = replace(step.table, level_ends=ends)
    if ends != before.level_ends:
        step.announce("level", standing=_standing(step.table, now))


def _watch_for_desertion(step: TournamentStep) -> None:
    """A table is not kept for long from the next players by those who have gone from it."""
    table, pace, wait = step.table, step.context.pace, None
    if not table.field:
        return
    stayed = [seat for seat in table.seats if not seat.left]
    people = [seat for seat in stayed if not seat.player.bot]
    if not people or len(stayed) == 1:
        wait = min(pace.grace, pace.absence_limit)
    elif not any(seat.present for seat in people):
        wait = pace.absence_limit
    if wait is None:
        if table.abandoned is not None:
            step.table = replace(step.table, abandoned=None)
    elif table.abandoned is None or step.context.now + wait < table.abandoned:
        step.table = replace(step.table, abandoned=step.context.now + wait)
        gone = [seat.player for seat in table.seats if seat.left]
        for player in gone:
            step.tell(player, "news_from")
        for player in (*table.humans, *gone):
            step.tell(player, "deserted", wait=Seconds(wait))


def _standing(table: TournamentState, now: float) -> Standing:
    rules, due = table.rules, table.starts
    finishes = table.placings
    if table.field:
        stage, prizes = "playing", rules.prizes(len(table.field))
        due = None if table.at_top_level else table.level_ends
    elif finishes:
        stage, prizes = "over", tuple(each.prize for each in finishes if each.prize)
    else:
        expected = max(rules.quorum, len(table.seats) + len(rules.named_bots))
        stage, prizes = "registering", rules.prizes(min(expected, rules.seats))
    seconds = None if due is None or table.paused else seconds_until(due, now)
    return Standing(stage, table.level, table.stakes, seconds, prizes, finishes)
