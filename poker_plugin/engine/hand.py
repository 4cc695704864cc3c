"""A hand of any poker variant: forced bets, then each street's cards and betting, then a showdown.

Position 0 is left of the button and the last has it, so heads-up position 0 is the big blind.

    Event                  Seat  Amount   Cards                          Number
    a post, or a move      yes   chips
    hole                   yes            new down cards, for that seat
    up                     yes            all of its up cards            how many are new
    flop, turn, river,
    board_cards, common          the pot  the whole board                how many are new
    street                       the pot                                 the cards in each hand
    draw_begins                  the pot                                 which draw it is
    discard                yes            for that seat alone
    draw, pat              yes                                           how many were thrown away
    reshuffle
    drawn                  yes            the new ones, for that seat
    show                   yes            its own
    win, split             yes   chips    own and board, if shown        which side pot
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from operator import add, sub
from typing import Final

from poker_plugin.engine import betting
from poker_plugin.engine.betting import Chips, Limit, Positions, Round, Structure
from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.layout import (
    LIVE_POSTS,
    Layout,
    PokerSetup,
    after_draw,
    first_street,
    next_street,
)
from poker_plugin.engine.pots import Pot, side_pots
from poker_plugin.engine.protocol import (
    DEALER,
    EVERYONE,
    Action,
    Event,
    Events,
    Option,
    Position,
    Refusal,
    SeatView,
    View,
    validate,
)
from poker_plugin.engine.rankings import Made
from poker_plugin.engine.search import value_of
from poker_plugin.engine.showdown import Award, Showdown, award, may_win
from poker_plugin.engine.variant import Opener, Variant

LEAVE = Action("leave")  # may be made out of turn, and is never offered
_BOARDS = {(0, 3): "flop", (3, 4): "turn", (4, 5): "river"}  # by its size before and after
_SHOW_OR_MUCK = (Option("show"), Option("muck"))
_FIXED_LIMIT, _BEST_BOARD = Limit.FIXED_LIMIT, Opener.BEST_BOARD
_new = tuple.__new__  # makes an event from all of its fields, in half the time of the usual way
_Discards = tuple[tuple[Position, Cards], ...]
_Next = tuple["PokerHand", Events]


class PokerEvent(Event):
    """An event with more facts. Owners' games unpack an `Event`, so that can gain no field."""

    made: tuple[Made, ...] = ()  # by the cards that were shown
    number: int = 0
    half: bool = False  # of a pot, which two rankings split

    def having(self, number: int = 0, made: tuple[Made, ...] = (), half: bool = False) -> Event:
        self.number, self.made, self.half = number, made, half
        return self


