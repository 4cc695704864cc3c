"""What an owner decides about any poker table. No rules can be made that no hand could follow."""

from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Self, cast

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import Settings, setting
from poker_plugin.engine.variant import MAX_SEATS, Forced
from poker_plugin.table.poker.menu import LIMITS, Leg, Menu, Mix
from poker_plugin.table.poker.roster import Bot, by_seat_name
from poker_plugin.table.view import Stakes


@dataclass(frozen=True)
class PokerRules(Settings):
    """The table knows no variant: a subclass has a menu, and makes `variant` a setting.

    Each game of a rotation has rules of its own, which are `within` the rotation's.
    """

    name: ClassVar[str]
    menu: ClassVar[Menu]
    within: ClassVar["PokerRules | None"] = None

    variant: str = field(default="", metadata={"own_check": True})
    limit: str = setting(
        Limit.NO_LIMIT.value,
        "",
        words=tuple(limit.value for limit in Limit),
        example="pot-limit",
        spellings=LIMITS,
        refusal="bad_limit",
    )
    small_blind: int = setting(1, "", 1, typed="blinds", example="5/10")
    big_blind: int = setting(2, "", 1, typed="blinds")
    seats: int = setting(9, "", 2, MAX_SEATS, example="6")
    clock: int = setting(30, "", 5, 600, example="45", unit="seconds")
    # Further seconds that each player may draw on.
    time_bank: int = setting(60, "", 0, 600, typed="timebank", example="90", unit="seconds")
    max_raises: int = setting(4, "", 1, 20, typed="raises", example="3")  # in fixed-limit
    bots: int = setting(0, "", 0, MAX_SEATS - 1, example="2")  # regulars, beside the roster's
    # Computer players, as `Bot.read` takes them.
    roster: tuple[str, ...] = field(default=(), metadata={"own_check": True})
    hints: bool = setting(False, "", example="on")  # whether `poker hint` may be used
    odds: bool = setting(False, "", example="on")  # whether `poker odds` may be used

    if TYPE_CHECKING:  # a setting at cash tables, and a property in tournaments

        @property
        def min_buy_in(self) -> int: ...

    def __post_init__(self) -> None:
        super().__post_init__()
        if not isinstance(self.roster, list | tuple):
            raise Refusal("bad_roster", typed=self.roster)
        object.__setattr__(self, "roster", tuple(str(Bot.read(each)) for each in self.roster))
        if self.small_blind > self.big_blind:
            raise Refusal("bad_blinds", small=self.small_blind, big=self.big_blind)
        variants = [leg.variant for leg in self.mix.legs]
        if self.seats > (smallest := min(variants, key=lambda each: each.max_seats)).max_seats:
            raise Refusal("too_many_seats", game=smallest, most=smallest.max_seats)
        if (bots := self.bots + len(self.roster)) >= self.seats:
            raise Refusal("too_many_bots", bots=bots, seats=self.seats)

    @property
    def mix(self) -> Mix:
        return self.menu.mix(self.variant)

    @property
    def whole_mix(self) -> Mix:
        """All that the table deals, though these may be the rules of one game of it."""
        return (self.within or self).mix

    @property
    def game(self) -> Poker:
        """Of a rotation, its first."""
        return Poker(self.mix.legs[0].variant)

    def for_game(self, game: str) -> Self:
        """The rules of one game of a rotation: the first, if that one is not known."""
        return cast(Self, _for_game(self, game)) if self.mix.rotates else self

    def unless_in(self, leg: Leg) -> dict[str, Any]:
        """What the settings are in a game of this rotation to which they do not apply."""
        return {}

    @property
    def has_bots(self) -> bool:
        return bool(self.bots or self.roster)

    @property
    def named_bots(self) -> dict[str, Bot]:
        return by_seat_name(self.roster, self.bots)

    def forced(self, stakes: Stakes) -> Stakes:
        """A game without the two blinds has an ante, whether one was set or not."""
        forced = self.mix.legs[0].variant.forced
        if forced is Forced.BLINDS:
            return stakes._replace(bring_in=0)
        ante = stakes.ante or max(1, stakes.big_blind // 4)
        if forced is Forced.BUTTON_BLIND:
            return Stakes(0, ante, ante)
        return stakes._replace(ante=ante, bring_in=stakes.bring_in or stakes.small_blind)


@lru_cache(maxsize=1024)
def _for_game(rules: PokerRules, game: str) -> Any:
    leg = rules.menu.leg(game) or rules.mix.legs[0]
    single = replace(rules, variant=leg.variant.name, limit=leg.limit.value, **rules.unless_in(leg))
    object.__setattr__(single, "within", rules)
    return single


def variant_setting(menu: Menu) -> str:
    """Choosing any brings its own usual limit and seats."""

    def implies(rules: type[Settings], name: str) -> dict[str, object]:
        assert issubclass(rules, PokerRules)
        mix = menu.mix(name)
        return {"limit": mix.legs[0].limit.value, "seats": min(rules.seats, mix.max_seats)}

    usual, other, *_ = menu.names
    return setting(usual, "", words=menu.names, example=other, implies=implies, check=menu.read)
