"""The course of a round: the deal, the dealer's split, the players' splits, the settlement.

Seven cards of a split are always given as the high five and then the low two. The events:

    cards          to a player alone: their seven cards, from the highest down
    dealer         to everyone, for the house's seat: its split
    ace_high_push  the dealer has an ace-high pai gow, so the round is settled with no splits
    own_split      to a player alone: the split that they have just made
    split          a player has split; it has no cards
    show           to everyone, at the end: a player's split, or with the note `unsplit` their cards

Each `show` is followed by that player's events from `settlement`. The refusals, beside those of
`validate`, and their facts:

    split_count     count: the move has that many cards, not two
    split_twice     cards: the one card that it names twice
    split_not_held  cards: those that the player does not hold
    foul            high, low: the two hands, of which the low is the better
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from poker_plugin.engine.cards import HIDDEN, Cards
from poker_plugin.engine.house import Setup
from poker_plugin.engine.protocol import (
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
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.settlement import settle
from poker_plugin.games.pai_gow.splits import Split, is_foul, split_off
from poker_plugin.games.pai_gow.wager import Wager, Winnings

if TYPE_CHECKING:
    from poker_plugin.games.pai_gow.game import PaiGow

_SPLIT = (Option("split"),)


@dataclass(slots=True)
class Layout:
    """What is fixed once the cards are dealt."""

    game: Final["PaiGow"]
    stacks: Final[tuple[int, ...]]  # before the bets, with the house's last
    wagers: Final[tuple[Wager, ...]]
    held: Final[tuple[Cards, ...]]
    dealer: Final[Split]


@dataclass(slots=True)
class PaiGowHand:
    layout: Final[Layout]
    splits: Final[tuple[Split | None, ...]]
    turn: Final[tuple[Position, ...]]
    jackpot: Final[int]  # the meter, in hundredths of a chip; it moves when the round is settled
    winnings: Final[tuple[Winnings, ...]] = ()

    def options(self, seat: Position) -> tuple[Option, ...]:
        return _SPLIT if seat in self.turn else ()

    def apply(self, seat: Position, action: Action) -> tuple["PaiGowHand", Events]:
        validate(self.options(seat), action)
        split = _checked(self.layout.game, self.layout.held[seat], action.cards)
        splits = (*self.splits[:seat], split, *self.splits[seat + 1 :])
        own = Event("own_split", seat, 0, "", split.high + split.low, (seat,))
        events = own, Event("split", seat)
        if turn := tuple([other for other in self.turn if other != seat]):
            return PaiGowHand(self.layout, splits, turn, self.jackpot), events
        return _settled(self.layout, splits, self.jackpot, events)

    def default(self, seat: Position) -> Action:
        """The best split."""
        layout = self.layout
        return Action("split", None, layout.game.best_split(layout.held[seat], layout.dealer).low)

    def view(self, seat: Position | None) -> View:
        layout, over = self.layout, not self.turn
        bets = [0 if over else sum(wager) for wager in layout.wagers]
        changes = self.payoffs() if over else (*(-bet for bet in bets), 0)
        seats = []
        for other, (held, split) in enumerate(zip(layout.held, self.splits, strict=True)):
            cards = _laid_out(held, split) if over or other == seat else (HIDDEN,) * 7
            seats.append(SeatView(layout.stacks[other] + changes[other], bets[other], cards, False))
        house = SeatView(layout.stacks[-1] + changes[-1], 0, _laid_out((), layout.dealer), False)
        return View(seat, (*seats, house), (), sum(bets), layout.game.min_bet)

    def payoffs(self) -> tuple[int, ...]:
        assert not self.turn, "the round is not over"
        bets = zip(self.winnings, self.layout.wagers, strict=True)
        nets = [sum(winnings) - sum(wager) for winnings, wager in bets]
        return (*nets, -sum(nets))


def deal(game: "PaiGow", setup: Setup, wagers: tuple[Wager, ...]) -> tuple[PaiGowHand, Events]:
    """Deal seven cards to each player in turn and then to the dealer, who splits at once."""
    house, deck, meter = len(wagers), setup.deck, setup.terms.get("jackpot", 0)
    held = [tuple(sorted(deck[7 * seat : 7 * seat + 7], reverse=True)) for seat in range(house + 1)]
    dealer = game.house_way(held.pop())
    shown = dealer.high + dealer.low
    layout = Layout(game, setup.stacks, wagers, tuple(held), dealer)
    events = (
        *[Event("cards", seat, 0, "", cards, (seat,)) for seat, cards in enumerate(held)],
        Event("dealer", house, 0, "", shown, EVERYONE),
    )
    if is_ace_high(shown):
        return _settled(layout, (None,) * house, meter, (*events, Event("ace_high_push")))
    return PaiGowHand(layout, (None,) * house, tuple(range(house)), meter), events


def _checked(game: "PaiGow", held: Cards, low: Cards) -> Split:
    if len(low) != 2:
        raise Refusal("split_count", count=len(low))
    if low[0] == low[1]:
        raise Refusal("split_twice", cards=low[:1])
    if lacking := [card for card in low if card not in held]:
        raise Refusal("split_not_held", cards=tuple(lacking))
    split = split_off(held, low)
    if game.foul == "refused" and is_foul(split, game.wheel_lowest):
        raise Refusal("foul", high=split.high, low=split.low)
    return split


def _settled(
    layout: Layout, splits: tuple[Split | None, ...], meter: int, events: Events
) -> tuple[PaiGowHand, Events]:
    paid = settle(layout.game, layout.wagers, layout.held, splits, layout.dealer, meter)
    for seat, split in enumerate(splits):
        cards = _laid_out(layout.held[seat], split)
        shown = Event("show", seat, 0, "" if split else "unsplit", cards, EVERYONE)
        events += (shown, *paid.events[seat])
    return PaiGowHand(layout, splits, (), paid.jackpot, paid.winnings), events


def _laid_out(held: Cards, split: Split | None) -> Cards:
    return split.high + split.low if split else held
