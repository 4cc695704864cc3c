"""A table where each seat has a match of its own, in match chips.

The stake and the most that the house could lose are set aside when a match starts. No bank chips
move again until it ends, or its player leaves.
"""

from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.games.house import HOUSE, PLAYER
from poker_plugin.table import absence, chairs
from poker_plugin.table.house import plays
from poker_plugin.table.house.state import Match, MatchStep, MatchTable, Play
from poker_plugin.table.pace import Pace
from poker_plugin.table.state import THE_HOUSE, Entrant, Player, Seat
from poker_plugin.table.step import Holder, Notice, Report
from poker_plugin.text.amounts import in_units


def sit(step: MatchStep, player: Player, chips: int | None, wallet: int) -> None:
    if step.table.seat_of(player.id):
        raise Refusal("already_seated")
    if chips not in (None, step.context.rules.stake):
        raise Refusal("match_buy_in")
    chairs.take(step, Seat(chairs.free_seat(step), player, 0), "sits_match")
    _keep(step, _await_hand(step, _start(step, player, wallet)))


def rebuy(step: MatchStep, player_id: int, chips: int | None, wallet: int) -> None:
    step.seat_of(player_id)
    raise Refusal("match_rebuy")


def act(step: MatchStep, player_id: int, action: Action) -> None:
    absence.attend(step, player_id)
    match = step.table.match_of(player_id)
    if play := match.running:
        _keep(step, _after(step, match, plays.move(step, play, PLAYER, action)))
    elif action.verb != "deal":
        raise Refusal("not_your_turn")
    else:
        if not match.game:
            match = _start(step, match.player, step.balance(Holder("wallet", player_id)))
        _keep(step, _deal(step, match))


def leave(step: MatchStep, player_id: int, reason: str) -> None:
    """A hand in progress is first played out as the clock would, so leaving gains nothing."""
    seat, match = step.seat_of(player_id), step.table.match_of(player_id)
    if play := match.running:
        match = _judge(step, match, plays.play_out(step, play, PLAYER))
    _pay_out(step, match)
    step.change(matches=tuple(each for each in step.table.matches if each.player != seat.player))
    chairs.vacate(step, seat, 0, f"{reason}_match")


def call_off(step: MatchStep) -> None:
    """Void the hands in progress. A match whose rules are gone ends where it stood."""
    lost = {entrant.player for entrant in step.table.void}
    step.change(void=())
    for match in step.table.matches:
        if match.running or match.player in lost:
            step.tell(match.player, "void")
            match = match._replace(play=None)
            _keep(step, _await_hand(step, _pay_out(step, match) if match.player in lost else match))


def catch_up(step: MatchStep) -> None:
    if step.table.rules != step.context.rules:
        step.change(rules=step.context.rules)
    for match in step.table.matches:
        match = _timed(step, match)
        if match.next_deal is not None and step.context.now >= match.next_deal:
            match = _deal(step, match)
        if play := match.running:
            match = _after(step, match, plays.catch_up(step, play))
        _keep(step, _timed(step, match))


def next_deadline(table: MatchTable, pace: Pace) -> float | None:
    running = [match.running for match in table.matches if match.running]
    times = [plays.next_deadline(table, play, pace) for play in running]
    times += [match.next_deal for match in table.matches if match.next_deal is not None]
    return min(times, default=None)


def resume(step: MatchStep) -> None:
    for match in step.table.matches:
        play = plays.restarted(match.play, step.context.now)
        _keep(step, match._replace(play=play, next_deal=None))


def _start(step: MatchStep, player: Player, wallet: int) -> Match:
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
    return Match(player, game, stacks, stacks[PLAYER], game.stake, cover)


def _deal(step: MatchStep, match: Match) -> Match:
    assert match.game
    terms = match.game.terms(match.stacks, match.terms, step.context.rng)
    entrant = Entrant(step.seat_of(match.player.id).number, match.player, match.stacks[PLAYER])
    _report(step, match, "match_hand", number=step.table.hands + 1)
    play = plays.deal(step, match.game, [entrant], match.stacks[HOUSE], terms)
    return _after(step, match._replace(terms=terms, next_deal=None), play)


def _after(step: MatchStep, match: Match, play: Play) -> Match:
    match = _judge(step, match, play)
    return match if match.running else _await_hand(step, match)


def _judge(step: MatchStep, match: Match, play: Play) -> Match:
    """Keep a play that was running. If it is over, move its chips, and see if the match is too."""
    match, game = match._replace(play=play), match.game
    if play.hand.turn:
        return match
    assert game
    stacks = tuple(map(sum, zip(match.stacks, play.hand.payoffs(), strict=True)))
    if min(stacks) < 0 or sum(stacks) != sum(match.stacks):
        raise ValueError(f"{game.name} made the stacks {stacks} of {match.stacks}")
    match = match._replace(stacks=stacks)
    chips, house = (in_units(stack, game.places) for stack in stacks)
    _report(step, match, "standing", chips=chips, house=house)
    if (winner := game.winner(stacks)) is None:
        return match
    step.announce("match_won" if winner == PLAYER else "match_lost", match.player)
    if match.worth > match.stake:
        step.tell_room("big_win", match.player, amount=match.worth - match.stake)
    return _pay_out(step, match)


def _pay_out(step: MatchStep, match: Match) -> Match:
    won = match.worth - match.stake
    step.settle("match", {match.player.id: won, THE_HOUSE.id: -won})
    step.from_house.append((match.player, won))
    step.cash_out(match.player, match.worth)
    step.cash_out(THE_HOUSE, match.cover - won)
    if match.stake:
        step.tell(match.player, "match_paid", amount=match.worth, stake=match.stake)
    return match._replace(game=None, stake=0, cover=0, next_deal=None)


def _await_hand(step: MatchStep, match: Match) -> Match:
    if not (match.game and match.game.deals_itself):
        step.tell(match.player, "prompt")
    return match


def _timed(step: MatchStep, match: Match) -> Match:
    """Start or stop the wait before a hand that deals itself."""
    dealing = match.game and match.game.deals_itself and step.seat_of(match.player.id).present
    if match.running or not dealing:
        return match._replace(next_deal=None)
    if match.next_deal is None:
        return match._replace(next_deal=step.context.now + step.context.pace.hand_pause)
    return match


def _keep(step: MatchStep, match: Match) -> None:
    others = [each for each in step.table.matches if each.player != match.player]
    step.change(matches=tuple(sorted([*others, match], key=lambda each: each.player.id)))


def _report(step: MatchStep, match: Match, key: str, **facts: object) -> None:
    to = tuple(player.id for player in (match.player, *step.table.watchers))
    step.reports.append(Report(Notice(key, facts), match.player, to))
