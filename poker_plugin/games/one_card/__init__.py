"""One-card blind poker: each side sees the other's card, and not its own. Private.

The game and its classic dealer follow `one_card_poker.py` by Alex (the blog "Alex's .py", January
2012). Amounts are whole hundredths of a chip.
"""
