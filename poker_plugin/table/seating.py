"""Coming to a table, buying chips at it, and leaving it."""

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Refusal
from poker_plugin.games.holdem.record import LEAVE, Move
from poker_plugin.table import dealing
from poker_plugin.table.state import Departure, Player, Seat
from poker_plugin.table.step import Step

MAX_WATCHERS = 50


def sit(step: Step, player: Player, chips: int | None, wallet: int) -> None:
    """Seat a player who has `wallet` chips, with the usual buy-in if they name none."""
    if step.table.seat_of(player.id):
        raise Refusal("already_seated")
    if not step.table.running:
        step.change(rules=step.context.rules)
    rules, departure = step.context.rules, _departure(step, player.id)
    least, most = rules.min_buy_in, rules.max_buy_in
    if departure and departure.chips > least:
        # Standing up is no way to take chips off the table.
        least, most = max(least, min(departure.chips, wallet)), max(most, departure.chips)
        if chips is not None and chips < least:
            raise Refusal("bring_back", least=least, left=departure.chips)
    chips = _purchase(chips, least, most, rules.usual_buy_in, wallet)
    bots = [seat.player for seat in step.table.seats if seat.player.bot]
    if bots and not player.bot and len(step.table.seats) >= rules.seats:
        leave(step, bots[-1].id)
    seat = Seat(_free_seat(step), player, chips)
    if departure and (departure.owes_big or departure.owes_small):
        seat = seat._replace(owes_big=departure.owes_big, owes_small=departure.owes_small)
    elif rules.limit == Limit.FIXED_LIMIT and step.table.deal and len(step.table.seats) > 1:
        seat = seat._replace(owes_big=True, will_post=True)
    step.put(seat)
    step.change(watchers=tuple(each for each in step.table.watchers if each.id != player.id))
    step.buy_in(player, chips)
    step.announce("sits_bot" if player.bot else "sits", player, seat=seat.number, amount=chips)
    if not player.bot:
        step.tell_room("arrives", player)
    if seat.will_post:
        step.tell(player, "newcomer_posts", amount=rules.big_blind)
    elif step.table.running:
        step.tell(player, "wait_for_hand")
    elif len(step.table.seats) == 1 and not rules.bots:
        step.tell(player, "wait_for_players")


def rebuy(step: Step, player_id: int, chips: int | None, wallet: int) -> None:
    """Add chips to a seat. They stay out of a hand that has been dealt."""
    seat, rules = step.seat_of(player_id), step.context.rules
    stake = step.table.stake_of(player_id)
    has = seat.stack + stake
    if has >= rules.max_buy_in:
        raise Refusal("rebuy_full", most=rules.max_buy_in)
    least, most = max(1, rules.min_buy_in - has), rules.max_buy_in - has
    if chips is None and has >= rules.usual_buy_in:
        raise Refusal("rebuy_amount", most=most)
    chips = _purchase(chips, least, most, rules.usual_buy_in - has, wallet, "rebuy_range")
    step.put(seat._replace(stack=seat.stack + chips))
    step.buy_in(seat.player, chips)
    step.announce("rebuys_later" if stake else "rebuys", seat.player, amount=chips)


def leave(step: Step, player_id: int, reason: str = "leaves") -> None:
    """Take a player or watcher from the table. What they have not bet goes with them at once."""
    for watcher in step.table.watchers:
        if watcher.id == player_id:
            step.change(watchers=tuple(each for each in step.table.watchers if each != watcher))
            step.tell(watcher, "stops_watching")
            return
    seat, deal = step.seat_of(player_id), step.table.deal
    chips, playing = seat.stack, None
    if deal and (place := deal.place_of(player_id)) is not None:
        entrants = list(deal.entrants)
        behind = deal.hand.view(None).seats[place].stack if deal.hand.turn else 0
        entrants[place] = entrants[place]._replace(gone=True, withdrawn=behind)
        step.change(deal=deal._replace(entrants=tuple(entrants)))
        chips, playing = chips + behind, place
    now, memory = step.context.now, step.context.pace.memory
    departures = [
        each for each in step.table.departures if each.player_id != player_id
        if now < each.time + memory
    ]  # fmt: skip
    if not seat.player.bot:
        departures.append(Departure(player_id, chips, now, seat.owes_big, seat.owes_small))
    seats = tuple(other for other in step.table.seats if other != seat)
    step.change(seats=seats, departures=tuple(departures))
    step.cash_out(seat.player, chips)
    step.announce(reason, seat.player, amount=chips)
    if playing is not None:
        dealing.move(step, Move(playing, LEAVE))
        if (deal := step.table.running) and not deal.hand.view(None).seats[playing].folded:
            step.tell(seat.player, "hand_plays_on")


def watch(step: Step, player: Player) -> None:
    if step.table.seat_of(player.id):
        raise Refusal("already_seated")
    if any(watcher.id == player.id for watcher in step.table.watchers):
        raise Refusal("already_watching")
    if len(step.table.watchers) >= MAX_WATCHERS:
        raise Refusal("too_many_watchers", most=MAX_WATCHERS)
    step.change(watchers=(*step.table.watchers, player))
    step.tell(player, "watches")


def close(step: Step) -> None:
    """Void any hand and send everyone away with their chips."""
    dealing.call_off(step)
    for player in (*(seat.player for seat in step.table.seats), *step.table.watchers):
        leave(step, player.id, "closed")


def _purchase(
    chips: int | None, least: int, most: int, usual: int, wallet: int, refusal: str = "buy_in_range"
) -> int:
    if wallet < least:
        raise Refusal("cannot_afford", least=least, wallet=wallet)
    if chips is None:
        return min(max(usual, least), wallet)
    if not least <= chips <= most:
        raise Refusal(refusal, least=least, most=most)
    if chips > wallet:
        raise Refusal("not_enough_chips", least=least, wallet=wallet)
    return chips


def _departure(step: Step, player_id: int) -> Departure | None:
    oldest = step.context.now - step.context.pace.memory
    recent = (each for each in step.table.departures if each.time > oldest)
    return next((each for each in recent if each.player_id == player_id), None)


def _free_seat(step: Step) -> int:
    taken = {seat.number for seat in step.table.seats}
    capacity = step.context.rules.seats
    if len(taken) >= capacity:
        raise Refusal("table_full", seats=capacity)
    # A seat whose last owner still has chips in this hand is given out last.
    warm = {entrant.seat for entrant in step.table.running.entrants} if step.table.running else ()
    return min(set(range(1, capacity + 1)) - taken, key=lambda number: (number in warm, number))
