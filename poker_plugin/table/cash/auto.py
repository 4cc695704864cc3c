"""What a player at a cash table has asked to have paid for them, hand after hand."""

from poker_plugin.engine.protocol import Refusal
from poker_plugin.table import seats
from poker_plugin.table.cash.state import CashStep
from poker_plugin.table.step import Holder


def straddle(step: CashStep, player_id: int, on: bool) -> None:
    rules = step.context.rules
    if rules.straddle != "optional":
        raise Refusal(f"straddle_{rules.straddle}")
    seats.choose(step, player_id, "straddle", on, amount=2 * rules.big_blind)


def top_up(step: CashStep, player_id: int, chips: int | None) -> None:
    """Have a stack filled to so many chips, or to the usual buy-in. Zero turns it off."""
    rules = step.context.rules
    chips = rules.usual_buy_in if chips is None else chips
    if chips and not rules.min_buy_in <= chips <= rules.max_buy_in:
        raise Refusal("buy_in_range", least=rules.min_buy_in, most=rules.max_buy_in)
    seats.choose(step, player_id, "top_up", chips, amount=chips)


def top_up_stacks(step: CashStep) -> None:
    """Between hands. A choice that can no longer be met is turned off, so it is tried only once."""
    rules = step.context.rules
    for seat in step.table.seats:
        if not seat.choices.top_up or not seat.present:
            continue
        level = min(max(seat.choices.top_up, rules.min_buy_in), rules.max_buy_in)
        if seat.stack >= level:
            continue
        player, wallet = seat.player, step.balance(Holder("wallet", seat.player.id))
        refusal = step.refusal_of(player, "rebuy")
        if not refusal and wallet >= max(1, rules.min_buy_in - seat.stack):
            seats.rebuy(step, player.id, min(level - seat.stack, wallet), wallet)
        if (seat := step.seat_of(player.id)).stack < level:
            step.put(seat._replace(choices=seat.choices._replace(top_up=0)))
            if refusal and refusal.key != "wait_barred":
                step.tell(player, "top_up_refused", reason=refusal)
            else:
                step.tell(player, "top_up_barred" if refusal else "top_up_short")
            if not seat.stack:
                step.tell(player, "out_of_chips")
