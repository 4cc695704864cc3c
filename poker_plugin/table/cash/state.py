"""A cash table's settings, and what it remembers."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import setting
from poker_plugin.table.poker.menu import Leg
from poker_plugin.table.poker.rules import PokerRules
from poker_plugin.table.poker.state import PokerState
from poker_plugin.table.state import Player, Rules, Seat
from poker_plugin.table.step import Step
from poker_plugin.table.view import Jackpots, Stakes

_STRADDLES = {
    **dict.fromkeys(("on", "yes", "true", "1", "allowed"), "optional"),
    **dict.fromkeys(("no", "false", "0"), "off"),
    "forced": "always",
}


@dataclass(frozen=True)
class CashRules(PokerRules):
    ante: int = setting(0, "", example="1")
    bring_in: int = setting(0, "", typed="bringin", example="1")  # 0 for the small blind
    straddle: str = setting(
        "off",
        "",
        words=("off", "optional", "always"),
        example="optional",
        spellings=_STRADDLES,
        refusal="bad_straddle",
    )
    min_buy_in: int = setting(40, "", 1, typed="buyin", example="200-2000")
    max_buy_in: int = setting(400, "", 1, typed="buyin")
    rake: int = setting(0, "", 0, 20, example="5", unit="percent")  # once a second street is dealt
    rake_cap: int = setting(6, "", 1, typed="rakecap", example="6")  # in a hand
    jackpot: int = setting(0, "", 0, 100, example="50", unit="percent")  # of the rake

    def __post_init__(self) -> None:
        straddle: object = self.straddle
        if isinstance(straddle, bool):
            object.__setattr__(self, "straddle", "optional" if straddle else "off")
        super().__post_init__()
        if self.mix.rotates:
            games = [self.for_game(str(leg)) for leg in self.mix.legs]  # each checks itself
            if all(each.straddle != self.straddle for each in games):
                raise Refusal("straddle_no_game")
            return
        if self.straddle != "off" and self.limit == Limit.FIXED_LIMIT:
            raise Refusal("straddle_fixed")
        if self.straddle != "off" and not self.game.variant.has_blinds:
            raise Refusal("straddle_no_blinds", game=self.game.variant)
        if self.stakes.bring_in > self.big_blind:
            raise Refusal("bad_bring_in", bring_in=self.bring_in, big=self.big_blind)
        if self.min_buy_in > self.max_buy_in:
            raise Refusal("bad_buy_in", least=self.min_buy_in, most=self.max_buy_in)
        if self.min_buy_in < (cost := self.stakes.big_blind + self.stakes.ante):
            raise Refusal(
                "short_buy_in", least=self.min_buy_in, cost=cost, low=20 * cost, high=200 * cost
            )

    def unless_in(self, leg: Leg) -> dict[str, Any]:
        """An ante is for the games that need one, if there are any."""
        blinds, changes = leg.variant.has_blinds, dict[str, Any]()
        if not blinds or leg.limit is Limit.FIXED_LIMIT:
            changes["straddle"] = "off"
        if blinds and not all(each.variant.has_blinds for each in self.mix.legs):
            changes["ante"] = 0
        return changes

    @property
    def stakes(self) -> Stakes:
        return self.forced(Stakes(self.small_blind, self.big_blind, self.ante, self.bring_in))

    @property
    def has_jackpots(self) -> bool:
        """Only a table that feeds them can win them."""
        holdem = any(leg.variant.two_and_five for leg in self.whole_mix.legs) if self.jackpot else 0
        return bool(self.rake and holdem)

    @property
    def usual_buy_in(self) -> int:
        """A hundred big blinds, or as near to that as the range allows."""
        return min(max(100 * self.big_blind, self.min_buy_in), self.max_buy_in)


class Departure(NamedTuple):
    player_id: int
    chips: int
    time: float
    owes_big: bool
    owes_small: bool
    time_used: int = 0
    habits: tuple[float, ...] = ()
    patron: str = ""

    def is_of(self, player: Player) -> bool:
        """Or of another character of their account."""
        return self.player_id == player.id or self.patron == player.patron


@dataclass(frozen=True)
class CashState(PokerState):
    rules: CashRules
    departures: tuple[Departure, ...] = ()
    jackpots: Jackpots | None = None  # as they stood at the last step
    jackpot_cents: int = 0  # hundredths of a chip, that the rake so far owes them

    @property
    def playing(self) -> CashRules:
        return self.rotation.rules(self.rules)

    @property
    def stakes(self) -> Stakes:
        return self.playing.stakes

    @property
    def idle_bots(self) -> list[Player]:
        """The computer players who could leave without giving up a hand."""
        deal, live = self.running, set()
        if deal:
            seen = zip(deal.entrants, deal.hand.view(None).seats, strict=True)
            live = {entrant.player.id for entrant, hand in seen if not hand.folded}
        return [s.player for s in self.seats if s.player.bot and s.player.id not in live]

    def has_room(self, rules: Rules) -> bool:
        return len(self.seats) - len(self.idle_bots) < rules.seats

    def seats_to_yield(self, rules: Rules) -> int:
        return rules.seats - sum(not seat.player.bot for seat in self.seats)

    def chips_of(self, player_id: int) -> tuple[int, int]:
        seat, behind = self.seat_of(player_id), 0
        if (deal := self.running) and (position := deal.position_of(player_id)) is not None:
            behind = deal.hand.round.stacks[position]
        return (seat.stack if seat else 0) + behind, self.stake_of(player_id) - behind

    def idle_seats(self) -> list[Seat]:
        dealt = [entrant.player.id for entrant in self.entrants if not entrant.gone]
        return [s for s in self.seats if s.absence or not (s.stack or s.player.id in dealt)]


CashStep = Step[CashState, CashRules]
