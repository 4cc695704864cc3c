"""What an owner decides about any poker table. No rules can be made that no hand could follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.poker import Poker
from poker_plugin.engine.protocol import Refusal
from poker_plugin.engine.settings import Settings, setting
from poker_plugin.engine.variant import MAX_SEATS, Variant
from poker_plugin.table.poker.roster import Bot, by_seat_name
from poker_plugin.table.view import Stakes

_LIMITS = {
    word + ending: limit.value
    for limit, words in zip(Limit, ("no nl none", "pot pl", "fixed fl"), strict=True)
    for word in words.split()
    for ending in ("", "-limit")
} | {"limit": Limit.FIXED_LIMIT.value}


@dataclass(frozen=True)
class PokerRules(Settings):
    """The table knows no variant: a subclass lists them, and makes `variant` a setting."""

    name: ClassVar[str]
    variants: ClassVar[Mapping[str, Variant]]

    variant: str = field(default="", metadata={"own_check": True})
    limit: str = setting(
        Limit.NO_LIMIT.value,
        "",
        words=tuple(limit.value for limit in Limit),
        example="pot-limit",
        spellings=_LIMITS,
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
        variant = self.variants[self.variant]
        if not isinstance(self.roster, list | tuple):
            raise Refusal("bad_roster", typed=self.roster)
        object.__setattr__(self, "roster", tuple(str(Bot.read(each)) for each in self.roster))
        if self.small_blind > self.big_blind:
            raise Refusal("bad_blinds", small=self.small_blind, big=self.big_blind)
        if self.seats > variant.max_seats:
            raise Refusal("too_many_seats", game=variant, most=variant.max_seats)
        if self.has_bots and not variant.two_and_five:
            raise Refusal("bots_cannot_play", game=variant)
        if (bots := self.bots + len(self.roster)) >= self.seats:
            raise Refusal("too_many_bots", bots=bots, seats=self.seats)

    @property
    def game(self) -> Poker:
        return Poker(self.variants[self.variant])

    @property
    def has_bots(self) -> bool:
        return bool(self.bots or self.roster)

    @property
    def named_bots(self) -> dict[str, Bot]:
        return by_seat_name(self.roster, self.bots)

    def forced(self, stakes: Stakes) -> Stakes:
        """A game with no blinds has an ante and a bring-in, whether they were set or not."""
        if self.variants[self.variant].has_button:
            return stakes._replace(bring_in=0)
        ante = stakes.ante or max(1, stakes.big_blind // 4)
        return stakes._replace(ante=ante, bring_in=stakes.bring_in or stakes.small_blind)


def variant_setting(variants: Mapping[str, Variant]) -> str:
    """The first variant is the usual one. Choosing any brings its own usual limit and seats."""

    def implies(rules: type[Settings], name: str) -> dict[str, object]:
        assert issubclass(rules, PokerRules)
        variant = variants[name]
        return {"limit": variant.limit.value, "seats": min(rules.seats, variant.max_seats)}

    usual, *others = variants
    return setting(
        usual,
        "",
        words=tuple(variants),
        example=others[0],
        spellings={
            title: v.name for v in variants.values() for title in (v.title, v.full_title) if title
        },
        refusal="bad_variant",
        implies=implies,
    )
