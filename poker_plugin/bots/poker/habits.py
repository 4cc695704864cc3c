"""Keeping count of how each player bets, and what the counts say about them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.bots.poker.genome import HoldemGenome
from poker_plugin.bots.poker.turns import Kind, turns, usual
from poker_plugin.bots.poker.view import Habits, HoldemView, Notes

_KEPT = 0.99  # of the Habits, after each hand: the last hundred hands matter most
_KEPT_OF_A_KIND = 0.985  # of a Tally, after each decision of its kind
_DOUBT = 8  # ordinary decisions of each kind, which everyone is first credited with
_HUGE_BETS = 0.04  # of an ordinary player's


class Tally(NamedTuple):
    """One kind of decision: what a player did, and what an ordinary one would have."""

    chances: float
    attacks: float  # bets and raises, or at a draw the times that they stood pat
    usual_attacks: float
    folds: float
    usual_folds: float
    huge: float  # of the attacks


_TALLIES = len(Kind) + 1  # the last is of draws
_FIRST, _WIDTH = len(Habits._fields), len(Tally._fields)
_BLANK = (0.0,) * (_FIRST + _TALLIES * _WIDTH)


class Read(NamedTuple):
    """Of a player. The first three are by Kind."""

    attack: tuple[float, ...]  # their odds of a bet or raise, over an ordinary player's
    fold: tuple[float, ...]  # the same for a fold
    huge: tuple[float, ...]  # the share of their bets that are huge
    lively: float  # from 0, for someone who never plays a hand, to 1
    snows: float  # the chance that they have nothing when they stand pat


def after_hand(view: HoldemView) -> tuple[Notes, ...]:
    """Everyone's notes, with this hand counted. No card is looked at."""
    counts = [[*each, *_BLANK[len(each) :]] for each in view.notes]
    for own in counts:
        own[:_FIRST] = [round(count * _KEPT, 2) for count in own[:_FIRST]]
    for turn in turns(view):
        deed, own = turn.deed, counts[turn.deed.seat]
        if deed.owed:
            own[("fold", "call").index(deed.verb) if deed.chips <= deed.owed else 2] += 1
        elif deed.verb != "fold":
            own[3 if deed.verb == "check" else 4] += 1
        own[5] += deed.chips - deed.owed > 2 * (deed.pot + deed.owed)
        attack, fold = usual(turn, view.limit)
        did = Tally(1, deed.chips > deed.owed, attack, deed.verb == "fold", fold, turn.is_huge)
        _count(own, turn.kind, did)
    for own, drew in zip(counts, view.drew, strict=True):
        for number, cards in enumerate(drew):
            _count(own, len(Kind), Tally(1, not cards, min(0.5, 0.12 + 0.14 * number), 0, 0, 0))
    return tuple(map(tuple, counts))


def shifted(chance: float, odds: float) -> float:
    """With its odds multiplied."""
    return chance * odds / (1 - chance + chance * odds)


@lru_cache(maxsize=128)
def read_of(genome: HoldemGenome, notes: Notes) -> Read:
    """Where a kind of decision is rare, what they do in the others counts for something."""
    notes += _BLANK[len(notes) :]
    *kinds, draws = (Tally(*notes[at : at + _WIDTH]) for at in range(_FIRST, len(notes), _WIDTH))
    whole = Tally(*map(sum, zip(*kinds, strict=True)))
    bold = _odds(whole.attacks, whole.usual_attacks, whole.chances, 1) ** 0.5
    meek = _odds(whole.folds, whole.usual_folds, whole.chances, 1) ** 0.5
    huge = (whole.huge + 4 * _HUGE_BETS) / (whole.attacks + 4)
    folds = [_odds(each.folds, each.usual_folds, each.chances, meek) for each in kinds]
    entering = Tally(*map(sum, zip(*kinds[: Kind.RERAISED], strict=True)))
    played, usually = entering.chances - entering.folds, entering.chances - entering.usual_folds
    return Read(
        tuple(
            _odds(each.attacks, each.usual_attacks, each.chances, bold)
            ** genome.adapt_to_aggression
            for each in kinds
        ),
        tuple(
            odds ** (genome.adapt_to_folding if odds > 1 else genome.adapt_to_calling)
            for odds in folds
        ),
        tuple(
            _HUGE_BETS
            + genome.adapt_to_overbets * ((each.huge + 2 * huge) / (each.attacks + 2) - _HUGE_BETS)
            for each in kinds
        ),
        min(1, 2.5 * (played + 0.2) / (usually + 0.2)),
        max(0.08, 1 - (draws.usual_attacks + 1) / (draws.attacks + 1)),
    )


def _odds(did: float, usually: float, chances: float, guess: float) -> float:
    ordinary = min(0.98, max(0.02, (usually + 0.03) / (chances + 0.1)))
    rate = (did + _DOUBT * shifted(ordinary, guess)) / (chances + _DOUBT)
    return min(40, rate / (1 - rate) * (1 - ordinary) / ordinary)


def _count(notes: list[float], tally: int, did: Sequence[float]) -> None:
    for at, count in enumerate(did, _FIRST + tally * _WIDTH):
        notes[at] = round(notes[at] * _KEPT_OF_A_KIND + count, 2)
