"""Getting a game together: the list, the news, invitations, talk and home games."""

GATHERING_MESSAGES = {
    # The list.
    "list_heading": "Poker games:",
    "list_page": "Poker games, page {number}:",
    "list_entry": "|c{table}|n, in {room}.\n  {stakes}, {price}.\n  {play}",
    "list_people": "{count} playing.",
    "list_nobody": "Nobody is playing.",
    "list_free_0": "No seat is free.",
    "list_free_1": "One seat is free.",
    "list_free_2": "{count} seats are free.",
    "list_bots": "Computer players join in.",
    "list_more": "For more, type |wpoker list {number}|n.",
    "list_end": "To play, go there and type |wsit|n.",
    "see_list": "Type |wpoker list|n to find a game, or |wpoker help|n.",
    # The news.
    "news": "|cPoker news:|n {news}",
    "news_on": "Poker news is on: you hear of games wherever you are. |wpoker news off|n stops it.",
    "news_off": "Poker news is off. |wpoker news on|n tells you of games wherever you are.",
    "news_waiting": "{name} is waiting for opponents at {table}, in {room}: {stakes}.",
    "news_needs": "{name} has entered the tournament at {table}, in {room}: {stakes}, {price}. "
    "More players are needed: {count}.",
    "news_opens": "Entries are open at {table}, in {room}: {stakes}, {price}. It starts in {wait}.",
    "news_soon": "The tournament at {table}, in {room}, starts in {wait}: {stakes}, {price}.",
    "news_royal": "{name} has won the royal flush jackpot of {amount:,} chips at {table}, in "
    "{room}!",
    "news_bad_beat": "{name} has taken a bad beat at {table}, in {room}, and the table shares the "
    "jackpot of {amount:,} chips!",
    # The people at a table.
    "who_at": "At |c{table}|n:",
    "who_at_part": "At |c{table}|n, table {number}:",
    "who_seated": "  Seated: {names}.",
    "who_entered": "  Entered: {names}.",
    "who_waiting": "  Waiting for a seat: {names}.",
    "who_watching": "  Watching: {names}.",
    "who_host": "  Host: {names}.",
    "who_nobody": "  Nobody.",
    "who_more": "others",
    "who_tables": "Its tables are {numbers}. To see another, type |wpoker who {table} <number>|n "
    "or |wpoker watch {table} <number>|n.",
    "says": "{name} says to the table, '{text}'",
    "says.you": "You say to the table, '{text}'",
    "says_watching": "{name}, who is watching, says to the table, '{text}'",
    "says_watching.you": "You say to the table, '{text}'",
    "invite_sent": "You invite {name} to the game.",
    "invite_maybe": "If '{typed}' can be reached and is free to play, they get your invitation.",
    "invited": "|y{name} invites you to play at {table}, in {room}:|n {stakes}, {price}. "
    "Go there and type |wsit {table}|n. |wpoker invite off|n stops invitations.",
    "invited_here": "|y{name} invites you to play at {table}:|n {stakes}, {price}. "
    "Type |wsit {table}|n. |wpoker invite off|n stops invitations.",
    "invitations_on": "Invitations to poker games reach you.",
    "invitations_off": "No invitations reach you. |wpoker invite on|n undoes that.",
    "chips_entered": "You have entered the tournament at {table}, in {room}.",
    # Home games.
    "home_table": "card table",
    "home_desc": "A folding table, set up for a friendly game.",
    "home_set_up": "{name} sets up a table for poker. Type |wsit {table}|n to play.",
    "home_set_up.you": "You unfold a table, and take out your cards.",
    "home_begun": "|c{table}|n: {summary}\nType |wsit {table}|n to play, "
    "|wpoker invite <name>|n to call someone, and |wpoker host end|n to finish.",
    "home_begun_private": "|c{table}|n: {summary}\nIt is only for you and those whom "
    "you ask with |wpoker invite <name>|n. Type |wsit {table}|n to play, and |wpoker host end|n "
    "to finish.",
    "home_ends_soon": "|yThe host has ended the game.|n It closes when this hand, or this "
    "tournament, is over.",
    "home_gone": "The {table} is packed away.",
    "dismissed_soon": "The host has asked {name} to leave when this hand is over.",
    "dismissed_soon.you": "The host has asked you to leave when this hand is over.",
    "dismissed": "{name} leaves the table, as the host has asked.",
    "dismissed.you": "The host has asked you to leave {table}. You take {amount:,} chips.",
    "did_dismiss": "{name} is out of your game, unless you invite them.",
    "did_dismiss_soon": "{name} will then stay out of your game, unless you invite them.",
}

GATHERING_REFUSALS = {
    "too_often": "That is too often. Try again in {wait}.",
    "list_usage": "Type |wpoker list|n, or for a later page, |wpoker list 2|n.",
    "list_none": "No poker games are listed.",
    "list_no_page": "The list has no page {number}.",
    "news_usage": "Type |wpoker news on|n or |wpoker news off|n.",
    "news_channel": "In this game, poker news is on the channel {channel}.",
    "say_usage": "Type |wpoker say|n, and what you want to say.",
    "say_no_table": "Sit at a table, or watch one, to talk there.",
    "invite_usage": "Type |wpoker invite|n and a name.",
    "invite_no_table": "Sit at a table first, so that there is a game to invite them to.",
    "invite_here": "{name} is already at the table.",
    "invite_which": "Several people here answer to '{typed}'.",
    "invite_not_host": "This is a private game, and only its host can invite people.",
    "home_no_deck": "To host a game, you must be carrying a deck of cards.",
    "home_usage": "'{typed}' is not a game. Type it like |wpoker host omaha 2/4|n or "
    "|wpoker host tournament 100 private|n. The games: {words}.",
    "home_entry_needed": "Name the entry, as in |wpoker host tournament 100|n.",
    "home_blinds": "The big blind in a home game is at most {most:,}.",
    "home_entry": "The entry in a home game is at most {most:,} chips.",
    "home_forbidden": "Home games are not allowed here.",
    "home_account": "Your account already has a home game, in {room}. It must end first.",
    "home_room": "There is no room here for another home game.",
    "home_already": "You are hosting a game here. You can type |wpoker invite <name>|n, "
    "|wpoker host remove <name>|n or |wpoker host end|n.",
    "home_not_host": "You are not hosting a game here.",
    "home_closing": "That game is ending.",
    "home_nobody": "Nobody else is at your table.",
    "home_which": "Whom do you mean? Choose {names}.",
    "home_dismissed": "They are already leaving.",
    "home_in_tournament": "Nobody can be removed from a tournament that has started.",
    "home_bots": "A home game has no computer players.",
}
