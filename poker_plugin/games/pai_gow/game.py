"""The game with one table's settings, and the bets that they allow.

A round's terms are `wagers`, the four numbers of a `Wager` for each player, and `jackpot`, the
meter in hundredths of a chip. The refusals, and their facts:

    bad_limits       low, high: two settings' names; least, most: their values, in the wrong order
    amount_fraction  a stake is not a whole number
    amount_negative  a stake is below zero
    main_needed      least, most: there is no main bet
    main_range       least, most
    side_off         bet: `fortune`, `ace_high` or `progressive`
    side_range       bet, least, most
    progressive_one  Progressive costs exactly 1
    wager_short      total, stack: the bets come to more than the player has
    house_short      needed, stack: from `deal`, if the house could not pay every bet
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from typing import ClassVar

from poker_plugin.engine.cards import Card, Cards
from poker_plugin.engine.house import MOST_STAKED, RoundGame, Setup
from poker_plugin.engine.protocol import Action, Events, Position, Refusal
from poker_plugin.engine.requests import Request
from poker_plugin.engine.settings import setting
from poker_plugin.games.pai_gow.chart import KEEP_FOURS, KEEP_PAIRS, by_chart
from poker_plugin.games.pai_gow.edges import edges
from poker_plugin.games.pai_gow.hand import PaiGowHand, deal
from poker_plugin.games.pai_gow.lines import is_ace_high
from poker_plugin.games.pai_gow.ranking import PACK
from poker_plugin.games.pai_gow.settlement import METER_UNITS
from poker_plugin.games.pai_gow.splits import Split, best_against, low_named
from poker_plugin.games.pai_gow.wager import Wager

MAX_SEATS = 6  # with the dealer, they take 49 of the 53 cards
_IN_ORDER = (
    ("min_bet", "max_bet"),
    ("min_side", "max_side"),
    ("min_buy_in", "max_buy_in"),
    ("min_bet", "max_buy_in"),
)


@dataclass(frozen=True)
class PaiGow(RoundGame[PaiGowHand]):
    """Face-up Pai Gow. For a wholly different chart, override `house_way`."""

    name: ClassVar[str] = "pai-gow"
    not_dealt_in: ClassVar[str] = "nothing_to_split"
    packs: ClassVar[tuple[Cards, ...]] = (PACK,)

    seats: int = setting(MAX_SEATS, "how many can play at once", 1, MAX_SEATS)
    min_side: int = setting(1, "the smallest Fortune or Ace-high bet", 1, MOST_STAKED)
    max_side: int = setting(25, "the largest Fortune or Ace-high bet", 1, MOST_STAKED)
    wheel: str = setting(
        "second", "where A-2-3-4-5 ranks as a straight", words=("second", "lowest")
    )
    foul: str = setting("refused", "what becomes of a foul split", words=("refused", "loses"))
    keep_fours: tuple[int, ...] = setting(
        KEEP_FOURS, "top four of a kind kept whole with any, Q, K, A single", 0, 14
    )
    keep_pairs: tuple[int, ...] = setting(
        KEEP_PAIRS, "top two pair kept whole with any, Q, K, A single", 0, 14
    )
    fortune: bool = setting(True, "whether the Fortune bet is offered")
    fortune_pays: tuple[int, ...] = setting(
        (5000, 2000, 1000, 400, 150, 50, 25, 5, 4, 3, 2),
        "Fortune's odds to 1, from the top line to a straight",
        most=10**6,
    )
    three_pair: str = setting("loses", "what three pair does on Fortune", words=("loses", "pushes"))
    envy: bool = setting(True, "whether Envy is paid")
    envy_pays: tuple[int, ...] = setting(
        (3000, 1000, 500, 250, 50, 20, 5),
        "Envy's sums, from the top line to four of a kind",
        most=MOST_STAKED,
    )
    envy_minimum: int = setting(5, "the smallest Fortune bet that earns Envy", 1, MOST_STAKED)
    ace_high: bool = setting(True, "whether the Ace-high bet is offered")
    ace_high_pays: tuple[int, ...] = setting(
        (40, 15, 5), "odds to 1: both ace-high, dealer with joker, without", most=10**6
    )
    progressive: bool = setting(True, "whether the Progressive bet is offered")
    progressive_pays: tuple[int, ...] = setting(
        (150_000, 500, 150_000, 25_000, 500, 100, 75, 4),
        "Progressive's prizes, from the top line to a full house",
        most=MOST_STAKED,
    )
    jackpot_growth: int = setting(0, "% of Progressive stakes added to its top prizes", 0, 100)

    def __post_init__(self) -> None:
        super().__post_init__()
        for low, high in _IN_ORDER:
            least, most = getattr(self, low), getattr(self, high)
            if least > most:
                raise Refusal("bad_limits", low=low, high=high, least=least, most=most)

    @property
    def wheel_lowest(self) -> bool:
        return self.wheel == "lowest"

    def house_way(self, cards: Cards) -> Split:
        """How the dealer splits seven cards."""
        return by_chart(cards, self.keep_fours, self.keep_pairs, self.wheel_lowest)

    def best_split(self, cards: Cards, dealer: Split) -> Split:
        pushes = is_ace_high(dealer.high + dealer.low)
        return best_against(cards, None if pushes else dealer, self.wheel_lowest)

    def earns_envy(self, fortune_stake: int) -> bool:
        return self.envy and fortune_stake >= self.envy_minimum

    def check_wager(self, wager: Sequence[int], stack: int) -> None:
        wager = Wager(*wager)
        for stake in wager:
            if type(stake) is not int:
                raise Refusal("amount_fraction")
            if stake < 0:
                raise Refusal("amount_negative")
        if not self.min_bet <= wager.main <= self.max_bet:
            key = "main_range" if wager.main else "main_needed"
            raise Refusal(key, least=self.min_bet, most=self.max_bet)
        for bet, stake in zip(Wager._fields[1:], wager[1:], strict=True):
            if not stake:
                continue
            if not getattr(self, bet):
                raise Refusal("side_off", bet=bet)
            if bet != "progressive" and not self.min_side <= stake <= self.max_side:
                raise Refusal("side_range", bet=bet, least=self.min_side, most=self.max_side)
        if wager.progressive > 1:
            raise Refusal("progressive_one")
        if sum(wager) > stack:
            raise Refusal("wager_short", total=sum(wager), stack=stack)

    def cover(self, wager: Sequence[int], jackpot: int = 0) -> int:
        wager = Wager(*wager)
        # When the Ace-high bet wins, the main bet pushes.
        chips = max(wager.main, wager.ace_high * max(self.ace_high_pays))
        if wager.fortune or wager.progressive:
            tables = zip_longest(self.fortune_pays, self.progressive_pays, fillvalue=0)
            chips += max(wager.fortune * odds + wager.progressive * prize for odds, prize in tables)
        if wager.progressive and self.jackpot_growth:
            chips += (jackpot + self.seats * self.jackpot_growth) // METER_UNITS
        if self.earns_envy(wager.fortune):
            chips += (self.seats - 1) * max(self.envy_pays)
        return chips

    def beatable(self) -> bool:
        """Whether a side bet favours the player. The main bet's edge has no exact count."""
        return any(edge < 0 for edge in edges(self).values())

    def deal(self, setup: Setup) -> tuple[PaiGowHand, Events]:
        wagers = tuple([Wager(*stakes) for stakes in setup.terms["wagers"]])
        if not 1 <= len(wagers) == len(setup.stacks) - 1 <= self.seats:
            raise ValueError(
                f"a round has 1 to {self.seats} players, each with a stack and a wager"
            )
        if len(set(setup.deck[: 7 * len(setup.stacks)])) < 7 * len(setup.stacks):
            raise ValueError("the deck must start with seven different cards for every seat")
        needed = 0
        for wager, stack in zip(wagers, setup.stacks, strict=False):
            self.check_wager(wager, stack)
            needed += self.cover(wager, setup.terms.get("jackpot", 0))
        if needed > setup.stacks[-1]:
            raise Refusal("house_short", needed=needed, stack=setup.stacks[-1])
        return deal(self, setup, wagers)

    def action_requested(self, hand: PaiGowHand, seat: Position, request: Request) -> Action:
        if seat not in hand.turn:
            raise Refusal("has_split")
        request.check_understood()
        held = hand.layout.held[seat]
        if request.word:
            best = request.word == "best"
            return hand.default(seat) if best else Action("split", cards=self.house_way(held).low)
        return Action("split", cards=low_named(request.cards_among(held), held, self.wheel_lowest))

    def may_see(self, hand: PaiGowHand, seat: Position | None) -> Collection[Card]:
        layout = hand.layout
        known = [cards for other, cards in enumerate(layout.held) if other == seat or not hand.turn]
        return {card for cards in (*layout.dealer, *known) for card in cards}

    def random_setup(self, deck: Cards, rng: Random) -> Setup:
        def side(offered: bool, least: int, most: int) -> int:
            return rng.choice([0, rng.randint(least, most)]) if offered else 0

        wagers = [
            Wager(
                rng.randint(self.min_bet, self.max_bet),
                side(self.fortune, self.min_side, self.max_side),
                side(self.ace_high, self.min_side, self.max_side),
                side(self.progressive, 1, 1),
            )
            for _ in range(rng.randint(1, self.seats))
        ]
        jackpot = rng.choice([0, rng.randrange(10**6)])
        stacks = [sum(wager) + rng.choice([0, rng.randint(1, self.max_buy_in)]) for wager in wagers]
        house = sum(self.cover(wager, jackpot) for wager in wagers)
        terms = {"wagers": [list(wager) for wager in wagers], "jackpot": jackpot}
        return Setup((*stacks, house), deck, terms)
