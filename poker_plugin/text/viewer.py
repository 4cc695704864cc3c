"""Whom words are being made for: their catalogue, their style, and what they call each player."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from poker_plugin.engine.cards import Card
from poker_plugin.engine.rankings import Made
from poker_plugin.table.state import Player
from poker_plugin.table.view import Placing
from poker_plugin.text.card_styles import Style, show_cards
from poker_plugin.text.catalogue import Catalogue, Namer


class Viewer(NamedTuple):
    id: int
    words: Catalogue
    style: Style
    name: Namer  # for someone at the table, as this viewer sees them now
    # For a result: the name that was stored with it, or nothing if they may not know that one.
    recorded_name: Namer

    def say(self, key: str, /, *, you: bool = False, **facts: object) -> str:
        return self.words.say(key, you=you, **facts)

    def key_for(self, key: str) -> str:
        """Of a message that is put differently for a listener."""
        return self.words.in_words(key) if self.style.spoken else key

    def cards(self, cards: Sequence[Card]) -> str:
        return show_cards(cards, self.style, self.words) if cards else ""

    def names(self, players: Sequence[Player]) -> list[str]:
        return [self.name(player) for player in players]

    def hands(self, made: Sequence[Made], in_full: bool = True) -> str:
        """What some cards make: one hand, or a high and a low."""
        return self.words.listing([self.words.hand(each.name(in_full)) for each in made], "and")


Words = str | Callable[[Viewer], str]


def finishers(placings: Sequence[Placing], viewer: Viewer) -> list[tuple[int, str, int]]:
    """Each place, name and prize. All but the viewer go by the names that they finished under."""
    seats = {each.player: each.seat for each in placings}
    names = {p: (viewer.name if p.id == viewer.id else viewer.recorded_name)(p) for p in seats}
    told = told_apart(names, seats, viewer.words)
    return [(each.place, told[each.player], each.prize) for each in placings]


def told_apart(
    names: Mapping[Player, str], seats: Mapping[Player, int], words: Catalogue
) -> dict[Player, str]:
    """Those who look alike get their seat's number, or below zero their place in the queue.

    So does anyone whose own name would then pass for another's. With no name, the seat is all.

    >>> from poker_plugin.text.catalogue import in_use
    >>> ada, cleo = Player(1, ""), Player(2, "")
    >>> [*told_apart({ada: "a guest", cleo: "A guest"}, {ada: 4, cleo: -1}, in_use()).values()]
    ['a guest (seat 4)', 'A guest (waiting 1)']
    """
    if len({*map(str.casefold, names.values())} - {""}) == len(names):
        return dict(names)
    told = {p: name or _numbered("", seats[p], words) for p, name in names.items()}
    plain_yet = {player for player, name in names.items() if name}
    while len({name.casefold() for name in told.values()}) < len(told):
        ids: dict[str, set[int]] = {}
        for player, name in told.items():
            ids.setdefault(name.casefold(), set()).add(player.id)
        alike = {player for player in plain_yet if len(ids[told[player].casefold()]) > 1}
        if not alike:
            break
        told |= {player: _numbered(names[player], seats[player], words) for player in alike}
        plain_yet -= alike
    return told


def _numbered(name: str, seat: int, words: Catalogue) -> str:
    if seat > 0:
        return words.say("name_in_seat" if name else "name_unknown_seat", name=name, seat=seat)
    name = name or words.say("name_unknown")
    return words.say("name_waiting", name=name, place=-seat) if seat else name
