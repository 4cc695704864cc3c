"""The words of poker between people. A match against the house may borrow some of them."""

POKER_MESSAGES = {
    # A hand. A player's moves end without a full stop, since "all-in" may follow.
    "ante": "{name} antes {amount:,}",
    "ante.you": "You ante {amount:,}",
    "dead_ante": "{name} antes {amount:,}",
    "dead_ante.you": "You ante {amount:,}",
    "small_blind": "{name} posts the small blind, {amount:,}",
    "small_blind.you": "You post the small blind, {amount:,}",
    "big_blind": "{name} posts the big blind, {amount:,}",
    "big_blind.you": "You post the big blind, {amount:,}",
    "button_blind": "{name} posts the blind, {amount:,}",
    "button_blind.you": "You post the blind, {amount:,}",
    "straddle": "{name} straddles for {amount:,}",
    "straddle.you": "You straddle for {amount:,}",
    "live_post": "{name} posts {amount:,} to be dealt in",
    "live_post.you": "You post {amount:,} to be dealt in",
    "dead_blind": "{name} pays a missed small blind, {amount:,}",
    "dead_blind.you": "You pay a missed small blind, {amount:,}",
    "fold": "{name} folds",
    "fold.you": "You fold",
    "check": "{name} checks",
    "check.you": "You check",
    "call": "{name} calls {amount:,}",
    "call.you": "You call {amount:,}",
    "bet": "{name} bets {amount:,}",
    "bet.you": "You bet {amount:,}",
    "raise": "{name} raises to {amount:,}",
    "raise.you": "You raise to {amount:,}",
    "all_in": ", and is all-in",
    "all_in.you": ", and are all-in",
    "hole": "{name} is dealt {cards}",
    "hole.you": "You are dealt {cards}",
    "flop": "|cFlop:|n {cards}   Pot {amount:,}",
    "turn": "|cTurn:|n {cards}   Pot {amount:,}",
    "river": "|cRiver:|n {cards}   Pot {amount:,}",
    "street_in_words": "The {street} is {cards}. Pot {amount:,}.",
    "returned": "{name} takes back {amount:,} that nobody matched",
    "returned.you": "You take back {amount:,} that nobody matched",
    "show": "{name} shows {cards}: {hand}",
    "show.you": "You show {cards}: {hand}",
    "muck": "{name} mucks",
    "muck.you": "You muck",
    "win": "|g{name} wins {pot} of {amount:,}|n",
    "win.you": "|gYou win {pot} of {amount:,}|n",
    "win_half": "|g{name} wins {amount:,}, {pot},|n",
    "win_half.you": "|gYou win {amount:,}, {pot},|n",
    "split": "|g{name} takes {amount:,}, a share of {pot},|n",
    "split.you": "|gYou take {amount:,}, a share of {pot},|n",
    "with_hand": " with {hand} ({cards})",
    "with_hand_in_words": " with {hand}",
    "drawing_flush": "a flush draw",
    "drawing_straight": "a straight draw",
    "drawing_low": "a low draw",
    "pot_only": "the pot",
    "pot_main": "the main pot",
    "pot_side": "the side pot",
    "pot_numbered": "side pot {number}",
    "pot_high_half": "the high half of {pot}",
    "pot_low_half": "the low half of {pot}",
    "board_cards": "|cBoard:|n {cards}   Pot {amount:,}",
    "holding_cards": "You hold {cards}.",
    # Up cards.
    "up": "{name} is dealt {cards} face up",
    "up.you": "You are dealt {cards} face up",
    "up_again": "{name} is dealt {new}, and has {cards} up",
    "up_again.you": "You are dealt {new}, and have {cards} up",
    "has_up": "{name} has {cards} up.",
    "has_up.you": "You have {cards} up.",
    "holding_up": "You hold {cards}: {hand}.",
    "street": "|c{Ordinal} street.|n Pot {amount:,}.",
    "common": "Too few cards are left for one each, so everyone shares {cards}. Pot {amount:,}.",
    "bring": "{name} brings in for {amount:,}",
    "bring.you": "You bring in for {amount:,}",
    "complete": "{name} completes to {amount:,}",
    "complete.you": "You complete to {amount:,}",
    "choice_complete": "{bet} to complete",
    "time_out_bring": "bring in",
    # Draws.
    "draw_begins": "|c{Ordinal} draw.|n Pot {amount:,}.",
    "draw": "{name} draws {count}",
    "draw.you": "",
    "discard": "You throw away {cards}",
    "pat": "{name} stands pat",
    "pat.you": "You stand pat",
    "reshuffle": "The deck has run out, so the discards are shuffled to make a new one",
    "drawn": "You draw {cards}",
    "prompt_bring": "|yYour turn|n ({time}). {holding} Pot {pot:,}, your stack {stack:,}. "
    "Yours is the worst card showing, so you must open the betting.\n  {options}",
    "prompt_bring_in_words": "Your turn. {options} Yours is the worst card showing, so you must. "
    "{holding} Pot {pot:,}, your stack {stack:,}. {time} left.",
    "prompt_draw": "|yYour draw|n, {draw} of {draws} ({time}). {holding}\n  {options}",
    "prompt_draw_in_words": "Your draw. {options} {holding} It is draw {draw} of {draws}. "
    "{time} left.",
    "choice_draw": "{verb} <cards to throw away>, or {none}",
    "choice_draw_in_words": "{verb} with the cards to throw away, or {none}",
    "time_out_draw": "stand pat",
    "making_draw": "Draw {draw} of {draws}.",
    "draws_made": "Draws made: {draw} of {draws}.",
    # What wins, for a newcomer.
    "what_wins": "{wins}",
    "playing_here": "|yThe game is {game}.|n {wins}",
    "wins_own": "You get {own} cards.",
    "wins_board": "You get {own} cards, and {shared} more are shared.",
    "wins_from_hole": "You get {own} cards, and must use |yexactly {hole}|n, with {rest} of the "
    "{shared} shared.",
    "wins_up": "You are dealt {own} cards of your own in all, {up} of them face up.",
    "wins_draw": "You get {own} cards, and can swap any of them once.",
    "wins_draws": "You get {own} cards, and can swap any of them {draws} times.",
    "wins_high": "The best five win.",
    "wins_short_deck": "No card is below a six. The best five win, but |ya flush beats a full "
    "house|n, and ace-six-seven-eight-nine is a straight.",
    "wins_ace_to_five": "The |ylowest|n five win: aces are low, pairs are bad, and straights and "
    "flushes do not count.",
    "wins_deuce_to_seven": "The |ylowest|n five win: aces are high, and pairs, straights and "
    "flushes are bad.",
    "wins_badugi": "Only cards of different suits and ranks count. The most such cards win, and "
    "then the |ylowest|n; aces are low.",
    "wins_halves": "The best five and the |ylowest|n hand split the pot.",
    "wins_hi_lo": "The best five take half the pot. The |ylowest|n five take the rest, if they are "
    "different ranks from ace to {qualifier}.",
    "wins_ace_to_five_half": "In a low, aces are low.",
    "wins_deuce_to_seven_half": "In a low, aces are high, and straights and flushes are bad.",
    "wins_badugi_half": "A low is a badugi: up to four cards of different suits and ranks.",
    "bad_for_low": "{hand} (bad here)",
    "no_low": "no low",
    "no_low_half": "There is no low.",
    # Rotations.
    "mixed_games": "mixed games",
    "game_with_limit": "{limit} {game}",
    "stakes_rotation": "{game}, now {stakes}",
    "rotation": "This table deals {game}: {games}, in turn. Each lasts one hand for each player.",
    "rotation_chosen": "This table deals {game}: each player in turn names a game, with "
    "|wpoker choose|n. It lasts one hand for each player.",
    "rotation_keeps_limits": "In a rotation each game keeps its own limit: {games}.",
    "after_this_hand": "after this hand",
    "after_one_hand": "after one more hand",
    "after_hands": "after {count} more hands",
    "next_game": "Next is {game}, {when}.",
    "next_chooser": "{name} chooses the next game, {when}.",
    "next_chooser.you": "You choose the next game, {when}.",
    "choose_first": "You can choose yours now: |wpoker choose|n lists them.",
    "choose_next": "You choose the next game: type |wpoker choose|n to see them. "
    "Otherwise it is {game}.",
    "chosen_for_later": "You choose {game}, for when it is your turn.",
    "chooses": "{name} chooses {game}.",
    "chooses.you": "You choose {game}.",
    # The picture.
    "web_side_pots": "Main pot {main}, side {sides}",
    "web_bring": "Bring in",
    "web_complete": "Complete to",
    "web_pick_discards": "Click the cards to throw away.",
    "web_draw": "Draw {count}",
    "web_pat": "Stand pat",
    "web_really_pat": "Really keep them all?",
    "web_making_draw": "Draw {draw} of {draws}",
    "web_draws_made": "Draws made: {draw} of {draws}",
    "web_next_fold": "Fold in turn",
    "web_next_check_fold": "Check or fold in turn",
    "web_next_check": "Check in turn",
    "web_next_call": "Call {amount:,} in turn",
    "web_choose": "Choose a game",
    "web_choosing": "Choose the game for your turn",
    "web_time": "+{seconds} s",
    "web_drew": "drew {count}",
    "web_stood_pat": "pat",
    # The shark's advice.
    "advice": "The shark would |w{move}|n. {reason}",
    "advice_otherwise": "Now and then it would {move} instead, so as not to be read.",
    "advice_shove": "With so few chips it is all or nothing, and this hand is good enough: "
    "it is in the best {place} of starting hands.",
    "advice_open": "Nobody has raised yet, and from this seat your hand is worth a raise: "
    "it is in the best {place} of starting hands.",
    "advice_value": "Your hand wins about {equity} of the time against what the betting suggests, "
    "so make worse hands pay.",
    "advice_bluff": "It is a bluff. Your hand will seldom win a showdown, "
    "and your good hands are paid only if you sometimes bet the bad ones.",
    "advice_early_bluff": "It is partly a bluff. Better hands may fold now, and if they do not, "
    "you may still improve.",
    "advice_mixed": "Your hand is good, and wins about {equity} of the time, "
    "but some good hands should be played quietly.",
    "advice_free": "Your hand wins about {equity} of the time against what the betting suggests. "
    "Too few worse hands would call a bet, and staying in is free.",
    "advice_limp": "This hand is too weak to raise from this seat, but is worth a cheap flop.",
    "advice_cheap": "This hand is too weak to raise from this seat, but is worth so cheap a call.",
    "advice_bring": "You must put in something. If you bring in with every hand, good ones too, "
    "nobody learns anything from it.",
    "advice_draw": "That leaves your best cards to draw to, and wins about {equity} of the time.",
    "advice_pat": "Your hand wins about {equity} of the time as it is, and a draw does no better.",
    "advice_prizes": "Your hand wins about {equity} of the time, which would do in a cash game. "
    "Here the chips that you could lose are worth more in prizes than those you could win.",
    "advice_odds": "A call must win {price} of the time. "
    "Your hand wins about {equity} against what the betting suggests.",
    "advice_defend": "A call must win {price} of the time, which is close. But this is among the "
    "best {place} of the hands that you could have here, and if you fold those, bluffs pay.",
    "advice_weak": "This hand is too weak to play from this seat: "
    "about {place} of starting hands are better.",
    "advice_later_bets": "A call must win {price} of the time. Your hand wins about {equity}, "
    "which is too close with more bets to come.",
    "advice_no_odds": "A call must win {price} of the time. "
    "Your hand wins only about {equity} against what the betting suggests.",
    # The rule sheet.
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
    "rules_outline": "|c{game} at {table}|n\n"
    "There are {rounds} rounds of betting, one after each of these: {streets}. "
    "Win by making everyone else fold, or by showing the best hand.",
    "rules_down_card": "a card face down",
    "rules_down_cards": "{count} cards face down",
    "rules_up_card": "a card face up",
    "rules_up_cards": "{count} cards face up",
    "rules_board_card": "a card that everyone shares",
    "rules_board_cards": "{count} cards that everyone shares",
    "rules_times": "{street}, {count} times",
    "rules_a_draw": "a draw",
    "rules_halves": "The best high hand and the best low hand take half of the pot each.",
    "rules_ace_to_five": "|cThe lowest hand wins.|n An ace is low, a pair is bad, and straights "
    "and flushes do not count, so the best hand is A-2-3-4-5. Hands are compared from the highest "
    "card down: a seven low beats an eight low. Equal hands split the pot.",
    "rules_deuce_to_seven": "|cThe lowest hand wins.|n An ace is always high, and pairs, straights "
    "and flushes count against you, so the best hand is seven, five, four, three, two, not all of "
    "one suit. Hands are compared from the highest card down. Equal hands split the pot.",
    "rules_short_deck": "|cHands|n, best first: straight flush, four of a kind, |yflush, full "
    "house|n, straight, three of a kind, two pair, pair, high card. The deck has no twos, threes, "
    "fours or fives. An ace is high, or low in a straight to the nine. Equal hands split the pot.",
    "rules_badugi": "|cThe lowest badugi wins.|n Only cards of different suits and ranks count, so "
    "of two hearts or two fives just one plays. Four such cards are a badugi, and beat any three. "
    "Hands of one size are compared from the highest card down, and an ace is low. Equal hands "
    "split the pot.",
    "rules_no_low": "If nobody has a low, the high hand takes it all. You can use different cards "
    "for each half, and win both.",
    "rules_button_blind_cash": "|cAntes and the blind.|n Everyone antes {ante:,}. The button also "
    "posts a blind of {big_blind:,}, and acts last.",
    "rules_open_pair": "If anyone has a pair showing in the {pair_round} round, a bet or raise may "
    "be of the bigger size, and all after it must be.",
    "rules_qualifier": "A low needs five different ranks, none above {qualifier}.",
    "rules_from_hole": "|yYour hand is exactly {hole} of your own cards and {shared} of the shared "
    "ones.|n",
    "rules_best_five": "The best five of your {cards} cards play.",
    "rules_bring_in_cash": "|cAntes and the bring-in.|n Everyone antes {ante:,}, and the bring-in "
    "is {bring_in:,}.",
    "rules_bring_in_low": "The highest card that is face up must open, and in later rounds the "
    "lowest hand that is showing goes first.",
    "rules_bring_in_high": "The lowest card that is face up must open, and in later rounds the "
    "highest hand that is showing goes first.",
    "rules_bring_in": "Open with |wbring|n, or with a full |wbet|n. After a bring-in the others "
    "may call it, or |wbet|n to complete it to a full bet.",
    "rules_straddle": "That is a blind bet of twice the big blind, and it acts last in the first "
    "round. It takes three players.",
    "rules_fixed-limit": "This table is fixed-limit: bets and raises are {bet}, and twice that "
    "from the {round} round on. A round has at most {max_raises} raises, unless only two are left.",
    "rules_one_size": "This table is fixed-limit: bets and raises are {bet}. A round has at most "
    "{max_raises} raises, unless only two are left.",
    "rules_draws": "|cDrawing.|n Name the cards to throw away, as in |wdraw Kd 9s|n, or keep them "
    "all with |wdraw none|n. The others hear only how many. The new cards come when everyone has "
    "chosen, and if the deck runs out, earlier discards and folded hands are shuffled.",
    "rules_showdown": "|cShowdown.|n The last to bet in the last round shows first. A hand that "
    "can win is shown for you. A beaten one you may |wshow|n or |wmuck|n.",
    "rules_clock_bring": "If you must open, you bring in.",
    "rules_clock_draw": "At a draw you keep your cards.",
    "rules_table": "|cThe table.|n {seats} seats, buy-in {min_buy_in:,} to {max_buy_in:,}. "
    "Leaving folds your hand, unless you are all-in. Who comes back within an hour brings the "
    "chips that they left with.",
    "rules_rake": "|cRake.|n Once a hand gets past its first round, the house takes {rake}% of the "
    "pot from its winners, rounded down, and at most {rake_cap:,} a hand.",
}
