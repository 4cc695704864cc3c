"""The faults of the weaker levels: genes that are fixed while the others are bred."""

FAULTS = {
    # It gives bets too much credit, and seldom bluffs after the flop. Neither helps a trigger,
    # which bets either honestly or so often that it is seen through.
    "regular": {
        **{"open_range": 0.75, "limp_range": 0.06, "reraise_bluffs": 0.6, "open_size": 2.8},
        **{"turn_bet_equity": 0.64, "river_bet_equity": 0.68, "raise_equity": 0.72},
        **{"turn_bluffs": 0.8, "river_bluffs": 0.5, "raise_bluffs": 0.4, "continuation_bets": 0.3},
        **{"flop_defence": 0.6, "turn_defence": 0.6, "river_defence": 0.65, "call_margin": 0.09},
        "bluffs_expected": 0.2,
    },
    # It limps, calls, and waits for a fine hand before it bets.
    "novice": {
        **{"open_range": 0.2, "limp_range": 0.55, "early_position_tightness": 0.3},
        **{"raise_limpers": 0.15, "reraise_equity": 0.53, "reraise_bluffs": 0.5, "open_size": 3},
        **{"preflop_call_margin": -0.05, "call_margin": -0.15, "position_margin": 0},
        **{"flop_bet_equity": 0.8, "turn_bet_equity": 0.9, "river_bet_equity": 0.95},
        **{"raise_equity": 0.92, "slow_play": 0.45, "lead_out": 0.7, "continuation_bets": 0.35},
        **{"turn_bluffs": 1, "river_bluffs": 1, "raise_bluffs": 0.3, "bullying": 0},
        **{"flop_defence": 1.5, "turn_defence": 1.5, "river_defence": 1.6, "range_awareness": 0},
        **{"open_respect": 0.3, "bet_respect": 0, "raise_respect": 0.1, "call_respect": 0.3},
        **{"adapt_to_calling": 0, "adapt_to_folding": 0, "adapt_to_showdowns": 0},
        **{"turn_size": 0.55, "river_size": 0.55},
    },
}
