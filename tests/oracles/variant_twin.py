"""The same random hand of any variant in our engine and in PokerKit, compared at every decision.

PokerKit is dealt the cards that we dealt. A difference passes only in the very situation of a known
departure, each of which has a test in test_departures.py or test_variant_departures.py.
To compare many hands of each game: python -m tests.oracles.variant_twin 2000
"""

import sys
import warnings
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pokerkit
from pokerkit import Automation, Mode

from poker_plugin.engine import format_cards
from poker_plugin.engine.betting import Limit
from poker_plugin.engine.layout import PokerSetup
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Action
from poker_plugin.games.poker.variants import OMAHA_HI_LO, VARIANTS
from tests.engine.variant_hands import forced_bets
from tests.oracles.twin import Disagreement

GAMES = {**VARIANTS, "omaha-hi-lo-pot-limit": replace(OMAHA_HI_LO, limit=Limit.POT_LIMIT)}
_BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}
_AUTOMATIC = tuple(set(Automation) - _BY_HAND)
_BLINDS, _LIMITS, _STUD = (0, (5, 10), 10), (0, (5, 10), 10, 20), (1, 3, 10, 20)
_THEIRS = {
    "holdem": (pokerkit.NoLimitTexasHoldem, _BLINDS),
    "omaha": (pokerkit.PotLimitOmahaHoldem, _BLINDS),
    "omaha-hi-lo": (pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter, _LIMITS),
    "stud": (pokerkit.FixedLimitSevenCardStud, _STUD),
    "stud-hi-lo": (pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter, _STUD),
    "razz": (pokerkit.FixedLimitRazz, _STUD),
    "five-card-draw": (pokerkit.NoLimitDeuceToSevenLowballSingleDraw, _BLINDS),
    "single-draw": (pokerkit.NoLimitDeuceToSevenLowballSingleDraw, _BLINDS),
    "triple-draw": (pokerkit.FixedLimitDeuceToSevenLowballTripleDraw, _LIMITS),
    "badugi": (pokerkit.FixedLimitBadugi, _LIMITS),
}


def their_game(variant, count):
    if variant.name == "short-deck":
        # Heads-up, PokerKit reads its list of blinds backwards.
        kind, stakes = pokerkit.NoLimitShortDeckHoldem, (1, {-1 if count > 2 else 0: 10}, 10)
    elif variant == GAMES["omaha-hi-lo-pot-limit"]:
        kind, stakes = _THEIRS["omaha"]
    else:
        kind, stakes = _THEIRS[variant.name]
    game = kind(_AUTOMATIC, True, *stakes, mode=Mode.CASH_GAME)
    if variant.name == "five-card-draw":
        game.hand_types = (pokerkit.StandardHighHand,)
    if variant.name == "omaha-hi-lo":
        game.hand_types = _THEIRS[variant.name][0].hand_types
    if variant.limit is Limit.FIXED_LIMIT:
        game.betting_structure = pokerkit.BettingStructure.FIXED_LIMIT  # not so in its Omaha hi-lo
        # The cap is a house's choice. PokerKit counts the opening bet towards it.
        game.streets = tuple(
            replace(street, max_completion_betting_or_raising_count=5 if at else 4)
            for at, street in enumerate(game.streets)
        )
    return game


class Choice(NamedTuple):
    seat: int
    stay: tuple[str, int]  # bring, call or draw, and the chips or the most cards
    bets: tuple[tuple[int, int], ...] = ()  # each range of a bet or raise
    folds: bool = True


