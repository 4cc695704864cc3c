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
    "lapsed": "{name} leaves the table.",
    "lapsed.you": "Too few players came, so the tournament is off. "
    "You get back your {amount:,} chips.",
    "not_started": "The tournament has not started yet.",
    # In play.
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
    "prize_later": "Your prize is paid when the tournament ends.",
    "prize_paid": "Your prize of {amount:,} from {table} is added to your chips.",
    "only_bots_left": "Only computer players are left, so their stacks decide their places.",
    "abandoned": "Nobody has come back. Those who are absent take the lowest places that are left.",
    "tournament_won": "{name} wins the tournament at {table}!",
    "tournament_over": "The tournament is over. Type |wsit {table}|n to enter the next.",
    "tournament_off": "The tournament is called off.",
    "entry_refunded": "Your entry of {amount:,} chips at {table} goes back to you.",
    # Where things stand.
    "stage_registering": "Entries are open.",
    "stage_playing": "A tournament is being played.",
    "stage_over": "The last tournament is over, and entries are open for the next.",
    "finish_line": "  {place}: {name}.",
    "finish_line_prize": "  {place}: {name}, {amount:,}.",
    # The rule sheet.
    "rules_tournament_entry": "|cThe tournament.|n |wsit|n enters you, for {entry:,} chips. "
    "It takes {quorum} to {seats} players, and starts {countdown} after there are enough, or when "
    "it is full. Until then |wstand|n gives your entry back. So does a wait of {wait} with no new "
    "entry.",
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
    "too_many_payouts": "{places} places cannot be paid at a table of {seats} seats.",
}
