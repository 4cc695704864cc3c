"""Waiting lists, and choices made in advance."""

SEAT_MESSAGES = {
    "table_in_a_list": "the {table} table",
    # The waiting list.
    "waits": "You are number {place} on the waiting list at {table}. You watch until a seat comes "
    "free, and are then seated. Type |wstand|n to leave the list.",
    "waits_for_bot": "A computer player will give you its seat at {table} as soon as it is out of "
    "this hand. You watch until then.",
    "wait_over": "|yA seat has come free for you.|n",
    "wait_lapsed": "A seat came free at {table}, but you could not take it. {reason} "
    "You are off the waiting list.",
    "stops_waiting": "You leave the waiting list.",
    "waiting_list": "Waiting for a seat: {names}.",
    # Moves in advance.
    "next_fold": "When your turn comes in this round, you will fold.",
    "next_check": "When your turn comes in this round, you will check, unless there is a bet.",
    "next_check/fold": "When your turn comes in this round, you will check if you can, "
    "and fold if not.",
    "next_call": "When your turn comes in this round, you will call up to {amount:,}.",
    "next_off": "You will be asked when your turn comes.",
    "next_lapsed_price": "The call is now {amount:,}, so your {verb} in advance is off.",
    "next_lapsed_street": "That round is over, so your move in advance is off.",
    "next_refused": "Your move in advance is off. {reason}",
    # The time bank.
    "time_offer": "Type |wpoker time|n for up to {seconds} seconds more.",
    "time_drawn": "{name} takes more time.",
    "time_drawn.you": "You have {seconds} seconds more. What you do not use goes back to your "
    "time bank.",
    # Standing choices.
    "auto_muck_on": "Your beaten hands are mucked for you.",
    "auto_muck_off": "You are asked whether to show a beaten hand.",
    "auto_time_on": "Your time bank starts by itself when your clock runs low.",
    "auto_time_off": "Your time bank starts only when you type |wpoker time|n.",
    "auto_top_up_on": "Between hands, your stack is topped up to {amount:,} from your other chips.",
    "auto_top_up_off": "Your stack is not topped up.",
    "auto_straddle_on": "You straddle for {amount:,} whenever you sit after the big blind.",
    "auto_straddle_off": "You do not straddle.",
    "auto_how": "To change one, type |wpoker auto|n, then {names}, then |won|n or |woff|n.",
    "top_up_short": "You have too few chips to top up your stack, so topping up is now off.",
    "top_up_barred": "You may not bring more chips here, so topping up is now off.",
    "top_up_refused": "Topping up is now off. {reason}",
    "may_straddle": "This table allows a straddle. Type |wpoker auto straddle on|n to post one.",
}

SEAT_REFUSALS = {
    "no_seat": "All {seats} seats are taken. Type |wpoker wait|n to join the waiting list, "
    "or |wpoker watch|n to look on.",
    "not_waiting": "You are not on a waiting list.",
    "one_wait_each": "Your account is already waiting for this table, as {name}.",
    "wait_barred": "You may no longer sit there.",
    "wait_locked": "No seat is free, and only those who may watch this table can wait for one.",
    "holdem_only": "That is only for poker between players.",
    "next_usage": "Type |wpoker next|n and then |wfold|n, |wcheck|n, |wcheck/fold|n, "
    "|wcall <amount>|n or |woff|n.",
    "next_none": "You have chosen no move in advance.",
    "next_away": "You are away, so your hand is folded in its turn. Type |wpoker back|n first.",
    "next_no_turn": "You have no turn to come in this hand.",
    "next_drawing": "A move can be chosen in advance once the draw is over.",
    "next_cannot_check": "You cannot check, as there is {owed:,} to call.",
    "next_call_amount": "There is no bet to call yet. Say the most that you would call, as in "
    "|wpoker next call 20|n.",
    "next_call_low": "The call is already {owed:,}.",
    "time_off": "This table has no time bank.",
    "time_no_turn": "You can take more time only in your turn to bet. "
    "Your time bank holds {seconds} seconds.",
    "time_running": "Your time bank is already added to this turn.",
    "time_spent": "Your time bank is empty. It regains {seconds} seconds with each hand.",
    "auto_usage": "Type |wpoker auto|n, then {names}, then |won|n or |woff|n.",
    "auto_cash_only": "That is only for cash tables, and this is a tournament.",
    "straddle_off": "This table has no straddle.",
    "straddle_always": "At this table everyone must straddle in their turn.",
    "bad_straddle": "The setting straddle is off, optional or always.",
    "straddle_no_blinds": "{game} has no blinds, and so no straddle.",
    "straddle_fixed": "A fixed-limit table has no straddle.",
}