class VariantTwin:
    """A hand in both engines. The small bet is 10, with blinds of 5 and 10 or an ante of 1."""

    def __init__(self, variant, setup):
        self.variant, count = variant, len(setup.stacks)
        self.ours, events = Poker(variant).deal(setup)
        self.blinds = [event.amount for event in events if event.kind.endswith("_blind")]
        self.moves = []  # of this round: the seat, the verb and the amount
        self.theirs = their_game(variant, count)(setup.stacks, count)
        self._catch_up()

    def play(self, action):
        verb, state, street = action.verb, self.theirs, self.ours.layout.street
        self.moves.append((seat := self.ours.turn[0], verb, action.amount))
        self.ours, _ = self.ours.apply(seat, action)
        if verb == "draw":
            state.stand_pat_or_discard(_text(action.cards))
        elif verb in ("bet", "raise"):
            state.complete_bet_or_raise_to(action.amount)
        else:
            {"fold": state.fold, "bring": state.post_bring_in}.get(verb, state.check_or_call)()
        if verb == "draw" or self.ours.layout.street > street:
            self.moves = []
        self._catch_up()

    def check_theirs(self):
        self.theirs.check_or_call()
        self._catch_up()

    def our_choice(self):
        if self.ours.showdown:
            return None
        folds = self.ours.choices[0].verb == "fold"
        (verb, _least, most), *bets = self.ours.choices[folds:]
        stay = "call" if verb == "check" else verb, most
        return Choice(self.ours.turn[0], stay, tuple(bet[1:] for bet in bets), folds)

    def their_choice(self):
        state = self.theirs
        if (seat := state.stand_patter_or_discarder_index) is not None:
            return Choice(seat, ("draw", len(state.hole_cards[seat])), folds=False)
        if state.actor_index is None:
            return None
        least = state.min_completion_betting_or_raising_to_amount
        bets = ((least, state.max_completion_betting_or_raising_to_amount),) if least else ()
        if bring_in := state.effective_bring_in_amount:
            return Choice(state.actor_index, ("bring", bring_in), bets, state.can_fold())
        stay = "call", state.checking_or_calling_amount
        return Choice(state.actor_index, stay, bets, state.can_fold())

    def payoffs(self):
        return list(self.ours.payoffs()), list(self.theirs.payoffs)

    def wants_a_card_each(self):
        """Whether PokerKit would deal a card of their own to those who share one of ours."""
        common = self.ours.board and not self.variant.board_cards
        seat = self.theirs.hole_dealee_index
        return bool(common) and seat is not None and len(self.theirs.hole_cards[seat]) == 6

    def _catch_up(self):
        """Show down a hand with no more betting, and deal PokerKit what we have dealt."""
        while self.ours.showdown and self.ours.turn:
            seat = self.ours.turn[0]
            self.ours, _ = self.ours.apply(seat, Action(self.ours.options(seat)[0].verb))
        state, layout = self.theirs, self.ours.layout
        while state.status and not self.wants_a_card_each():
            if state.can_burn_card("??"):
                state.burn_card("??")
            elif (seat := state.hole_dealee_index) is not None:
                held = {repr(card) for card in state.hole_cards[seat]}
                new = [card for card in layout.hands[seat] if _text([card]) not in held]
                state.deal_hole(_text(new[: len(state.hole_dealing_statuses[seat])]), seat)
            elif count := state.board_dealing_count:
                state.deal_board(_text(layout.board[len(state.board_cards) :][:count]))
            else:
                return


def _text(cards):
    return format_cards(cards).replace(" ", "")


def departure(twin):
    """The known departure that explains why the two choices differ, if there is one."""
    ours, theirs, state = twin.our_choice(), twin.their_choice(), twin.theirs
    if twin.wants_a_card_each():
        return "folded hands dealt again"
    with_chips = sum(map(all, zip(state.stacks, state.statuses, strict=True)))
    if theirs and theirs.stay == ("call", 0) and with_chips == 1:
        return "needless check"
    if ours is None or theirs is None:
        return None
    first = twin.ours.layout.street == 0
    if first and twin.variant.has_button and max(state.bets) < 10:
        return "short big blind"
    if ours.seat != theirs.seat:
        return None
    if ours.stay != theirs.stay:
        short = first and not twin.variant.has_button and 0 < max(state.bets) < 3
        return "short bring-in" if short else None
    if ours.folds != theirs.folds:
        passed = ours.stay[0] == "bring" and not state.stacks[state.opener_index]
        return "all-in low card" if passed and ours.folds else None
    if ours.stay[0] == "bring":
        others = [state.stacks[seat] for seat in state.actor_indices if seat != ours.seat]
        needless = min(state.stacks[ours.seat], max(others)) <= 3
        return "needless completion" if needless and not ours.bets else None
    return _raising_departure(twin, ours, theirs, with_chips)


def _raising_departure(twin, ours, theirs, with_chips):
    variant, street, state = twin.variant, twin.ours.layout.street, twin.theirs
    blind = 10 * (variant.has_button and not street)
    prices = [blind, *(chips for _, verb, chips in twin.moves if verb in ("bet", "raise"))]
    raises = [after - before for before, after in pairwise(prices)]
    size, owed = state.street.min_completion_betting_or_raising_amount, ours.stay[1]
    full_raise = max([size, *raises])
    # PokerKit measures the first raise from what the big blind could pay.
    first_raise = raises[0] + 10 - max(twin.blinds, default=0) if blind and raises else 0
    if state.completion_betting_or_raising_amount == first_raise > max(raises, default=0):
        return "short big blind"
    if variant.limit is Limit.FIXED_LIMIT:
        if min(raises, default=size) < size:
            return "fixed-limit all-in"
        if len(ours.bets) == 2 and ours.bets[:1] == theirs.bets:
            paired = any(up[1:] and up[0] >> 2 == up[1] >> 2 for up in twin.ours.layout.up)
            return "open pair" if (variant.name, street, paired) == ("stud", 1, True) else None
        if not theirs.bets and not street and not blind and len(raises) == 4:
            return "completion in the cap"
        return "heads-up cap" if len(raises) >= 5 - bool(blind) and with_chips == 2 else None
    if not ours.bets and owed < full_raise and any(ours.seat == move[0] for move in twin.moves):
        return "short all-in reopens"
    if not theirs.bets and owed >= full_raise > max(raises[-2:], default=full_raise):
        return "short all-ins add up"
    if variant.limit is Limit.POT_LIMIT and blind and ours.bets and theirs.bets:
        least, most = (a - b for a, b in zip(ours.bets[0], theirs.bets[0], strict=True))
        return "short blinds in the pot" if 0 == least < most <= 15 - sum(twin.blinds) else None
    return None


