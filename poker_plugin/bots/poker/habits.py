"""Keeping count of how each player bets, and what the counts say about them."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from poker_plugin.bots.poker.turns import HUGE, Kind, Turn, turns, usual
from poker_plugin.bots.poker.view import Habits, HoldemView, Notes, Story
from poker_plugin.engine.cards import Cards

USUAL_HEFTS = 0.9, 0.45, 0.04  # of an ordinary player's bets, those that are at least of each size
_KEPT = 0.99  # of the Habits, after each hand: the last hundred hands matter most
_KEPT_OF_A_KIND = 0.985  # of the other counts, each time that one is added to
_DOUBT = 8  # ordinary decisions of each kind, which everyone is first credited with
# The share of all hands that were better than some shown cards, on a street; None if unknown.
Judge = Callable[[HoldemView, int, Cards], float | None]


class Tally(NamedTuple):
    """One kind of decision: what a player did, and what an ordinary one would have."""

    chances: float
    attacks: float  # bets and raises
    usual_attacks: float
    folds: float
    usual_folds: float
    middling: float  # the attacks of at least each `Turn.heft`
    big: float
    huge: float


# After the Habits, the notes have a Tally for each Kind. Then come pairs of what a player did and
# what anyone would: in standing pat, and in showing a weak hand after each `sort_of_bet`.
_FIRST, _WIDTH = len(Habits._fields), len(Tally._fields)
_PATS = _FIRST + len(Kind) * _WIDTH
_SHOWN = _PATS + 2
_BLANK = (0.0,) * (_SHOWN + 4 * 2)


class Read(NamedTuple):
    """Of a player. The first three are by Kind."""

    attack: tuple[float, ...]  # their odds of a bet or raise, over an ordinary player's
    fold: tuple[float, ...]  # the same for a fold
    hefts: tuple[tuple[float, ...], ...]  # as USUAL_HEFTS are
    lively: float  # from 0, for someone who never plays a hand, to 1
    snows: float  # the chance that they have nothing when they stand pat
    shown: Notes

    def bluffs(self, turn: Turn, guess: float) -> float:
        """The share of such bets that they make with any cards at all."""
        weak, by_chance = self.shown[2 * sort_of_bet(turn) :][:2]
        return min(1, (weak + 3 * guess) / (by_chance + 3))


def after_hand(story: Story, judge: Judge | None) -> tuple[Notes, ...]:
    """Everyone's notes, with this hand counted. It looks at no card that was not shown."""
    counts, view = [[*each, *_BLANK[len(each) :]] for each in story.notes], story.view(0)
    boldest: dict[int, Turn] = {}  # each seat's biggest bet
    for own in counts:
        own[:_FIRST] = [round(count * _KEPT, 2) for count in own[:_FIRST]]
    for turn in turns(view):
        deed, own = turn.deed, counts[turn.deed.seat]
        attacks, (attack, fold) = deed.chips > deed.owed, usual(turn, view.limit)
        if deed.owed:
            own[2 if attacks else deed.verb == "call"] += 1
        elif deed.verb != "fold":
            own[3 + attacks] += 1
        own[5] += deed.chips - deed.owed > 2 * (deed.pot + deed.owed)
        heft = turn.heft
        hefts = [
            attacks * each if heft is None else heft > at for at, each in enumerate(USUAL_HEFTS)
        ]
        did = Tally(1, attacks, attack, deed.verb == "fold", fold, *hefts)
        _count(own, _FIRST + turn.kind * _WIDTH, did)
        if attacks and deed.chips >= boldest.get(deed.seat, turn).deed.chips:
            boldest[deed.seat] = turn
    for own, drew in zip(counts, view.drew, strict=True):
        for number, cards in enumerate(drew):
            _count(own, _PATS, (not cards, min(0.5, 0.12 + 0.14 * number)))
    for seat, bet in boldest.items():
        if judge and (place := _place_shown(story, view, bet, judge)) is not None:
            often = shifted(usual(bet, view.limit)[0], read_of(story.notes[seat]).attack[bet.kind])
            honest = min(0.95, 0.1 + 1.2 * often)
            _count(counts[seat], _SHOWN + 2 * sort_of_bet(bet), (place > honest, 1 - honest))
    return tuple(map(tuple, counts))


def sort_of_bet(turn: Turn) -> int:
    """Or a few cheap bluffs would buy calls for a huge bet."""
    return 2 * bool(turn.deed.street) + (turn.heft == HUGE)


def shifted(chance: float, odds: float) -> float:
    """With its odds multiplied."""
    return chance * odds / (1 - chance + chance * odds)


@lru_cache(maxsize=64)
def read_of(notes: Notes) -> Read:
    """Where a kind of decision is rare, what they do in the others counts for something."""
    notes += _BLANK[len(notes) :]
    kinds = [Tally(*notes[at : at + _WIDTH]) for at in range(_FIRST, _PATS, _WIDTH)]
    whole = Tally(*map(sum, zip(*kinds, strict=True)))
    bold = _odds(whole.attacks, whole.usual_attacks, whole.chances, 1) ** 0.5
    meek = _odds(whole.folds, whole.usual_folds, whole.chances, 1) ** 0.5
    hefts = _hefts(whole, USUAL_HEFTS, 4)
    entering = Tally(*map(sum, zip(*kinds[: Kind.RERAISED], strict=True)))
    played, usually = entering.chances - entering.folds, entering.chances - entering.usual_folds
    pats, usual_pats = notes[_PATS:_SHOWN]
    return Read(
        tuple([_odds(each.attacks, each.usual_attacks, each.chances, bold) for each in kinds]),
        tuple([_odds(each.folds, each.usual_folds, each.chances, meek) for each in kinds]),
        tuple([_hefts(each, hefts, 2) for each in kinds]),
        min(1, 2.5 * max(0.1, played + 0.2) / (usually + 0.2)),
        max(0.08, 1 - (usual_pats + 1) / (pats + 1)),
        notes[_SHOWN:],
    )


def _place_shown(story: Story, view: HoldemView, bet: Turn, judge: Judge) -> float | None:
    """Of a bettor who was called. One who mucks a last bet unseen had nothing."""
    hand, seat, street = story.hand, bet.deed.seat, bet.deed.street
    if not hand.showdown or len(hand.round.live) < 2:
        return None
    if seat in hand.showdown.shown:
        return judge(view._replace(seat=seat), street, hand.seat_view(seat).cards)
    was_last = street + 1 == len(view.variant.streets) and hand.round.standing.aggressor == seat
    return 1 if was_last and seat in hand.showdown.mucked else None


def _odds(did: float, usually: float, chances: float, guess: float) -> float:
    ordinary = min(0.98, max(0.02, (usually + 0.03) / (chances + 0.1)))
    rate = (did + _DOUBT * shifted(ordinary, guess)) / (chances + _DOUBT)
    return min(40, rate / max(1 - rate, 1e-3) * (1 - ordinary) / ordinary)


def _hefts(tally: Tally, guess: Sequence[float], doubt: int) -> tuple[float, ...]:
    counts = zip((tally.middling, tally.big, tally.huge), guess, strict=True)
    return tuple([min(1, (n + doubt * each) / (tally.attacks + doubt)) for n, each in counts])


def _count(notes: list[float], start: int, did: Sequence[float]) -> None:
    for at, count in enumerate(did, start):
        notes[at] = round(notes[at] * _KEPT_OF_A_KIND + count, 2)
