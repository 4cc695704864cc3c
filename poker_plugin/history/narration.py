"""A hand that was replayed from a file, in plain text."""

from collections.abc import Iterator

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.games.poker.messages import POKER_MESSAGES
from poker_plugin.games.poker.narration import narrate
from poker_plugin.history.results import Replayed
from poker_plugin.table.state import plain
from poker_plugin.text.card_styles import Style
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.markup import without_markup
from poker_plugin.text.messages import COMMON, SECTIONS
from poker_plugin.text.viewer import Viewer

_READER = Viewer(0, Catalogue({**SECTIONS, COMMON: POKER_MESSAGES}), Style.LETTERS, str, str)


def narrate_replay(result: Replayed) -> Iterator[str]:
    """With every card that its file names."""
    if result.history is None:
        return
    holes = result.history.script.holes
    names = result.fields.get("players")
    if not isinstance(names, list) or len(names) != len(holes):
        names = [f"p{seat}" for seat in range(1, len(holes) + 1)]
    board = result.history.script.board
    for event in result.events:
        # In place of cards that the file does not name, the deck has others that must not be told.
        if event.kind == "hole" and event.seat is not None:
            if HIDDEN in holes[event.seat] or len(holes[event.seat]) < 2:
                continue
        elif event.seat is None and len(event.cards) > len(board):
            return
        name = "" if event.seat is None else plain(str(names[event.seat]))
        amount = result.history.amount(event.amount)
        yield without_markup(narrate(event, name, False, amount, _READER))
