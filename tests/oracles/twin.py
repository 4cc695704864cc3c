"""The same random hand in our engine and in PokerKit, compared at every decision.

A difference passes only in the very situation of a known departure, each of which has a test in
test_departures.py. To compare many hands: python -m tests.oracles.twin 100000
"""

import sys
import warnings
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pokerkit
from pokerkit import Automation, Mode

from poker_plugin.engine import format_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.variants import HOLDEM

_BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
_AUTOMATIC = tuple(set(Automation) - _BY_HAND)


class Disagreement(AssertionError):
    pass


class Twin:
    """A hand in both engines, with blinds of 5 and 10."""

    def __init__(self, stacks, limit=Limit.NO_LIMIT, ante=0, trimmed=True, deck=DECK):
        count, kind = len(stacks), "ante" if trimmed else "dead_ante"
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Post(kind, seat, ante) for seat in range(count) if ante]
        posts += [Post("small_blind", small, 5), Post("big_blind", big, 10)]
        self.setup = PokerSetup(tuple(stacks), tuple(posts), 10, tuple(deck), limit)
        self.ours, events = deal(HOLDEM, self.setup)
        self.events = list(events)
        self.blinds = [event.amount for event in events if event.kind.endswith("_blind")]
        self.theirs = _game(limit, ante, trimmed)(stacks, count)
        self.theirs.deck_cards.clear()
        self.theirs.deck_cards.extend(pokerkit.Card.parse(format_cards(deck).replace(" ", "")))
        self._deal_theirs()

    def play(self, verb, amount=None):
        self.ours, events = self.ours.apply(self.ours.turn[0], Action(verb, amount))
        self.events += events
        if verb == "fold":
            self.theirs.fold()
        elif verb in ("check", "call"):
            self.theirs.check_or_call()
        else:
            self.theirs.complete_bet_or_raise_to(amount)
        self._deal_theirs()

    def check_theirs(self):
        self.theirs.check_or_call()
        self._deal_theirs()

    def our_choice(self):
        """Who acts, what a call costs, and the range of a bet or raise."""
        if self.ours.showdown:
            return None
        _fold, call, *wager = self.ours.choices
        return self.ours.turn[0], call.min, wager[0][1:] if wager else None

    def their_choice(self):
        state = self.theirs
        if state.actor_index is None:
            return None
        least = state.min_completion_betting_or_raising_to_amount
        wager = least and (least, state.max_completion_betting_or_raising_to_amount)
        return state.actor_index, state.checking_or_calling_amount, wager

    def payoffs(self):
        while self.ours.turn:
            seat = self.ours.turn[0]
            self.ours, events = self.ours.apply(seat, Action(self.ours.options(seat)[0].verb))
            self.events += events
        return list(self.ours.payoffs()), list(self.theirs.payoffs)

    def _deal_theirs(self):
        while self.theirs.status and self.theirs.actor_index is None:
            if self.theirs.can_burn_card():
                self.theirs.burn_card()
            elif self.theirs.can_deal_hole():
                self.theirs.deal_hole()
            else:
                self.theirs.deal_board()


def _game(limit, ante, trimmed):
    common = (_AUTOMATIC, trimmed, ante, (5, 10))
    if limit is Limit.FIXED_LIMIT:
        game = pokerkit.FixedLimitTexasHoldem(*common, 10, 20, mode=Mode.CASH_GAME)
        # The cap is a house's choice. PokerKit counts the opening bet towards it.
        later = [replace(s, max_completion_betting_or_raising_count=5) for s in game.streets[1:]]
        game.streets = (game.streets[0], *later)
        return game
    game = pokerkit.NoLimitTexasHoldem(*common, 10, mode=Mode.CASH_GAME)
    if limit is Limit.POT_LIMIT:
        game.betting_structure = pokerkit.BettingStructure.POT_LIMIT
    return game


def departure(twin):
    """The known departure that explains why the two choices differ, if there is one."""
    ours, theirs, state = twin.our_choice(), twin.their_choice(), twin.theirs
    with_chips = sum(
        bool(stack) and live for stack, live in zip(state.stacks, state.statuses, strict=True)
    )
    if ours is None:
        return "needless check" if theirs[1:] == (0, None) and with_chips == 1 else None
    if not twin.ours.board and max(state.bets) < 10:
        return "short big blind"
    if theirs is None or ours[:2] != theirs[:2]:
        return None
    return _raising_departure(twin, ours, theirs[2], with_chips)


