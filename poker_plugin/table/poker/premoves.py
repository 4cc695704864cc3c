"""Moves chosen in advance. Each is for its player's next turn in this round of betting."""

from dataclasses import replace

from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.protocol import Action, Position, Refusal
from poker_plugin.table.poker.state import PokerDeal, PokerStep
from poker_plugin.table.state import Premove


def choose(step: PokerStep, player_id: int, verb: str, most: int | None = None) -> None:
    """`verb` is fold, check, check/fold or call. A call with no limit is of the present bet."""
    deal, position = _stake_in_hand(step, player_id)
    owed, stack = owed_by(deal.hand, position), deal.hand.round.stacks[position]
    if verb == "check" and owed:
        raise Refusal("next_cannot_check", owed=owed)
    if verb == "call" and most is None and not owed:
        raise Refusal("next_call_amount")
    if most is not None and most < owed:
        raise Refusal("next_call_low", owed=owed)
    premove = Premove(position, verb, min(most or owed, stack) if verb == "call" else 0)
    seat = step.seat_of(player_id)
    if step.table.folds(seat):
        raise Refusal("next_away")
    step.table = replace(
        step.table, deal=deal._replace(premoves=(*_others(deal, position), premove))
    )
    if position not in deal.hand.turn:
        step.confide(seat.player, f"next_{verb}", amount=premove.most)


def cancel(step: PokerStep, player_id: int) -> None:
    seat, deal = step.seat_of(player_id), step.table.running
    if not deal or not (premove := deal.premove_of(deal.position_of(player_id))):
        raise Refusal("next_none")
    step.table = replace(step.table, deal=deal._replace(premoves=_others(deal, premove.position)))
    step.confide(seat.player, "next_off")


def action(premove: Premove, hand: PokerHand) -> Action:
    """The move that a premove comes to, now that it is its player's turn."""
    stay = next(each.verb for each in hand.choices if each.verb != "fold")
    stays = premove.verb == "call" or (stay == "check" and premove.verb != "fold")
    return Action(stay if stays else "fold")


def unless_refused(step: PokerStep, deal: PokerDeal) -> PokerDeal:
    """The game has its say when the move falls due, since much may have happened meanwhile."""
    if not (premove := deal.premove_of(deal.hand.turn[0])):
        return deal
    player = deal.entrants[premove.position].player
    if refusal := step.refusal_of(player, action(premove, deal.hand).verb):
        step.tell(player, "next_refused", reason=refusal)
        deal = deal._replace(premoves=_others(deal, premove.position))
        step.table = replace(step.table, deal=deal)
    return deal


def review(step: PokerStep, deal: PokerDeal, mover: Position, new_street: bool) -> PokerDeal:
    """After a move, drop the choices that are spent, or were made for another price or street."""
    kept = []
    for premove in () if deal.hand.showdown else _others(deal, mover):
        player, owed = deal.entrants[premove.position].player, owed_by(deal.hand, premove.position)
        if new_street:
            step.tell(player, "next_lapsed_street", verb=premove.verb)
        elif premove.verb in ("check", "call") and owed > premove.most:
            step.tell(player, "next_lapsed_price", verb=premove.verb, amount=owed)
        else:
            kept.append(premove)
    deal = deal._replace(premoves=tuple(kept))
    step.table = replace(step.table, deal=deal)
    return deal


def can_choose(hand: PokerHand, position: Position) -> bool:
    return hand.is_betting and position in hand.round.ring


def owed_by(hand: PokerHand, position: Position) -> int:
    if position in hand.turn:
        return next((each.min for each in hand.choices if each.verb in ("call", "bring")), 0)
    round = hand.round
    price = max(round.standing.price, round.standing.structure.bring_in)
    return min(price - round.bets[position], round.stacks[position])


def _stake_in_hand(step: PokerStep, player_id: int) -> tuple[PokerDeal, Position]:
    step.seat_of(player_id)
    if step.table.paused:
        raise Refusal("paused")
    deal = step.table.running
    position = deal.position_of(player_id) if deal else None
    if not deal or position is None or position not in deal.hand.round.ring:
        raise Refusal("next_no_turn")
    if not deal.hand.is_betting:
        raise Refusal("next_drawing")
    if position in deal.hand.turn and deal.hand.default(position).verb == "bring":
        raise Refusal("bring_first")
    return deal, position


def _others(deal: PokerDeal, position: Position) -> tuple[Premove, ...]:
    return tuple(premove for premove in deal.premoves if premove.position != position)
