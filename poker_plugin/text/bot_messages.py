"""Computer players, and their advice."""

BOT_MESSAGES = {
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
    "bots_at": "Computer players at {table}:",
    "bot_line": "  {name}, {level}{npc}",
    "bot_npc": ", while #{number} is in the room",
    "no_bots_at": "{table} has no computer players.",
    "how_to_add_bots": "To add one: |wpoker admin bot add <level>|n. The levels are {levels}.",
    "bot_added": "{name} now plays at {table} as a computer player ({level}), with the house's "
    "chips. It sits down between hands, whenever a person is seated.",
    "bot_added_tournament": "{name} now plays at {table} as a computer player ({level}), with the "
    "house's chips. It takes an empty seat in each tournament that has no entries yet.",
    "bots_removed": "No longer at {table}, once any hand is over: {names}.",
    "bots_removed_tournament": "No longer at {table}, once any tournament in play is over: "
    "{names}.",
}

BOT_REFUSALS = {
    "bad_roster": "A roster is a list such as ['shark', 'novice Old Tom'], not {typed}.",
    "bot_usage": "Usage: poker admin bot add [table] [level] [named <name>, or as <NPC>], "
    "or poker admin bot remove [table] <name or all>",
    "bot_wrong_game": "Only Hold'em tables have computer players. At {table} the house deals.",
    "unknown_level": "'{typed}' is neither a table here nor a level. The levels are {levels}.",
    "bot_broken": "The level {level} cannot be loaded: {cause}. See POKER_BOTS.",
    "bot_bad_name": "'{typed}' will not do as a name. Use up to {most} characters, and start "
    "with a letter.",
    "bot_name_taken": "{table} already has a computer player called {name}.",
    "unknown_npc": "There is nobody called '{typed}' in the room with {table}.",
    "which_npc": "Several things are called '{typed}'. Name one by its number: {numbers}.",
    "not_an_npc": "{name} is not an NPC, so the computer cannot play as it.",
    "no_bots": "{table} has no computer players.",
    "which_bot": "Name the computer player to remove: {names}, or all.",
    "hints_off": "This table gives no hints.",
    "hint_not_ready": "The shark is still waking up. Ask again in a moment.",
}