@dataclass(slots=True)
class PokerHand:
    layout: Final[Layout]
    round: Final[Round]  # during a draw, the one that follows it
    turn: Final[Positions]
    choices: Final[tuple[Option, ...]]  # of the seat that is next to bet or draw
    showdown: Final[Showdown | None] = None
    discards: Final[_Discards | None] = None  # so far, during a draw

    @property
    def setup(self) -> PokerSetup:
        return self.layout.setup

    @property
    def board(self) -> Cards:
        return self.layout.board

    @property
    def pot(self) -> int:
        """With the bets of this round."""
        return sum(self.layout.setup.stacks) - sum(self.round.stacks)

    @property
    def is_betting(self) -> bool:
        return self.showdown is None and self.discards is None

    def options(self, seat: Position) -> tuple[Option, ...]:
        if self.showdown is None:
            return self.choices if seat == self.turn[0] else ()
        if seat == DEALER:
            return (Option("deal"),) if self.turn == (DEALER,) else ()
        # Nobody has to wait their turn to show, and a winner who was not called may show too.
        return _SHOW_OR_MUCK if seat in self.showdown.undecided else ()

    def apply(self, seat: Position, action: Action) -> _Next:
        verb = action.verb
        if verb == "leave":
            return _leave(self, seat)
        if self.discards is not None:
            return _discard(self, self.discards, seat, action)
        if self.showdown is not None:
            validate(self.options(seat), action)
            return _decide(self, self.showdown, seat, verb)
        amount = validate(self.choices if seat == self.turn[0] else (), action)
        if verb == "fold":
            round = betting.fold(self.round, seat)
        elif verb in ("call", "check"):
            round = betting.call(self.round, amount)
        elif verb == "bring":
            round = betting.bring(self.round, amount)
        else:
            if verb == "bet" and self.round.standing.price:
                verb = "complete"
            round = betting.raise_to(self.round, amount)
        events = _moved(verb, seat, amount, not round.stacks[seat])
        if choices := betting.options(round):  # as `_go_on` does, without the cost of a call
            return PokerHand(self.layout, round, (round.ring[0],), choices), events
        return _end_round(self.layout, round, events)

    def leaving_folds(self, seat: Position) -> bool:
        """A hand that has no more bets to face stays in, whether its player does or not."""
        ring = self.round.ring
        return self.showdown is None and seat in ring and (self.discards is None or len(ring) > 1)

    def default(self, seat: Position) -> Action:
        """The move that costs least. At the showdown, muck only a hand that cannot win."""
        if self.showdown is None:
            verbs = [option.verb for option in self.choices]
            return Action("check" if "check" in verbs else verbs[0])
        if seat == DEALER:
            return Action("deal")
        if self.showdown.awards:
            return Action("muck")
        all_in = not all(self.round.stacks[other] for other in self.round.live)
        if all_in or not self.layout.complete or may_win(self.layout, seat, self.showdown.shown):
            return Action("show")
        return Action("muck")

    def view(self, seat: Position | None) -> View:
        seats = [self.seat_view(each, each == seat) for each in range(len(self.round.stacks))]
        return View(seat, tuple(seats), self.layout.board, self.pot, self.layout.setup.min_bet)

    def seat_view(self, seat: Position, own: bool = False) -> SeatView:
        """One seat as everybody else sees it, or as its `own` player does."""
        round, showdown, cards = self.round, self.showdown, self.layout.hands[seat]
        folded = seat not in round.live or (showdown is not None and seat in showdown.mucked)
        if self.discards and (thrown := dict(self.discards).get(seat)):
            cards = tuple([card for card in cards if card not in thrown])
        if not (own or (showdown and seat in showdown.shown)):
            up = self.layout.up[seat]
            cards = () if folded else _as_others_see(cards, up) if up else (HIDDEN,) * len(cards)
        return SeatView(round.stacks[seat], round.bets[seat], cards, folded)

    def payoffs(self) -> Chips:
        assert not self.turn, "the hand is not over"
        return tuple(map(sub, self.round.stacks, self.layout.setup.stacks))

    def drew(self, seat: Position) -> int | None:
        """How many cards a live seat threw away at the latest draw, once it has chosen."""
        if self.discards is not None:
            return next((len(cards) for other, cards in self.discards if other == seat), None)
        return len(self.layout.thrown[seat]) if self.layout.draws_so_far else None

    def pots(self) -> Sequence[Pot]:
        """The main pot and then the side pots, without the bets of this round."""
        return self.showdown.pots if self.showdown else _pots(self.layout.setup, self.round)

    def awards(self) -> Chips:
        """What each seat has been given from the pots."""
        won = [0] * len(self.round.stacks)
        for each in self.showdown.awards if self.showdown else ():
            won[each.seat] += each.chips
        return tuple(won)


def deal(variant: Variant, setup: PokerSetup) -> _Next:
    """Take the forced bets and deal the first street."""
    layout = first_street(variant, setup)
    seats = tuple(range(len(setup.stacks)))
    stacks, bets = list(setup.stacks), [0] * len(seats)
    events: Events = ()
    price = first = 0
    # On the first street, pot-limit counts short and missing blinds as if they were paid in full.
    pot = setup.missing_blind
    for kind, seat, amount in setup.posts:
        paid = amount if amount < stacks[seat] else stacks[seat]
        stacks[seat] -= paid
        if kind in LIVE_POSTS:
            bets[seat] += paid
            price = amount if amount > price else price
            pot += amount - paid
        else:
            pot += paid
        if kind in ("big_blind", "straddle", "button_blind"):
            first = seat + 1
        if paid:
            events += _moved(kind, seat, paid, not stacks[seat])
    events += _own_cards(layout, seats, None)
    if layout.board:
        events += (_shared_cards(layout, 0, pot),)
    bring_in = 0 if variant.has_button else setup.bring_in
    first = _worst_up_card(layout, seats) if bring_in else first
    limit, size = setup.limit, setup.min_bet
    structure = Structure(limit, size, setup.max_raises, pot, setup.cap_lifts, bring_in, first)
    round = betting.open_round(structure, tuple(stacks), seats, tuple(bets), price)
    return _go_on(layout, round, events)


