"""The files that a table's hands can be written to."""

from collections.abc import Callable
from typing import NamedTuple

from poker_plugin.games.pai_gow.hand import PaiGowHand
from poker_plugin.games.pai_gow.records import COLUMNS, csv_row, csv_text, game_record
from poker_plugin.history.export import to_phh
from poker_plugin.history.played import PlayedHand


class ExportFormat(NamedTuple):
    suffix: str
    heading: str
    write: Callable[[PlayedHand, str], str]  # given the table's name


def _session_rows(played: PlayedHand, table: str) -> str:
    """A row for each player of a round of Pai Gow."""
    hand = played.record.hand()
    assert isinstance(hand, PaiGowHand)
    return csv_text(csv_row(game_record(hand, place)) for place in range(len(played.players)))


PHH = ExportFormat(".phhs", "", to_phh)
SESSION = ExportFormat(".csv", csv_text([COLUMNS]), _session_rows)
