"""Hands between computer players, on the engine that the tables use."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from poker_plugin.bots.poker.view import Notes, Policy, Story
from poker_plugin.engine import hand as poker
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.variant import Forced, Variant
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.lab.asking import BadRequest, one_line
from poker_plugin.table.poker.bot_seats import checked

BIG_BLIND = 10  # chips, so that bets can be sized finely


class Stakes(NamedTuple):
    blinds: int = 100  # every stack, in big blinds
    limit: Limit = Limit.NO_LIMIT
    variant: Variant = HOLDEM


def shuffled(rng: Random, variant: Variant = HOLDEM) -> Cards:
    return tuple(rng.sample(variant.deck, len(variant.deck)))


def deal(deck: Cards, notes: Sequence[Notes], stakes: Stakes, luck: float = 0) -> Story:
    """`luck` decides any reshuffles."""
    variant, stacks = stakes.variant, (stakes.blinds * BIG_BLIND,) * len(notes)
    setup = PokerSetup(stacks, _posts(variant.forced, len(notes)), BIG_BLIND, deck, stakes.limit)
    if not variant.has_button:
        setup = setup._replace(bring_in=BIG_BLIND // 2)
    if variant.draws:
        setup = setup._replace(reshuffles=Poker(variant).reshuffles(Random(luck)))
    return Story(poker.deal(variant, setup)[0], tuple(notes))


def play(story: Story, policies: Sequence[Policy], rngs: Sequence[Random]) -> Story:
    """To the end of the betting. Both sequences are by seat."""
    while story.betting:
        policy = policies[story.seat]
        action = policy(*story.asked(), rngs[story.seat])
        try:
            story = story.after(checked(story.hand, action))
        except (Refusal, TypeError) as error:
            offered = ", ".join(f"{o.verb} {o.min}-{o.max}" for o in story.hand.choices)
            cause = (
                f"{action} is not among {offered}" if type(error) is Refusal else one_line(error)
            )
            raise BadRequest(f"{policy} made no legal move: {cause}") from None
    return story


@cache
def _posts(forced: Forced, seats: int) -> tuple[Post, ...]:
    """As a table has them by default. Where the button has the blind, it is the ante too."""
    if forced is Forced.BLINDS:
        small, big = (1, 0) if seats == 2 else (0, 1)
        return Post("small_blind", small, BIG_BLIND // 2), Post("big_blind", big, BIG_BLIND)
    if forced is Forced.BRING_IN:
        return tuple([Post("ante", seat, BIG_BLIND // 4) for seat in range(seats)])
    antes = [Post("ante", seat, BIG_BLIND) for seat in range(seats)]
    return *antes, Post("button_blind", seats - 1, BIG_BLIND)
