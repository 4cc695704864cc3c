"""What a player is told, on their return, of what they missed."""

NEWS_MESSAGES = {
    "missed": "|yWhile you were gone|n, at {table}:\n  {news}",
    "missed_hand": "In hand {number:,} {result}.",
    "missed_hand_folded": "The clock folded your cards in hand {number:,}, and {result}.",
    "missed_fold": "The clock folded your cards in hand {number:,}.",
    "missed_hands": "Over {count:,} hands {result}.",
    "missed_hands_folded": "Over {count:,} hands {result}. The clock folded {folded:,} of them.",
    "missed_won": "you won {amount:,}",
    "missed_won_with": "you won {amount:,}, with {hand}",
    "missed_lost": "you lost {amount:,}",
    "missed_lost_with": "you lost {amount:,}, to {hand}",
    "missed_even": "you broke even",
    "missed_void": "Your hand was void, and all bets went back.",
    "missed_absent": "You lost your seat, and {amount:,} chips went back to you.",
    "missed_leaves": "You left the table, with {amount:,} chips.",
    "missed_closed": "The game was closed, and {amount:,} chips went back to you.",
    "missed_kicked": "Staff removed you, and {amount:,} chips went back to you.",
    "missed_won_enough": "You reached the day's limit on winnings from the house, and left with "
    "{amount:,} chips.",
    "missed_paid_after_leaving": "You got back {amount:,} chips from your last hand.",
    "missed_rebuy_returned": "You got back {amount:,} chips of those that you had added.",
    "missed_sell": "{amount:,} chips were sold for {price:,} {money}.",
    "missed_stops_waiting": "You lost your place on the waiting list.",
    "missed_lapsed": "Too few players came, so your entry of {amount:,} chips went back to you.",
    "missed_entry_refunded": "The tournament was called off, and your entry of {amount:,} chips "
    "went back to you.",
    "missed_finishes": "You finished {place} in the tournament.",
    "missed_finishes_first": "You won the tournament.",
    "missed_out_for_now": "You were knocked out of the tournament, {place} for now.",
    "missed_starts_without": "The tournament started without you, and your seat paid the blinds.",
    "missed_still_in": "You are still in it: go there and type |wsit|n to play.",
    "missed_moved": "You were moved to table {number}, seat {seat}.",
    "missed_rehoused": "You were moved to table {number}, seat {seat}.",
    "missed_jackpot_paid": "You were paid {amount:,} chips from a jackpot.",
    "missed_dismissed": "The host asked you to leave, and {amount:,} chips went back to you.",
    "missed_prize_later": "Your prize is paid when the tournament ends.",
    "missed_prize_paid": "You were paid a prize of {amount:,} chips.",
    "missed_match_won": "You won the match.",
    "missed_match_lost": "You lost the match.",
    "missed_match_paid": "The match paid you {amount:,} chips, for your stake of {stake:,}.",
    "missed_absent_match": "You lost your seat.",
    "missed_leaves_match": "You left the table.",
    "missed_closed_match": "The game was closed.",
    "missed_kicked_match": "Staff removed you.",
}

NEWS_REFUSALS = {
    "seat_held": "The next seat is kept for someone on the waiting list. "
    "Type |wpoker wait|n to join it.",
}
