"""What every table against the house says, over and above `text.messages`.

An event of the house's seat has the key `house_` and its kind. An empty message is not sent.
"""

from poker_plugin.text.messages import MESSAGES

HOUSE_MESSAGES = MESSAGES | {
    "match_hand": "|cHand {number:,}|n, for {name}.",
    "match_hand.you": "|cHand {number:,}.|n",
    "ante": "{name} antes {amount:,}.",
    "ante.you": "You ante {amount:,}.",
    "house_ante": "The dealer antes {amount:,}.",
    "check": "{name} checks.",
    "check.you": "You check.",
    "house_check": "The dealer checks.",
    "bet": "{name} bets {amount:,}.",
    "bet.you": "You bet {amount:,}.",
    "house_bet": "The dealer bets {amount:,}.",
    "call": "{name} calls {amount:,}.",
    "call.you": "You call {amount:,}.",
    "house_call": "The dealer calls {amount:,}.",
    "fold": "{name} folds.",
    "fold.you": "You fold.",
    "house_fold": "The dealer folds.",
    "hole": "{name} is dealt {cards}.",
    "hole.you": "You are dealt {cards}.",
    "house_hole": "The dealer is dealt {cards}.",
    "show": "{name} shows {cards}.",
    "show.you": "You show {cards}.",
    "house_show": "The dealer shows {cards}.",
    "win": "|g{name} wins the pot of {amount:,}.|n",
    "win.you": "|gYou win the pot of {amount:,}.|n",
    "house_win": "The dealer wins the pot of {amount:,}.",
    "split": "It is a tie, and {name} takes back {amount:,}.",
    "split.you": "It is a tie, and you take back {amount:,}.",
    "house_split": "",
    "standing": "{name} has {chips:,}, and the dealer {house:,}.",
    "standing.you": "You have {chips:,}, and the dealer {house:,}.",
    "whose_hand": "{name}'s hand: {line}",
    # Matches.
    "sits_match": "{name} sits down in seat {seat}.",
    "sits_match.you": "You sit down at {table}, in seat {seat}. "
    "Type |wpoker rules|n to learn the game, or |wstand|n to leave.",
    "match_starts": "You pay {stake:,} chips for a match, and start with {chips:,} match chips.",
    "match_starts_free": "You start a match for fun, with {chips:,} match chips.",
    "match_won": "{name} wins the match!",
    "match_won.you": "|gThe dealer has nothing left. You win the match!|n",
    "match_lost": "{name} loses the match.",
    "match_lost.you": "|rYou have nothing left. The dealer wins the match.|n",
    "match_paid": "The match pays you {amount:,} chips, for your stake of {stake:,}.",
    "leaves_match": "{name} leaves the table.",
    "leaves_match.you": "You leave {table}.",
    "absent_match": "{name} has not played for a long time, and gives up the seat.",
    "absent_match.you": "You have not played for a long time, so you leave {table}.",
    "closed_match": "{name} leaves the table.",
    "closed_match.you": "The game at {table} is closed.",
    "kicked_match": "{name} is removed from the table by staff.",
    "kicked_match.you": "Staff have removed you from {table}.",
    "for_fun": "for fun",
    "for_stake": "{stake:,} chips a match",
    "prompt_deal": "Type |wdeal|n for a hand, or |wstand|n to leave.",
    "prompt_again": "Type |wdeal|n to start another match, {price}, or |wstand|n to leave.",
    "match_holding": "You hold {cards}.",
    "match_facing": "The dealer has {cards}.",
    "dealers_turn": "The dealer is thinking.",
    "not_an_option.deal": "This hand is not over.",
    "match_rules": "|cThe table.|n Each of up to {seats} players has a match of their own, "
    "{price}.\n{payment}You have {clock} seconds for a decision. If they run out, or you leave, "
    "you check\nif you can, and fold if not.",
    "match_payment": "When it ends or you leave, you get {stake:,} chips for each {start:,} match "
    "chips, rounded down.\n",
}
