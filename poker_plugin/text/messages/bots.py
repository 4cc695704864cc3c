"""Computer players."""

BOT_MESSAGES = {
    "bots_at": "Computer players at {table}:",
    "bot_line": "  {name}, {level}{npc}",
    "bot_npc": ", while #{number} is in the room",
    "no_bots_at": "{table} has no computer players.",
    "how_to_add_bots": "To add one: |wpoker admin bot add <level>|n. The levels are {levels}.",
    "bot_added": "{name} now plays at {table} as a computer player ({level}), with the house's "
    "chips. It sits down between hands, whenever a person is seated.",
    "bot_added_tournament": "{name} now plays at {table} as a computer player ({level}), with the "
    "house's chips. It takes an empty seat in each tournament that has no entries yet.",
    "chips_worth": "{chips:,} chips ({price:,} {money})",
    "exposure": "What computer players lose comes from the purse, which has {purse}.",
    "exposure_limit": "Each account is stopped for the day once it has won {limit}.",
    "exposure_unbounded": "|rWarning:|n nothing limits what one player can win of that. To set a "
    "limit for each day: |wpoker admin bank win_limit <chips>|n.",
    "exposure_novice": "A novice is meant to be beaten: at these blinds a client's triggers can "
    "take about {hourly} an hour from novices.",
    "exposure_novice_entry": "A novice is meant to be beaten, and a client's triggers can do it.",
    "bots_removed": "No longer at {table}, once any hand is over: {names}.",
    "bots_removed_tournament": "No longer at {table}, once any tournament in play is over: "
    "{names}.",
}

BOT_REFUSALS = {
    "bad_roster": "A roster is a list such as ['shark', 'novice Old Tom'], not {typed}.",
    "bot_usage": "Usage: poker admin bot add [table] [level] [named <name>, or as <NPC>], "
    "or poker admin bot remove [table] <name or all>",
    "bot_wrong_game": "Only poker tables have computer players. At {table} the house deals.",
    "unknown_level": "'{typed}' is neither a table here nor a level. The levels are {levels}.",
    "bot_broken": "The level {level} cannot be loaded: {cause}. See POKER_BOTS.",
    "bot_bad_name": "'{typed}' will not do as a name. Use up to {most} characters, and start "
    "with a letter.",
    "bot_name_taken": "{table} already has a computer player called {name}.",
    "unknown_npc": "There is nobody called '{typed}' in the room with {table}.",
    "which_npc": "Several things are called '{typed}'. Name one by its number: {numbers}.",
    "not_an_npc": "{name} is not an NPC, so the computer cannot play as it.",
    "npc_elsewhere": "{name} is already at {table}, and can be at only one table.",
    "plays_as_bot": "The computer plays {name}. Type |wpoker admin bot remove {name}|n.",
    "no_bots": "{table} has no computer players.",
    "which_bot": "Name the computer player to remove: {names}, or all.",
    # These two are out of use, but accepted.
    "bots_cannot_play": "The computer players cannot play {game}.",
    "hints_cannot_play": "The shark does not know {game}.",
    "hints_off": "This table gives no hints.",
    "hint_not_ready": "The shark is still waking up. Ask again in a moment.",
}
