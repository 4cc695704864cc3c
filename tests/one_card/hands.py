from poker_plugin.engine.cards import RANKS
from poker_plugin.games.house import PLAYER, Setup
from poker_plugin.games.one_card.hand import HEARTS, SPADES


def setup(ranks, stacks=(2000, 2000), ante=100, opener=PLAYER):
    """`ranks` are the player's and the dealer's, such as `K2`."""
    player, dealer = map(RANKS.index, ranks)
    deck = SPADES[player:] + SPADES[:player] + HEARTS[dealer:] + HEARTS[:dealer]
    return Setup(stacks, deck, {"ante": ante, "opener": opener})
