"""Players' results, and the leaderboard."""

STATS_MESSAGES = {
    "stats": "|cYour results at {bank}|n",
    "stats_none": "You have not finished a hand at {bank} yet.",
    "stats_game": "|w{game}|n: {played}, {won:,} won, {net}.",
    "stats_best": "Biggest win {amount:,}.",
    "stats_worst": "Biggest loss {amount:,}.",
    "stats_hand": "1 hand",
    "stats_hands": "{count:,} hands",
    "stats_tournament": "1 played",
    "stats_tournaments": "{count:,} played",
    "stats_up": "up {amount:,}",
    "stats_down": "down {amount:,}",
    "stats_even": "even",
    "stats_total": "In all you are {net}.",
    "stats_place": "You are number {place:,} on the leaderboard.",
    "stats_see_top": "Type |wpoker stats top|n to see who has won the most.",
    "stats_title_all": "all games",
    "stats_title_holdem": "Hold'em",
    "stats_title_one-card": "One-card poker",
    "stats_title_stay-or-fold": "Stay or Fold",
    "stats_title_pai-gow": "Pai Gow",
    "stats_title_tournament": "Tournaments",
    "leaders": "|cLeaders at {bank}: {game}|n",
    "leaders_none": "Nobody is ahead at {bank} yet ({game}).",
    "leader": "{place}. {name}, {net}",
    "leader.you": "{place}. |w{name} (you)|n, {net}",
}

STATS_REFUSALS = {
    "stats_usage": "Type |wpoker stats|n for your results, or |wpoker stats top|n for the leaders.",
    "stats_game": "Which game is '{typed}'? Name {games}.",
}
