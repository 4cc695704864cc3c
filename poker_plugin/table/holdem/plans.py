"""Moves chosen in advance. Each is for its player's next turn in this round of betting."""

from poker_plugin.engine.protocol import Action, Refusal
from poker_plugin.games.holdem import HoldemHand
from poker_plugin.table.holdem.state import Deal, HoldemStep, Plan


def choose(step: HoldemStep, player_id: int, verb: str, most: int | None = None) -> None:
    """`verb` is fold, check, check/fold or call. A call with no limit is of the present bet."""
    deal, place = _stake_in_hand(step, player_id)
    owed, stack = owed_by(deal.hand, place), deal.hand.round.stacks[place]
    if verb == "check" and owed:
        raise Refusal("next_cannot_check", owed=owed)
    if verb == "call" and most is None and not owed:
        raise Refusal("next_call_amount")
    if most is not None and most < owed:
        raise Refusal("next_call_low", owed=owed)
    plan = Plan(place, verb, min(most or owed, stack) if verb == "call" else 0)
    seat = step.seat_of(player_id)
    if step.table.folds(seat):
        raise Refusal("next_away")
    step.put(seat._replace(time_outs=0))
    step.change(deal=deal._replace(plans=(*_others(deal, place), plan)))
    if place not in deal.hand.turn:
        step.confide(seat.player, f"next_{verb}", amount=plan.most)


def cancel(step: HoldemStep, player_id: int) -> None:
    seat, deal = step.seat_of(player_id), step.table.running
    if not deal or not (plan := deal.plan_of(deal.place_of(player_id))):
        raise Refusal("next_none")
    step.change(deal=deal._replace(plans=_others(deal, plan.place)))
    step.confide(seat.player, "next_off")


def action(plan: Plan, hand: HoldemHand) -> Action:
    """The move that a plan comes to, now that it is its player's turn."""
    if plan.verb == "fold":
        return Action("fold")
    if not owed_by(hand, plan.place):
        return Action("check")
    return Action("call" if plan.verb == "call" else "fold")


def review(step: HoldemStep, mover: int, new_street: bool) -> None:
    """After a move, drop the plans that are spent, or were made for another price or board."""
    deal = step.table.deal
    kept = []
    for plan in () if deal.hand.showdown else _others(deal, mover):
        player, owed = deal.entrants[plan.place].player, owed_by(deal.hand, plan.place)
        if new_street:
            step.tell(player, "next_lapsed_street", verb=plan.verb)
        elif plan.verb in ("check", "call") and owed > plan.most:
            step.tell(player, "next_lapsed_price", verb=plan.verb, amount=owed)
        else:
            kept.append(plan)
    step.change(deal=deal._replace(plans=tuple(kept)))


def can_plan(hand: HoldemHand, place: int) -> bool:
    return place in hand.round.ring


def owed_by(hand: HoldemHand, place: int) -> int:
    if place in hand.turn:
        return next((option.min for option in hand.options(place) if option.verb == "call"), 0)
    round = hand.round
    return min(round.wager.price - round.bets[place], round.stacks[place])


def _stake_in_hand(step: HoldemStep, player_id: int) -> tuple[Deal, int]:
    step.seat_of(player_id)
    if step.table.paused:
        raise Refusal("paused")
    deal = step.table.running
    place = deal.place_of(player_id) if deal else None
    if place is None or not can_plan(deal.hand, place):
        raise Refusal("next_no_turn")
    return deal, place


def _others(deal: Deal, place: int) -> tuple[Plan, ...]:
    return tuple(plan for plan in deal.plans if plan.place != place)
