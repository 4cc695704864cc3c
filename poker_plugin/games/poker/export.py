"""Writing a played hand as PHH. Only cards that were turned up are written."""

import json
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.engine.hand import PokerEvent, PokerHand
from poker_plugin.engine.layout import LIVE_POSTS, PokerSetup
from poker_plugin.engine.protocol import Event, Position
from poker_plugin.engine.record import PlayedHand, Record
from poker_plugin.games.poker.leavers import in_turn
from poker_plugin.games.poker.phh import code_for, limit_of

_CODES = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm", "bring": "pb", "pat": "sd"}
_DEALS = "hole", "up", "drawn"


def to_phh(played: PlayedHand, table: str) -> str:
    """One table of a `.phhs` file, under the hand's number; nothing, if PHH lacks its game."""
    final: PokerHand = played.record.hand
    setup, variant = final.setup, final.layout.variant
    if not (named := code_for(variant, setup.limit)):
        return ""
    code, ranking = named
    fields: dict[str, object] = {"variant": code, **({"_ranking": ranking} if ranking else {})}
    fields |= _forced_bets(setup, variant.has_button) | _limits(setup, limit_of(code))
    record, comments = in_turn(played.record)
    fields |= {
        "starting_stacks": setup.stacks,
        "actions": list(_actions(record, comments)),
        "table": table,
        "hand": played.number,
        "seats": [each.seat for each in played.players],
        "players": [each.name for each in played.players],
        "finishing_stacks": final.round.stacks,
        **({"_rake": played.rake} if played.rake else {}),
    }
    if played.event:
        fields |= {"event": f"Sit-and-go {played.event[0]}", "level": played.event[1]}
    # For integers, booleans, printable strings and lists of them, JSON is TOML.
    lines = [f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items()]
    return "\n".join([f"[{played.number}]", *lines, "", ""])


def _forced_bets(setup: PokerSetup, has_button: bool) -> dict[str, object]:
    def listed(*kinds: str) -> list[int]:
        amounts = [0] * len(setup.stacks)
        for kind, seat, amount in setup.posts:
            if kind in kinds:
                amounts[seat] += -amount if kind == "live_post" else amount
        return amounts[::-1] if len(amounts) == 2 else amounts  # heads-up, the button is first

    dead, blinds = listed("dead_blind"), listed(*LIVE_POSTS)
    return {
        # The format can hold a dead blind only as an ante that matches nothing.
        "ante_trimming_status": not any(dead),
        "antes": listed("ante", "dead_blind"),
        **({"_dead_blinds": dead} if any(dead) else {}),
        **({"blinds_or_straddles": blinds} if has_button else {"bring_in": setup.bring_in}),
    }


def _limits(setup: PokerSetup, usual: Limit) -> dict[str, object]:
    """The fields that the code's usual limit must have, and those of the hand's own."""
    limit, fields = setup.limit, dict[str, object]()
    if usual is not Limit.FIXED_LIMIT:
        fields["min_bet"] = setup.min_bet
    if limit is Limit.FIXED_LIMIT:
        fields |= {"small_bet": setup.min_bet, "big_bet": setup.later_bet}
        fields["_max_raises"] = setup.max_raises
        fields |= {} if setup.cap_lifts else {"_cap_lifts": False}
    elif usual is Limit.FIXED_LIMIT:
        fields |= {"small_bet": setup.min_bet, "big_bet": setup.min_bet}
    if limit is not usual:
        fields["_betting_structure"] = limit.value
    if limit is Limit.POT_LIMIT:
        fields["_missing_blind"] = setup.missing_blind
    return fields


def _actions(record: Record[PokerHand], comments: Sequence[str]) -> Iterator[str]:
    final = record.hand
    # After a draw, a hand that is shown does not say which of its cards came when.
    turned_up = final.showdown.shown if final.showdown and not final.layout.variant.draws else ()
    over = False
    for (hand, events), comment in zip(record.steps(), ["", *comments], strict=True):
        for dealt, some in groupby(events, lambda event: event.kind in _DEALS):
            if dealt:
                yield from _deals(some, turned_up)
                continue
            for event in some:
                if event.seat is None:
                    yield from _board(event)
                elif (move := _move(event)) and not (over and event.kind == "muck"):
                    # A winner's muck would read as a forfeit.
                    yield f"p{event.seat + 1} {move}{f' # {comment}' if comment else ''}"
        over = not hand.turn


def _deals(events: Iterable[Event], turned_up: Sequence[Position]) -> Iterator[str]:
    """One for each player: down cards, and then up cards."""
    dealt: dict[Position, str] = {}
    for event in events:
        assert event.seat is not None
        if isinstance(event, PokerEvent):
            cards = _joined(event.cards[-event.number :])
        else:
            cards = _joined(event.cards) if event.seat in turned_up else "??" * len(event.cards)
        dealt[event.seat] = dealt.get(event.seat, "") + cards
    return (f"d dh p{seat + 1} {cards}" for seat, cards in dealt.items())


def _board(event: Event) -> Iterator[str]:
    if isinstance(event, PokerEvent) and event.cards:
        yield f"d db {_joined(event.cards[-event.number :])}"


def _move(event: Event) -> str:
    if event.kind == "show":
        return f"sm {_joined(event.cards)}"
    if event.kind == "draw" and isinstance(event, PokerEvent):
        return f"sd {'??' * event.number}"
    if event.kind in ("bet", "raise", "complete"):
        return f"cbr {event.amount}"
    return _CODES.get(event.kind, "")


def _joined(cards: Cards) -> str:
    return format_cards(cards).replace(" ", "")
