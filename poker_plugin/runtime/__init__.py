"""What serves the in-game objects: the transaction, sessions, presence, clocks and settings."""
