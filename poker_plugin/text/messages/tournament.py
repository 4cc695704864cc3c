"""What a tournament table says."""

TOURNAMENT_MESSAGES = {
    "stakes_tournament": "{limit} {game} tournament",
    "stakes_tournament_rotation": "{mix} tournament, now {limit} {game}",
    "entry": "entry {entry:,}",
    "entry_free": "free to enter",
    # Before the start.
    "enters": "{name} enters the tournament.",
    "enters.you": "You enter the tournament for {amount:,} chips. Until it starts, |wstand|n gives "
    "them back.",
    "enters_free": "{name} enters the tournament.",
    "enters_free.you": "You enter the tournament. Until it starts, |wstand|n takes you out again.",
    "enters_bot": "{name}, a computer player, enters the tournament.",
    "needs_players": "More players are needed to start: {count}. "
    "If nobody else enters within {wait}, the entries go back.",
    "starts_in": "|yThe tournament starts in {wait}.|n",
    "start_put_off": "The start is put off until there are enough players.",
    "put_off_once": "But you have put this start off once. If you leave and too few are left, it "
    "starts at once, with your entry in it.",
    "not_put_off_twice": "Nobody can put off a start twice, so your entry stays in.",
    "lapsed": "{name} leaves the table.",
    "lapsed.you": "Too few players came, so the tournament is off. "
    "You get back your {amount:,} chips.",
    "not_started": "The tournament has not started yet.",
    "books": "You enter the tournament at {table} for {amount:,} chips. Entries so far: {count}.",
    "books_free": "You enter the tournament at {table}. Entries so far: {count}.",
    "starts_at": "It starts in {wait}, at {time}.",
    "moment": "{date} {time} {zone}",
    "booking_kept": "Until it starts you may leave, log out or play elsewhere. Be in this room at "
    "the start, or your seat pays the blinds without you. To take your entry back, type "
    "|wpoker stand {table}|n here.",
    "still_entered": "You are still entered. To take your entry back, type "
    "|wpoker stand {table}|n.",
    "withdraws": "You take back your entry of {amount:,} chips at {table}.",
    "withdraws_free": "You take back your entry at {table}.",
    "starts_soon": "|yYour tournament at {table} starts in {wait}.|n Be in its room, and at no "
    "other table.",
    # In play.
    "starts_without": "|yThe tournament at {table} has started without you.|n Your seat pays the "
    "blinds and folds. To play, go there and type |wsit {table}|n.",
    "seat_at_table": "You are at table {number}, in seat {seat}.",
    "late_open": "Late entry is open for {wait}, and the prizes grow with each entry.",
    "late_closed": "|cLate entry is closed.|n {count} players have entered.",
    "enters_late": "{name} enters the tournament late.",
    "enters_late.you": "You enter the tournament for {amount:,} chips, and have {stack:,} to play "
    "with.",
    "enters_again": "{name} enters the tournament again.",
    "enters_again.you": "You enter the tournament again for {amount:,} chips, and have {stack:,} "
    "to play with.",
    "out_for_now": "{name} is knocked out, {place} for now.",
    "out_for_now.you": "|yYou are knocked out,|n {place} for now. Later entries may move you down.",
    "may_enter_again": "For another {wait} you can enter again: type |wsit {table}|n.",
    "moved": "|yYou are moved to table {number}, seat {seat},|n to even out the tables.",
    "rehoused": "|yYour table is closed, and you are moved to table {number}, seat {seat}.|n",
    "moved_away": "{name} is moved to table {number}.",
    "moved_here": "{name} comes from another table to seat {seat}, with {stack:,}.",
    "watches_instead": "That table is closed, so you watch table 1.",
    "final_table": "|cThis is the final table.|n",
    "hand_for_hand": "|cHand for hand.|n The next player out is the last to win nothing, so each "
    "table now waits for the others after every hand.",
    "waits_for_tables": "Waiting for the other tables.",
    "out_hand_for_hand": "{name} is knocked out.",
    "out_hand_for_hand.you": "|yYou are knocked out.|n Your place is settled when every table has "
    "finished this hand.",
    "in_the_prizes": "|gEveryone who is left will win a prize.|n",
    "prizes_down_to": "Prizes: {prizes}, and so on down to {last}.",
    "tournament_starts": "|cThe tournament starts.|n {count} players have {stack:,} each to play "
    "with. These stacks cannot be cashed in.",
    "prizes": "Prizes: {prizes}.",
    "prize": "{amount:,} for {place}",
    "no_prizes": "There are no prizes.",
    "seat_drawn": "You have drawn seat {seat}.",
    "level": "|cLevel {level}.|n The blinds are {small_blind:,} and {big_blind:,}.",
    "level_no_blinds": "|cLevel {level}.|n The bets are {bets}, and the bring-in is {bring_in:,}.",
    "level_button_blind": "|cLevel {level}.|n The button's blind is {big_blind:,}.",
    "level_ante": "The ante is {ante:,}.",
    "level_next": "The next level is in {wait}.",
    "level_due": "The next level starts with the next hand.",
    "away_in_tournament": "{name} is away.",
    "away_in_tournament.you": "You are away. In a tournament you still pay the blinds, and your "
    "hands are folded. Type |wpoker back|n to play again.",
    "folded_while_away": "You are away. Type |wpoker back|n to play your hands.",
    "leaves_in_play": "{name} leaves the table, and is still dealt in.",
    "leaves_in_play.you": "You leave the table, but are still in the tournament. Your seat pays "
    "the blinds and folds. To play on, type |wsit {table}|n.",
    "kicked_in_play": "{name} is removed from the table by staff, and is still dealt in.",
    "kicked_in_play.you": "Staff have removed you from {table}. Your seat pays the blinds and "
    "folds.",
    "returns": "{name} is back.",
    "returns.you": "You are back in your seat at {table}.",
    "deserted": "Unless somebody comes back to play within {wait}, the tournament ends.",
    "awaits_reentry": "Unless somebody enters again within {wait}, the tournament ends.",
    # The end.
    "finishes": "{name} finishes {place}",
    "finishes.you": "|yYou finish {place}|n",
    "finishes_first": "|g{name} wins the tournament|n",
    "finishes_first.you": "|gYou win the tournament|n",
    "news_from": "News from {table}:",
    "finishes_prize": ", with a prize of {amount:,}",
    "place_tied": "equal {place}",
    "place_1": "first",
    "place_2": "second",
    "place_3": "third",
    "place_4": "fourth",
    "place_5": "fifth",
    "place_6": "sixth",
    "place_7": "seventh",
    "place_8": "eighth",
    "place_9": "ninth",
    "place_10": "tenth",
    "place_st": "{place}st",
    "place_nd": "{place}nd",
    "place_rd": "{place}rd",
    "place_th": "{place}th",
    "prize_later": "Your prize is paid when the tournament ends.",
    "prize_paid": "Your prize of {amount:,} from {table} is added to your chips.",
    "only_bots_left": "Only computer players are left, so their stacks decide their places.",
    "abandoned": "Nobody has come back. Those who are absent take the lowest places that are left.",
    "tournament_won": "{name} wins the tournament at {table}!",
    "tournament_over": "The tournament is over. Type |wsit {table}|n to enter the next.",
    "tournament_ended": "The tournament is over.",
    "tournament_off": "The tournament is called off.",
    "entry_refunded": "Your entry of {amount:,} chips at {table} goes back to you.",
    # Where things stand.
    "stage_registering": "Entries are open.",
    "stage_playing": "A tournament is being played.",
    "stage_over": "The last tournament is over, and entries are open for the next.",
    "stage_closed": "No tournament is planned.",
    "next_starts_at": "|yThe next tournament starts in {wait},|n at {time}.",
    "entries": "Entries so far: {count} of {most}.",
    "entries.you": "Entries so far, with yours: {count} of {most}.",
    "standing_table": "This is table {number} of {count}.",
    "standing_field": "{count} players are left, and the average stack is {average:,}.",
    "standing_rank": "You are {place} in chips.",
    "standing_prize": "The next prize is {amount:,}, for {place}.",
    "standing_late": "Late entry closes in {wait}.",
    "standing_hand_for_hand": "Play is hand for hand.",
    "field_playing": "{count} players are left at {tables} tables.",
    "finish_line": "  {place}: {name}.",
    "finish_line_prize": "  {place}: {name}, {amount:,}.",
    # The rule sheet.
    "rules_tournament_entry": "|cThe tournament.|n |wsit|n enters you, for {entry:,} chips. "
    "It takes {quorum} to {seats} players, and starts {countdown} after there are enough, or when "
    "it is full. Until then |wstand|n gives your entry back. So does a wait of {wait} with no new "
    "entry.",
    "rules_tournament_booking": "|cThe tournament.|n |wsit|n enters you, for {entry:,} chips. It "
    "takes {quorum} to {capacity} players, at tables of {seats}. Until it starts you may leave, "
    "log out or play elsewhere, and |wstand|n here gives your entry back. If you are not in the "
    "room at the start, your seat pays the blinds without you.",
    "rules_tournament_countdown": "It starts {countdown} after there are enough players. A wait of "
    "{wait} with no new entry gives the entries back.",
    "rules_tournament_timed": "It starts at its set time, or the entries go back if they are too "
    "few.",
    "rules_tournament_late": "Entry stays open for {late} after the start.",
    "rules_tournament_reentries": "In that time, someone who is knocked out can enter again. The "
    "most re-entries for each player: {reentries}.",
    "rules_tournament_added": "The house adds {added:,} chips to the prizes.",
    "rules_tournament_tables": "|cTables.|n Players are moved between hands to keep the tables "
    "even, until one is left. One place short of the prizes, the tables wait for each other "
    "after every hand. |wpoker watch|n and a number shows you any of them.",
    "rules_tournament_bet": "one big blind",
    "rules_tournament_bots": "Computer players take empty seats at the start.",
    "rules_tournament_stacks": "Seats are drawn at random, and everyone gets a stack of {stack:,}, "
    "which cannot be cashed in or added to. Lose it and you are out.",
    "rules_tournament_blinds": "|cBlinds.|n The two players after the button must bet the blinds. "
    "They start at {small_blind:,} and {big_blind:,}, and rise every {level_time}, from the next "
    "hand. The next big blinds are {next_blinds}.",
    "rules_tournament_bring_in": "|cAntes and the bring-in.|n At first everyone antes {ante:,}, "
    "the bring-in is {bring_in:,} and the small bet is {big_blind:,}. They rise every "
    "{level_time}, from the next hand. The next small bets are {next_blinds}.",
    "rules_tournament_button_blind": "|cAntes and the blind.|n Everyone antes, and the button also "
    "posts a blind of one ante. That starts at {ante:,}, and rises every {level_time}, from the "
    "next hand. The next antes are {next_blinds}.",
    "rules_tournament_ante_bet": "one ante",
    "rules_tournament_small_bet": "one small bet",
    "rules_tournament_absence_antes": "|cAbsence.|n If you are away, cut off or gone from the "
    "table, you are dealt in, pay the antes and are folded. |wpoker back|n or |wsit|n brings you "
    "back.",
    "rules_tournament_antes": "From level {ante_level}, everyone antes a tenth of the big blind.",
    "rules_tournament_absence": "|cAbsence.|n If you are away, cut off or gone from the table, you "
    "are dealt in, pay the blinds and are folded. |wpoker back|n or |wsit|n brings you back.",
    "rules_tournament_places": "|cPlaces.|n Of players who go out in one hand, the one who began "
    "it with more finishes higher. Equals share their prizes. All entries go to the prizes, which "
    "are paid at the end. These are for a full table.",
}