def _raising_departure(twin, ours, their_range, with_chips):
    (seat, owed, our_range), state = ours, twin.theirs
    preflop, limit = not twin.ours.board, twin.setup.limit
    start = max(at for at, event in enumerate(twin.events) if event.cards)
    moves = twin.events[start + 1 :]
    prices = [10 * preflop] + [event.amount for event in moves if event.kind in ("bet", "raise")]
    raises = [after - before for before, after in pairwise(prices)]
    min_bet = 20 if limit is Limit.FIXED_LIMIT and twin.ours.board[3:] else 10
    full_raise = max([min_bet, *raises])
    # PokerKit measures the first raise from what the big blind could pay.
    first_raise = raises[0] + 10 - max(twin.blinds, default=0) if preflop and raises else 0
    if state.completion_betting_or_raising_amount == first_raise > max(raises, default=0):
        return "short big blind"
    if limit is Limit.FIXED_LIMIT:
        if min(raises, default=min_bet) < min_bet:
            return "fixed-limit all-in"
        return "heads-up cap" if len(raises) >= 5 - preflop and with_chips == 2 else None
    if not our_range and owed < full_raise and any(event.seat == seat for event in moves):
        return "short all-in reopens"
    if not their_range and owed >= full_raise > max(raises[-2:], default=full_raise):
        return "short all-ins add up"
    if limit is Limit.POT_LIMIT and preflop and our_range and their_range:
        least, most = (a - b for a, b in zip(our_range, their_range, strict=True))
        return "short blinds in the pot" if 0 == least < most <= 15 - sum(twin.blinds) else None
    return None


def random_twin(rng):
    tops = [12, 40, 150, 150, 600, 600, 600, 600]
    stacks = [rng.randint(1, rng.choice(tops)) for _ in range(rng.randint(2, 10))]
    # Half of the decks start with few ranks, for split pots.
    top = rng.choice([52, 28])
    deck = rng.sample(DECK[:top], top) + list(DECK[top:])
    return Twin(stacks, rng.choice(list(Limit)), rng.choice([0, 0, 3]), rng.random() < 0.5, deck)


def compare(seed):
    """The departures that a hand met, with `payoffs agree` if it got so far and they do."""
    rng = Random(seed)
    twin, met = random_twin(rng), set()
    while True:
        ours, theirs = twin.our_choice(), twin.their_choice()
        if ours != theirs:
            if not (name := departure(twin)):
                raise Disagreement(f"seed {seed}: ours {ours}, PokerKit's {theirs}")
            met.add(name)
            if name == "needless check":
                twin.check_theirs()
                continue
        if ours is None:
            return met | {_compare_payoffs(twin, seed)}
        if not (moves := _open_to_both(rng, twin, ours, theirs)):
            return met | {"cannot go on in both"}
        twin.play(*rng.choice(moves))


def _open_to_both(rng, twin, ours, theirs):
    if theirs is None or ours[0] != theirs[0]:
        return []
    moves = [("fold",)] if ours[1] and theirs[1] else []
    if ours[1] == theirs[1]:
        moves += [("call" if ours[1] else "check",)] * 3
    if ours[2] and theirs[2]:
        least, most = max(ours[2][0], theirs[2][0]), min(ours[2][1], theirs[2][1])
        if least <= most:
            sizes = [least, least, least, most, rng.randint(least, most)]
            moves += [(twin.ours.choices[2].verb, rng.choice(sizes))] * 2
    return moves


def _compare_payoffs(twin, seed):
    ours, theirs = twin.payoffs()
    if ours == theirs:
        return "payoffs agree"
    # Only those who shared a pot may differ, by less than a chip for each share of one.
    shares = [event.seat for event in twin.events if event.kind == "split"]
    differences = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    if all(gap < len(shares) * (seat in shares) or not gap for seat, gap in enumerate(differences)):
        return "odd chips"
    raise Disagreement(f"seed {seed}: we pay {ours}, PokerKit {theirs}")


def tally(seeds):
    with warnings.catch_warnings(action="ignore"):
        return Counter(name for seed in seeds for name in compare(seed))


if __name__ == "__main__":
    hands = int(sys.argv[1])
    counts = tally(range(hands))
    print(f"{hands:,} hands, and no difference but the known ones:")
    for name, count in counts.most_common():
        print(f"{count:>9,}  {name}")
