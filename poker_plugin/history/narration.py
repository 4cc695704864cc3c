"""A hand that was replayed from a file, in plain text."""

from collections.abc import Iterator
from itertools import zip_longest

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.engine.hand import PokerEvent
from poker_plugin.engine.protocol import Event
from poker_plugin.games.poker.messages import POKER_MESSAGES
from poker_plugin.games.poker.narration import narrate
from poker_plugin.history.replay import events_of
from poker_plugin.history.results import Replayed
from poker_plugin.table.state import plain
from poker_plugin.text.card_styles import Style
from poker_plugin.text.catalogue import Catalogue
from poker_plugin.text.markup import without_markup
from poker_plugin.text.messages import COMMON, SECTIONS
from poker_plugin.text.viewer import Viewer

# A table tells these only to the player whose cards they are.
_ONLOOKER = {
    "discard": "{name} throws away {cards}",
    "drawn": "{name} is dealt {cards}",
    "show_unranked": "{name} shows {cards}",
}
_WORDS = Catalogue({**SECTIONS, COMMON: {**POKER_MESSAGES, **SECTIONS[COMMON], **_ONLOOKER}})
_READER = Viewer(0, _WORDS, Style.LETTERS, str, str)


def narrate_replay(result: Replayed) -> Iterator[str]:
    """With every card that its file names, from the action that names it."""
    if (history := result.history) is None:
        return
    if not history.variant.two_and_five:
        title = history.variant.full_title or history.variant.title
        yield f"{history.setup.limit.capitalize()} {title}."
    names = _names(result.fields.get("players"), len(history.starting))
    events = events_of(history)
    for event, following in zip_longest(events, events[1:]):
        if event.seat is not None and _is_blank(event):
            continue
        if event.kind == "draw" and following and not _is_blank(following):
            continue  # the discards say how many
        if event.kind == "show" and isinstance(event, PokerEvent) and not event.made:
            event = Event("show_unranked", event.seat, cards=event.cards)
        name = "" if event.seat is None else names[event.seat]
        yield without_markup(narrate(event, name, False, history.amount(event.amount), _READER))


def _is_blank(event: Event) -> bool:
    return set(event.cards) == {HIDDEN}


def _names(players: object, count: int) -> list[str]:
    """PHH has an empty name for a player who is not known."""
    names = players if isinstance(players, list) and len(players) == count else [""] * count
    return [
        (isinstance(name, str) and plain(name).strip()) or f"p{seat}"
        for seat, name in enumerate(names, 1)
    ]
