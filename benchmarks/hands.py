"""Whole hands: six seats of 200 chips at 1/2, each folding, calling or min-raising at random."""

import warnings
from collections.abc import Sequence
from pathlib import Path
from random import Random

import pyspiel
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

from benchmarks.timing import Comparison, race
from poker_plugin.engine.cards import DECK
from poker_plugin.engine.hand import deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.history.results import replay_file

_STACKS = (200,) * 6
_BLINDS = (Post("small_blind", 0, 1), Post("big_blind", 1, 2))


def _ours(count: int = 3000) -> int:
    rng, deck = Random(0), list(DECK)
    for _ in range(count):
        rng.shuffle(deck)
        hand, _events = deal(HOLDEM, PokerSetup(_STACKS, _BLINDS, 2, tuple(deck)))
        while turn := hand.turn:
            options = hand.options(turn[0])
            # At the showdown, show. Like the peers, nobody folds when a check is free.
            option = (
                options[0]
                if hand.showdown
                else rng.choice(options if options[1].min else options[1:])
            )
            hand, _events = hand.apply(turn[0], Action(option.verb, option.min))
        hand.payoffs()
    return count


def in_pokerkit(count: int = 200) -> int:
    rng = Random(0)
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (1, 2), 2)
    for _ in range(count):
        state = game(_STACKS, 6)
        while state.status:
            moves = [state.check_or_call]
            if state.checking_or_calling_amount:
                moves.append(state.fold)
            if state.can_complete_bet_or_raise_to():
                moves.append(state.complete_bet_or_raise_to)
            rng.choice(moves)()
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


def beside_pokerkit() -> Comparison:
    _ours()
    return Comparison("six-seat hands", "PokerKit", 15, *race(_ours, in_pokerkit))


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
