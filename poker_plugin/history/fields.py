"""From the fields of a PHH hand to the engine's set-up, in whole chips."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.layout import PokerSetup, Post, stacked_deck
from poker_plugin.games.poker.variants import HOLDEM
from poker_plugin.history.files import BadHistory
from poker_plugin.history.notation import Script

Amount = int | Decimal
_MOST_PLACES = 8
_LARGEST = 10**15


class History(NamedTuple):
    setup: PokerSetup
    script: Script
    chips_per_unit: int  # 100 if the hand is in dollars and cents
    recorded: list[Amount] | None  # the finishing stacks

    def amount(self, chips: int) -> Amount:
        """Chips in the history's own unit."""
        return chips if self.chips_per_unit == 1 else chips * (Decimal(1) / self.chips_per_unit)


def read_history(fields: Mapping[str, Any]) -> History:
    limit = _limit(fields)
    stacks = _amounts(fields, "starting_stacks")
    count = len(stacks)
    if not 2 <= count <= HOLDEM.max_seats:
        raise BadHistory(f"Hold'em takes 2 to {HOLDEM.max_seats} players, not {count}")
    antes = _amounts(fields, "antes", count)
    blinds = _amounts(fields, "blinds_or_straddles", count, signed=True)
    dead = _amounts(fields, "_dead_blinds", count) if "_dead_blinds" in fields else None
    names = ("small_bet", "big_bet") if limit is Limit.FIXED_LIMIT else ("min_bet",)
    bets = [_amount(_field(fields, name), name) for name in names]
    if not all(stacks) or not all(bets):
        raise BadHistory(f"every one of starting_stacks and {' and '.join(names)} must be above 0")
    missing = _amount(fields.get("_missing_blind", 0), "_missing_blind")
    recorded = _amounts(fields, "finishing_stacks", count) if "finishing_stacks" in fields else None
    actions = _field(fields, "actions")
    if not isinstance(actions, list) or not all(isinstance(each, str) for each in actions):
        raise BadHistory("actions must be a list of strings")
    script = Script(actions, count)

    wagers = [line.amount for line in script.lines if line.verb == "cbr"]
    scale = _scale([*stacks, *antes, *blinds, *(dead or ()), *bets, missing, *wagers], recorded)

    def chips(amounts: Iterable[Amount]) -> list[int]:
        return [int(amount * scale) for amount in amounts]

    # Heads-up, these lists start with the button.
    seats = [1, 0] if count == 2 else list(range(count))
    live = _blind_posts(seats, chips(blinds))
    forced = _ante_posts(fields, seats, chips(antes), chips(dead) if dead else None)
    min_bet, big_bet, missing_blind = chips([bets[0], bets[-1], missing])
    if "_missing_blind" not in fields and live and live[0].kind == "big_blind":
        missing_blind = live[0].amount // 2
    max_raises = fields.get("_max_raises", 4)
    if type(max_raises) is not int or max_raises < 1:
        raise BadHistory("_max_raises must be a whole number above 0")
    if not isinstance(cap_lifts := fields.get("_cap_lifts", True), bool):
        raise BadHistory("_cap_lifts must be true or false")
    holes = [
        [None if card == HIDDEN else card for card in [*hole, HIDDEN, HIDDEN][:2]]
        for hole in script.holes
    ]
    deck = stacked_deck(holes, script.board)
    setup = PokerSetup(
        tuple(chips(stacks)),
        (*forced, *live),
        min_bet,
        deck,
        limit,
        big_bet,
        max_raises,
        missing_blind,
        cap_lifts,
    )
    return History(setup, script, scale, recorded)


def _limit(fields: Mapping[str, Any]) -> Limit:
    variant = _field(fields, "variant")
    code = str(variant).strip().upper()
    if code not in ("NT", "FT"):
        raise BadHistory(f"the variant {variant!r} is not Texas Hold'em (NT or FT)")
    usual = Limit.NO_LIMIT if code == "NT" else Limit.FIXED_LIMIT
    structure = str(fields.get("_betting_structure", usual)).strip().lower()
    if structure != usual and (code, structure) != ("NT", Limit.POT_LIMIT):
        raise BadHistory(f"the _betting_structure {structure!r} does not go with {code}")
    return Limit(structure)


def _ante_posts(
    fields: Mapping[str, Any], seats: Sequence[int], antes: list[int], dead: list[int] | None
) -> list[Post]:
    trimmed = fields.get("ante_trimming_status", False)
    if not isinstance(trimmed, bool):
        raise BadHistory("ante_trimming_status must be true or false")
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


def _blind_posts(seats: Sequence[int], blinds: Sequence[int]) -> list[Post]:
    """A lone blind is the big one. An entry below zero, or below an earlier one, is a post."""
    rising: list[tuple[int, int]] = []
    posts = []
    for seat, amount in zip(seats, blinds, strict=True):
        if amount >= (rising[-1][1] if rising else 1):
            rising.append((seat, amount))
        elif amount:
            posts.append(Post("live_post", seat, abs(amount)))
    kinds = ["small_blind"] * (len(rising) > 1) + ["big_blind"] + ["straddle"] * len(rising)
    return [Post(kind, *blind) for kind, blind in zip(kinds, rising, strict=False)] + posts


def _scale(amounts: Sequence[Amount], recorded: Sequence[Amount] | None) -> int:
    """With a fraction anywhere the smallest chip is 0.01, or less if the betting needs it."""
    # These are comparisons, since arithmetic would round the tiniest amounts to nothing.
    fractions = [each for each in amounts if type(each) is not int and each != round(each, 0)]
    if not fractions and not any(amount % 1 for amount in recorded or ()):
        return 1
    for places in range(2, _MOST_PLACES + 1):
        if all(amount == round(amount, places) for amount in fractions):
            return int(10**places)
    raise BadHistory(f"an amount has more than {_MOST_PLACES} decimal places")


def _field(fields: Mapping[str, Any], name: str) -> Any:
    if name not in fields:
        raise BadHistory(f"the field {name} is missing")
    return fields[name]


def _amounts(
    fields: Mapping[str, Any], name: str, count: int | None = None, signed: bool = False
) -> list[Amount]:
    values = _field(fields, name)
    if not isinstance(values, list) or count not in (None, len(values)):
        raise BadHistory(f"{name} must be a list with a number for each player")
    return [_amount(value, name, signed) for value in values]


def _amount(value: Any, name: str, signed: bool = False) -> Amount:
    number = type(value) is int or (type(value) is Decimal and value.is_finite())
    if not number or not -_LARGEST <= value <= _LARGEST or (value < 0 and not signed):
        raise BadHistory(f"{name} holds {str(value)[:30]!r}, which is not an amount of chips")
    amount: Amount = value
    return amount
