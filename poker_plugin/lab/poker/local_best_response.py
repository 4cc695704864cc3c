"""A player that knows its opponent's policy, and so the chance of each hand that it may hold.

It rolls out the board to find its equity against that range, asks the policy which hands would fold
to each size of bet, and picks the move that wins most if the hand were then checked down. What it
wins is a lower bound on what a perfect opponent would. The method is Lisý and Bowling's, from
"Equilibrium Approximation Quality of Current No-Limit Poker Bots" (2017).
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np

from poker_plugin.bots.poker.evolved import strategy_for
from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.view import HoldemView, Story, prices
from poker_plugin.engine.cards import DECK, Cards
from poker_plugin.engine.layout import stacked_deck
from poker_plugin.engine.protocol import Action, Option
from poker_plugin.lab.poker import arena
from poker_plugin.lab.poker.arena import BIG_BLIND, Stakes
from poker_plugin.odds import holes
from poker_plugin.odds.batch import CARD_BITS, strengths_of_sets
from poker_plugin.odds.holes import BITS, KINDS, Floats

SIZES = (0, 0.33, 0.66, 1, 1.5, 2.5, 5, 1000)  # shares of the pot: the least, up to all-in
_FLOP_SHUFFLES = 6  # each gives 23 run-outs, in which no card comes twice


@dataclass(frozen=True)
class LocalBestResponse:
    """For two players. It is a policy like any other, and sees only its own view."""

    opponent: HoldemGenome
    first_street: int = 0  # before which it only checks and calls, to keep its moves for later
    sizes: tuple[float, ...] = SIZES

    def __call__(self, view: HoldemView, options: Sequence[Option], rng: Random) -> Action:
        best = Action(options[1].verb)
        if view.street < self.first_street:
            return best
        dealt, held = self._replay(view)
        held = held * holes.possible(view.cards + view.board)
        held /= held.sum()
        wins, bet = _wins(view.cards, view.board), view.seats[view.seat].bet
        owed, least, most = prices(options, bet)
        worth = float(held @ wins) * (view.pot + owed) - owed
        if worth < 0:
            best, worth = Action("fold"), 0
        for chips in self._wagers(view.pot, owed, least, most):
            action = Action(options[-1].verb, bet + chips)
            answer = strategy_for(self.opponent, *dealt.after(action).asked())
            stays = held * (answer.passive + answer.aggressive)
            called = float(stays.sum())
            showdown = float(stays @ wins) * (view.pot + 2 * chips - owed) - called * chips
            if (total := (1 - called) * view.pot + showdown) > worth:
                best, worth = action, total
        return best

    def _wagers(self, pot: int, owed: int, least: int, most: int) -> Iterator[int]:
        amounts = (min(max(owed + round(size * (pot + owed)), least), most) for size in self.sizes)
        return filter(None, dict.fromkeys(amounts))

    def _replay(self, view: HoldemView) -> tuple[Story, Floats]:
        """The hand so far with other cards in the holes, and the opponent's range."""
        chips = (view.pot + sum(seat.stack for seat in view.seats)) // len(view.seats)
        stakes = Stakes(chips // BIG_BLIND, view.limit)
        dealt, last = arena.deal(_dummy_deck(view.board), view.notes, stakes), None
        for deed in view.deeds:
            if deed.seat != view.seat:
                last = dealt, deed.verb
            total = dealt.hand.round.bets[deed.seat] + deed.chips
            dealt = dealt.after(Action(deed.verb, total if deed.chips > deed.owed else None))
        if last is None:
            return dealt, np.ones(len(BITS), np.float32)
        return dealt, strategy_for(self.opponent, *last[0].asked()).range_after(last[1])


@lru_cache(maxsize=8)
def _dummy_deck(board: Cards) -> Cards:
    return stacked_deck([(None, None)] * 2, board)


@lru_cache(maxsize=8)
def _wins(hole: Cards, board: Cards) -> Floats:
    """The hole's share of the pot against each other hole. Only on the flop is it sampled."""
    if not board:
        return np.asarray(holes.matchups()[KINDS[holes.number_of(hole)], KINDS], np.float32)
    unseen = CARD_BITS[[card for card in DECK if card not in hole + board]]
    runs = unseen if len(board) == 4 else np.zeros(1, np.int64)
    if len(board) == 3:
        rng = np.random.default_rng(hole + board)
        packs = rng.permuted(np.tile(unseen, (_FLOP_SHUFFLES, 1)), axis=1)
        runs = (packs[:, 0:-1:2] + packs[:, 1::2]).ravel()
    boards = runs[:, None] + holes.set_of(board)
    own, others = strengths_of_sets(boards + holes.set_of(hole)), strengths_of_sets(boards | BITS)
    dealt = boards & BITS == 0
    points = ((own > others) & dealt).sum(axis=0) + ((own >= others) & dealt).sum(axis=0)
    shares: Floats = (points / np.maximum(2 * dealt.sum(axis=0), 1)).astype(np.float32)
    return shares
