"""Writing a played hand as PHH. Only cards that were turned up are written."""

import json
from collections.abc import Iterator, Sequence

from poker_plugin.engine.betting import Limit
from poker_plugin.engine.cards import Cards, format_cards
from poker_plugin.engine.hand import PokerHand
from poker_plugin.engine.layout import PokerSetup
from poker_plugin.engine.record import PlayedHand, Record
from poker_plugin.games.poker.leavers import in_turn

_CODES = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm"}


def to_phh(played: PlayedHand, table: str) -> str:
    """One table of a `.phhs` file, under the hand's number; nothing, if it cannot be written."""
    final: PokerHand = played.record.hand
    if not final.layout.variant.two_and_five:
        return ""
    setup = final.setup
    fields: dict[str, object] = {"variant": "FT" if setup.limit is Limit.FIXED_LIMIT else "NT"}
    fields |= _forced_bets(setup) | _limits(setup)
    record, comments = in_turn(played.record)
    fields |= {
        "starting_stacks": setup.stacks,
        "actions": list(_actions(record, comments, final.showdown.shown if final.showdown else ())),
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


def _forced_bets(setup: PokerSetup) -> dict[str, object]:
    def listed(*kinds: str) -> list[int]:
        amounts = [0] * len(setup.stacks)
        for kind, seat, amount in setup.posts:
            if kind in kinds:
                amounts[seat] += -amount if kind == "live_post" else amount
        return amounts[::-1] if len(amounts) == 2 else amounts  # heads-up, the button is first

    dead = listed("dead_blind")
    return {
        # The format can hold a dead blind only as an ante that matches nothing.
        "ante_trimming_status": not any(dead),
        "antes": listed("ante", "dead_blind"),
        **({"_dead_blinds": dead} if any(dead) else {}),
        "blinds_or_straddles": listed("small_blind", "big_blind", "straddle", "live_post"),
    }


def _limits(setup: PokerSetup) -> dict[str, object]:
    if setup.limit is Limit.FIXED_LIMIT:
        big_bet = setup.big_bet or 2 * setup.min_bet
        cap = {"_max_raises": setup.max_raises} | ({} if setup.cap_lifts else {"_cap_lifts": False})
        return {"small_bet": setup.min_bet, "big_bet": big_bet, **cap}
    if setup.limit is Limit.POT_LIMIT:
        extra = {"_betting_structure": setup.limit.value, "_missing_blind": setup.missing_blind}
        return {"min_bet": setup.min_bet, **extra}
    return {"min_bet": setup.min_bet}


def _actions(
    record: Record[PokerHand], comments: Sequence[str], shown: Sequence[int]
) -> Iterator[str]:
    board, over = 0, False
    for (hand, events), comment in zip(record.steps(), ["", *comments], strict=True):
        for kind, seat, amount, _note, cards, _audience in events:
            if seat is None:
                yield f"d db {_joined(cards[board:])}"
                board = len(cards)
            elif kind == "hole":
                yield f"d dh p{seat + 1} {_joined(cards) if seat in shown else '????'}"
            elif kind == "show":
                yield f"p{seat + 1} sm {_joined(cards)}"
            elif kind in ("bet", "raise"):
                yield f"p{seat + 1} cbr {amount}"
            elif kind in _CODES and not over:  # a winner's muck would read as a forfeit
                yield f"p{seat + 1} {_CODES[kind]}{f' # {comment}' if comment else ''}"
        over = not hand.turn


def _joined(cards: Cards) -> str:
    return format_cards(cards).replace(" ", "")
