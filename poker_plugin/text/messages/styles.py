"""Styles of cards, and what a screen reader hears in place of symbols."""

STYLE_MESSAGES = {
    "card_in_words": "{rank} of {suit}",
    "card_hidden": "a hidden card",
    "card_joker": "the joker",
    # `poker style`.
    "style_now": "Your cards are shown {cards}. Narration is {narration}.",
    "style_automatic": "{cards}, to suit your client",
    "style_letters": "as letters",
    "style_symbols": "as symbols",
    "style_colours": "in four colours",
    "style_large": "large",
    "style_words": "in words",
    "style_full": "full",
    "style_brief": "brief",
    "style_reader": "While your screen reader option is on, cards are words or letters only.",
    "style_sample": "For example: {cards}.",
    "style_choices": "To change that, type one of these:",
    "style_about_letters": "a letter for each suit",
    "style_about_symbols": "a symbol for each suit",
    "style_about_colours": "a colour for each suit",
    "style_about_large": "drawn cards",
    "style_about_automatic": "cards to suit your client",
    "style_about_brief": "only bets, cards and results",
    "style_about_full": "all that happens",
    # For a screen reader.
    "spoken_range": "{first} to {second}",
    "spoken_pair": "{first} and {second}",
    "spoken_number": "number {number}",
    "spoken_plus": "plus {number}",
    "spoken_minus": "minus {number}",
    "spoken_percent": "{number} percent",
    "spoken_percentage": "the percentage",
    "spoken_wheel": "ace to five",
    "spoken_optional": "optional ",
    "spoken_placeholder": "some ",
    "spoken_slash": " slash ",
    "spoken_hash": "hash ",
    "spoken_equals": "equals",
    "spoken_dollar": "dollar sign ",
}

STYLE_REFUSALS = {
    "unknown_style": "There is no style '{typed}'. Choose {styles}.",
    "style_no_account": "A style is kept with an account, and nobody is playing this character.",
    "two_styles": "Choose only one of {first} and {second}.",
}
