"""The words of Stay or Fold, over and above those of every table against the house."""

STAY_OR_FOLD_MESSAGES = {
    "stakes": "Stay or Fold",
    "flop": "|cFlop:|n {cards}   Paid {amount:,}",
    "turn": "|cTurn:|n {cards}   Paid {amount:,}",
    "river": "|cRiver:|n {cards}   Paid {amount:,}",
    "street_in_words": "The {street} is {cards}. Paid {amount:,}.",
    "ante": "{name} pays {amount:,} for two cards.",
    "ante.you": "You pay {amount:,} for two cards.",
    "call": "{name} pays {amount:,}.",
    "call.you": "You pay {amount:,}.",
    "check": "{name} has nothing left to pay, and stays in.",
    "check.you": "You have nothing left to pay, and stay in.",
    "show": "{name} shows {cards}: {hand}.",
    "show.you": "You show {cards}: {hand}.",
    "house_show": "{Rivals} shows {cards}: {hand}.",
    "win": "|g{name} wins the prize of {amount:,}|n with {hand} ({five}).",
    "win.you": "|gYou win the prize of {amount:,}|n with {hand} ({five}).",
    "split": "|g{name} ties with {rivals}, and takes {amount:,}.|n",
    "split.you": "|gYou tie with {rivals}, and take {amount:,}.|n",
    "lose": "{name} loses {amount:,}, beaten by {rivals} with {hand} ({five}).",
    "lose.you": "You lose {amount:,}, beaten by {rivals} with {hand} ({five}).",
    "win_in_words": "{name} wins the prize of {amount:,} with {hand}.",
    "win_in_words.you": "You win the prize of {amount:,} with {hand}.",
    "lose_in_words": "{name} loses {amount:,}, beaten by {rivals} with {hand}.",
    "lose_in_words.you": "You lose {amount:,}, beaten by {rivals} with {hand}.",
    "gave_up": "{name} loses the {amount:,} paid.",
    "gave_up.you": "You lose the {amount:,} that you paid.",
    "standing": "{name}'s bankroll: {bankroll}",
    "standing.you": "Bankroll: {bankroll}",
    "bankroll": "{chips:,}   0 [|g{full}|n{empty}] {goal:,}",
    "bankroll_in_words": "{chips:,}. Above {goal:,} wins.",
    "match_won.you": "|gYou are the big winner tonight, Congratulations!|n",
    "match_lost.you": "|rYou Have Lost Everything.|n",
    "prompt_deal": "Type |wdeal|n to pay {cost:,} for a hand, or |wstand|n to leave.",
    "prompt": "|yYour turn|n ({time}). {holding} Paid {pot:,}, bankroll {stack:,}.\n  {options}",
    "prompt_in_words": "Your turn. {options} {holding} Paid {pot:,}, bankroll {stack:,}. "
    "{time} left.",
    "prompt_brief_in_words": "Your turn. {options} Bankroll {stack:,}.",
    "choice": "{verb} (or type {stage}) to see {what},",
    "choice_in_words": "{verb} to see {what},",
    "row_house": "Opponents",
    "wrong_stage": "The next payment is for {what}.",
    "advice_stay": "Stay: paying {due:,} is worth it above {limit}.",
    "advice_fold": "Fold: paying {due:,} is worth it only above {limit}.",
    "advice_free": "Stay: it costs you nothing.",
    "advice_hopeless": "Fold: the rest of the hand costs as much as the prize.",
    "prompt_brief": "|yYour turn|n ({time}), bankroll {stack:,}: {options}",
    "rivals_1": "the first opponent",
    "rivals_2": "the second opponent",
    "rivals_both": "both opponents",
    "buys_street": "the {street}",
    "buys_showdown": "the opponents' cards",
    "the_prize": "the prize",
    "answer_pot": "Paid so far: {pot:,}. The prize is {prize:,}.",
    "rules": "This is Texas Hold'em against two opponents who never bet and never fold. "
    "You pay for each step, and may |wfold|n instead, which loses what you have paid.\n\n"
    "  |wdeal|n   {deal:>3}  your two cards\n"
    "  |wflop|n   {flop:>3}  three cards for everyone\n"
    "  |wturn|n   {turn:>3}  a fourth\n"
    "  |wriver|n  {river:>3}  a fifth\n"
    "  |wshow|n   {show:>3}  the opponents' cards\n\n"
    "|wcall|n makes whichever payment is next. The best five cards of seven win the prize of "
    "{prize:,}, and equal hands share it. |wpoker hint|n gives your chances, and advice.\n\n"
    "|cYour bankroll|n starts at {start}. Above {goal} you win the match, and with nothing left "
    "you lose it. A payment that you cannot cover takes what you have, and the hand goes on.",
}

# The keys of these have no prefix.
STAY_OR_FOLD_LABELS = {
    "web_paid": "Paid {amount:,} for a prize of {prize:,}",
    "web_bankroll": "Bankroll {amount:,} of {goal:,}",
    "web_stay_call": "Pay {amount:,} for {stage}",
    "web_stay_check": "See {stage}",
    "web_flop": "the flop",
    "web_turn": "the turn",
    "web_river": "the river",
    "web_showdown": "the showdown",
}
