"""A table where all who have bet play the same round of Pai Gow, for the chips at their seats.

With each bet the house sets aside the most that it could lose to it, so every win can be paid.
"""

from collections.abc import Sequence

from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.games.pai_gow.hand import PaiGowHand
from poker_plugin.games.pai_gow.wager import Wager
from poker_plugin.table import absence, chairs
from poker_plugin.table.house import plays
from poker_plugin.table.house.state import Bet, Play, RoundStep, RoundTable
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import THE_HOUSE, Entrant, Player, Seat

BIG_WIN = 10  # times the largest main bet: a profit that the whole room hears about


def sit(step: RoundStep, player: Player, chips: int | None, wallet: int) -> None:
    if step.table.seat_of(player.id):
        raise Refusal("already_seated")
    rules = step.context.rules
    chips = chairs.purchase(chips, rules.min_buy_in, rules.max_buy_in, rules.usual_buy_in, wallet)
    number = chairs.free_seat(step, warm=[entrant.seat for entrant in step.table.entrants])
    chairs.take(step, Seat(number, player, chips))
    step.tell(player, "wait_for_round" if step.table.running else "prompt")


def act(step: RoundStep, player_id: int, move: Action | Wager | None) -> None:
    """A split, or a wager on the next round; None is the player's last wager again."""
    absence.attend(step, player_id)
    play = step.table.running
    if isinstance(move, Action):
        if not play or (place := play.place_of(player_id)) is None:
            raise Refusal("not_your_turn")
        _keep(step, plays.move(step, play, place, move))
    elif play:
        raise Refusal("round_running")
    else:
        _bet(step, step.seat_of(player_id), move)


def leave(step: RoundStep, player_id: int, reason: str) -> None:
    """A wager on the coming round is taken back. One on this round stands, with the best split."""
    if (play := step.table.running) and (place := play.place_of(player_id)) is not None:
        _keep(step, plays.play_out(step, play, place))
    behind, staked = step.table.chips_of(player_id)
    seat = step.seat_of(player_id)
    if (play := step.table.play) and (place := play.place_of(player_id)) is not None:
        entrants = list(play.entrants)
        withdrawn = entrants[place].stake - staked
        entrants[place] = entrants[place]._replace(gone=True, withdrawn=withdrawn)
        step.change(play=play._replace(entrants=tuple(entrants)))
    chairs.vacate(step, seat, behind, reason)
    if staked:
        step.tell(seat.player, "hand_plays_on")
    elif all(entrant.player.id != player_id for entrant in step.table.entrants):
        _put(step, player_id, None)


def call_off(step: RoundStep) -> None:
    if entrants := step.table.entrants:
        step.announce("void")
        step.change(play=None, void=())
        _hand_back(step, entrants, [0] * len(entrants))


def catch_up(step: RoundStep) -> None:
    now = step.context.now
    table = step.table
    if table.next_deal is not None and not table.placed:
        step.change(next_deal=None)
    elif table.next_deal is not None and (now >= table.next_deal or not table.awaited):
        _deal(step)
    if play := step.table.running:
        _keep(step, plays.catch_up(step, play))
    if not step.table.placed and step.table.rules != step.context.rules:
        step.change(rules=step.context.rules)


def next_deadline(table: RoundTable, pace: Pace) -> float | None:
    return plays.next_deadline(table, table.running, pace) if table.running else table.next_deal


def resume(step: RoundStep) -> None:
    now = step.context.now
    step.change(play=plays.restarted(step.table.play, now))
    if step.table.next_deal is not None:
        step.change(next_deal=now + _betting_time(step))


def _betting_time(step: RoundStep) -> float:
    return min(step.context.pace.betting, step.table.rules.clock)


def _bet(step: RoundStep, seat: Seat, wager: Wager | None) -> None:
    if not step.table.placed:
        step.change(rules=step.context.rules)
    table, player = step.table, seat.player
    last = next((bet for bet in table.bets if bet.player_id == player.id), None)
    if wager is None and last is None:
        raise Refusal("no_last_bet", least=table.rules.min_bet, most=table.rules.max_bet)
    wager = last.wager if wager is None and last else wager
    assert wager is not None
    table.rules.check_wager(wager, seat.stack)
    step.require_may_bet(player)
    if len(table.placed.keys() - {player.id}) >= table.rules.seats:
        raise Refusal("round_full")  # the number of seats has been changed
    cover = table.rules.cover(wager, table.jackpot)
    if cover > step.purse() + (last.cover if last else 0):
        raise Refusal("house_short")
    _put(step, player.id, Bet(player.id, wager, cover))
    step.announce("wager", player, wager=wager)
    if table.next_deal is None:
        seconds = _betting_time(step)
        step.change(next_deal=step.context.now + seconds)
        if step.table.awaited:
            step.announce("bets_close", seconds=round(seconds))


def _put(step: RoundStep, player_id: int, bet: Bet | None) -> None:
    """Replace a player's bet, and the house's cover for it."""
    old = step.table.placed.get(player_id)
    step.cash_out(THE_HOUSE, old.cover if old else 0)
    step.buy_in(THE_HOUSE, bet.cover if bet else 0)
    others = tuple(each for each in step.table.bets if each.player_id != player_id)
    step.change(bets=(*others, bet) if bet else others)


def _deal(step: RoundStep) -> None:
    table = step.table
    for seat in table.awaited:
        step.put(seat._replace(time_outs=1))
    seats = [seat for seat in table.seats if seat.player.id in table.placed]
    for seat in seats:
        step.put(seat._replace(stack=0))
    bets = [table.placed[seat.player.id] for seat in seats]
    entrants = [Entrant(seat.number, seat.player, seat.stack) for seat in seats]
    terms = {"wagers": [list(bet.wager) for bet in bets], "jackpot": table.jackpot}
    step.change(next_deal=None)
    step.announce("round", number=table.hands + 1)
    _keep(step, plays.deal(step, table.rules, entrants, sum(bet.cover for bet in bets), terms))


def _keep(step: RoundStep, play: Play) -> None:
    """Keep a play that was running, and pay it out if it is over."""
    step.change(play=play)
    if play.hand.turn:
        return
    assert isinstance(play.hand, PaiGowHand)
    step.change(jackpot=play.hand.jackpot)
    _hand_back(step, play.entrants, play.hand.payoffs()[:-1])


def _hand_back(step: RoundStep, entrants: Sequence[Entrant], nets: Sequence[int]) -> None:
    """Return the chips of a round: to the seats, the wallets of those who left, and the purse."""
    won = {entrant.player.id: net for entrant, net in zip(entrants, nets, strict=True)}
    step.settle("round", won | {THE_HOUSE.id: -sum(nets)}, str(step.table.hands))
    step.cash_out(THE_HOUSE, sum(bet.cover for bet in step.table.bets) - sum(nets))
    seated = [bet for bet in step.table.bets if step.table.seat_of(bet.player_id)]
    step.change(bets=tuple(bet._replace(cover=0) for bet in seated))
    for entrant, net in zip(entrants, nets, strict=True):
        chairs.hand_back(step, entrant, entrant.stake + net)
        step.from_house.append((entrant.player, net))
        if net >= BIG_WIN * step.table.rules.max_bet:
            step.tell_room("big_win", entrant.player, amount=net)
    for seat in step.table.seats:
        if seat.present:
            step.tell(seat.player, "prompt")