# Betting.


def _go_on(layout: Layout, round: Round, events: Events) -> _Next:
    """Move to the next decision: in this round, on the next street, or at the showdown."""
    if choices := betting.options(round):
        return PokerHand(layout, round, (round.ring[0],), choices), events
    return _end_round(layout, round, events)


def _end_round(layout: Layout, round: Round, events: Events) -> _Next:
    stacks, live = round.stacks, round.live
    setup, variant = layout.setup, layout.variant
    for seat, chips in betting.unmatched(round):
        stacks = betting.added(stacks, seat, chips)
        events += _moved("returned", seat, chips, False)
    # With nobody left to bet against, hands are turned up, but only after the last draw.
    over = len(round.ring) < 2 and (len(live) == 1 or layout.draws_so_far == variant.draws)
    if over or layout.complete:
        return _end_betting(layout, betting.closed(round, stacks), events)
    pot, size = sum(setup.stacks) - sum(stacks), setup.min_bet
    layout, dealt = _deal_street(layout, live, pot)
    street = variant.streets[layout.street]
    big = 0
    if setup.limit is _FIXED_LIMIT:
        if street.big_bet:
            size = setup.later_bet
        elif street.open_pair:
            big = _open_pair_bet(layout, live)
    first = _best_board(layout, live) if street.opener is _BEST_BOARD else 0
    structure = Structure(setup.limit, size, setup.max_raises, pot, setup.cap_lifts, 0, first, big)
    round = betting.open_round(structure, stacks, live)
    if street.draw:
        begins = _counted("draw_begins", None, pot, layout.draws_so_far)
        return _go_on_drawing(layout, round, (), events + dealt + begins)
    return _go_on(layout, round, events + dealt)


def _leave(hand: PokerHand, seat: Position) -> _Next:
    if not hand.leaving_folds(seat):
        return hand, ()
    round, events = betting.fold(hand.round, seat), _moved("fold", seat, 0, False)
    if hand.discards is None or len(round.live) == 1:
        return _go_on(hand.layout, round, events)
    return _go_on_drawing(hand.layout, round, hand.discards, events)


def _worst_up_card(layout: Layout, live: Positions) -> Position:
    """Who brings in. Between equal ranks it is the lower suit, or in a low game the higher."""
    ranking, up = layout.variant.rankings[0], layout.up
    if len(up[live[0]]) == 1:  # then its height says all, and is quicker
        heights = [ranking.height(up[seat][0]) for seat in live]
        return live[heights.index(max(heights) if ranking.low else min(heights))]

    def worth(seat: Position) -> tuple[int, int]:
        top = max(map(ranking.height, up[seat]))
        return value_of(ranking, up[seat]), -top if ranking.low else top

    return min(live, key=worth)


def _best_board(layout: Layout, live: Positions) -> Position:
    """Of equal boards, the one that was dealt first."""
    ranking, up = layout.variant.rankings[0], layout.up
    values = [value_of(ranking, up[seat]) for seat in live]
    return live[values.index(max(values))]


def _open_pair_bet(layout: Layout, live: Positions) -> int:
    """The big bet, if a pair is showing. A card that a history leaves unknown may make one."""
    setup = layout.setup
    for seat in live if setup.open_pairs else ():
        ranks = 0
        for card in layout.up[seat]:
            if card == HIDDEN or ranks >> (card >> 2) & 1:
                return setup.later_bet
            ranks |= 1 << (card >> 2)
    return 0


@lru_cache(maxsize=4096)  # the same few moves are made over and over
def _moved(kind: str, seat: Position, chips: int, all_in: bool) -> Events:
    return (Event(kind, seat, chips, "all_in" if all_in else ""),)


@lru_cache(maxsize=4096)
def _counted(kind: str, seat: Position | None, chips: int, number: int) -> Events:
    return (PokerEvent(kind, seat, chips).having(number),)


# Dealing and drawing.


