"""The faults of weaker players: genes that are fixed, while any others are bred."""

_PASSIVE = {
    **{"open_range": 0.82, "early_position_tightness": 1.05, "limp_range": 0.03},
    **{"cold_call_margin": 0.004, "position_margin": 0.018, "bet_respect": 1.2},
    **{"reraise_equity": 0.56, "reraise_bluffs": 0.6, "open_size": 2.8, "size_variety": 0.25},
    **{"flop_bet_equity": 0.7, "turn_bet_equity": 0.73, "river_bet_equity": 0.75},
    **{"raise_equity": 0.78, "position_bonus": 0.02, "continuation_bets": 0.25},
    **{"flop_bluffs": 1, "turn_bluffs": 0.6, "river_bluffs": 0.4, "raise_bluffs": 0.4},
    **{"street_memory": 0.45, "call_respect": 0.25, "check_weakness": 0.2},
}
# Genomes practise on one who gives up too soon. It is no level, so that those stay a fair test.
SPARRING_PARTNER = {
    **_PASSIVE,
    **{"preflop_call_margin": -0.003, "call_margin": 0.2},
    **{"flop_defence": 0.35, "turn_defence": 0.45},
}
FAULTS = {
    # It chases, gives up on the river, and bets too seldom and too little. Those faults pay someone
    # who plays many hands well, and not someone who waits for cards.
    "regular": {
        **_PASSIVE,
        **{"preflop_call_margin": 0.01, "call_margin": -0.08, "bluffs_expected": 0.15},
        **{"flop_defence": 1, "turn_defence": 1, "river_defence": 0.55, "river_bet_equity": 0.68},
        **{"flop_size": 0.45, "turn_size": 0.48, "river_size": 0.7, "raise_size": 0.5},
    },
    # It limps, calls, and waits for a fine hand before it bets.
    "novice": {
        **{"open_range": 0.2, "limp_range": 0.53, "early_position_tightness": 0.3},
        **{"raise_limpers": 0.15, "reraise_equity": 0.53, "reraise_bluffs": 0.5, "open_size": 3},
        **{"preflop_call_margin": -0.08, "call_margin": -0.15, "position_margin": 0},
        **{"flop_bet_equity": 0.8, "turn_bet_equity": 0.9, "river_bet_equity": 0.95},
        **{"raise_equity": 0.92, "slow_play": 0.45, "lead_out": 0.7, "continuation_bets": 0.35},
        **{"turn_bluffs": 1, "river_bluffs": 1, "raise_bluffs": 0.3, "bullying": 0},
        **{"flop_defence": 1.5, "turn_defence": 1.5, "river_defence": 1.6, "range_awareness": 0},
        **{"open_respect": 0.3, "bet_respect": 0, "raise_respect": 0.1, "call_respect": 0.3},
        **{"adapt_to_calling": 0, "adapt_to_folding": 0, "adapt_to_showdowns": 0},
        **{"turn_size": 0.55, "river_size": 0.55, "size_variety": 0.3},
    },
}
