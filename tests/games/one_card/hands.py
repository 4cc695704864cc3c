from poker_plugin.engine.cards import RANKS
from poker_plugin.engine.house import PLAYER, Setup
from poker_plugin.games.one_card.best_response import best_opening, best_reply
from poker_plugin.games.one_card.hand import HEARTS, SPADES
from poker_plugin.games.one_card.shark import shipped


def setup(ranks, stacks=(2000, 2000), ante=100, opener=PLAYER):
    """`ranks` are the player's and the dealer's, such as `K2`."""
    player, dealer = map(RANKS.index, ranks)
    deck = SPADES[player:] + SPADES[:player] + HEARTS[dealer:] + HEARTS[:dealer]
    return Setup(stacks, deck, {"ante": ante, "opener": opener})


def leak(spot):
    """Both seats' leaks together, in antes: the value of the game cancels out."""
    return (best_opening(shipped(), spot).value + best_reply(shipped(), spot).value) / spot.ante