def _as_others_see(cards: Cards, up: Cards) -> Cards:
    return tuple([card if card in up else HIDDEN for card in cards])


def _deal_street(
    before: Layout, live: Positions, pot: int, shown: Positions = ()
) -> tuple[Layout, Events]:
    layout = next_street(before, live)
    events: Events = ()
    if layout.hands is not before.hands:
        events = _counted("street", None, pot, len(layout.hands[live[0]]))
        events += _own_cards(layout, live, before, shown)
    if len(layout.board) > len(before.board):
        events += (_shared_cards(layout, len(before.board), pot),)
    return layout, events


def _own_cards(
    layout: Layout, live: Positions, before: Layout | None, shown: Positions = ()
) -> Events:
    """A down card for a hand that has been turned up is dealt for all to see."""
    street, events = layout.variant.streets[layout.street], []
    if street.down:
        start = len(before.hands[live[0]]) if before else 0
        hands, end = layout.hands, start + street.down
        for seat in live:
            audience = EVERYONE if seat in shown else (seat,)
            events.append(_new(Event, ("hole", seat, 0, "", hands[seat][start:end], audience)))
    if street.up:
        for seat in live:
            event = _new(PokerEvent, ("up", seat, 0, "", layout.up[seat], EVERYONE))
            event.number = street.up
            events.append(event)
    return tuple(events)


def _shared_cards(layout: Layout, before: int, pot: int) -> Event:
    size, planned = len(layout.board), layout.variant.streets[layout.street].board
    kind = _BOARDS.get((before, size), "board_cards") if planned else "common"
    return _new(PokerEvent, (kind, None, pot, "", layout.board, EVERYONE)).having(size - before)


def _discard(hand: PokerHand, discards: _Discards, seat: Position, action: Action) -> _Next:
    cards, count = action.cards, len(action.cards)
    plain = seat == hand.turn[0] and action.verb == "draw" and action.amount is None
    if not plain or len({*cards}.intersection(hand.layout.hands[seat])) < count:
        _check_discard(hand, seat, action)
    events = _counted("draw" if cards else "pat", seat, 0, count)
    if cards:
        events += (_new(Event, ("discard", seat, 0, "", cards, (seat,))),)
    return _go_on_drawing(hand.layout, hand.round, (*discards, (seat, cards)), events)


def _check_discard(hand: PokerHand, seat: Position, action: Action) -> None:
    cards = action.cards
    counted = Action(action.verb, len(cards)) if action.amount is None else action
    if validate(hand.options(seat), counted) != len(cards):
        raise Refusal("draw_usage")
    if missing := [card for card in cards if card not in hand.layout.hands[seat]]:
        raise Refusal("draw_not_held", cards=tuple(missing))
    if twice := {card for card in cards if cards.count(card) > 1}:
        raise Refusal("draw_twice", cards=tuple(twice))


def _go_on_drawing(layout: Layout, round: Round, discards: _Discards, events: Events) -> _Next:
    """The new cards come once everyone has chosen, those who are all-in too."""
    last = discards[-1][0] if discards else -1
    for seat in round.live:
        if seat > last:
            choices = _draw_up_to(len(layout.hands[seat]))
            return PokerHand(layout, round, (seat,), choices, None, discards), events
    layout, dealt, reshuffled = after_draw(layout, discards, round.live)
    if reshuffled:
        events += (Event("reshuffle"),)
    for seat, new in dealt:
        events += (_new(Event, ("drawn", seat, 0, "", new, (seat,))),)
    return _go_on(layout, round, events)


@cache
def _draw_up_to(cards: int) -> tuple[Option, ...]:
    return (Option("draw", 0, cards),)


# The showdown.


def _end_betting(layout: Layout, round: Round, events: Events) -> _Next:
    """The last round's last bettor shows first, or else whoever opened it."""
    setup, stacks, live, standing = layout.setup, round.stacks, round.live, round.standing
    # Only an all-in can start a side pot.
    whole = len(live) == 1 or 0 not in stacks
    pots = [Pot(sum(setup.stacks) - sum(stacks), live)] if whole else _pots(setup, round)
    first = standing.aggressor
    if first is None:
        first = standing.structure.opener if layout.street or not layout.variant.has_button else 0
    order = betting.clockwise(live, first)
    if len(pots) > 1 and not layout.variant.two_and_five:
        # A side pot's players show before a shorter all-in. In Hold'em the turn simply goes round.
        order = tuple(sorted(order, key=lambda seat: -sum([seat in pot.seats for pot in pots])))
    showdown = Showdown(tuple(pots), order)
    return _settle_if_decided(layout, round, showdown, events)


