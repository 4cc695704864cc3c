"""A finished hand told again: with the cards that its viewer saw, and the names of the time."""

from itertools import zip_longest

from poker_plugin.engine.house import in_units
from poker_plugin.engine.record import PlayedHand
from poker_plugin.table.state import Player
from poker_plugin.text.viewer import Viewer, told_apart
from poker_plugin.text.voice import AnyVoice, Scene


def summary(played: PlayedHand, voice: AnyVoice, now: float, viewer: Viewer) -> str:
    """One line for a list of hands."""
    say, hand, position = viewer.say, played.record.hand, played.position_of(viewer.id)
    raked = zip_longest(hand.payoffs(), played.rake, fillvalue=0)
    payoffs = [in_units(won - rake, voice.places) for won, rake in raked]
    names = [*_names(played, viewer).values(), say("the_house")]
    results = [
        say("history_won", you=at == position, name=names[at], amount=won)
        for at, won in enumerate(payoffs)
        if won > 0
    ] or [say("history_even")]
    if position is not None:
        cards = viewer.cards(hand.view(position).seats[position].cards)
        key = "history_lost" if payoffs[position] < 0 else "history_held"
        results.append(say(key, cards=cards, amount=-payoffs[position]))
    ago = viewer.words.duration(max(0, now - played.time))
    return say("history_line", number=played.number, ago=ago, results=" ".join(results))


def retell(played: PlayedHand, voice: AnyVoice, table: str, viewer: Viewer) -> str:
    record, position, names = played.record, played.position_of(viewer.id), _names(played, viewer)
    viewer, scene = viewer._replace(name=names.__getitem__), Scene([*names], position, record.game)
    stacks = zip(names.values(), record.setup.stacks, strict=False)  # the house's is left out
    listed = ", ".join(f"{name} {in_units(stack, voice.places):,}" for name, stack in stacks)
    lines = [
        voice.history_title(record.game, viewer, number=played.number, table=table, stacks=listed)
    ]
    for _hand, events in record.steps():
        lines += [voice.narrate(each, scene, viewer) for each in events if each.reaches(position)]
    for at, (name, rake) in enumerate(zip(names.values(), played.rake, strict=False)):
        lines.append(viewer.say("rake", you=at == position, name=name, amount=rake) if rake else "")
    return "\n".join(filter(None, lines))


def _names(played: PlayedHand, viewer: Viewer) -> dict[Player, str]:
    """In the order of their positions."""
    seats = {Player(each.id, each.name, seen=each.seen): each.seat for each in played.players}
    return told_apart(
        {player: viewer.recorded_name(player) for player in seats}, seats, viewer.words
    )
