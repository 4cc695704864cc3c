"""Poker between people, on the contract that all games share."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from math import factorial
from random import Random
from typing import ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards
from poker_plugin.engine.game import Game
from poker_plugin.engine.hand import PokerHand, deal
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.protocol import Action, Events, Option, Position, Refusal
from poker_plugin.engine.requests import CardNamed, Request
from poker_plugin.engine.variant import Forced, Variant

_bare = cache(Action)  # a table keeps each move of its hand, and most are one of three
_orders_of = cache(factorial)


@dataclass(frozen=True)
class Poker(Game[PokerSetup, PokerHand]):
    name: ClassVar[str] = "poker"

    variant: Variant

    @property
    def packs(self) -> tuple[Cards, ...]:  # type: ignore[override]  # it depends on the variant
        return (self.variant.deck,)

    def deal(self, setup: PokerSetup) -> tuple[PokerHand, Events]:
        return deal(self.variant, setup)

    def reshuffles(self, rng: Random) -> tuple[int, ...]:
        """For a set-up. Each draw has its own, or one would tell how the next will fall."""
        orders = _orders_of(len(self.variant.deck))
        return tuple([rng.randrange(orders) for _ in range(self.variant.draws)])

    def action_requested(self, hand: PokerHand, seat: Position, request: Request) -> Action:
        verb, options = request.verb, {option.verb: option for option in hand.options(seat)}
        if not options:
            raise Refusal("not_your_turn")
        if request.typed and verb not in ("bet", "raise", "call", "draw", "bring"):
            raise Refusal("no_arguments", verb=verb, typed=request.typed)
        if "muck" in options:
            if verb not in ("show", "muck", "fold"):
                raise Refusal("betting_over")
            return Action("show" if verb == "show" else "muck")
        if "draw" in options:
            if verb != "draw":
                raise Refusal("draw_first")
            return Action(verb, cards=_discards(hand.layout.hands[seat], request))
        if "bring" in options and verb in ("fold", "check", "call") and verb not in options:
            raise Refusal("bring_first")
        if verb == "allin":
            return _all_in(hand, seat)
        if verb in ("bet", "raise"):
            return _all_in(hand, seat) if request.word == "all" else _bet(hand, seat, request)
        if verb != "draw":
            request.check_understood()
        chips = hand.round.stacks[seat] if request.word == "all" else request.chips
        return _bare(verb) if chips is None else Action(verb, chips)

    def may_see(self, hand: PokerHand, seat: Position | None) -> Cards:
        """The variant's streets say which cards are face up, whatever the layout has turned up."""
        layout, shown = hand.layout, hand.showdown.shown if hand.showdown else ()
        streets = self.variant.streets[: layout.street + 1]
        face_up = [up for each in streets for up in [False] * each.down + [True] * each.up]
        common = len(face_up) - max(map(len, layout.hands))
        known = [*layout.board[: self.variant.board_by_street[layout.street] + common]]
        for other, cards in enumerate(layout.hands):
            known += cards[: len(face_up)] if other in (seat, *shown) else compress(cards, face_up)
        # The move that ends a draw also takes its maker's discards out of their hand.
        return (*known, *(() if seat is None else layout.thrown[seat]))

    def random_setup(self, deck: Cards, rng: Random) -> PokerSetup:
        count, blind = rng.randint(2, self.variant.max_seats), rng.choice([2, 5, 100])
        # Some stacks cannot even pay the forced bets.
        stacks = tuple([rng.randint(1, blind * rng.choice([2, 20, 200])) for _ in range(count)])
        ante = rng.choice([0 if self.variant.has_button else 1, rng.randint(1, blind)])
        small, big = (1, 0) if count == 2 else (0, 1)
        posts = [Post("ante", seat, ante) for seat in range(count) if ante]
        if self.variant.forced is Forced.BUTTON_BLIND:
            posts.append(Post("button_blind", count - 1, blind))
        elif self.variant.has_button:
            posts += [Post("small_blind", small, blind // 2), Post("big_blind", big, blind)]
            if count > 2 and rng.random() < 0.2:  # someone is back after missing the blinds
                posts.append(Post("live_post", rng.randrange(2, count), blind))
        setup = PokerSetup(stacks, tuple(posts), blind, deck, rng.choice(list(Limit)))
        bring_in = 0 if self.variant.has_button else rng.randint(1, blind)
        return setup._replace(bring_in=bring_in, reshuffles=self.reshuffles(rng))


def _bet(hand: PokerHand, seat: Position, request: Request) -> Action:
    """`bet` and `raise` stand for each other; the amount is the total for this round."""
    verb, least, most = _open_bet(hand, seat)
    request.check_understood()
    price = hand.round.bets[seat] + _owed(hand)
    if request.share == 1 and hand.setup.limit is Limit.POT_LIMIT:
        return Action(verb, most)  # which also counts short and missing blinds
    if request.share:
        total = price + int(request.share * (hand.pot + _owed(hand)))
        if hand.setup.limit is Limit.FIXED_LIMIT and total < most:
            total = least  # there is nothing between two fixed sizes
        return Action(verb, min(max(total, least), most))
    base = price if request.by else 0
    # With no blinds, the small bet stands for the big one, as it does in a table's settings.
    if (multiple := request.multiple_of(price, hand.setup.min_bet)) is not None:
        total = base + multiple
        if hand.setup.limit is Limit.FIXED_LIMIT and least < most:
            return Action(verb, total)  # the hand's own refusal names both sizes
        if not least <= total <= most:
            key = "multiple_fixed" if least == most else "multiple_range"
            raise Refusal(key, amount=total, least=least, most=most)
        return Action(verb, total)
    if request.chips is None:
        return Action(verb, request.end_of(least, most))
    return Action(verb, base + request.chips)


def _all_in(hand: PokerHand, seat: Position) -> Action:
    """The whole stack, or as much of it as anybody could match."""
    stack = hand.round.stacks[seat]
    stay = _option(hand, "call", "bring")
    if stay and (stay.min == stack or not _has_rivals(hand, seat, stay.min)):
        return Action(stay.verb)
    bet = _open_bet(hand, seat)
    if bet.max < stack + hand.round.bets[seat]:
        raise Refusal("all_in_over_limit", limit=hand.setup.limit.value)
    return Action(bet.verb, bet.max)


def _open_bet(hand: PokerHand, seat: Position) -> Option:
    """From the least to the most, even where only those two are allowed."""
    if bet := _option(hand, "bet", "raise"):
        return bet._replace(max=hand.choices[-1].max)
    if _option(hand, "bring"):
        raise Refusal("not_an_option", verb="bet")
    if _owed(hand) == hand.round.stacks[seat]:
        raise Refusal("raise_no_chips")
    if not _has_rivals(hand, seat, _owed(hand)):
        raise Refusal("raise_no_rivals")
    raise Refusal("raise_capped" if hand.setup.limit is Limit.FIXED_LIMIT else "raise_closed")


def _option(hand: PokerHand, *verbs: str) -> Option | None:
    return next((option for option in hand.choices if option.verb in verbs), None)


def _owed(hand: PokerHand) -> int:
    call = _option(hand, "call")
    return call.min if call else 0


def _has_rivals(hand: PokerHand, seat: Position, owed: int) -> bool:
    stacks, bets = hand.round.stacks, hand.round.bets
    others = [other for other in hand.round.live if other != seat]
    return any(stacks[other] + bets[other] > bets[seat] + owed for other in others)


def _discards(held: Cards, request: Request) -> Cards:
    """A rank alone will do where it can mean only one card, or is named for each that is held."""
    request.check_understood()
    if request.word:
        return held if request.word == "all" else ()
    named: Sequence[CardNamed] = request.cards_among(held)
    cards = [card for _rank, card in named if card is not None]
    for rank, wanted in Counter(rank for rank, card in named if card is None).items():
        fitting = [card for card in held if card >> 2 == rank and card not in cards]
        if len(fitting) > wanted:
            raise Refusal("draw_which", cards=tuple(fitting))
        if len(fitting) < wanted:
            has = any(card >> 2 == rank for card in held)
            raise Refusal("draw_too_few" if has else "draw_no_rank", rank=rank)
        cards += fitting
    if len(cards) > len(held):
        raise Refusal("draw_too_many", most=len(held))
    return tuple(cards)
