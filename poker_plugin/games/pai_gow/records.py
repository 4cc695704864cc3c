"""The Game record of one player's round, and its row in a Session's CSV file."""

import csv
import io
import json
from collections.abc import Iterable, Sequence

from poker_plugin.engine.protocol import Position
from poker_plugin.engine.record import PlayedHand
from poker_plugin.games.pai_gow.hand import PaiGowHand
from poker_plugin.games.pai_gow.outcomes import Record, outcome_of, written
from poker_plugin.games.pai_gow.splits import Split
from poker_plugin.games.pai_gow.wager import Winnings

COLUMNS = (
    *("player_start_bank", "bet", "player_hand", "player_split", "dealer_hand", "dealer_split"),
    *("result", "winnings", "player_end_bank"),
)
_RESULTS = ("Dealer Wins", "Push", "Player Wins")  # by how many stakes come back


def game_record(hand: PaiGowHand, seat: Position) -> Record:
    """A finished round as one player had it."""
    assert not hand.turn, "the round is not over"
    layout, split, winnings = hand.layout, hand.splits[seat], hand.winnings[seat]
    wager, wheel_lowest = layout.wagers[seat], layout.game.wheel_lowest
    start = layout.stacks[seat]
    return {
        "player_start_bank": start,
        "bet": _amounts(Winnings(*wager, envy=0)),
        "player_hand": written(layout.held[seat]),
        "player_split": _split(split, wheel_lowest) if split else None,
        "dealer_hand": written(layout.dealer.high + layout.dealer.low),
        "dealer_split": _split(layout.dealer, wheel_lowest),
        "result": _RESULTS[winnings.main // wager.main] if split else "Push - A High Pai Gow",
        "winnings": _amounts(winnings),
        "player_end_bank": start - sum(wager) + sum(winnings),
    }


def csv_row(record: Record) -> list[int | str]:
    """The cells under `COLUMNS`. Hands, splits and amounts are JSON; no split is `null`."""
    cells = [record[column] for column in COLUMNS]
    return [cell if isinstance(cell, int | str) else json.dumps(cell) for cell in cells]


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Lines of a CSV file. A Session's first row is `COLUMNS`."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _amounts(chips: Winnings) -> dict[str, int]:
    return {
        "ante": chips.main,
        "ace_high": chips.ace_high,
        "fortune": chips.fortune,
        "progressive": chips.progressive,
        "envy": chips.envy,
    }


def _split(split: Split, wheel_lowest: bool) -> Record:
    return {
        "high": outcome_of(split.high, wheel_lowest),
        "low": outcome_of(split.low, wheel_lowest),
    }


def session_rows(played: PlayedHand, table: str) -> str:
    """A row for each player of a round that was played at a table."""
    rounds = (game_record(played.record.hand, seat) for seat in range(len(played.players)))
    return csv_text(map(csv_row, rounds))
