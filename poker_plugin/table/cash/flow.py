"""Coming to a cash table, leaving it, and the deal of each next hand."""

from dataclasses import replace

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.hand import LEAVE
from poker_plugin.engine.protocol import Action, Move, Position, Refusal
from poker_plugin.table import seats
from poker_plugin.table.cash import auto, jackpots, payout
from poker_plugin.table.cash.state import CashRules, CashState, CashStep, Departure
from poker_plugin.table.pace import Pace
from poker_plugin.table.poker import bot_seats, rotation
from poker_plugin.table.poker.button import forced_bets, line_up, straddle
from poker_plugin.table.poker.flow import PokerFlow
from poker_plugin.table.poker.state import UNSTARTED, PokerDeal
from poker_plugin.table.state import Player, Seat
from poker_plugin.table.step import Holder, Seconds
from poker_plugin.table.view import TableView

CashView = TableView[CashRules]


class Cash(PokerFlow[CashState, CashRules]):
    name = "cash"
    state = CashState

    def seat(self, step: CashStep, player: Player, chips: int | None, wallet: int) -> None:
        if step.table.seat_of(player.id):
            raise Refusal("already_seated")
        if not step.table.running:
            _adopt_rules(step)
        rules = self.next_rules(step.table, step.context.rules)
        departure = next((each for each in _recent(step)[::-1] if each.is_of(player)), None)
        if rules.has_bots and not player.bot:
            step.require_may_bet(player)
        least, most = rules.min_buy_in, rules.max_buy_in
        if departure and departure.chips > least:
            least = max(least, _to_bring_back(step, departure, player, wallet))
            most = max(most, departure.chips)
            if chips is not None and chips < least:
                raise Refusal("bring_back", least=least, left=departure.chips)
        chips = seats.purchase(chips, least, most, rules.usual_buy_in, wallet)
        while (
            not player.bot and len(step.table.seats) >= rules.seats and step.table.has_room(rules)
        ):
            self.unseat(step, step.table.idle_bots[-1].id)
        seat = Seat(
            seats.free_seat(step, [each.seat for each in step.table.entrants]), player, chips
        )
        if departure:
            seat = seat._replace(time_used=departure.time_used, habits=departure.habits)
        blinds = rules.game.variant.has_blinds
        under_way = step.table.deal is not None and len(step.table.seats) > 1
        if blinds and departure and (departure.owes_big or departure.owes_small):
            seat = seat._replace(owes_big=departure.owes_big, owes_small=departure.owes_small)
        elif blinds and rules.limit == Limit.FIXED_LIMIT and under_way:
            seat = seat._replace(owes_big=True, will_post=True)
        # Or standing up would dodge the blinds. Computer players come and go with a person.
        in_play = blinds and (rules.has_bots or under_way)
        returns = in_play and not seat.owes and departure is not None
        if returns:
            seat = seat._replace(owes_big=True, will_post=True)
        seats.take(step, seat, "sits_bot" if player.bot else "sits")
        if not player.bot:
            rotation.welcome(step, player.id)
        if seat.will_post:
            step.tell(
                player, "returner_posts" if returns else "newcomer_posts", amount=rules.big_blind
            )
        elif step.table.running:
            step.tell(player, "wait_for_hand")
        elif len(step.table.seats) == 1 and not rules.has_bots:
            step.tell(player, "wait_for_players")
        alone = sum(each.ready for each in step.table.seats) == 1 and not step.table.running
        if alone and not rules.has_bots:
            step.publish("waiting", player)
        if rules.straddle == "optional":
            step.tell(player, "may_straddle")

    def rebuy(self, step: CashStep, player_id: int, chips: int | None, wallet: int) -> None:
        seats.rebuy(step, player_id, chips, wallet)

    def come_back(self, step: CashStep, player_id: int, post: bool = False) -> None:
        super().come_back(step, player_id)
        seat, rules = step.seat_of(player_id), step.context.rules
        step.put(seat._replace(will_post=post and seat.owes))
        if seat.owes:
            owed = seat.owes_big * rules.big_blind + seat.owes_small * rules.small_blind
            step.tell(seat.player, "will_post" if post else "owes_blinds", amount=owed)

    def unseat(self, step: CashStep, player_id: int, reason: str = "leaves") -> None:
        """What they have not bet goes with them at once."""
        if (deal := step.table.running) and deal.position_of(player_id) == deal.hand.turn[0]:
            due = Move(deal.hand.turn[0], deal.hand.default(deal.hand.turn[0]))
            if due.action.verb == "bring":  # leaving is no way round it
                self.move(step, deal, due)
            else:
                self.charge_time(step, deal)
        seat, deal = step.seat_of(player_id), step.table.deal
        chips, position = seat.stack, deal.position_of(player_id) if deal else None
        if deal and position is not None:
            behind = deal.hand.round.stacks[position] if deal.hand.turn else 0
            self.keep(step, deal := deal.left_by(position, behind))
            chips += behind
        departures = [each for each in _recent(step) if not each.is_of(seat.player)]
        if not seat.player.bot:
            kept = seat.owes_big, seat.owes_small, seat.time_used, seat.habits, seat.player.patron
            departures.append(Departure(player_id, chips, step.context.now, *kept))
        step.table = replace(step.table, departures=tuple(departures))
        seats.vacate(step, seat, chips, reason)
        if deal and position is not None:
            if deal.hand.leaving_folds(position):
                self.move(step, deal, Move(position, LEAVE))
            elif deal.hand.turn and not deal.hand.view(None).seats[position].folded:
                step.tell(seat.player, "hand_plays_on")

    def catch_up(self, step: CashStep) -> None:
        self.play_on(step)
        if not step.table.running and self._prepare_next_hand(step):
            self._deal(step)
            self.play_on(step)
            if not step.table.running:
                self._prepare_next_hand(step)
        jackpots.look(step)

    def call_off(self, step: CashStep) -> None:
        """Give every chip back to whoever put it in."""
        if entrants := step.table.entrants:
            step.table = replace(step.table, deal=None, void=())
            step.announce("void")
            for entrant in entrants:
                payout.hand_back(step, entrant, entrant.stake)

    def settle(self, step: CashStep, deal: PokerDeal) -> PokerDeal:
        bot_seats.learn(step, deal)
        return payout.settle(step, deal)

    def own_view(
        self, table: CashState, view: CashView, own: Seat | None, now: float, pace: Pace
    ) -> CashView:
        view = super().own_view(table, view, own, now, pace)
        return view._replace(jackpots=table.jackpots) if table.jackpots else view

    def deadline(self, table: CashState, deal: PokerDeal, position: Position, pace: Pace) -> float:
        if jackpots.must_show(table, deal, position):
            return deal.since
        return super().deadline(table, deal, position, pace)

    def default_move(
        self, step: CashStep, deal: PokerDeal, position: Position, waited: bool
    ) -> Action:
        if jackpots.must_show(step.table, deal, position):
            return Action("show")
        return super().default_move(step, deal, position, waited)

    def _deal(self, step: CashStep) -> None:
        table, rules = step.table, step.table.playing
        lineup = line_up(rules.game.variant, table.seats, table.button)
        posts = forced_bets(lineup, rules.stakes)
        if rules.straddle != "off":
            posts += straddle(lineup, rules.stakes, rules.straddle == "always", table.deal)
        self.deal_to(step, lineup, rules.stakes, posts)

    def _prepare_next_hand(self, step: CashStep) -> bool:
        """Adopt new rules, fill seats and stacks, and time the next deal. True if that is now."""
        _adopt_rules(step)
        self._seat_bots(step)
        auto.top_up_stacks(step)
        table, now = step.table, step.context.now
        ready = [seat.player for seat in table.seats if seat.ready]
        if len(ready) < 2 or all(player.bot for player in ready):
            if table.next_deal is not None:
                step.table = replace(step.table, next_deal=None)
            if table.rotation.setting and not table.seats:
                step.table = replace(step.table, rotation=UNSTARTED)
            if table.deal and not table.seats:
                # Against computer players the blinds move on, as if nobody had left.
                button = table.button if table.rules.has_bots else None
                step.table = replace(step.table, deal=None, button=button)
            return False
        rotation.prepare(step)
        if table.next_deal is None:
            step.table = replace(step.table, next_deal=now + step.context.pace.hand_pause)
            return False
        return self.is_time_to_deal(step)

    def _seat_bots(self, step: CashStep) -> None:
        """As many as there is room and money for, and none without a person."""
        rules = step.context.rules
        for player in [seat.player for seat in step.table.seats] if rules.has_bots else ():
            if not player.bot and not step.context.may_bet(player):
                self.unseat(step, player.id, "won_enough")
        seated = [seat.player.name for seat in step.table.seats if seat.player.bot]
        people = len(step.table.seats) - len(seated)
        in_line = sorted(rules.named_bots, key=lambda name: name not in seated)
        willing = [n for n in in_line if people and bot_seats.may_sit(step, rules.named_bots[n])]
        wanted = willing[: max(0, rules.seats - people)]
        for seat in step.table.seats:
            if seat.player.bot and seat.player.name not in wanted:
                self.unseat(step, seat.player.id)
        for name in wanted:
            taken = next(
                (s for s in step.table.seats if s.player.bot and s.player.name == name), None
            )
            if taken and taken.stack >= rules.big_blind + rules.ante:
                continue
            if step.purse() < rules.min_buy_in:
                if taken and not taken.stack:
                    self.unseat(step, taken.player.id)
            elif taken:
                seats.rebuy(step, taken.player.id, None, step.purse())
            elif len(step.table.seats) < rules.seats:
                self.seat(step, bot_seats.new_player(step.table, name), None, step.purse())


def _adopt_rules(step: CashStep) -> None:
    """But not a game that the deck could not deal to all who are seated.

    Seats and buy-ins do not wait for that: they always go by what the owner has set.
    """
    rules, people = step.context.rules, sum(not seat.player.bot for seat in step.table.seats)
    if step.table.rules != rules and people <= rules.mix.max_seats:
        step.table = replace(step.table, rules=rules)


def _recent(step: CashStep) -> list[Departure]:
    oldest = step.context.now - step.context.pace.memory
    return [each for each in step.table.departures if each.time > oldest]


def _to_bring_back(step: CashStep, departure: Departure, player: Player, wallet: int) -> int:
    """Standing up is no way to take chips off the table. Only those since lost are let off."""
    if wallet >= departure.chips:
        return departure.chips
    leaver = departure.player_id
    others = 0 if leaver == player.id else step.balance(Holder("wallet", leaver))
    least = min(departure.chips, wallet + others + step.context.put_aside(leaver))
    if least > max(wallet, step.context.rules.min_buy_in):
        wait = Seconds(departure.time + step.context.pace.memory - step.context.now)
        raise Refusal("bring_back_or_wait", least=least, left=departure.chips, wait=wait)
    return least
