"""The words of one-card poker, over and above those of every table against the house."""

ONE_CARD_MESSAGES = {
    "stakes": "one-card poker against the {dealer} dealer",
    "ante": "{name} and the dealer ante {amount:,} each.",
    "ante.you": "You and the dealer ante {amount:,} each.",
    "house_ante": "",
    "house_card": "The dealer's card is {cards}.",
    "show": "{name}'s card was {cards}.",
    "show.you": "Your card was {cards}.",
    "house_show": "",
    "bluff": "{name} was bluffing.",
    "bluff.you": "Your bluff worked!",
    "house_bluff": "The dealer was bluffing!",
    "match_holding": "Your card was {cards}.",
    "answer_cards_hidden": "You cannot see your own card.",
    "match_facing": "The dealer's card is {cards}.",
    "prompt": "|yYour turn|n ({time}). {holding} You cannot see your own. "
    "Pot {pot:,}, your stack {stack:,}.\n  {options}",
    "prompt_in_words": "Your turn. {options} {holding} You cannot see your own. "
    "Pot {pot:,}, your stack {stack:,}. {time} left.",
    "not_an_option.fold": "There is no bet to fold to.",
    "not_an_option.bet": "Nobody raises in this game.",
    "rules": "You and the dealer start with {start} each. Both ante, and get one card each. "
    "You see the dealer's card and not your own, and the dealer sees only yours. "
    "The higher rank wins, with the ace high; equal ranks split the pot.\n\n"
    "|cBetting.|n The opener may |wcheck|n, which shows both cards at once, or |wbet|n up to the "
    "smaller stack, as in |wbet 2.50|n. The other side may then |wcall|n or |wfold|n. "
    "Nobody raises. Both cards are shown at the end, even after a fold. {opener}\n\n"
    "|cThe ante|n starts at {first}, and rises by 15% a hand up to {top}. "
    "The match ends when one side has nothing left.\n\n"
    "|cThe dealer|n {dealer}",
    "rules_opener_alternates": "You open the first hand, and then it is each side's turn.",
    "rules_opener_drawn": "Who opens is drawn after the ante, in every hand.",
    "rules_classic": "is the classic one, whose bets say a lot about your card.",
    "rules_shark": "is the shark, who bluffs, and cannot be beaten in the long run.",
}
