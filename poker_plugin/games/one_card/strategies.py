"""Ways to play the player's seat, for simulation."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

from poker_plugin.engine.house import HOUSE
from poker_plugin.engine.protocol import Action, Option, View
from poker_plugin.games.one_card.best_response import best_opening, best_reply
from poker_plugin.games.one_card.dealer import Spot, opening
from poker_plugin.games.one_card.game import OneCard

_best_opening = lru_cache(maxsize=4096)(best_opening)
_best_reply = lru_cache(maxsize=4096)(best_reply)


def always(game: OneCard, view: View, options: Sequence[Option], rng: Random) -> Action:
    return Action("call" if view.seats[HOUSE].bet else "check")


def fold(game: OneCard, view: View, options: Sequence[Option], rng: Random) -> Action:
    """An opener cannot fold, and checks."""
    return Action("fold" if view.seats[HOUSE].bet else "check")


def best(game: OneCard, view: View, options: Sequence[Option], rng: Random) -> Action:
    """The move that wins the most from this table's dealer in this hand."""
    spot, house = Spot.of(view), view.seats[HOUSE]
    seen = house.cards[0] >> 2
    if not house.bet:
        return opening(_best_opening(game.opponent, spot).bets[seen])
    return Action("call" if (house.bet, seen) in _best_reply(game.opponent, spot).calls else "fold")


STRATEGIES: dict[str, Callable[[OneCard, View, Sequence[Option], Random], Action]] = {
    "always": always,
    "fold": fold,
    "best": best,
}
