"""A cash table: players come and go, and each hand is paid in the bank's chips."""
