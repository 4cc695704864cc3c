import re
import subprocess
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pytest

from poker_plugin.engine.house import HOUSE, PLAYER
from poker_plugin.engine.protocol import EVERYONE, Action, Event, Option, Refusal
from poker_plugin.games.one_card.game import OneCard
from poker_plugin.games.pai_gow.game import PaiGow
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.testing import check_game

GAMES = {
    **{name: name for name in ("holdem", "one-card", "stay-or-fold", "pai-gow")},
    "a class": StayOrFold,
    "the classic dealer": OneCard(dealer="classic", stake=5),
    "a large prize": StayOrFold(costs=(40, 1, 100, 7, 60), prize=999),
    "a tiny prize": StayOrFold(prize=1),
    "fouls that lose": PaiGow(foul="loses"),
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_games_pass(game):
    assert check_game(game, hands=50, seed=1) is None


class Sound:
    """A hand of one-card poker, for a subclass to spoil."""

    def __init__(self, hand):
        self.hand = hand

    def __getattr__(self, name):
        return getattr(self.hand, name)

    def apply(self, seat, action):
        hand, events = self.hand.apply(seat, action)
        return type(self)(hand), self.tell(events)

    def tell(self, events):
        return events


def spoilt(fault):
    @dataclass(frozen=True)
    class Spoilt(OneCard):
        def deal(self, setup):
            hand, events = super().deal(setup)
            return fault(hand), fault(hand).tell(events)

    return Spoilt


class Rake(Sound):
    def payoffs(self):
        won, lost = self.hand.payoffs()
        return won - 1, lost


class PaysOtherThanItShows(Sound):
    def payoffs(self):
        return 0, 0


class PotShrinks(Sound):
    def view(self, seat):
        return self.hand.view(seat)._replace(pot=0)


class LosesMoreThanTheStack(Sound):
    def payoffs(self):
        chips = self.setup.stacks[PLAYER] + 1
        return -chips, chips


class LendsChips(Sound):
    def view(self, seat):
        view = self.hand.view(seat)
        player, house = view.seats
        return view._replace(seats=(player._replace(stack=-1), house))


class AlwaysChecksByDefault(Sound):
    def default(self, seat):
        return Action("check")


class OffersARaise(Sound):
    def options(self, seat):
        return (*self.hand.options(seat), Option("raise", 1, 2)) if seat in self.turn else ()


class CapsABetSilently(Sound):
    def apply(self, seat, action):
        if action.verb == "bet" and type(action.amount) is int:
            action = Action("bet", min(action.amount, self.cap))
        return super().apply(seat, action)


class LetsAnyoneMove(Sound):
    def apply(self, seat, action):
        return super().apply(self.turn[0] if self.turn else seat, action)


class NeverEnds(Sound):
    def apply(self, seat, action):
        super().apply(seat, action)
        return self, ()


class CountsItsCalls(Sound):
    calls = count()

    def tell(self, events):
        return (*events, Event("tick", None, next(self.calls)))


class ChangesItself(Sound):
    def apply(self, seat, action):
        self.hand, events = self.hand.apply(seat, action)
        return self, events


class Crashes(Sound):
    def payoffs(self):
        return 1 // 0


class ShowsWatchersTooMuch(Sound):
    def view(self, seat):
        return self.hand.view(HOUSE if seat is None else seat)._replace(seat=seat)


class TellsEveryone(Sound):
    def tell(self, events):
        return tuple(event._replace(audience=EVERYONE) for event in events)


class HintsInAnEvent(Sound):
    def tell(self, events):
        return (*events, Event("rank", PLAYER, self.card(PLAYER) >> 2))


class HintsInTheView(Sound):
    def view(self, seat):
        view = self.hand.view(seat)
        return view._replace(min_bet=self.card(PLAYER)) if seat is None else view


class HintsInTheOptions(Sound):
    def options(self, seat):
        return self.hand.options(seat)[:: 1 if self.card(seat) > 26 else -1]


class PeeksForTheDefault(Sound):
    def default(self, seat):
        ahead = self.card(seat) > self.card(1 - seat)
        return Action("call") if self.bet and ahead else self.hand.default(seat)


FAULTS = {
    Rake: "zero sum.*payoffs are",
    PaysOtherThanItShows: "zero sum.*payoffs leave",
    PotShrinks: "zero sum.*a pot of 0",
    LosesMoreThanTheStack: "no overdraft.*payoffs leave",
    LendsChips: "no overdraft.*sees stacks",
    AlwaysChecksByDefault: "legal defaults",
    OffersARaise: "legal options",
    CapsABetSilently: "illegal actions.*bet",
    LetsAnyoneMove: "illegal actions",
    NeverEnds: "hands end",
    CountsItsCalls: "replay.*played again",
    ChangesItself: "replay.*changed the hand",
    Crashes: "no errors.*ZeroDivisionError",
    ShowsWatchersTooMuch: "secrecy.*a watcher gets .s in their view",
    TellsEveryone: "secrecy.*in their events",
    HintsInAnEvent: "secrecy.*gets events",
    HintsInTheView: "secrecy.*a watcher gets view",
    HintsInTheOptions: "secrecy.*gets options",
    PeeksForTheDefault: "secrecy.*gets default",
}


@pytest.mark.parametrize(("fault", "words"), FAULTS.items(), ids=[f.__name__ for f in FAULTS])
def test_a_planted_fault_is_caught_and_named(fault, words):
    with pytest.raises(AssertionError, match=f"fails '{words}"):
        check_game(spoilt(fault))


def test_the_hand_that_the_faults_are_planted_in_is_sound():
    assert check_game(spoilt(Sound), hands=50) is None


def test_a_house_that_makes_an_illegal_move_is_caught():
    class Reckless(OneCard):
        def house_move(self, view, options, rng):
            return Action("bet", 10**6)

    with pytest.raises(AssertionError, match=r"legal options.*the house's move"):
        check_game(Reckless)


def test_a_leak_of_another_players_split_is_caught():
    class Blurts(Sound):
        def apply(self, seat, action):
            hand, events = super().apply(seat, action)
            return hand, (*events, Event("low_card", seat, min(action.cards)))

    class Careless(PaiGow):
        def deal(self, setup):
            hand, events = super().deal(setup)
            return Blurts(hand), events

    with pytest.raises(AssertionError, match=r"secrecy.*low_card"):
        check_game(Careless)


def test_a_failure_gives_the_seed_and_the_moves_and_can_be_repeated():
    reports = set()
    for _ in range(2):
        with pytest.raises(AssertionError) as failure:
            check_game(spoilt(PeeksForTheDefault), seed=42)
        reports.add(str(failure.value))
    (report,) = reports
    assert re.search(r"in hand \d+ of seed 42: .*\nSet-up: .*\nMoves: seat \d bet \d+$", report)


def test_a_set_up_that_is_refused_is_a_failure():
    class Unready(StayOrFold):
        def deal(self, setup):
            raise Refusal("bad_stacks")

    with pytest.raises(AssertionError, match=r"no errors.*bad_stacks"):
        check_game(Unready)


def test_what_is_not_a_game_or_a_number_of_hands_is_refused():
    with pytest.raises(ValueError, match="choose from holdem"):
        check_game("snap")
    with pytest.raises(TypeError, match="takes a Game"):
        check_game(dict)
    with pytest.raises(ValueError, match="above zero"):
        check_game("holdem", hands=0)


SCRIPT = """
import sys
from poker_plugin.games.stay_or_fold.game import StayOrFold
from poker_plugin.testing import check_game

class Blind(StayOrFold):
    def may_see(self, hand, seat):
        return ()

check_game("one-card", hands=20)
check_game("stay-or-fold", hands=20)
print(sorted({"django", "evennia", "numpy", "scipy"} & set(sys.modules)))
check_game(Blind)
"""


def test_it_works_when_optimised_and_neither_it_nor_the_matches_need_django_or_numpy():
    run = subprocess.run(
        [sys.executable, "-O", "-c", SCRIPT],
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert run.stdout == "[]\n"
    assert "AssertionError: Blind fails 'secrecy'" in run.stderr