def random_twin(variant, rng):
    count = rng.choice([variant.max_seats, *[rng.randint(2, variant.max_seats)] * 3])
    tops = rng.choice([[12, 40, 150, 600, 600, 600], [600]])
    stacks = tuple(rng.randint(top // 12, top) for top in rng.choices(tops, k=count))
    # Half of the decks start with the aces and few other ranks, for lows and split pots.
    cards, top = sorted(variant.deck, key=lambda card: (card + 4) % 52), rng.choice([52, 28])
    first, rest = cards[:top], cards[top:]
    deck = (*rng.sample(first, len(first)), *rng.sample(rest, len(rest)))
    setup = PokerSetup(stacks, forced_bets(variant, count), 10, deck, variant.limit, bring_in=3)
    return VariantTwin(variant, setup._replace(reshuffles=Poker(variant).reshuffles(rng)))


def compare(variant, seed):
    """The departures that a hand met, and how it ended."""
    rng = Random(seed)
    twin, met = random_twin(variant, rng), set()
    mood = rng.choice([(2, 6, 2), (2, 6, 2), (1, 40, 2), (1, 4, 6)])
    while True:
        ours, theirs = twin.our_choice(), twin.their_choice()
        if ours != theirs or twin.wants_a_card_each():
            if not (name := departure(twin)):
                raise Disagreement(f"{variant.name}, seed {seed}: ours {ours}, PokerKit's {theirs}")
            met.add(name)
            if name == "needless check":
                twin.check_theirs()
                continue
        if ours is None and not twin.theirs.status:
            shown = {"shown down"} if len(twin.ours.round.live) > 1 else set()
            return met | shown | {compare_payoffs(twin, f"{variant.name}, seed {seed}")}
        if not (moves := _open_to_both(rng, twin, ours, theirs, mood)):
            return met | {"cannot go on in both"}
        twin.play(rng.choice(moves))


def _open_to_both(rng, twin, ours, theirs, mood):
    """Each as often as the mood has it for folding, staying in and betting."""
    if not ours or not theirs or ours.seat != theirs.seat:
        return []
    (verb, amount), (folding, staying, betting) = ours.stay, mood
    if verb == "draw":
        cards = rng.sample(twin.ours.layout.hands[ours.seat], rng.randint(0, amount))
        return [Action(verb, cards=tuple(cards))]
    moves = [Action("fold")] * folding * all([ours.folds, theirs.folds, amount, theirs.stay[1]])
    if ours.stay == theirs.stay:
        moves += [Action(verb if amount else "check")] * staying
    if ours.bets and theirs.bets:
        leasts, mosts = zip(ours.bets[0], theirs.bets[0], strict=True)
        least, most = max(leasts), min(mosts)
        if least <= most:
            size = rng.choice([least, least, least, most, rng.randint(least, most)])
            moves += [Action(twin.ours.choices[-1].verb, size)] * betting
    return moves


def compare_payoffs(twin, where=""):
    ours, theirs = twin.payoffs()
    if ours == theirs:
        return "payoffs agree"
    showdown, layout = twin.ours.showdown, twin.ours.layout
    several = len(showdown.pots) > 1 or any(won.shared for won in showdown.awards)
    # Those who had a part of a pot may differ by less than a chip for each such part.
    parts = [won.seat for won in showdown.awards if won.shared or (won.half and several)]
    allowed = Counter({seat: len(parts) - 1 for seat in parts})
    gaps = [abs(a - b) for a, b in zip(ours, theirs, strict=True)]
    if all(gap <= allowed[seat] for seat, gap in enumerate(gaps)):
        return "odd chips"
    lows = {seat for seat in showdown.shown if any(layout.made(seat)[1:])}
    for chips, seats in showdown.pots:
        if lows and lows.isdisjoint(seats):
            allowed.update(dict.fromkeys(seats, chips // 2 + 1))
    if all(gap <= allowed[seat] for seat, gap in enumerate(gaps)):
        return "low half without a low"
    raise Disagreement(f"{where}: we pay {ours}, PokerKit {theirs}")


def tally(variant, seeds):
    with warnings.catch_warnings(action="ignore"):
        return Counter(name for seed in seeds for name in compare(variant, seed))


if __name__ == "__main__":
    hands, total = int(sys.argv[1]), Counter()
    for game in sys.argv[2:] or GAMES:
        total += (counts := tally(GAMES[game], range(hands)))
        print(
            f"{game}:", ", ".join(f"{n:,} {name}" for name, n in counts.most_common()), flush=True
        )
    print(f"{hands:,} hands of each, and no difference but the known ones:")
    for name, count in total.most_common():
        print(f"{count:>9,}  {name}")