def _pots(setup: PokerSetup, round: Round) -> list[Pot]:
    held, dead = list(map(add, round.stacks, round.bets)), setup.dead_chips()
    paid = [start - held[seat] - dead[seat] for seat, start in enumerate(setup.stacks)]
    return side_pots(paid, round.live, [seat for seat in round.live if not held[seat]], sum(dead))


def _decide(hand: PokerHand, showdown: Showdown, seat: Position, verb: str) -> _Next:
    """A seat shows or mucks, or the dealer turns up the next street."""
    layout = hand.layout
    pots, undecided, shown, mucked, awards = showdown
    undecided = tuple([other for other in undecided if other != seat])
    if verb == "deal":
        pot = sum([pot.chips for pot in pots])
        layout, events = _deal_street(layout, tuple(sorted(shown + undecided)), pot, shown)
    elif verb == "show":
        shown += (seat,)
        event = PokerEvent("show", seat, 0, "", layout.hands[seat], EVERYONE)
        events = (event.having(made=tuple(filter(None, layout.made(seat)))),)
    else:
        mucked += (seat,)
        events = (Event("muck", seat),)
    showdown = Showdown(pots, undecided, shown, mucked, awards)
    return _settle_if_decided(layout, hand.round, showdown, events)


def _settle_if_decided(layout: Layout, round: Round, showdown: Showdown, events: Events) -> _Next:
    """Pay the pots, once no more cards need to be seen."""
    pots, undecided, shown, mucked, paid = showdown
    if not paid and showdown.contested and (undecided or not layout.complete):
        return PokerHand(layout, round, undecided[:1] or (DEALER,), (), showdown), events
    if not paid:
        stacks, awards = [*round.stacks], award(layout, showdown)
        for each in awards:
            stacks[each.seat] += each.chips
            events += (_awarded(layout, each, len(pots)),)
        round = betting.closed(round, tuple(stacks))
        showdown = Showdown(pots, undecided, shown, mucked, awards)
    return PokerHand(layout, round, (), (), showdown), events


def _awarded(layout: Layout, won: Award, pots: int) -> Event:
    """Its note names the pot: `only`, `main`, `side`, or one of several, which is `numbered`."""
    pot = "only" if pots == 1 else "main" if not won.pot else "side" if pots == 2 else "numbered"
    cards = layout.hands[won.seat] + layout.board if won.made else ()
    event = PokerEvent("split" if won.shared else "win", won.seat, won.chips, pot, cards, EVERYONE)
    return event.having(won.pot, won.made, won.half)


# For a history, which names each card after it is dealt, and may leave some unknown.


def reopened(hand: PokerHand, up: tuple[Cards, ...], actor: Position) -> PokerHand:
    """A round that nobody has acted in, as these up cards would open it.

    A seat with a HIDDEN one may be the opener too, and is if that gives `actor` the turn.
    """
    layout, old = replace(hand.layout, up=up), hand.round
    street, structure = layout.variant.streets[layout.street], old.standing.structure
    if street.open_pair and structure.limit is _FIXED_LIMIT:
        structure = replace(structure, big_bet=_open_pair_bet(layout, old.live))
    seen = tuple([seat for seat in old.live if HIDDEN not in up[seat]])
    openers = [(_best_board if layout.street else _worst_up_card)(layout, seen)] if seen else []
    openers += [seat for seat in betting.clockwise(old.live, actor) if seat not in seen]
    rounds = [
        betting.open_round(replace(structure, opener=seat), old.stacks, old.live)
        for seat in openers
    ]
    round = next((each for each in rounds if each.ring[0] == actor), rounds[0])
    return _go_on(hand.layout, round, ())[0]


def dealt_on(hand: PokerHand) -> _Next:
    """The next street after the betting is over, though the hands have not been turned up."""
    assert hand.showdown is not None
    return _decide(hand, hand.showdown, DEALER, "deal")
