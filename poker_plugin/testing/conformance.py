"""One test for every game: play it at random, and see that it keeps the protocol.

>>> check_game("stay-or-fold", hands=20, seed=7)
"""

from random import Random

from poker_plugin.engine.cards import format_cards
from poker_plugin.engine.game import AnyGame, Game
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.variant import Variant
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.poker.variants import VARIANTS
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.testing.playout import Broken, Playout
from poker_plugin.testing.properties import check_chips, check_replay
from poker_plugin.testing.random_play import play_at_random
from poker_plugin.testing.secrecy import check_secrecy

_GAMES: dict[str, AnyGame] = {
    **{name: Poker(variant) for name, variant in VARIANTS.items()},
    **{game.name: game() for game in (OneCard, StayOrFold, PaiGow)},
}
_MOVES_TO_LIST = 60


def check_game(
    game: AnyGame | type[AnyGame] | Variant | str, *, hands: int = 200, seed: int = 0
) -> None:
    """Raise an AssertionError, which names the seed and the moves, if a property fails.

    `game` is a Game, its class, a Variant, or the name of one of our variants or house games.

    zero sum         Stacks and pot always add up to the same, and end as the payoffs say.
    no overdraft     No stack goes below zero.
    legal defaults   A seat that is waited for has a default, which is accepted.
    legal options    What is offered is accepted, and so is the house's own move.
    illegal actions  All else raises a Refusal.
    hands end        Random play comes to an end, and so does a run of defaults.
    replay           The same set-up and moves give the same hand, and `apply` changes no hand.
    secrecy          A viewer gets only cards in `may_see`, and nothing that depends on the others.
    no errors        Nothing else is raised.
    """
    rules = _game(game)
    if type(hands) is not int or hands < 1:
        raise ValueError(f"hands must be a whole number above zero, not {hands!r}")
    for number in range(1, hands + 1):
        rng, playout = Random(f"{seed}/{number}"), Playout(rules)
        try:
            play_at_random(playout, rng)
            check_replay(playout)
            check_chips(playout)
            check_secrecy(playout, rng)
        except Broken as fault:
            raise AssertionError(_report(fault, playout, seed, number)) from fault.__cause__
        except Exception as error:
            crash = Broken("no errors", f"it raised {error!r}")
            raise AssertionError(_report(crash, playout, seed, number)) from error


def _game(game: object) -> AnyGame:
    if isinstance(game, str):
        if game not in _GAMES:
            raise ValueError(f"{game!r} is not a game: choose from {', '.join(_GAMES)}")
        game = _GAMES[game]
    if isinstance(game, Variant):
        game = Poker(game)
    if isinstance(game, type) and issubclass(game, Game):
        game = game()
    if not isinstance(game, Game):
        raise TypeError(f"check_game takes a Game, its class or its name, not {game!r}")
    return game


def _report(fault: Broken, playout: Playout, seed: int, number: int) -> str:
    moves = [
        f"seat {seat} {action.verb}"
        + ("" if action.amount is None else f" {action.amount}")
        + (f" {format_cards(action.cards)}" if action.cards else "")
        for seat, action in playout.moves[: fault.step]
    ]
    if len(moves) > _MOVES_TO_LIST:
        moves[_MOVES_TO_LIST:] = [f"and {len(moves) - _MOVES_TO_LIST} more"]
    return (
        f"{type(playout.game).__name__} fails '{fault.rule}' in hand {number} of seed {seed}: "
        f"{fault}\nSet-up: {playout.setup!r}\nMoves: {', '.join(moves) or 'none'}"
    )
