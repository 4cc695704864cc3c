"""Whole hands: six seats of 200 chips at 1/2, each folding, calling or min-raising at random.

In a draw each throws away up to three cards. No run repeats the hands of another.
"""

import itertools
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

import pyspiel
from pokerkit import (
    Automation,
    FixedLimitDeuceToSevenLowballTripleDraw,
    FixedLimitSevenCardStud,
    HandHistory,
    NoLimitTexasHoldem,
    PotLimitOmahaHoldem,
)

from benchmarks.timing import Comparison, race
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.variants import HOLDEM, OMAHA, STUD, TRIPLE_DRAW
from poker_plugin.history.results import replay_file
from poker_plugin.odds.lookup import lookup

_STACKS = (200,) * 6
_BLINDS = (Post("small_blind", 0, 1), Post("big_blind", 1, 2))
_ANTES = tuple(Post("ante", seat, 1) for seat in range(6))
_AUTOMATIC = tuple(Automation)
_IN_POKERKIT = {
    HOLDEM: NoLimitTexasHoldem(_AUTOMATIC, True, 0, (1, 2), 2),
    OMAHA: PotLimitOmahaHoldem(_AUTOMATIC, True, 0, (1, 2), 2),
    STUD: FixedLimitSevenCardStud(_AUTOMATIC, True, 1, 1, 2, 4),
    TRIPLE_DRAW: FixedLimitDeuceToSevenLowballTripleDraw(_AUTOMATIC, True, 0, (1, 2), 2, 4),
}
_DRAWN = (0, 1, 2, 3)
_seeds = itertools.count()
_MOST_APART = 0.2  # the two sides' moves in a hand, which is several standard errors of a trial


def _ours(variant: Variant, lengths: list[float], count: int = 2000) -> int:
    rng, deck, game, moves = Random(next(_seeds)), list(DECK), Poker(variant), 0
    posts, bring_in = (_BLINDS, 0) if variant.has_blinds else (_ANTES, 1)
    limit, draws = variant.limit, variant.draws
    for _ in range(count):
        rng.shuffle(deck)
        reshuffles = game.reshuffles(rng) if draws else ()
        setup = PokerSetup(
            _STACKS,
            posts,
            2,
            tuple(deck),
            limit,
            bring_in=bring_in,
            reshuffles=reshuffles,
            open_pairs=False,  # as in PokerKit
        )
        hand, _events = deal(variant, setup)
        while turn := hand.turn:
            options = hand.options(turn[0])
            if hand.showdown:
                action = Action(options[0].verb)  # show
            elif hand.discards is None:
                # Like the peers, nobody folds when a check is free.
                option = rng.choice(options if options[1].min else options[1:])
                action, moves = Action(option.verb, option.min), moves + 1
            else:
                thrown = hand.layout.hands[turn[0]][: rng.choice(_DRAWN)]
                action, moves = Action("draw", None, thrown), moves + 1
            hand, _events = hand.apply(turn[0], action)
        hand.payoffs()
    lengths.append(moves / count)
    return count


def in_pokerkit(
    variant: Variant = HOLDEM, lengths: list[float] | None = None, count: int = 150
) -> int:
    rng, game, made = Random(next(_seeds)), _IN_POKERKIT[variant], 0
    for _ in range(count):
        state = game(_STACKS, 6)
        while state.status:
            made += 1
            if variant.draws and (seat := state.stand_patter_or_discarder_index) is not None:
                state.stand_pat_or_discard(state.hole_cards[seat][: rng.choice(_DRAWN)])
                continue
            if state.bring_in_status:
                moves = [state.post_bring_in]
            else:
                moves = [state.check_or_call]
                if state.checking_or_calling_amount:
                    moves.append(state.fold)
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)
            rng.choice(moves)()
    if lengths is not None:
        lengths.append(made / count)
    return count


def _open_spiel(count: int = 3000) -> int:
    rng = Random(0)
    game = pyspiel.load_game(
        "universal_poker(betting=nolimit,numPlayers=6,numRounds=4,blind=1 2 0 0 0 0,"
        "firstPlayer=3 1 1 1,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1,"
        "stack=200 200 200 200 200 200,bettingAbstraction=fullgame)"
    )
    for _ in range(count):
        state = game.new_initial_state()
        while not state.is_terminal():
            legal = state.legal_actions()
            if not state.is_chance_node():
                legal = legal[: 3 if legal[0] == 0 else 2]  # fold, call, and the smallest raise
            state.apply_action(rng.choice(legal))
        state.returns()
    return count


def beside_pokerkit(variant: Variant) -> Comparison:
    lookup()  # so that seven-card hands are ranked as they are once a table has been open a while
    ours: list[float] = []  # the bets and draws in a hand of each run, on average
    theirs: list[float] = []
    _ours(variant, ours)
    with warnings.catch_warnings(action="ignore"):  # PokerKit's, when it reshuffles
        times = race(partial(_ours, variant, ours), partial(in_pokerkit, variant, theirs))
    if abs(mean(ours) / mean(theirs) - 1) > _MOST_APART:
        raise AssertionError(f"the work differs: {mean(ours)} moves against {mean(theirs)}")
    return Comparison(f"six-seat hands, {variant.name}", "PokerKit", 15, *times)


def open_spiel_beside_pokerkit() -> Comparison:
    return Comparison(
        "  (OpenSpiel's C++ in our place)", "PokerKit", None, *race(_open_spiel, in_pokerkit)
    )


def replaying(files: Sequence[Path]) -> Comparison:
    def ours() -> int:
        verdicts = [result.verdict for path in files for result in replay_file(path)]
        if "refused" in verdicts:
            raise SystemExit("A hand was refused, so the two times would not be of the same work.")
        return len(verdicts)

    def theirs() -> int:
        count = 0
        for path in files:
            with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
                many = path.suffix == ".phhs"
                for history in HandHistory.load_all(file) if many else [HandHistory.load(file)]:
                    *_, _final_state = history
                    count += 1
        return count

    return Comparison(
        "reading and replaying real hands", "PokerKit", 5, *race(ours, theirs, rounds=3)
    )
