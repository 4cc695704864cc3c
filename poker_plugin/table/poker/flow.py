"""What cash tables and tournaments share: dealing a poker hand, and whom it waits for."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from math import inf
from typing import Any, TypeVar, cast

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.house import Retired
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import (
    DEALER,
    Action,
    Events,
    Move,
    Position,
    Refusal,
    UnknownRules,
)
from poker_plugin.engine.requests import Request
from poker_plugin.table import absence
from poker_plugin.table.flow import Flow
from poker_plugin.table.pace import Pace, seconds_until
from poker_plugin.table.poker import bot_seats, premoves, rotation, views
from poker_plugin.table.poker.button import Lineup
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.poker.state import PokerDeal, PokerState
from poker_plugin.table.state import Entrant, Seat
from poker_plugin.table.step import Step
from poker_plugin.table.turns import Turns, once_heard, seat_at
from poker_plugin.table.view import Stakes, TableView

T = TypeVar("T", bound=PokerState)
R = TypeVar("R", bound=PokerRules)
TIME_REGAINED = 2  # seconds of the time bank, with each hand that a player is dealt


class PokerFlow(Flow[T, R], Turns[T, R, PokerHand]):
    setup = PokerSetup

    def stored_rules(self, settings: Mapping[str, object]) -> R:
        """Only a variant that is gone gives way, since a tournament's refunds go by the rest."""
        kept: dict[str, Any] = dict(settings)
        try:
            self.rules.menu.read(kept.get("variant"))
        except Refusal:
            kept["variant"] = self.rules.variant
        return self.rules(**kept)

    def stored_game(self, name: str, version: int, settings: Mapping[str, object]) -> Poker:
        """An owner may have changed a variant's rules, and kept its name."""
        called, _, mark = str(settings.get("variant", self.rules.variant)).partition(" ")
        variant = self.rules.menu.variants.get(called)
        same = variant and mark in ("", variant.mark)
        if not (variant and same) or (name, version) != (Poker.name, Poker.version):
            raise UnknownRules(f"{name} {version}")
        return Poker(variant)

    def next_rules(self, table: T, asked: R) -> R:
        return table.rotation.rules(asked)

    def without_lost_hands(self, table: T) -> T:
        if table.deal and isinstance(table.deal.record.game, Retired):
            return replace(table, deal=None, void=table.entrants)
        return table

    def own_view(
        self, table: T, view: TableView[R], own: Seat | None, now: float, pace: Pace
    ) -> TableView[R]:
        deal = table.running
        ends = self.deadline(table, deal, deal.hand.turn[0], pace) if deal else now
        bank = self.time_bank(table, own) if own else 0
        if table.rules.mix.rotates:
            view = view._replace(rules=cast(R, table.playing), rotation=rotation.status(table))
        return views.filled(view, table, own, seconds_until(ends, now), bank)

    # Dealing and moves.

    def deal_to(
        self,
        step: Step[T, R],
        lineup: Lineup,
        stakes: Stakes,
        posts: tuple[Post, ...],
        cap_lifts: bool = True,
        open_pairs: bool = True,
    ) -> None:
        table, game, button = step.table, step.table.playing.game, lineup.button
        numbers = [seat.number for seat in lineup.dealt]
        setup = PokerSetup(
            stacks=tuple(seat.stack for seat in lineup.dealt),
            posts=posts,
            min_bet=stakes.big_blind,
            deck=game.new_deck(step.context.shuffle),
            limit=Limit(table.playing.limit),
            max_raises=table.rules.max_raises,
            missing_blind=stakes.small_blind if button and button.small not in numbers else 0,
            cap_lifts=cap_lifts,
            bring_in=stakes.bring_in,
            reshuffles=game.reshuffles(step.context.rng),
            open_pairs=open_pairs,
        )
        entrants = [Entrant(seat.number, seat.player, seat.stack) for seat in lineup.dealt]
        seats = tuple(_dealt_in(seat) if seat.number in numbers else seat for seat in lineup.seats)
        step.table = replace(table, seats=seats, button=button or table.button, next_deal=None)
        if button and button.button in numbers:
            step.announce("hand", entrants[-1].player, number=table.hands + 1)
        else:
            step.announce(
                "hand_dead_button" if button else "hand_no_button", number=table.hands + 1
            )
        if stakes.ante:
            step.announce("antes", amount=stakes.ante)
        for seat in lineup.seats:
            if seat.ready and seat.number not in numbers:
                step.tell(seat.player, "waiting_for_blind" if seat.owes else "waiting_for_button")
        rotation.count_hand(step)
        self.deal_hand(step, game, setup, entrants)

    def play(self, step: Step[T, R], player_id: int, request: Request) -> None:
        seat, deal = step.seat_of(player_id), step.table.deal
        if deal is None or (position := deal.position_of(player_id)) is None:
            raise Refusal("not_your_turn")
        absence.played(step, seat)
        self.move_as_asked(step, deal, position, request)

    def move(self, step: Step[T, R], deal: PokerDeal, move: Move) -> PokerDeal:
        street = deal.hand.layout.street
        seat, action = move
        deal = super().move(step, deal, _shared(seat, action.verb, action.amount, action.cards))
        if deal.premoves:
            return premoves.review(step, deal, move.seat, deal.hand.layout.street != street)
        return deal

    def keep(self, step: Step[T, R], deal: PokerDeal) -> None:
        step.table = step.table.having(deal=deal)

    def report(self, step: Step[T, R], deal: PokerDeal, events: Events) -> None:
        """Ten lines of antes would bury the hand, so only one that empties a stack is told."""
        super().report(step, deal, tuple([e for e in events if e.kind != "ante" or e.note]))

    # The clock.

    def play_on(self, step: Step[T, R]) -> None:
        if deal := step.table.running:
            self.play_what_is_due(step, deal)

    def before_waiting(self, step: Step[T, R], deal: PokerDeal) -> PokerDeal:
        return premoves.unless_refused(step, deal) if deal.premoves else deal

    def next_due(self, table: T, pace: Pace) -> float | None:
        if table.running:
            return self.next_alarm(table, table.running, pace)
        return None if table.next_deal is None else pace.once_heard(table.next_deal, table.seats)

    def is_time_to_deal(self, step: Step[T, R]) -> bool:
        table, pace = step.table, step.context.pace
        if table.running or table.next_deal is None:
            return False
        return step.context.now >= pace.once_heard(table.next_deal, table.seats)

    def restart_clocks(self, step: Step[T, R]) -> None:
        self.restart_clock(step, step.table.deal)
        if step.table.next_deal is not None:
            soon = step.context.now + step.context.pace.hand_pause
            step.table = replace(step.table, next_deal=soon)

    def deadline(self, table: T, deal: PokerDeal, position: Position, pace: Pace) -> float:
        if position == DEALER:
            return once_heard(table, deal, pace.run_out_pause, pace)
        hand, seat = deal.hand, seat_at(table, deal, position)
        if not seat or table.folds(seat) or (deal.premoves and deal.premove_of(position)):
            return deal.since
        if hand.showdown:
            # Cards speak: a hand that may win is turned up at once. Only a beaten one is asked.
            if seat.player.bot or seat.choices.muck or hand.default(position).verb == "show":
                return deal.since
            since = pace.once_prompted(seat, deal.since)
            return pace.deadline(seat, since, min(table.rules.clock, pace.short_clock))
        if seat.player.bot:
            return once_heard(table, deal, bot_seats.pause(deal, pace), pace)
        return super().deadline(table, deal, position, pace)

    def warning_time(self, table: T, deal: PokerDeal, pace: Pace) -> float:
        return inf if deal.hand.showdown else super().warning_time(table, deal, pace)

    def move_for(self, step: Step[T, R], deal: PokerDeal, position: Position) -> Action:
        return bot_seats.decide(step, deal)

    def default_move(
        self, step: Step[T, R], deal: PokerDeal, position: Position, waited: bool
    ) -> Action:
        hand = deal.hand
        if hand.showdown:
            return hand.default(position)
        seat = seat_at(step.table, deal, position)
        if seat and step.table.folds(seat):
            if not seat.left:
                step.tell(seat.player, "folded_while_away")
            # There is no folding to a bring-in or at a draw, so that waits for the next turn.
            return Action(hand.choices[0].verb)
        if seat and (premove := deal.premove_of(position)):
            absence.played(step, seat)
            return premoves.action(premove, hand)
        return super().default_move(step, deal, position, waited)

    def remind(self, step: Step[T, R], deal: PokerDeal) -> PokerDeal:
        if deal.hand.turn == (DEALER,) and not deal.reminders:
            step.all_in = True
            self.keep(step, deal := deal._replace(reminders=1))
        return super().remind(step, deal)

    def time_bank(self, table: T, seat: Seat) -> int:
        """Nothing, during the decision for which they have drawn on it."""
        deal = table.running
        if deal and deal.extra and deal.position_of(seat.player.id) in deal.hand.turn:
            return 0
        return max(0, table.rules.time_bank - seat.time_used)

    def take_time(self, step: Step[T, R], player_id: int) -> None:
        """Add all of a player's time bank to the clock. Only the seconds used are spent."""
        seat, deal = step.seat_of(player_id), step.table.running
        if step.table.paused:
            raise Refusal("paused")
        if not step.table.rules.time_bank:
            raise Refusal("time_off")
        seconds = self.time_bank(step.table, seat)
        if not deal or deal.hand.showdown or deal.position_of(player_id) not in deal.hand.turn:
            raise Refusal("time_no_turn", seconds=seconds)
        if not seconds:
            raise Refusal("time_running" if deal.extra else "time_spent", seconds=TIME_REGAINED)
        self.extend(step, deal, seat, seconds)


@lru_cache(maxsize=4096, typed=True)
def _shared(seat: Position, verb: str, amount: int | None, cards: Cards) -> Move:
    """A table keeps each move of a hand, and whatever is kept brings a full collection nearer."""
    return Move(seat, Action(verb, amount, cards))


def _dealt_in(seat: Seat) -> Seat:
    return seat._replace(stack=0, time_used=max(0, seat.time_used - TIME_REGAINED))