TOURNAMENT_REFUSALS = {
    "entry_fixed": "The entry here is {entry:,} chips, so type |wsit|n with no amount.",
    "tournament_running": "A tournament is being played here. Type |wpoker wait|n to enter the "
    "next one, or |wpoker watch|n to look on.",
    "tournament_reopens": "Entries open in a few seconds, first to those who are waiting. "
    "Type |wpoker wait|n to join them.",
    "seat_kept": "You are still in this tournament. Type |wsit|n to go back to your seat.",
    "tournament_rebuy": "Chips cannot be added in a tournament.",
    "bad_stack": "The starting stack ({stack:,}) must be more than the big blind ({big:,}).",
    "bad_payouts": "The payouts are percentages that add up to 100, from first place down, "
    "with none more than the one before. For example: |w50 30 20|n, or |wusual|n.",
    "too_many_places": "{places} places cannot be paid among {seats} players.",
    "entries_closed": "A tournament is being played here, and its entries are closed. Type "
    "|wpoker watch|n to look on.",
    "booked_elsewhere": "You are not at a table. To take back your entry in a tournament, go to "
    "its room.",
    "entries_soon": "Entries open in a few seconds.",
    "none_planned": "No tournament is planned here.",
    "already_entered": "You have already entered this tournament.",
    "one_entry_each": "Your account has already entered this tournament, as {name}.",
    "tournament_full": "This tournament is full, with {count} players.",
    "no_reentry": "You are out of this tournament, and it has no re-entry.",
    "reentries_used": "You have entered this tournament as often as it allows.",
    "no_such_part": "There is no table {number} in this tournament. Choose {numbers}.",
    "bad_start": "'{typed}' is not a date and a time. Write it like |w2030-06-21 20:00|n, "
    "or |wnone|n.",
    "bad_schedule": "'{typed}' is not a schedule. Write days and then times, like "
    "|wdaily 20:00|n or |wmon thu 8pm|n, or else |wevery 2 hours|n or |wnone|n.",
    "bad_period": "The time between starts must be {least} minutes or more, and go evenly into a "
    "day.",
    "start_passed": "{typed} has passed: it is now {time}.",
    "too_many_payouts": "{places} places cannot be paid at a table of {seats} seats.",
}
