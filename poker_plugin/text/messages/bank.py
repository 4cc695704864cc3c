"""What a bank says to a player."""

BANK_MESSAGES = {
    "chips": "You have {wallet:,} chips{bank}.",
    "chips_and_seat": "You have {wallet:,} chips{bank}, and {stack:,} more at {table}.",
    "chips_and_pot": "You have {wallet:,} chips{bank}, {stack:,} more at {table}, "
    "and {pot:,} in the pot.",
    "chips_none": "You have no chips yet.",
    "at_bank": " with {bank}",
    "welcome_chips": "The house gives you {amount:,} chips to start with.",
    "top_up": "The house tops you up with {amount:,} chips. It does so once a day.",
    "top_up_due": "The house tops you up to {top_up:,} chips in {wait}.",
    "rate": "{lot:,} chips cost {price:,} {money}",
    "rate_one": "A chip costs {price:,} {money}",
    "how_to_buy": "{rate}. Type |wchips buy <chips>|n or |wchips sell <chips>|n.",
    "money": "You have {has:,} {money}. {rate}. They are bought for you as you sit down, and sold "
    "as you stand.",
    "not_sold": "Your chips could not be sold, and are kept for you.",
    "not_sold_because": "Your chips could not be sold, and are kept for you. {reason}",
    "buy": "You buy {amount:,} chips for {price:,} {money}.",
    "sell": "You sell {amount:,} chips for {price:,} {money}.",
    "break_taken": "Your break has begun, and lasts {wait}. Your chips are kept for you.",
    "closed_play": "The card room has closed. The house takes back your {amount:,} play chips.",
    "closed_note": "the card room closed",
    "closed_paid": "The card room has closed. It pays you {price:,} {money} for {amount:,} chips.",
    "bank_in_use": "{bank} stays a bank for as long as players or tables hold chips with it.",
    "bank_restored": "{bank} was deleted while it held players' chips, and has been made again.",
    # The log.
    "log": "{name}'s last chip movements with {bank}:",
    "log.you": "Your last chip movements with {bank}:",
    "log_empty": "  There are none.",
    "log_line": "  {ago} ago: {amount:+,}, {what}. That left {balance:,}.",
    "log_by": " by {by}",
    "a_table": "a table that is gone",
    "log_start": "starting chips",
    "log_top-up": "the daily top-up",
    "log_buy": "bought for {note}",
    "log_sell": "sold for {note}",
    "log_buy-in": "taken to {table}",
    "log_cash-out": "brought from {table}",
    "log_grant": "granted{by}: {note}",
    "log_take": "taken{by}: {note}",
    "log_jackpot": "from a jackpot at {table}",
    "log_deleted": "passed to the house",
    "log_lost": "Lately lost to other players, net: {losses}.",
    "log_lost_to": "{amount:,} to {name}",
}

BANK_REFUSALS = {
    "chips_usage": "Type |wchips|n, |wchips buy <chips>|n, |wchips sell <chips>|n "
    "or |wchips log|n.",
    "trade_amount": "Say how many chips, as in |wchips {trade} 100|n. {rate}.",
    "play_money": "The chips here are play money, which cannot be bought or sold.",
    "no_currency": "This game has not set POKER_CURRENCY, so chips cannot be bought or sold.",
    "odd_lot": "Chips are changed {lot:,} at a time, for {price:,} {money}.",
    "too_poor": "That costs {price:,} {money}, and you have {has:,}.",
    "too_few_to_sell": "That would be {amount:,} chips, and you have {wallet:,} off the table.",
    "currency_refused": "{reason}",
    "currency_failed": "The game's money could not be changed, so nothing was done. "
    "Please tell staff.",
    "bank_full": "A bank issues at most {most:,} chips, so nothing was done.",
    "cannot_afford_buy": "You need at least {least:,} chips, and you have {wallet:,}. "
    "Type |wchips buy <chips>|n to get more.",
    "cannot_afford_yet": "You need at least {least:,} chips, and you have {wallet:,}. "
    "The house tops you up to {top_up:,} chips in {wait}.",
    "too_poor_to_sit": "You need at least {price:,} {money}, and you have {has:,}.",
    "too_poor_for_those": "Your {money} buys only {wallet:,} chips. Name {least:,} to {wallet:,}.",
    "bank_shut": "{bank} is shut until staff mend its settings. {reason}",
    "unknown_bank": "'{typed}' is not a chip bank.",
    "no_such_bank": "There is no chip bank called '{typed}'. Choose {banks}.",
    "which_bank": "Which bank? Choose {banks}, as in |w{example}|n.",
    "banned": "Staff have banned you from the card room. You can still sell any chips you hold.",
    "on_break": "You are on a break from the tables for another {wait}. It cannot be shortened.",
    "break_usage": "Say how long, as in |wpoker break 7 days|n. "
    "To miss only a few hands, type |wpoker away|n.",
    "break_range": "A break lasts from an hour to ten years.",
    "break_confirm": "For {wait}, no character of your account could sit at any table or buy "
    "chips. |yNobody can undo it.|n To go ahead, type: |wpoker break {length} confirm|n",
}
