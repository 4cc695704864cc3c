"""Stay or Fold: Hold'em against two opponents who never bet, at a price for each street. Private.

The game is Richard Ten Dyke's, from "Texas Hold-Em, an Evolutionary Approach", Part 2 (Danbury Area
Computer Society, 2006).

Its STRATEGIES are in `bots.stay_or_fold.strategies`, since a game may not import `odds`.
"""
