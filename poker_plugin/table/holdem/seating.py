"""Coming to a cash table, and leaving it."""

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Move, Refusal
from poker_plugin.games.holdem.record import LEAVE
from poker_plugin.table import chairs
from poker_plugin.table.holdem import dealing, payout, time_bank
from poker_plugin.table.holdem.state import CashStep, Departure
from poker_plugin.table.state import Player, Seat


def sit(step: CashStep, player: Player, chips: int | None, wallet: int) -> None:
    """Seat a player who has `wallet` chips, with the usual buy-in if they name none."""
    if step.table.seat_of(player.id):
        raise Refusal("already_seated")
    if not step.table.running:
        step.change(rules=step.context.rules)
    rules = step.context.rules
    departure = next((each for each in _recent(step) if each.player_id == player.id), None)
    if rules.has_bots and not player.bot:
        step.require_may_bet(player)
    least, most = rules.min_buy_in, rules.max_buy_in
    if departure and departure.chips > least:
        # Standing up is no way to take chips off the table.
        least, most = max(least, min(departure.chips, wallet)), max(most, departure.chips)
        if chips is not None and chips < least:
            raise Refusal("bring_back", least=least, left=departure.chips)
    chips = chairs.purchase(chips, least, most, rules.usual_buy_in, wallet)
    while not player.bot and len(step.table.seats) >= rules.seats and step.table.has_room(rules):
        leave(step, step.table.idle_bots[-1].id)
    seat = Seat(chairs.free_seat(step, [each.seat for each in step.table.entrants]), player, chips)
    if departure:
        seat = seat._replace(time_used=departure.time_used, habits=departure.habits)
    if departure and (departure.owes_big or departure.owes_small):
        seat = seat._replace(owes_big=departure.owes_big, owes_small=departure.owes_small)
    elif rules.limit == Limit.FIXED_LIMIT and step.table.deal and len(step.table.seats) > 1:
        seat = seat._replace(owes_big=True, will_post=True)
    # Or standing up would dodge the blinds. Computer players come and go with a person.
    in_play = rules.has_bots or (step.table.deal is not None and len(step.table.seats) > 1)
    returns = in_play and not seat.owes and any(d.patron == player.patron for d in _recent(step))
    if returns:
        seat = seat._replace(owes_big=True, will_post=True)
    chairs.take(step, seat, "sits_bot" if player.bot else "sits")
    if seat.will_post:
        step.tell(player, "returner_posts" if returns else "newcomer_posts", amount=rules.big_blind)
    elif step.table.running:
        step.tell(player, "wait_for_hand")
    elif len(step.table.seats) == 1 and not rules.has_bots:
        step.tell(player, "wait_for_players")
    if rules.straddle == "optional":
        step.tell(player, "may_straddle")


def leave(step: CashStep, player_id: int, reason: str = "leaves") -> None:
    """Take a player from the table. What they have not bet goes with them at once."""
    if (deal := step.table.running) and deal.place_of(player_id) in deal.hand.turn:
        time_bank.charge(step, deal)
    seat, deal = step.seat_of(player_id), step.table.deal
    chips, playing = seat.stack, None
    if deal and (place := deal.place_of(player_id)) is not None:
        entrants = list(deal.entrants)
        behind = deal.hand.view(None).seats[place].stack if deal.hand.turn else 0
        entrants[place] = entrants[place]._replace(gone=True, withdrawn=behind)
        step.change(deal=deal._replace(entrants=tuple(entrants)))
        chips, playing = chips + behind, place
    departures = [each for each in _recent(step) if each.player_id != player_id]
    if not seat.player.bot:
        kept = seat.owes_big, seat.owes_small, seat.time_used, seat.habits, seat.player.patron
        departures.append(Departure(player_id, chips, step.context.now, *kept))
    step.change(departures=tuple(departures))
    chairs.vacate(step, seat, chips, reason)
    if playing is not None:
        dealing.move(step, Move(playing, LEAVE), payout.settle)
        if (deal := step.table.running) and not deal.hand.view(None).seats[playing].folded:
            step.tell(seat.player, "hand_plays_on")


def _recent(step: CashStep) -> list[Departure]:
    oldest = step.context.now - step.context.pace.memory
    return [each for each in step.table.departures if each.time > oldest]
