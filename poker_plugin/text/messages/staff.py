"""What `poker admin` says."""

STAFF_MESSAGES = {
    # Settings.
    "version": "This is the poker plugin, version {version}.",
    "mistakes": "|rMistakes in the poker settings:|n {count}. Each is passed over, but what it "
    "means for money is shut. |wevennia check|n lists them all.",
    "settings": "Settings of |c{table}|n:",
    "how_to_set": "To change one: |wpoker admin set [table] <setting> <value>|n",
    "settings_ignored": "|rThese settings are not in use.|n {reason}",
    "setting_changed": "{table}: {setting} set to {value}, from the next {when}.",
    "beatable": "|rWarning:|n good play beats these settings, and will win chips from the house.",
    "beatable_free": "|yWarning:|n good play beats these settings. With a stake above 0, "
    "it would win chips from the house.",
    # The floor.
    "exported": "Wrote {count:,} of {table}'s hands to {path}.",
    "export_left_out": "Hands that are left out, since only Hold'em can be exported: {count:,}.",
    "seen_as": "{name} (seen as {look})",
    "all_tables": "Poker tables in the game: {count:,}.",
    "table_title": "  #{number} |c{table}|n, in {room}",
    "table_state": ": {stakes}.{paused}\n"
    "    Hands: {hands:,}. Chips: {chips:,}. Seated: {players}.",
    "table_paused": " |yPaused.|n",
    "table_broken": ": |rit cannot be read.|n To refund it: |wpoker admin void #{number}|n",
    "nowhere": "no room",
    "nobody": "nobody",
    "did_pause": "{table} is paused. Type |wpoker admin resume|n to go on.",
    "did_resume": "{table} is resumed.",
    "did_pause_all": "Tables paused: {count:,}.",
    "did_resume_all": "Tables resumed: {count:,}.",
    "did_void": "The play at {table} is void, and refunded.",
    "did_kick": "{name} is removed from {table}.",
    "did_ban": "{name} is banned from every table, and from buying chips.",
    "did_unban": "The ban on {name} is lifted.",
    "bans": "Banned from the card room:",
    "ban_line": "  {name}, by {by}: {reason}",
    "no_bans": "Nobody is banned.",
    # The books.
    "did_grant": "{name} is granted {amount:,} chips, and has {wallet:,}.",
    "did_grant.you": "{name} grants you {amount:,} chips: {reason}",
    "did_take": "You take {amount:,} chips from {name}, who has {wallet:,} left.",
    "did_take.you": "{name} takes {amount:,} of your chips: {reason}",
    "purse_holds": "The purse holds {purse:,} chips.",
    "audit_passed": "The books balance.",
    "audit_failed": "|rThe books do not balance.|n Faults: {count:,}.",
    "closed_down": "The card room is closed. Wallets paid out: {wallets:,}. "
    "Tables removed: {tables:,}. The plugin can now be uninstalled.",
    "money_play": "play money",
    "money_currency": "backed by the game's currency",
    "report": "|c{bank}|n, {money}, {span}.",
    "report_ever": "since it opened",
    "report_days": "over the last {span}",
    "report_issued": "Chips that came into the game, less those that left it: {total:,}",
    "report_start": "Starting chips",
    "report_top-up": "Daily top-ups",
    "report_buy": "Bought",
    "report_sell": "Sold",
    "report_grant": "Granted by staff",
    "report_take": "Taken by staff",
    "report_opening": "The opening purse",
    "report_fund": "Put into the purse by staff",
    "report_drain": "Taken from the purse by staff",
    "report_refill": "Refills of the purse",
    "report_house": "What the house gained from players, less what it lost: {total:,}",
    "report_rake": "Rake",
    "report_hand": "Computer players",
    "report_prizes": "Computer players in tournaments",
    "report_match": "Matches",
    "report_round": "Pai Gow",
    "report_deleted": "Deleted characters",
    "report_held": "Chips in the game now: {total:,}",
    "report_wallet": "In wallets",
    "report_seat": "On tables",
    "report_purse": "In the purse",
}

STAFF_REFUSALS = {
    "not_staff": "Only staff may use |wpoker admin|n.",
    "not_banker": "Only those who run the game's money may use |wpoker admin {typed}|n.",
    "admin_usage": "Type |wpoker admin [table]|n to see its settings, or |wpoker admin|n and one "
    "of: {tasks}. See |wpoker help admin|n.",
    "bank_usage": "To change one: |wpoker admin bank [bank] <setting> <value>|n",
    "money_fixed": "Chips have moved in this bank, so its kind of money cannot change. "
    "Make another bank.",
    "already_paused": "That table is already paused.",
    "not_paused": "That table is not paused.",
    "nothing_to_void": "No hand is being played there.",
    "name_needed": "Name someone, as in |wpoker admin {task} <name>|n.",
    "unknown_character": "There is no character called '{typed}'.",
    "which_character": "Several characters are called '{typed}'. Name one by number: {numbers}.",
    "not_playing": "{name} is not at a table.",
    "not_banned": "'{typed}' is not banned.",
    "adjust_usage": "Type it like this: "
    "|wpoker admin {task} <character> <chips> [at <bank>] = <reason>|n",
    "reason_needed": "Give a reason for the books: "
    "|wpoker admin {task} <character> <chips> [at <bank>] = <reason>|n",
    "too_few_to_take": "{name} has only {wallet:,} chips off the table.",
    "purse_usage": "Type it like this: |wpoker admin {task} <chips> [at <bank>]|n",
    "purse_short": "The purse holds only {purse:,} chips.",
    "report_usage": "Type it like this: |wpoker admin report 7 days [at <bank>]|n",
    "close_confirm": "This voids every hand, buys back all chips that stand for money, takes back "
    "play chips, and |rdeletes every table and bank|n. To go ahead, type: "
    "|wpoker admin close for good|n",
    "close_unpaid": "Wallets that could not be paid: {count:,}. The first is {first} The tables "
    "are paused, and nothing is deleted. Put that right, and close again.",
    "close_kept": "Everyone is paid, but {name} could not be deleted.",
    "job_busy": "That is already being done.",
    "job_failed": "That could not be finished. The server's log has the cause.",
}
