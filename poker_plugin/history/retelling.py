"""A hand told again, in its table's words and with only the cards that its listener saw."""

from collections.abc import Iterator
from itertools import zip_longest

from poker_plugin.engine.cards import HIDDEN
from poker_plugin.games.house_record import HouseRecord
from poker_plugin.history.played import PlayedHand
from poker_plugin.history.results import Result
from poker_plugin.text.amounts import in_units
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.holdem.narration import narrate
from poker_plugin.text.markup import without_markup
from poker_plugin.text.voice import Scene, Voice
from poker_plugin.text.wording import duration, plain, say


def summary(played: PlayedHand, voice: Voice, viewer: int, now: float, style: Style) -> str:
    """One line for a list of hands."""
    hand, place = played.record.hand(), played.place_of(viewer)
    raked = zip_longest(hand.payoffs(), played.rake, fillvalue=0)
    payoffs = [in_units(won - rake, voice.places) for won, rake in raked]
    names = [*(each.name for each in played.players), say("the_house")]
    results = [
        say("history_won", you=at == place, name=names[at], amount=won)
        for at, won in enumerate(payoffs)
        if won > 0
    ] or [say("history_even")]
    if place is not None:
        cards = show_cards(hand.view(place).seats[place].cards, style)
        key = "history_lost" if payoffs[place] < 0 else "history_held"
        results.append(say(key, cards=cards, amount=-payoffs[place]))
    ago = duration(max(0, now - played.time))
    return say("history_line", number=played.number, ago=ago, results=" ".join(results))


def retell(played: PlayedHand, voice: Voice, viewer: int, table: str, style: Style) -> str:
    record, place = played.record, played.place_of(viewer)
    names = [each.name for each in played.players]
    stacks = zip(names, record.setup.stacks, strict=False)  # the house's is left out
    listed = ", ".join(f"{name} {in_units(stack, voice.places):,}" for name, stack in stacks)
    game = record.game if isinstance(record, HouseRecord) else None
    key = "history_title_house" if game else "history_title"
    lines = [say(key, number=played.number, table=table, stacks=listed)]
    scene = Scene(names, place, game, style)
    for _hand, events in record.steps():
        lines += [voice.narrate(event, scene) for event in events if event.reaches(place)]
    for at, rake in enumerate(played.rake):
        lines.append(say("rake", you=at == place, name=names[at], amount=rake) if rake else "")
    return "\n".join(filter(None, lines))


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
