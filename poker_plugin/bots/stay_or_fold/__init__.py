"""Ways to play Stay or Fold, for simulation."""
