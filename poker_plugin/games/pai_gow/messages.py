"""The words of a Pai Gow table."""

PAI_GOW_MESSAGES = {
    "stakes": "Face-up Pai Gow, bets {least:,} to {most:,}",
    "round": "|cRound {number:,}.|n",
    "wager": "{name} bets {bets}.",
    "wager.you": "You bet {bets}.",
    "side_stake": "{amount:,} on {bet}",
    "bets_close": "The cards are dealt when all have bet, or in {seconds} seconds.",
    "wait_for_round": "You can bet after this round.",
    "round_passed": "You have let this round pass, so the next ones will not wait for you. "
    "To be waited for again, bet or type |wpoker back|n.",
    "awaited_again": "The next round will wait for your bet.",
    "missed_hand": "In round {number:,} {result}.",
    "cards": "{name} is dealt {cards}.",
    "cards.you": "You are dealt {cards}.",
    "hands": "{high} ({high_name}) and {low} ({low_name})",
    "hands_in_words": "{high_name}: {high}. The low hand is {low_name}: {low}",
    "dealer": "The dealer has {hands}.",
    "ace_high_push": "That is an ace-high pai gow, so nobody splits, and every main bet pushes.",
    "own_split": "You split into {hands}.",
    "own_split_in_words": "You split into {high_name}, and {low_name}.",
    "split": "{name} has split.",
    "split.you": "",
    "show": "{name} has {hands}.",
    "show.you": "",
    "unsplit": "{name} held {cards}.",
    "unsplit.you": "",
    "main": "{name}'s high hand {high}, and the low hand {low}. {result}",
    "main.you": "Your high hand {high}, and your low hand {low}. {result}",
    "main_foul": "That is a foul. {result}",
    "main_ace_high": "",
    "main_won": "|g{name} wins {amount:,}.|n",
    "main_won.you": "|gYou win {amount:,}.|n",
    "main_lost": "{name} loses {amount:,}.",
    "main_lost.you": "You lose {amount:,}.",
    "main_pushed": "{name}'s bet pushes.",
    "main_pushed.you": "Your bet pushes.",
    "side_won": "|g{name} wins {amount:,} on {bet}|n, for {line}.",
    "side_won.you": "|gYou win {amount:,} on {bet}|n, for {line}.",
    "side_lost": "{name} loses {amount:,} on {bet}.",
    "side_lost.you": "You lose {amount:,} on {bet}.",
    "side_pushed": "{name}'s {bet} bet pushes, for {line}.",
    "side_pushed.you": "Your {bet} bet pushes, for {line}.",
    "jackpot": "|g{name} wins {amount:,} more from the jackpot!|n",
    "jackpot.you": "|gYou win {amount:,} more from the jackpot!|n",
    "jackpot_stands": "The jackpot adds {amount:,} to the top Progressive prizes.",
    "envy": "|g{name} is paid {amount:,} in Envy|n of {other}, who has {line}.",
    "envy.you": "|gYou are paid {amount:,} in Envy|n of {other}, who has {line}.",
    "holding": "You hold {cards}.",
    "prompt": "|yYour turn|n ({time}). {holding}\n  {dealer}\n  {options}",
    "prompt_brief": "|yYour turn|n ({time}): {options}",
    "prompt_in_words": "Your turn. {options} {holding} {dealer} {time} left.",
    "prompt_brief_in_words": "Your turn. {options} {time} left.",
    "choice_split": "{verb} <two cards for your low hand>, {best}, or {house}",
    "choice_split_in_words": "{verb} with two cards for your low hand, {best}, or {house}",
    "prompt_bet": "|yPlace your bet.|n Your stack is {stack:,}.\n  {options}{sides}",
    "sides": ", then any of: {sides}. A bare bet repeats your last.",
    "no_sides": ". A bare bet repeats your last.",
    "prompt_bet_in_words": "Place your bet. You can {options}{sides} Your stack is {stack:,}.",
    "same_again": ", or repeat your last with a bare bet.",
    "sides_in_words": ". Then you can add {sides}. A bare bet repeats your last.",
    "side_typed": "{bet} N",
    "side_typed_in_words": "{bet} with an amount",
    "prompt_short": "Your stack of {stack:,} is less than the smallest bet. "
    "Type |wpoker rebuy|n to go on, or |wstand|n.",
    "warning": "|y{seconds} seconds left|n before the best split is made for you.",
    "round_on": "Round {number:,}.",
    "round_over": "Round {number:,} is over.",
    "hand_plays_on": "Your bets stand, with your split. What they bring is added to your chips.",
    "waiting_for_splits": "The round is waiting for {names}.",
    "hint": "The best split is {hands}, which {result}. Type |wsplit best|n to make it.",
    "hint_in_words": "The best split {result}. Its high hand is {hands}. "
    "Type |wsplit best|n to make it.",
    "hint_won": "wins",
    "hint_pushed": "pushes",
    "hint_lost": "still loses",
    "answer_no_board": "The dealer has no cards now.",
    "answer_pot": "{name} has bet {amount:,}.",
    "answer_pot.you": "You have bet {amount:,}.",
    "answer_no_pot": "Nobody has a bet down.",
    # Names.
    "bet_fortune": "Fortune",
    "bet_ace_high": "Ace-high",
    "bet_progressive": "Progressive",
    "line_seven_card_straight_flush_natural": "a seven-card straight flush",
    "line_royal_match": "a royal match",
    "line_seven_card_straight_flush_joker": "a seven-card straight flush with the joker",
    "line_five_aces": "five aces",
    "line_royal_flush": "a royal flush",
    "line_straight_flush": "a straight flush",
    "line_four_of_a_kind": "four of a kind",
    "line_full_house": "a full house",
    "line_flush": "a flush",
    "line_three_of_a_kind": "three of a kind",
    "line_straight": "a straight",
    "line_three_pair": "three pair",
    "line_both": "both hands ace-high",
    "line_dealer_with_joker": "the dealer ace-high, with the joker",
    "line_dealer_without_joker": "the dealer ace-high",
    "verdict_won": "wins",
    "verdict_lost": "loses",
    "verdict_copied": "is a copy, so it loses",
    # The rules. Pay tables are sentences, which a screen reader follows better than columns.
    "rules": "|cFace-up Pai Gow at {table}|n\n"
    "You and the dealer get seven cards each, from a deck with one joker. "
    "Each splits them into a high hand of five and a low hand of two. "
    "The dealer splits first, face up, by fixed rules. "
    "Beat both of the dealer's hands and you win 1 to 1; beat one and your bet pushes; "
    "beat neither and you lose. An exact tie goes to the dealer. "
    "If the dealer has only an ace high, every main bet pushes.\n\n"
    "|cHands|n rank as in poker, with five aces on top; a low hand is a pair or two odd cards. "
    "A-2-3-4-5 is the {wheel} straight. The joker is an ace, or completes a straight or a flush. "
    "Your high hand must outrank your low hand: anything else is a foul, {foul}.\n\n"
    "|cBetting.|n |wbet 25|n places a main bet, from {least:,} to {most:,}. "
    "A bare |wbet|n repeats your last.\n"
    "|cSplitting.|n |wsplit Kd 9c|n names your low hand. "
    "|wsplit best|n finds the best against this dealer, and |wsplit house|n splits as the dealer "
    "would. After {clock} seconds, or if you leave, the best split is made for you.",
    "rules_wheel_lowest": "lowest",
    "rules_wheel_second": "second best",
    "rules_foul_refused": "and is refused",
    "rules_foul_loses": "and loses the main bet",
    "rules_sides": "\n|cSide bets|n depend only on the cards dealt, and pay their highest line "
    "alone: |wbet 25 fortune 5 acehigh 5 progressive|n. "
    "Fortune and Ace-high take {least:,} to {most:,}.",
    "rules_pay": "{line} {pay:,}",
    "rules_fortune": "|cFortune|n pays, to 1, for your seven cards: {pays}. "
    "Three pair {three_pair}.",
    "rules_envy": "|cEnvy|n is paid with {least:,} or more on Fortune, when another player holds: "
    "{pays}.",
    "rules_ace_high": "|cAce-high|n pays, to 1: {pays}.",
    "rules_progressive": "|cProgressive|n costs 1, and pays: {pays}.{jackpot}",
    "rules_jackpot": " {share}% of its stakes go to a jackpot.",
    # Refusals.
    "main_needed": "A main bet of {least:,} to {most:,} comes first.",
    "main_range": "The main bet is {least:,} to {most:,}.",
    "no_last_bet": "You have no last bet to repeat.",
    "side_off": "This table has no {bet} bet.",
    "side_range": "The {bet} bet is {least:,} to {most:,}.",
    "side_amount": "Say how much to bet on {bet}.",
    "bet_twice": "That names the same bet twice.",
    "wager_words": "'{typed}' is not one amount. A wager reads like this: "
    "|wbet 25 fortune 5 acehigh 5 progressive|n.",
    "progressive_one": "Progressive costs exactly 1.",
    "wager_short": "Those bets come to {total:,}, and your stack is {stack:,}.",
    "house_short": "The house could not pay if that won, so it cannot take it. Try a smaller bet, "
    "or fewer side bets.",
    "round_running": "A round is being played, so it is too late to bet.",
    "round_full": "This round has all the players that it can take.",
    "nothing_to_split": "You have no cards to split.",
    "has_split": "You have already split.",
    "split_unknown": "'{typed}' is not a card: write one as Kd, 10h or joker, or by its rank.",
    "split_count": "The low hand is two cards, not {count}.",
    "split_twice": "That names {cards} twice.",
    "split_not_held": "You do not hold {cards}.",
    "split_no_rank": "You hold {held} {rank}.",
    "held_one": "only one",
    "held_none": "no",
    "foul": "That is a foul: the low hand, {low_name}, would beat the high hand, {high_name}.",
}

# The keys of these have no prefix.
PAI_GOW_LABELS = {
    "web_jackpot": "Jackpot {amount:,}",
    "web_fortune": "Fortune",
    "web_ace_high": "Ace-high",
    "web_progressive": "Progressive",
    "web_pick_low": "Click the two cards of your low hand.",
    "web_split_house": "House way",
    "web_split_best": "Best split",
}
