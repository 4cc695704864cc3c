"""From the fields of a PHH hand to the engine's set-up, in whole chips."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from functools import cache
from typing import Any, NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.layout import PokerSetup, Post
from poker_plugin.engine.variant import Variant
from poker_plugin.games.poker.phh import CODES, RERANKED, limit_of
from poker_plugin.history.amounts import LARGEST, Amount, chips_per_unit, quoted, read_amount
from poker_plugin.history.files import BadHistory
from poker_plugin.history.notation import Script, read_script

UNKNOWN_STACK = 10**9 * LARGEST  # stands in for one, and no history has bets enough to use it up
_INFINITY = Decimal("inf")
Stacks = list[Amount | None]  # None where the file has `inf`


class History(NamedTuple):
    variant: Variant
    setup: PokerSetup  # its deck is in order: the actions say what each card turned out to be
    script: Script
    chips_per_unit: int  # 100 if the hand is in dollars and cents
    starting: Stacks
    recorded: Stacks | None  # the finishing stacks
    winnings: list[Amount] | None  # what each took from the pots, after any rake
    rake: Amount  # as `_rake` states it

    def amount(self, chips: int) -> Amount:
        """Chips in the history's own unit."""
        return chips if self.chips_per_unit == 1 else chips * (Decimal(1) / self.chips_per_unit)

    def chips(self, amount: Amount) -> int:
        return round(amount * self.chips_per_unit)


