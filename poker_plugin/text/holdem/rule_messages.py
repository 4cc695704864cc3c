"""The paragraphs of Hold'em's rule sheet."""

RULE_MESSAGES = {
    "rules_holdem": "|cTexas Hold'em at {table}|n\n"
    "You get two cards of your own. Five more are dealt face up for everyone: three on the flop, "
    "one on the turn, one on the river. There is a round of betting before the flop and after "
    "each of these. Win by making everyone else fold, or by showing the best five of your seven "
    "cards.",
    "rules_holdem_hands": "|cHands|n, best first: straight flush, four of a kind, full house, "
    "flush, straight, three of a kind, two pair, pair, high card. An ace is high, or low in a "
    "straight to the five. Equal hands split the pot. Suits never break a tie.",
    "rules_holdem_blinds": "|cBlinds.|n The two players after the button must bet {small_blind:,} "
    "and {big_blind:,}.",
    "rules_holdem_button": "The button moves on each hand.",
    "rules_holdem_ante": "Everyone antes {ante:,}.",
    "rules_holdem_straddle_optional": "The player after the big blind may straddle.",
    "rules_holdem_straddle_always": "The player after the big blind must straddle.",
    "rules_holdem_straddle": "That is a blind bet of twice the big blind, and it acts last before "
    "the flop. It takes three players.",
    "rules_holdem_betting": "|cBetting.|n In your turn |wcheck|n, |wbet|n, |wcall|n, |wraise|n or "
    "|wfold|n. An amount is your total for the round: raise 20 means to 20 in all.",
    "rules_holdem_no-limit": "This table is no-limit: bet from {bet} up to your whole "
    "stack. A raise adds at least as much as the last bet or raise did.",
    "rules_holdem_pot-limit": "This table is pot-limit: bet from {bet} up to the size of "
    "the pot. A raise adds at least as much as the last one, and at most the pot after your call.",
    "rules_holdem_fixed-limit": "This table is fixed-limit: bets and raises are {bet}, "
    "and twice that on the turn and river. A round has at most {max_raises} raises, unless only "
    "two are left.",
    "rules_holdem_all_in": "You can always call with what you have left, and are then all-in. "
    "From each opponent you can win as much as you put in, and the rest goes to a side pot.",
    "rules_holdem_showdown": "|cShowdown.|n The last to bet on the river shows first. A hand that "
    "can win is shown for you. A beaten one you may |wshow|n or |wmuck|n.",
    "rules_holdem_clock": "|cThe clock.|n You have {clock} seconds a turn. Out of time, you check "
    "if you can and fold if not. Twice in a row marks you away.",
    "rules_holdem_time_bank": "|wpoker time|n draws on a time bank of {time_bank} seconds.",
    "rules_holdem_table": "|cThe table.|n {seats} seats, buy-in {min_buy_in:,} to {max_buy_in:,}. "
    "Leaving folds your hand, unless you are all-in. Who comes back within an hour brings the "
    "chips that they left with, and posts a big blind if the game went on.",
    "rules_holdem_rake": "|cRake.|n Once there is a flop, the house takes {rake}% of the pot from "
    "its winners, rounded down, and at most {rake_cap:,} a hand.",
}
