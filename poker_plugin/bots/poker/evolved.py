"""The player who follows a genome: it finds its own hand in the strategy, and rolls the dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np

from poker_plugin.bots.poker import sizing
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.habits import read_of
from poker_plugin.bots.poker.reading import Scene, Spot, spots
from poker_plugin.bots.poker.strategy import Strategy, contenders, following
from poker_plugin.bots.poker.view import HoldemView
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.knowledge import Holding, Knowledge
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.odds import drawing, quick, typical
from poker_plugin.odds.holes import number_of
from poker_plugin.odds.nuts import holds_nuts
from poker_plugin.odds.outlook import scaled
from poker_plugin.odds.rankings import in_columns

_CLEARLY = 0.05  # better, for a draw to be preferred to the rule of thumb
_NEARLY_NUTS = 0.42  # as equity against the best of very many hands, where a tie gives a half


class Decision(NamedTuple):
    """For one hand."""

    strategy: Strategy
    hand: int  # its entry in the strategy
    attack: float  # the chance of a bet or raise
    stay: float  # and of a check or call


@dataclass(frozen=True)
class Evolved:
    genome: HoldemGenome

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        if options[0].verb == "draw":
            return Action("draw", cards=best_draw(self.genome, view)[0])
        if any(option.verb == "bring" for option in options):
            return Action("bring")  # with any hand, so that it says nothing
        roll, whim = rng.random(), rng.gauss(0, 1)
        strategy, _hand, attack, stay = decide(self.genome, view, options)
        if roll < attack:
            return aggressive_move(self.genome, strategy.spot, options, whim)
        return Action(
            options[1].verb if roll <= attack + stay or not strategy.spot.owed else "fold"
        )


def strategy_for(genome: HoldemGenome, view: HoldemView, options: Sequence[Option]) -> Strategy:
    """It does not look at the seat's cards."""
    return following(genome, [*spots(genome, view, options)])


def decide(genome: HoldemGenome, view: HoldemView, options: Sequence[Option]) -> Decision:
    """Estimates and odd genes notwithstanding, nobody folds aces before the flop, or the nuts."""
    so_far = [*spots(genome, view, options)]
    if view.variant.two_and_five:
        strategy, hand = following(genome, so_far), number_of(view.cards)
    else:
        own = quick.prospects(*_known(view, so_far[-1][0]))
        seen, hand = typical.streets(view.variant)[view.street].with_hand(own.equities[:, 0])
        strategy = following(genome, so_far, seen, own.face)
    attack, stay = float(strategy.aggressive[hand]), float(strategy.passive[hand])
    if attack + stay < 1 and (not strategy.spot.owed or _is_unbeaten(view, strategy, hand)):
        stay = 1 - attack
    return Decision(strategy, hand, attack, stay)


def aggressive_move(
    genome: HoldemGenome, spot: Spot, options: Sequence[Option], whim: float = 0
) -> Action:
    """A whim does not turn a bet into an all-in, or one into a bet, since the hands differ."""
    usual, chips = sizing.wager(genome, spot), sizing.wager(genome, spot, whim)
    chips = usual if max(usual, chips) >= spot.turn.all_in else chips
    return Action(options[-1].verb, spot.turn.bet + chips)


def usual_draw(view: HoldemView) -> Cards:
    """The discards of the rule of thumb."""
    last = len(view.drew[view.seat]) + 1 == view.variant.draws
    kept = drawing.kept(view.variant, in_columns(view.cards, 1), last)[:, 0]
    return tuple([card for card, keep in zip(view.cards, kept, strict=True) if not keep])


def best_draw(genome: HoldemGenome, view: HoldemView) -> tuple[Cards, float]:
    """And its equity. It tries the rule of thumb, and that with one card more or fewer."""
    *_, (spot, _verb) = spots(genome, view, ())
    usual = np.isin(view.cards, usual_draw(view), invert=True)
    keeps = np.vstack([usual, usual ^ np.eye(len(usual), dtype=np.bool_)])
    # One more is kept only to stand pat, which the rule does too seldom against a big draw.
    keeps = keeps[(keeps.sum(axis=1) <= usual.sum()) | keeps.all(axis=1)]
    own = quick.prospects(*_known(view, spot), keeps)
    equities = spot.scene.outlook.chances(own.equities, contenders(genome, spot))
    best = int(equities.argmax()) if equities.max() > equities[0] + _CLEARLY else 0
    thrown = [card for card, keep in zip(view.cards, keeps[best], strict=True) if not keep]
    return tuple(thrown), float(equities[best])


def place_of(view: HoldemView, street: int, cards: Cards) -> float | None:
    """The share of hands that were better than these, on a street of a hand that is over."""
    variant, scene = view.variant, Scene(view.variant, street, view.board).at(street)
    seen = scene.outlook
    if variant.two_and_five:
        hand = number_of(cards)
    elif variant.draws_by_street[street] < variant.draws:
        return None  # what it held before it drew was never shown
    else:
        then = view._replace(street=street, board=view.board if scene.is_last else scene.board)
        cards = cards[: variant.own_by_street[street]]
        face = _face(then, view.seat, cards)
        own = quick.prospects(_knowledge(then, cards, [face]), face)
        seen, hand = typical.streets(variant)[street].with_hand(own.equities[:, 0])
    return float(seen.places(scaled(seen.possible))[hand])


def _is_unbeaten(view: HoldemView, strategy: Strategy, hand: int) -> bool:
    if not view.variant.two_and_five:
        return strategy.spot.scene.is_last and strategy.seen.equities[-1, hand] > _NEARLY_NUTS
    if not view.board:
        return min(view.cards) >> 2 == 12
    return strategy.seen.equities[0, hand] > 0.45 and holds_nuts(view.cards, view.board)


def _known(view: HoldemView, spot: Spot) -> tuple[Knowledge, Holding]:
    """And what the others know of the seat's own hand."""
    rivals = {
        each.seat: _face(view, each.seat, view.seats[each.seat].cards) for each in spot.rivals
    }
    playing = [each.seat for each in spot.playing or spot.rivals]
    aside = [card for seat, hand in rivals.items() if seat not in playing for card in hand.cards]
    known = _knowledge(view, view.cards, [rivals[seat] for seat in playing])
    return known._replace(dead=(*view.dead, *aside)), _face(view, view.seat, view.cards)


def _knowledge(view: HoldemView, cards: Cards, others: Sequence[Holding]) -> Knowledge:
    variant, street = view.variant, view.street
    own = Holding(cards, variant.draws - len(view.drew[view.seat]))
    own_cards = len(cards) + variant.own_cards - variant.own_by_street[street]
    board_cards = len(view.board) + variant.board_cards - variant.board_by_street[street]
    return Knowledge(variant, (own, *others), view.board, own_cards, board_cards)


def _face(view: HoldemView, seat: int, cards: Cards) -> Holding:
    dealt = [up for each in view.variant.streets for up in [False] * each.down + [True] * each.up]
    return Holding(
        tuple(compress(cards, dealt)), 0, view.drew[seat], read_of(view.notes[seat]).snows
    )