def read_history(fields: Mapping[str, Any]) -> History:
    variant, limit = _game(fields)
    starting = _stacks(fields, "starting_stacks")
    if not 2 <= (count := len(starting)) <= variant.max_seats:
        raise BadHistory(f"{variant.title} takes 2 to {variant.max_seats} players, not {count}")
    antes = _amounts(fields, "antes", count)
    dead = _amounts(fields, "_dead_blinds", count) if "_dead_blinds" in fields else None
    blinds = _amounts(fields, "blinds_or_straddles", count) if variant.has_button else []
    stakes = _stakes(fields, variant, limit)
    if 0 in starting or 0 in stakes.values():
        raise BadHistory(f"every one of starting_stacks and {' and '.join(stakes)} must be above 0")
    missing = read_amount(fields.get("_missing_blind", 0), "_missing_blind")
    recorded = _stacks(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None
    actions = _field(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(each, str) for each in actions):
        raise BadHistory("actions must be a list of strings")
    script = read_script(actions, count)

    wagers = [line.amount for line in script.lines if line.verb == "cbr"]
    played = [*filter(None, starting), *antes, *blinds, *(dead or ()), *stakes.values(), missing]
    scale = chips_per_unit([*played, *wagers], [*filter(None, recorded or ())])

    def chips(amounts: Iterable[Amount]) -> list[int]:
        return [int(amount * scale) for amount in amounts]

    # Heads-up, these lists start with the second player.
    seats = [1, 0] if count == 2 else list(range(count))
    live = _blind_posts(variant, seats, chips(blinds)) if blinds else []
    forced = _ante_posts(fields, seats, chips(antes), chips(dead) if dead else None)
    if "_missing_blind" not in fields and live and live[0].kind == "big_blind":
        missing_blind = live[0].amount // 2
    else:
        missing_blind = int(missing * scale)
    sizes = dict(zip(stakes, chips(stakes.values()), strict=True))
    setup = PokerSetup(
        tuple(chips(stack or UNKNOWN_STACK for stack in starting)),
        (*forced, *live),
        sizes.get("min_bet") or sizes["small_bet"],
        variant.deck,
        limit,
        big_bet=sizes.get("big_bet", 0),
        max_raises=_max_raises(fields),
        missing_blind=missing_blind,
        cap_lifts=_flag(fields, "_cap_lifts", True),
        bring_in=sizes.get("bring_in", 0),
        reshuffles=(0,) * variant.draws,
    )
    return History(variant, setup, script, scale, starting, recorded, *_takings(fields, count))


def _game(fields: Mapping[str, Any]) -> tuple[Variant, Limit]:
    named = _field(fields, "variant")
    if not isinstance(named, str) or (code := named.strip().upper()) not in CODES:
        raise BadHistory(f"the variant {quoted(named)} is none of PHH's: {', '.join(CODES)}")
    reranked = CODES[code].draws and "_ranking" in fields
    ranking = _word(fields["_ranking"]) if reranked else ""
    if reranked and (code, ranking) not in RERANKED:
        raise BadHistory(f"the _ranking {quoted(fields['_ranking'])} does not go with {code}")
    if _word(limit := fields.get("_betting_structure", limit_of(code))) not in tuple(Limit):
        raise BadHistory(f"the _betting_structure {quoted(limit)} is none of {', '.join(Limit)}")
    return _variant(code, ranking), Limit(_word(limit))


@cache
def _variant(code: str, ranking: str) -> Variant:
    """Other card rooms seat more than we do, up to what the deck can serve."""
    return replace(RERANKED[code, ranking] if ranking else CODES[code], max_seats=0)


def _stakes(fields: Mapping[str, Any], variant: Variant, limit: Limit) -> dict[str, Amount]:
    names = [] if variant.has_button else ["bring_in"]
    if limit is Limit.FIXED_LIMIT:
        names += ["small_bet", "big_bet"]
    else:
        # A fixed-limit code has no min_bet, even when `_betting_structure` lifts its limit.
        stands_in = "small_bet" in fields and "min_bet" not in fields
        names.append("small_bet" if stands_in and "_betting_structure" in fields else "min_bet")
    return {name: read_amount(_field(fields, name), name) for name in names}


def _max_raises(fields: Mapping[str, Any]) -> int:
    most = fields.get("_max_raises", 4)
    if type(most) is not int or most < 1:
        raise BadHistory("_max_raises must be a whole number above 0")
    return most


def _takings(fields: Mapping[str, Any], count: int) -> tuple[list[Amount] | None, Amount]:
    """`winnings` and `_rake`. The hand does not depend on them, so a bad one is passed over."""
    winnings, rake = None, fields.get("_rake", 0)
    with suppress(BadHistory):
        winnings = _amounts(fields, "winnings", count) if "winnings" in fields else None
    with suppress(BadHistory):
        shares = rake if isinstance(rake, list) else [rake]
        return winnings, sum(read_amount(each, "_rake") for each in shares)
    return winnings, 0


def _ante_posts(
    fields: Mapping[str, Any], seats: Sequence[int], antes: list[int], dead: list[int] | None
) -> list[Post]:
    trimmed = _flag(fields, "ante_trimming_status", False)
    if dead is not None:
        # Our own field, for a hand with both kinds: this much of each ante is a missed blind.
        if any(blind > ante for blind, ante in zip(dead, antes, strict=True)):
            raise BadHistory("_dead_blinds must be part of antes")
        kinds = {"ante": [a - b for a, b in zip(antes, dead, strict=True)], "dead_blind": dead}
    elif trimmed:
        matched = sorted(antes)[-2]
        kinds = {"ante": [min(ante, matched) for ante in antes]}
    else:
        kinds = {"dead_ante": antes}
    return [
        Post(kind, seat, amount)
        for kind, amounts in kinds.items()
        for seat, amount in zip(seats, amounts, strict=True)
        if amount
    ]


def _blind_posts(variant: Variant, seats: Sequence[int], blinds: Sequence[int]) -> list[Post]:
    """A lone blind is the big one. An entry below zero, or below an earlier one, is a post."""
    rising: list[tuple[int, int]] = []
    posts = []
    for seat, amount in zip(seats, blinds, strict=True):
        if amount >= (rising[-1][1] if rising else 1):
            rising.append((seat, amount))
        elif amount:
            posts.append(Post("live_post", seat, abs(amount)))
    kinds = ["small_blind"] * (len(rising) > 1) + ["big_blind"] + ["straddle"] * len(rising)
    if not variant.has_blinds and [seat for seat, _amount in rising] == [len(seats) - 1]:
        kinds = ["button_blind"]
    return [Post(kind, *blind) for kind, blind in zip(kinds, rising, strict=False)] + posts


def _field(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise BadHistory(f"the field {name} is missing")
    return fields[name]


def _flag(fields: Mapping[str, Any], name: str, default: bool) -> bool:
    if not isinstance(value := fields.get(name, default), bool):
        raise BadHistory(f"{name} must be true or false")
    return value


def _word(value: Any) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def _listed(fields: Mapping[str, Any], name: str, count: int | None) -> list[Any]:
    values = _field(fields, name)
    if not isinstance(values, list) or count not in (None, len(values)):
        raise BadHistory(f"{name} must be a list with a number for each player")
    return values


def _amounts(fields: Mapping[str, Any], name: str, count: int) -> list[Amount]:
    signed = name == "blinds_or_straddles"
    return [read_amount(value, name, signed) for value in _listed(fields, name, count)]


def _stacks(fields: Mapping[str, Any], name: str, count: int | None = None) -> Stacks:
    return [
        None if type(value) is Decimal and value == _INFINITY else read_amount(value, name)
        for value in _listed(fields, name, count)
    ]
