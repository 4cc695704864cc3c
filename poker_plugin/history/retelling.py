"""A hand told again, in a table's words and with only the cards that its listener saw."""

from collections.abc import Iterator

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.history.played import PlayedHand
from poker_plugin.history.results import Result
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.narration import narrate
from poker_plugin.text.wording import duration, plain, say, without_markup


def summary(played: PlayedHand, viewer: int, now: float, style: Style) -> str:
    """One line for a list of hands."""
    payoffs, place = played.record.hand().payoffs(), played.place_of(viewer)
    results = [
        say("history_won", you=at == place, name=played.players[at].name, amount=won)
        for at, won in enumerate(payoffs)
        if won > 0
    ] or [say("history_even")]
    if place is not None:
        cards = show_cards(played.record.setup.hole(place), style)
        key = "history_lost" if payoffs[place] < 0 else "history_held"
        results.append(say(key, cards=cards, amount=-payoffs[place]))
    ago = duration(max(0, now - played.time))
    return say("history_line", number=played.number, ago=ago, results=" ".join(results))


def retell(played: PlayedHand, viewer: int, table: str, style: Style) -> str:
    place, names = played.place_of(viewer), [each.name for each in played.players]
    stacks = zip(names, played.record.setup.stacks, strict=True)
    listed = ", ".join(f"{name} {stack:,}" for name, stack in stacks)
    lines = [say("history_title", number=played.number, table=table, stacks=listed)]
    for _hand, events in played.record.steps():
        for event in events:
            if event.reaches(place):
                name = "" if event.seat is None else names[event.seat]
                lines.append(narrate(event, name, you=event.seat == place, style=style))
    return "\n".join(lines)


def narrate_replay(result: Result) -> Iterator[str]:
    """A replayed hand in plain text, with every card that its file names."""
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
        yield without_markup(narrate(event, name, you=False, style=Style.LETTERS, amount=amount))
